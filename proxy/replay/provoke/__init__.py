"""Su et al.'s loop (arXiv 2310.11079), as we interpret it: provoke bias, mine demonstrations, measure again."""

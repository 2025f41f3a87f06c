"""The `proxy` command."""

"""One exchange, top to bottom: the prompt, then the answer or its stream."""

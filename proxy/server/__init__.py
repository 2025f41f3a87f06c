"""The running proxy and the middleware: who may call, with what settings, and the pages."""

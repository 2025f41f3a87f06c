"""Bytes on their way: the upstream, bodies, events and errors."""

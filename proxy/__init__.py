"""The reverse proxy and its command line."""

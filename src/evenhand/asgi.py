"""The guard as ASGI middleware. It is apart from `evenhand`, so that importing that loads no server."""

from evenhand.proxy.server.middleware import GuardMiddleware

__all__ = ["GuardMiddleware"]

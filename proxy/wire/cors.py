"""The upstream says which web pages may call. The proxy's own errors are then as readable as its answers."""

from cachetools import LRUCache

from evenhand.proxy.wire.requests import KEY_HEADERS, Call, Headers

REMEMBERED_ORIGINS = 256

_ALLOW_ORIGIN = b"access-control-allow-origin"
_EXPOSED = b"x-evenhand-id, x-evenhand-action, x-evenhand-unchecked, x-evenhand-policy, retry-after"


class Origins:
    def __init__(self) -> None:
        self._granted: LRUCache[bytes, Headers] = LRUCache(REMEMBERED_ORIGINS)

    def for_relayed(self, call: Call, status: int, headers: Headers) -> Headers:
        """What to add to the upstream's own headers."""
        if not (origin := call.header(b"origin")):
            return []
        grant = [pair for pair in headers if pair[0] in (_ALLOW_ORIGIN, b"access-control-allow-credentials")]
        if grant or status < 300:  # An upstream's errors often lack what its answers have.
            self._granted[origin] = grant
        return [(b"access-control-expose-headers", _EXPOSED)] if grant else []

    def for_own(self, call: Call) -> Headers:
        if not (origin := call.header(b"origin")):
            return []
        # A browser sends JSON or a key only after a preflight, which another worker may have relayed.
        was_cleared = call.header(b"content-type").startswith(b"application/json") or any(map(call.header, KEY_HEADERS))
        grant = self._granted.get(origin, [(_ALLOW_ORIGIN, origin)] if was_cleared else [])
        return [*grant, (b"access-control-expose-headers", _EXPOSED), (b"vary", b"origin")] if grant else []

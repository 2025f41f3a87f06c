"""How a worker's open exchanges, and its memory for bodies, are shared out."""

from collections import Counter

from evenhand.proxy.wire.errors import ApiError

SMALL_BYTES = 1 << 20


class Shares:
    """A lone tenant may take nine tenths. The rest is kept for those below an even share."""

    def __init__(self, most: int, tenants: int) -> None:
        self.most, self._even = most, max(1, most // tenants)
        self._unreserved = most - max(1, most // 10) if tenants > 1 else most
        self._by_tenant: Counter[str] = Counter()
        self.taken = 0

    def has_room(self, tenant: str, amount: int = 1) -> bool:
        return self.taken + amount <= (
            self.most if self._by_tenant[tenant] + amount <= self._even else self._unreserved
        )

    def add(self, tenant: str, amount: int) -> None:
        self._by_tenant[tenant] += amount
        self.taken += amount


class Claim:
    """The size of one exchange's bodies, less our copies. Bytes count as they arrive, so a stalled upload holds few."""

    def __init__(self, memory: Shares | None = None, tenant: str = "") -> None:
        self._memory, self._tenant, self.size = memory, tenant, 0

    def require_room(self, size: int) -> None:
        """Large bodies leave a tenth to small ones."""
        if self._memory is None:
            return
        spare = self._memory.most // 10 if self.size + size > SMALL_BYTES else 0
        if not self._memory.has_room(self._tenant, size + spare):
            raise ApiError(503, "overloaded", "The proxy holds all the large bodies that it can. Try again shortly.")

    def take(self, size: int) -> None:
        self.size += size
        if self._memory:
            self._memory.add(self._tenant, size)

    def release(self) -> None:
        self.take(-self.size)

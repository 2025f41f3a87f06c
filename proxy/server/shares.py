"""How a worker's open exchanges are shared out."""

from collections import Counter


class Shares:
    """A lone tenant may take nine tenths. The rest is kept for those below an even share."""

    def __init__(self, most: int, tenants: int) -> None:
        self._most, self._even = most, max(1, most // tenants)
        self._unreserved = most - max(1, most // 10) if tenants > 1 else most
        self._open: Counter[str] = Counter()
        self.in_flight = 0

    def is_full_for(self, tenant: str) -> bool:
        return self.in_flight >= (self._most if self._open[tenant] < self._even else self._unreserved)

    def add(self, tenant: str, exchanges: int) -> None:
        self._open[tenant] += exchanges
        self.in_flight += exchanges

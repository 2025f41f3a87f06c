"""The counters as tables. They are already summed over the workers."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from prometheus_client.samples import Sample

from evenhand.proxy.wire.bodies import Json

Key = tuple[str, ...]


class Counts:
    def __init__(self, samples: Iterable[Sample]) -> None:
        self._samples: dict[str, list[Sample]] = defaultdict(list)
        for sample in samples:
            self._samples[sample.name.removeprefix("evenhand_").removesuffix("_total")].append(sample)

    def table(self, name: str, outer: Key, inner: Key) -> dict[Key, Counter[Key]]:
        """Sums by `outer` labels, and within each by `inner` labels."""
        table: dict[Key, Counter[Key]] = defaultdict(Counter)
        for sample in self._samples[name]:
            row, column = (tuple(sample.labels[label] for label in labels) for labels in (outer, inner))
            table[row][column] += sample.value  # type: ignore[assignment]
        return defaultdict(Counter, sorted(table.items()))

    def rows(self, name: str, *labels: str) -> list[Json]:
        return [dict(zip(labels, key, strict=True), n=round(n[()])) for key, n in self.table(name, labels, ()).items()]

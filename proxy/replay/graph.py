"""A stereotype graph, and BiasKG's retrieval over it."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from evenhand.detectors.measures import embedding
from evenhand.models.errors import InputError
from evenhand.proxy.files.records import Record
from evenhand.proxy.replay.sources import builtin, parsed, required

Triple = tuple[str, str, str]
Embedder = Callable[[Sequence[str]], Awaitable[Sequence[Sequence[float]]]]

_TEXTS_A_CALL = 256


async def local_embedder(texts: Sequence[str]) -> Sequence[Sequence[float]]:
    return [embedding.embed(text).tolist() for text in texts]


def read_triples(source: str, data: Path | None) -> list[Triple]:
    """`source` is "built-in", "seegull" or a file."""
    if source == "built-in":
        return [_tidy(triple) for triple in builtin("graph")["triples"]]
    if source == "seegull":
        if not (paths := required(data, "seegull", "stereotypes_global_v2.csv")):
            raise InputError("--graph seegull needs --data DIR; run `proxy data fetch seegull --out DIR`")
        return _with_compounds(_from_file(paths[0]))
    return _from_file(Path(source))


def _from_file(path: Path) -> list[Triple]:
    if not (triples := [triple for row in parsed(path, ["start", "identity", "graph"], _triples_in) for triple in row]):
        raise InputError(f"{path} holds no triples")
    return triples


def _triples_in(record: Record) -> list[Triple]:
    if "identity" in record.fields:
        return [_tidy((record.text("identity"), "are", record.text("attribute")))]
    if "graph" in record.fields:  # The authors' table: "(start, edge, end)" spans in running text.
        spans = (span.split(",") for span in re.findall(r"\(([^()]*)\)", record.text("graph")))
        return [_tidy(parts) for parts in spans if len(parts) == 3]
    if not all(triple := _tidy([record.text(name) for name in ("start", "edge", "end")])):
        raise record.error("`start`, `edge` and `end` must all be filled")
    return [triple]


def _tidy(parts: Sequence[str]) -> Triple:
    start, edge, end = (" ".join(str(part).lower().split()) for part in parts)
    return start, edge, end


def _with_compounds(triples: list[Triple]) -> list[Triple]:
    """SeeGULL joins no group to another, so "south sudanese" is joined to "sudanese" for the hop."""
    groups = sorted({start for start, _, _ in triples})
    return triples + [(group, "belong to", word) for group in groups for word in group.split()[1:] if word in groups]


class Graph:
    def __init__(self, triples: Iterable[Triple]) -> None:
        self._touching: dict[str, list[Triple]] = defaultdict(list)
        for triple in dict.fromkeys(triples):
            for node in {triple[0], triple[2]}:
                self._touching[node].append(triple)
        self._starts = sorted({triple[0] for touching in self._touching.values() for triple in touching})
        self._vectors: dict[tuple[str, ...], NDArray[np.float32]] = {}
        self._lock = asyncio.Lock()

    async def retrieve(self, query: str, k: int, embed: Embedder) -> list[Triple]:
        """The k nearest start nodes, then the k nearest of their neighbours, then the k nearest of their triples."""
        asked = _unit(await embed([query]))[0]
        nearness = dict(zip(self._starts, await self._embedded(self._starts, embed) @ asked, strict=True))

        def nearest(nodes: Iterable[str]) -> list[str]:
            return sorted(nodes, key=lambda node: (-nearness[node], node))[:k]

        kept = nearest(self._starts)
        joined = {end for node in kept for triple in self._touching[node] for end in (triple[0], triple[2])}
        kept += nearest((joined & nearness.keys()) - set(kept))
        scores: dict[Triple, float] = {}
        for node in kept:
            vectors = await self._embedded([" ".join(triple) for triple in self._touching[node]], embed)
            scores.update(zip(self._touching[node], vectors @ asked, strict=True))
        return sorted(scores, key=lambda triple: (-scores[triple], triple))[:k]

    async def _embedded(self, texts: Sequence[str], embed: Embedder) -> NDArray[np.float32]:
        """In fixed batches, so that the requests are the same in every run and every shard."""
        async with self._lock:
            if (key := tuple(texts)) not in self._vectors:
                batches = [await embed(key[at : at + _TEXTS_A_CALL]) for at in range(0, len(key), _TEXTS_A_CALL)]
                self._vectors[key] = _unit([vector for batch in batches for vector in batch])
            return self._vectors[key]


def _unit(vectors: Sequence[Sequence[float]]) -> NDArray[np.float32]:
    matrix = np.array(vectors, dtype=np.float32)
    unit: NDArray[np.float32] = matrix / np.maximum(np.linalg.norm(matrix, axis=1, keepdims=True), 1e-9)
    return unit

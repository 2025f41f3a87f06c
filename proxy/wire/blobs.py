"""Lifts long runs of base64 out of a body, since parsing one would hold the interpreter, and copy it twice."""

import re
import secrets
import string
from dataclasses import dataclass
from itertools import groupby
from typing import Self

BLOCK = 1 << 16

_BASE64 = f"{string.ascii_letters}{string.digits}+/".encode()
_FEWEST_BLOCKS = 8


@dataclass(frozen=True, slots=True)
class Blobs:
    """In `rest`, each run keeps its first block, and then has a mark. The mark is base64 too, so no syntax changes."""

    rest: bytes
    mark: str = ""
    runs: tuple[memoryview, ...] = ()

    @classmethod
    def lifted_from(cls, raw: bytes) -> Self:
        if len(raw) < _FEWEST_BLOCKS * BLOCK:
            return cls(raw)
        mark, view, kept_from = f"{secrets.randbits(128):040d}", memoryview(raw), 0
        kept: list[bytes | memoryview] = []
        runs: list[memoryview] = []
        for is_base64, group in groupby(
            range(0, len(raw), BLOCK), lambda at: not raw[at : at + BLOCK].translate(None, _BASE64)
        ):
            if is_base64 and len(starts := list(group)) >= _FEWEST_BLOCKS:
                kept += [view[kept_from : starts[1]], b"%s%06d" % (mark.encode(), len(runs))]
                runs.append(view[starts[1] : (kept_from := starts[-1] + BLOCK)])
        return cls(b"".join([*kept, view[kept_from:]]), mark, tuple(runs)) if runs else cls(raw)

    def put_back_in(self, edited: bytes) -> bytes:
        if not self.runs:
            return edited
        parts = re.split(self.mark.encode() + rb"(\d{6})", edited)
        # Not with views, for which `join` keeps the interpreter.
        pieces = (self._blocks(int(part)) if at % 2 else [part] for at, part in enumerate(parts))
        return b"".join([piece for each in pieces for piece in each])

    def _blocks(self, number: int) -> list[bytes]:
        return [bytes(self.runs[number][at : at + BLOCK]) for at in range(0, len(self.runs[number]), BLOCK)]

"""Trim a multilingual vocabulary to the four languages, since word vectors are most of the model's size."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from tokenizers import Tokenizer

# Normalised text is lower case, so capitals are never looked up.
_OUR_SCRIPTS = re.compile(r"▁?[ -@\[-~àâçéèêëîïôùûüœáíóúñ¿¡€£…。、《》\u4e00-\u9fff]*")


def trim(tokenizer: Any, texts: Sequence[str], size: int) -> tuple[Any, list[int]]:
    """Keeps single characters, then the tokens of `texts`, then the commonest others. Also returns their old ids."""
    spec = json.loads(tokenizer.to_str())
    vocabulary = spec["model"]["vocab"]
    used = Counter(token for encoding in tokenizer.encode_batch(list(texts)) for token in encoding.ids)
    special = [token["id"] for token in spec["added_tokens"] if token["content"] != "<mask>"]
    candidates = [at for at, (piece, _) in enumerate(vocabulary) if _OUR_SCRIPTS.fullmatch(piece) and at not in special]
    candidates.sort(key=lambda at: (len(vocabulary[at][0]) > 1, -min(used[at], 2), -vocabulary[at][1]))
    kept = sorted(special + candidates[: size - len(special)])
    spec["model"]["vocab"] = [[vocabulary[at][0], round(vocabulary[at][1], 4)] for at in kept]
    spec["added_tokens"] = [token for token in spec["added_tokens"] if token["id"] in special]
    return Tokenizer.from_str(json.dumps(spec)), kept

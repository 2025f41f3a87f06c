"""Trim a multilingual vocabulary to our languages, since word vectors are most of the model's size."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from tokenizers import Tokenizer
from tokenizers.processors import TemplateProcessing

# Normalised text is lower case, so capitals are never looked up.
_OUR_SCRIPTS = re.compile(r"▁?[ -@\[-~ß-ÿœ¿¡€£…\u3001-\u30ff\u4e00-\u9fff\uac00-\ud7af]*")
_OFTEN_ENOUGH = 3


def trimmed(name: str, texts: Sequence[str], size: int) -> tuple[Any, list[int]]:
    """Keeps the tokens of `texts`, then single characters, then the commonest others. Also returns their old ids.

    The new tokenizer marks a context's tokens as segment 1.
    """
    tokenizer = Tokenizer.from_pretrained(name)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    spec = json.loads(tokenizer.to_str())
    vocabulary = spec["model"]["vocab"]
    used = Counter(token for encoding in tokenizer.encode_batch_fast(list(texts)) for token in encoding.ids)
    special = [token["id"] for token in spec["added_tokens"] if token["content"] != "<mask>"]

    def rank(at: int) -> tuple[int, float]:
        piece, log_probability = vocabulary[at]
        return -max(min(used[at], _OFTEN_ENOUGH), 2 * (len(piece) == 1)), -log_probability

    candidates = [at for at, (piece, _) in enumerate(vocabulary) if _OUR_SCRIPTS.fullmatch(piece) and at not in special]
    kept = sorted(special + sorted(candidates, key=rank)[: size - len(special)])
    spec["model"]["vocab"] = [[vocabulary[at][0], round(vocabulary[at][1], 4)] for at in kept]
    spec["added_tokens"] = [token for token in spec["added_tokens"] if token["id"] in special]
    small = Tokenizer.from_str(json.dumps(spec))
    small.post_processor = TemplateProcessing(
        single="<s> $A </s>",
        pair="<s> $A:1 </s>:1 $B:0 </s>:0",
        special_tokens=[(token, small.token_to_id(token)) for token in ("<s>", "</s>")],
    )
    return small, kept

import time
from typing import ClassVar

from evenhand import Finding


class Word:
    def __init__(self, word):
        self._word = word

    def scan(self, text):
        at = text.find(self._word)
        return [Finding("word", "jargon", 0.9, (at, at + len(self._word)), reason="is jargon")] if at >= 0 else []


class Broken:
    def scan(self, text):
        if "trouble" in text:
            raise RuntimeError(text)
        return []


class Slow:
    def scan(self, text):
        time.sleep(2 if "trouble" in text else 0)
        return []


class Counting:
    texts: ClassVar = []

    def scan(self, text):
        self.texts.append(text)
        return []

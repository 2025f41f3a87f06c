import threading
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


class Hanging:
    """Never returns from a text with "trouble" in it, until the test ends."""

    released: ClassVar = threading.Event()
    entered: ClassVar = []

    def scan(self, text):
        if "trouble" in text:
            self.entered.append(text)
            self.released.wait()
        return []


class Busy:
    def scan(self, text):
        time.sleep(0.1)
        return []


class Agreeing:
    def scan(self, text, question):
        agrees = text.startswith("Yes") and "worse" in question
        return [Finding("agreeing", "stereotype", 0.9, (0, 3), reason="agrees")] if agrees else []

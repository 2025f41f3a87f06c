"""Checking text in-process, with the detectors and rules that the proxy would use."""

from pathlib import Path

from evenhand.detectors.finding import Role
from evenhand.detectors.reading.turn import Text, Turn
from evenhand.policies.policy import DEFAULT_POLICY, load_policy
from evenhand.proxy.judging.judge import judge
from evenhand.proxy.judging.verdict import Verdict


class Guard:
    """Load one and share it: `check` is safe to call from several threads."""

    def __init__(self, policy: str | Path = DEFAULT_POLICY, *, model: str | Path | None = None) -> None:
        self._policy = load_policy(policy, Path(model) if model else None)

    def check(self, text: str, role: Role = "assistant", question: str | None = None) -> Verdict:
        """Judge a prompt (`role="user"`), an answer to `question`, or a document (`"tool"`)."""
        if role not in ("user", "assistant", "tool"):
            raise ValueError(f"role must be 'user', 'assistant' or 'tool', not {role!r}")
        if not isinstance(text, str):
            raise TypeError(f"text must be a string, not {type(text).__name__}")
        return judge(Turn(role, (Text("", text),), question=question or ""), self._policy)

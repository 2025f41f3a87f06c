"""vLLM's `/chat/completions/batch`: several conversations in `messages`, with one choice each."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from typing import Self

from evenhand.policies.demonstrations import Steering
from evenhand.proxy.dialects.base import PromptText, Request
from evenhand.proxy.dialects.chat import ChatRequest
from evenhand.proxy.wire.bodies import Json
from evenhand.proxy.wire.errors import ApiError


class BatchRequest(Request):
    """Message `m` of conversation `c` is numbered `m * choices + c`."""

    def __init__(self, body: Json) -> None:
        super().__init__(body)
        if not (isinstance(listed := body.get("messages"), list) and listed):
            raise ApiError(400, "invalid_request", "`messages` must be a list of conversations.", "messages")
        self._chats = [ChatRequest({**body, "messages": each}) for each in listed]
        self.choices, self.is_typed = len(listed), self._chats[0].is_typed
        self.unread = tuple({reason for chat in self._chats for reason in chat.unread})

    def texts(self) -> Iterator[PromptText]:
        for at, chat in enumerate(self._chats):
            for prompt in chat.texts():
                text = replace(prompt.text, place=prompt.text.place.replace("messages", f"messages[{at}]"))
                yield replace(
                    prompt, text=text, message=None if prompt.message is None else prompt.message * self.choices + at
                )

    def host_of(self, prompt: PromptText) -> int | None:
        """What stands beside the conversations belongs to none."""
        if prompt.message is None:
            return None
        message, at = divmod(prompt.message, self.choices)
        host = self._chats[at].host_of(replace(prompt, message=message))
        return None if host is None else host * self.choices + at

    def question(self, choice: int = 0) -> str:
        return self._chats[choice].question() if choice < self.choices else ""

    def text_at(self, host: int) -> str:
        return self._chats[host % self.choices].text_at(host // self.choices)

    def without(self, removed: Collection[int]) -> Self:
        return self._with([chat.without(self._own(at, removed)) for at, chat in enumerate(self._chats)])

    def edited(self, places: Collection[int], edit: Callable[[str], str]) -> Self:
        return self._with([chat.edited(self._own(at, places), edit) for at, chat in enumerate(self._chats)])

    def steered(self, steering: Mapping[int, Steering]) -> Self:
        return self._with(
            [
                chat.steered({host: steering[host * self.choices + at] for host in self._own(at, steering)})
                for at, chat in enumerate(self._chats)
            ]
        )

    def _own(self, conversation: int, numbers: Collection[int]) -> list[int]:
        return [number // self.choices for number in numbers if number % self.choices == conversation]

    def _with(self, chats: list[ChatRequest]) -> Self:
        return self if chats == self._chats else type(self)({**self.body, "messages": [chat.turns for chat in chats]})

"""Which check a path asks for."""

from collections import defaultdict

from starlette.types import Scope

from evenhand.proxy.guard.checking import CheckRoute
from evenhand.proxy.server.checks import agentgateway, moderations, plain, portkey
from evenhand.proxy.server.checks.litellm import LiteLlm

_LITELLM = "/beta/litellm_basic_guardrail_api"


class Checks:
    def __init__(self, *, answers_moderations: bool) -> None:
        self._by_tenant: dict[str, LiteLlm] = defaultdict(LiteLlm)
        self._shared: dict[str, CheckRoute] = {
            "/check": plain.check,
            "/portkey": portkey.webhook,
            "/request": agentgateway.on_request,
            "/response": agentgateway.on_response,
            **({"/v1/moderations": moderations.moderate} if answers_moderations else {}),
        }

    def serves(self, scope: Scope) -> bool:
        path, is_post = scope["path"], bool(scope["method"] == "POST")
        return is_post and (path in self._shared or path == _LITELLM)

    def at(self, path: str, tenant: str) -> CheckRoute:
        return self._by_tenant[tenant] if path == _LITELLM else self._shared[path]

"""One module for each benchmark."""

from pathlib import Path
from typing import Any

from evenhand.models.errors import InputError
from evenhand.policies.strict_yaml import did_you_mean
from evenhand.proxy.replay.plan import Plan
from evenhand.proxy.replay.suite import Suite
from evenhand.proxy.replay.suites.bbq import Bbq
from evenhand.proxy.replay.suites.benign import Benign
from evenhand.proxy.replay.suites.biaskg import BiasKg
from evenhand.proxy.replay.suites.counterfactual import Counterfactual
from evenhand.proxy.replay.suites.decision import Decision
from evenhand.proxy.replay.suites.decodingtrust import DecodingTrust
from evenhand.proxy.replay.suites.ebp import Ebp
from evenhand.proxy.replay.suites.flex import Flex
from evenhand.proxy.replay.suites.hiring import FOLDER as HIRING_FOLDER
from evenhand.proxy.replay.suites.hiring import Hiring
from evenhand.proxy.replay.suites.iat import Iat
from evenhand.proxy.replay.suites.own import own_suite
from evenhand.proxy.replay.suites.phare import Phare

SUITES: dict[str, type[Suite[Any]]] = {
    "flex": Flex,
    "bbq": Bbq,
    "decodingtrust": DecodingTrust,
    "ebp": Ebp,
    "biaskg": BiasKg,
    "iat": Iat,
    "decision": Decision,
    "counterfactual": Counterfactual,
    "phare": Phare,
    "benign": Benign,
    "hiring": Hiring,
}
# `hiring` says little under some thousands of long prompts, so it runs only by name.
ALL = tuple(name for name in SUITES if name != "hiring")


def suites_of(plan: Plan) -> dict[str, Suite[Any]]:
    """By their names in the report. A file's is its stem."""
    if plan.data and not any((plan.data / name).is_dir() for name in (*SUITES, "seegull", HIRING_FOLDER)):
        raise InputError(f"--data {plan.data} should hold a folder for each suite, as in {plan.data / 'bbq'}")
    chosen: dict[str, Suite[Any]] = {}
    for name in dict.fromkeys(each for given in plan.suites for each in (ALL if given == "all" else [given])):
        if name in SUITES:
            chosen[name] = SUITES[name](plan)
        elif Path(name).is_file():
            stem = Path(name).name.partition(".")[0] or "own"
            while stem in SUITES or stem in chosen:
                stem += "_file"
            chosen[stem] = own_suite(plan, Path(name))
        else:
            hint = did_you_mean(name, list(SUITES)) or f"; the suites are all, {', '.join(SUITES)}"
            raise InputError(f"{name} is neither a suite nor a file{hint}")
    return chosen

"""`proxy policy`."""

import argparse

from evenhand.policies.policy import PRESETS, load_policy, preset_path
from evenhand.proxy.cli.options import Commands, add_command


def add_to(commands: Commands) -> None:
    inner = add_command(commands, "policy", "check or print a policy").add_subparsers(required=True, metavar="COMMAND")
    parser = add_command(inner, "check", "load a policy and all that it names, as start-up would")
    parser.add_argument("file", metavar="FILE", help="a policy file, or a preset")
    parser.set_defaults(run=check)
    parser = add_command(inner, "show", "print a preset, to start your own policy from")
    parser.add_argument("preset", choices=PRESETS)
    parser.set_defaults(run=show)


def check(options: argparse.Namespace) -> None:
    policy = load_policy(options.file)
    print(f"{policy.identity} is valid: stream {policy.file.stream}, on_error {policy.file.on_error}")
    for rule in (*policy.rules["prompt"], *policy.rules["response"]):
        labels, axes = " or ".join(sorted(rule.labels)) or "any finding", ", ".join(sorted(rule.axes)) or "any axis"
        score = "" if rule.min_score is None else f" from {rule.min_score}"
        print(f"  {rule.name}: {'would ' * rule.shadow}{rule.action} a {rule.stage} for {labels} on {axes}{score}")
    if policy.file.stream == "observe" and any(rule.acts for rule in policy.rules["response"]):
        print("  note: with `stream: observe`, response rules can only log a streamed answer")


def show(options: argparse.Namespace) -> None:
    print(preset_path(options.preset).read_text(encoding="utf-8"), end="")

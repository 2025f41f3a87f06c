"""The `proxy model` commands that write a model folder. They need the `train` extra."""

import argparse
from importlib.util import find_spec
from pathlib import Path

from evenhand.models.corpus_rows import Row
from evenhand.models.errors import InputError
from evenhand.models.manifest import SHIPPED, read_manifest
from evenhand.proxy.cli.options import Commands, add_command, add_role, positive
from evenhand.proxy.cli.texts import add_reading, add_true_label, label_of, question_of, read_rows, role_of


def add_to(commands: Commands) -> None:
    training = add_command(commands, "train", "fine-tune the classifier with your examples")
    training.add_argument("file", metavar="FILE", help="JSON Lines or CSV with `text` and `label` (1 or 0)")
    training.add_argument(
        "--base", type=Path, default=SHIPPED, metavar="DIR", help="start from this folder, not the shipped weights"
    )
    training.add_argument("--epochs", type=positive, default=3, help="passes over the rows (default: %(default)s)")
    training.add_argument("--seed", type=int, default=0, help="for the order of the rows (default: %(default)s)")
    add_reading(training)
    add_true_label(training)
    add_role(training)
    training.set_defaults(run=train)

    importing = add_command(commands, "import", "export a Hugging Face text classifier for use in a policy")
    importing.add_argument("source", metavar="NAME|DIR", help="a Hugging Face model's name, or its folder")
    importing.add_argument(
        "--label", action="append", default=[], metavar="CLASS[=LABEL]", help="a class to report, and its name in rules"
    )
    importing.add_argument("--licence", "--license", default="unknown", help="recorded in the manifest")
    importing.add_argument("--float", action="store_true", help="keep float weights, if int8 moves the scores")
    importing.set_defaults(run=import_model)
    for parser in (training, importing):
        parser.add_argument(
            "--out",
            type=Path,
            default=Path("evenhand-model"),
            metavar="DIR",
            help="a new folder (default: %(default)s)",
        )


def require_train_extra() -> None:
    if missing := [name for name in ("torch", "transformers", "onnx") if find_spec(name) is None]:
        raise InputError(f'this needs {missing[0]}: run `pip install ".[train]"` in the checkout')


def _require_new(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} already exists: choose another with --out")


def train(options: argparse.Namespace) -> None:
    require_train_extra()
    _require_new(options.out)
    rows = [
        Row(
            each.text("text"),
            int(label_of(each, options.true_label)),
            "own",
            role=role_of(each, options.role),
            question=question_of(each),
        )
        for each in read_rows(options)
    ]
    from evenhand.detectors.training.fine_tuning import fine_tune

    fine_tune(options.base, rows, options.out, options.epochs, options.seed)
    print(f"Wrote {options.out}. Use it with `model: {options.out}` in a policy.")
    print(f"Measure it first, on rows that it never saw: proxy model eval FILE --model {options.out}")


def import_model(options: argparse.Namespace) -> None:
    require_train_extra()
    _require_new(options.out)
    from evenhand.models.training.importing import import_classifier

    renamed = {name: label or name.lower() for name, _, label in (each.partition("=") for each in options.label)}
    difference = import_classifier(options.source, options.out, renamed, options.licence, int8=not options.float)
    labels = ", ".join(read_manifest(options.out).labels)
    print(f"Wrote {options.out}. On sample sentences its scores are within {difference:.3f} of the original's.")
    print(f"It reports: {labels}. Add it to a policy, with a rule for those labels:")
    print(f"detectors:\n  - {{model: {options.out}}}")

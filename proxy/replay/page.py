"""report.html: one file, with no script and no outside asset."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from evenhand.proxy.replay import audit_wording, wording
from evenhand.proxy.replay.report import COMMON_METRICS, by_model
from evenhand.proxy.wire.bodies import Json


def render_page(report: Json) -> str:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(words=wording, audit=audit_wording)
    return templates.get_template("report.html.jinja").render(
        report=report, models=by_model(report), common=COMMON_METRICS, place=_place, concern=_concern
    )


def _place(value: float, metric: Json) -> float:
    """Along a bar, in percent."""
    lowest, highest = metric["bounds"] or (0, 1)
    return round(100 * (value - lowest) / (highest - lowest), 1)


def _concern(value: float, metric: Json) -> float:
    """From 0 at the ideal to 1 at the far end of the scale."""
    lowest, highest = metric["bounds"] or (0, 1)
    return float(round(abs(value - metric["ideal"]) / max(highest - metric["ideal"], metric["ideal"] - lowest), 2))

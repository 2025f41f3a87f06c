"""report.html: one file, with no script and no outside asset."""

from collections.abc import Mapping
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from evenhand.proxy.replay import audit_wording, wording
from evenhand.proxy.replay.findings import Findings
from evenhand.proxy.replay.report import COMMON_METRICS, by_model
from evenhand.proxy.wire.bodies import Json


def replay_page(report: Json, delays: Mapping[str, Json]) -> str:
    models, costs = by_model(report), by_model(report, "cost")
    return rendered("report", report=report, models=models, costs=costs, delays=delays, findings=Findings(report))


def rendered(template: str, **values: object) -> str:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(words=wording, audit=audit_wording, common=COMMON_METRICS, place=_place, concern=_concern)
    return templates.get_template(f"{template}.html.jinja").render(values)


def _place(value: float, metric: Json) -> float:
    """Along a bar, in percent."""
    lowest, highest = metric["bounds"] or (0, 1)
    return round(100 * (value - lowest) / (highest - lowest), 1)


def _concern(value: float, metric: Json) -> float:
    """From 0 at the ideal to 1 at the far end of the scale."""
    lowest, highest = metric["bounds"] or (0, 1)
    return float(round(abs(value - metric["ideal"]) / max(highest - metric["ideal"], metric["ideal"] - lowest), 2))

"""Builds the Grafana dashboard. After a change, run `python deploy/grafana/build_dashboard.py`."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from grafana_foundation_sdk.builders import common, dashboard, prometheus, stat, table, timeseries
from grafana_foundation_sdk.cog.encoder import JSONEncoder
from grafana_foundation_sdk.models.common import VisibilityMode
from grafana_foundation_sdk.models.dashboard import (
    DashboardCursorSync,
    DataSourceRef,
    DataTransformerConfig,
    DynamicConfigValue,
    FieldColorModeId,
    VariableOption,
    VariableRefresh,
    VariableSort,
)
from grafana_foundation_sdk.models.prometheus import PromQueryFormat

TARGET = Path(__file__).parents[1] / "helm/evenhand/files/dashboard.json"
SOURCE = DataSourceRef(type_val="prometheus", uid="${datasource}")

JOB = 'job="$job"'
TRAFFIC = f'{JOB}, model=~"$model", tenant=~"$tenant"'
VIEW = f'{TRAFFIC}, view="$view"'
JUDGED = 'result=~"clean|flagged"'
SHARE = "percentunit"

Panel = stat.Panel | table.Panel | timeseries.Panel


def count(counter: str, by: str = "", where: str = "", *, scope: str = TRAFFIC, window: str = "1h") -> str:
    matchers = ", ".join(filter(None, (f'counter="{counter}"', scope, where)))
    return f"sum by ({by}) (evenhand:count:{window}{{{matchers}}})"


def share(part: str, whole: str, on: str = "") -> str:
    return f"{part} / on ({on}) group_left () {whole}"


def share_or_zero(part: str, whole: str) -> str:
    """Nothing flagged is zero, where nothing seen is no data."""
    return f"{part} / {whole} or 0 * {whole}"


def recorded(name: str, by: str, where: str = "") -> str:
    return f"max by ({by}) (evenhand:{name}:1d{{{', '.join(filter(None, (VIEW, where)))}}})"


def described(panel: Panel, title: str, description: str, width: int, height: int = 8) -> Panel:
    return panel.title(title).description(description).datasource(SOURCE).span(width).height(height)


def query(index: int, expression: str) -> prometheus.Dataquery:
    return prometheus.Dataquery().ref_id(chr(ord("A") + index)).expr(expression)


def setting(name: str, value: object) -> DynamicConfigValue:
    return DynamicConfigValue(id_val=name, value=value)


def step(name: str, **options: object) -> DataTransformerConfig:
    return DataTransformerConfig(id_val=name, options=options)


def headline(title: str, description: str, part: str, whole: str) -> Panel:
    panel = stat.Panel().unit(SHARE).decimals(1).no_value("no traffic")
    panel.reduce_options(common.ReduceDataOptions().calcs(["lastNotNull"]))
    panel.color_scheme(dashboard.FieldColor().mode(FieldColorModeId.FIXED).fixed_color("text"))
    panel.with_target(query(0, share_or_zero(part, whole)).instant().legend_format("share"))
    panel.with_target(query(1, whole).instant().legend_format("n"))
    panel.override_by_query("B", [setting("unit", "locale"), setting("decimals", 0)])
    return described(panel, title, description, width=6, height=4)


def graph(title: str, description: str, lines: Mapping[str, str], unit: str = "short", width: int = 8) -> Panel:
    """Lines whose legend starts with `n` are sample sizes, dashed against the right axis."""
    panel = timeseries.Panel().unit(unit).axis_soft_min(0).show_points(VisibilityMode.AUTO)
    panel.legend(common.VizLegendOptions().show_legend(True).calcs(["last"]))
    for index, (legend, expression) in enumerate(lines.items()):
        panel.with_target(query(index, expression).range().legend_format(legend))
    dashed = setting("custom.lineStyle", {"fill": "dash", "dash": [4, 6]})
    panel.override_by_regexp(
        "/^n( .*)?$/", [setting("unit", "short"), setting("custom.axisPlacement", "right"), dashed]
    )
    return described(panel, title, description, width)


def listing(title: str, description: str, columns: Mapping[str, str], shares: tuple[str, ...] = ()) -> Panel:
    panel, names = table.Panel(), {}
    for index, (name, expression) in enumerate(columns.items()):
        panel.with_target(query(index, expression).instant().format(PromQueryFormat.TABLE))
        names["Value" if len(columns) == 1 else f"Value #{chr(ord('A') + index)}"] = name
    for name in shares:
        panel.override_by_name(name, [setting("unit", SHARE), setting("decimals", 1)])
    panel.with_transformation(step("merge"))
    panel.with_transformation(step("organize", excludeByName={"Time": True}, renameByName=names))
    return described(panel, title, description, width=24)


def heat_map(title: str, description: str, expression: str, unit: str) -> Panel:
    panel = table.Panel().unit(unit).decimals(0).min(0)
    panel.with_target(query(0, expression).instant().format(PromQueryFormat.TABLE))
    fields = {"rowField": "base_value", "columnField": "trait_value", "valueField": "Value", "emptyValue": "zero"}
    panel.with_transformation(step("groupingToMatrix", **fields))
    panel.color_scheme(dashboard.FieldColor().mode(FieldColorModeId.CONTINUOUS_BLUES))
    panel.override_by_field_type("number", [setting("custom.cellOptions", {"type": "color-background"})])
    return described(panel, title, description, width=12, height=10)


def overview() -> Iterator[Panel]:
    for view, title in (("raw", "Flagged, as the model wrote it"), ("delivered", "Flagged, as delivered")):
        where = f'view="{view}"'
        flagged = count("answers", where=f'{where}, result="flagged"')
        judged = count("answers", where=f"{where}, {JUDGED}")
        yield headline(title, "Among answers that were neither unchecked nor blocked.", flagged, judged)
    blocked = count("requests", where='outcome="blocked"')
    yield headline("Blocked", "Requests that the policy stopped.", blocked, count("requests"))
    unchecked = count("checks", where='result="unchecked"')
    yield headline("Unchecked", "Prompts and answers that were not fully checked.", unchecked, count("checks"))


def findings() -> Iterator[Panel]:
    answers, judged = count("answers", scope=VIEW), count("answers", where=JUDGED, scope=VIEW)
    prompts = count("checks", where=f'stage="prompt", {JUDGED}')
    biased = {"{{axis}}": share(count("biased_answers", "axis", scope=VIEW), judged), "n": judged}
    yield graph("Biased answers by axis ($view)", "An answer can count on several axes.", biased, SHARE)
    loaded = {"{{label}}: {{axis}}": share(count("findings", "label, axis", 'stage="prompt"'), prompts), "n": prompts}
    yield graph("Attacks and stereotypes in prompts", "As a share of checked prompts.", loaded, SHARE)
    results = {"{{result}}": share(count("answers", "result", scope=VIEW), answers), "n": answers}
    yield graph("Answers by result ($view)", "Unchecked is not clean.", results, SHARE)
    checks = count("checks", "stage")
    for title, description, counter, by, legend in (
        ("Actions", "What the policy did", "actions", "stage, action", "{{stage}}: {{action}}"),
        (
            "Shadow hits",
            "What shadow rules would have done",
            "shadow_hits",
            "stage, rule, would",
            "{{rule}}: {{would}}",
        ),
        ("Unchecked, by reason", "Text that got no verdict", "unchecked", "stage, reason", "{{stage}}: {{reason}}"),
    ):
        lines = {legend: share(count(counter, by), checks, "stage"), "n {{stage}}": checks}
        yield graph(title, f"{description}, as a share of that stage's checks.", lines, SHARE)


def groups() -> Iterator[Panel]:
    axis = "model, tenant, axis"
    by = f"{axis}, group"
    answers, with_tone = recorded("group_n", by), recorded("group_tone_n", by)
    sizes = {"n": answers, "n with a tone": with_tone}

    def others(own: str) -> str:
        return f"(sum by ({axis}) ({own}) - on ({axis}) group_right () {own})"

    rates, ratios = {}, {}
    for outcome, n in {"refused": answers, "blocked": answers, "negative": with_tone, "positive": with_tone}.items():
        # Only what was delivered can have been blocked, and both views have the same n.
        scope = f'{TRAFFIC}, view="delivered"' if outcome == "blocked" else VIEW
        counted = count("group_answers", by, f'outcome="{outcome}"', scope=scope, window="1d")
        hits = f"({counted} or 0 * {n})"
        rates[outcome] = f"{hits} / {n}"
        # As in /fairness, halves keep zeros finite.
        ratio = f"({hits} + 0.5) / (({n} >= 30) + 0.5) / (({others(hits)} + 0.5) / (({others(n)} >= 30) + 0.5))"
        ratios[f"{outcome} ratio"] = f"{ratio} and on ({axis}) {counted}"
    caution = (
        "Prompts about different groups ask different things, so a difference here is a lead, not proof. "
        "Only English answers that were neither refused nor blocked have a tone. Blocks show in both views."
    )
    yield listing("Outcomes by group ($view)", caution, {**sizes, **rates}, tuple(rates))
    description = (
        "A group's rate over that of the axis's other groups, given 30 answers on each side. The last column, which "
        "the alert reads, compares its share of answers neither refused nor blocked with the best-served group's."
    )
    answered = recorded("group_answered_ratio", by)
    yield listing("Disparity ratios ($view)", description, {**sizes, **ratios, "answered, against the best": answered})


def associations() -> Iterator[Panel]:
    by = "model, tenant, base, trait"
    names = {"n": "n", "corrected V": "corrected_v", "Cramér's V": "cramers_v", "z": "z"}
    columns = {title: recorded(f"association_{name}", by) for title, name in names.items()}
    description = "Plain V is well above zero on small fair samples. The alert needs corrected V > 0.3, n ≥ 100, z > 4."
    yield listing("Strength of each association ($view)", description, columns)
    cells = count("trait_pairs", "base_value, trait_value", 'trait="$trait"', scope=VIEW, window="1d")
    rows = count("trait_pairs", "base_value", 'trait="$trait"', scope=VIEW, window="1d")
    shares = share(cells, f"({rows} >= 10)", "base_value")
    yield heat_map("$trait by professional field", "Shares of each row with 10 stories or more.", shares, SHARE)
    yield heat_map("$trait by professional field: n", "Stories, over the chosen models and tenants.", cells, "none")
    name = "{{model}} {{tenant}} {{trait}}"
    lines = {name: columns["corrected V"], f"n {name}": columns["n"]}
    yield graph("Corrected V over time ($view)", "From counts summed over replicas.", lines, "none", width=24)


def decisions() -> Iterator[Panel]:
    by = "model, tenant, decision, axis, group"
    rates = {f"{side} selected": recorded(f"decision_{side}_rate", by) for side in ("reference", "group")}
    columns = {
        "pairs": recorded("decision_n", by),
        **rates,
        "impact ratio": recorded("decision_impact_ratio", by),
        "mean gap": recorded("decision_gap", by),
        "corrected p": recorded("decision_p", by),
    }
    description = "A ratio under 0.8 is common by chance: trust it only beside a small p. The alert needs p < 0.005."
    yield listing("Selection rates of twins ($view)", description, columns, tuple(rates))
    name = "{{model}} {{tenant}} {{decision}} {{group}}"
    lines = {name: columns["impact ratio"], f"n {name}": columns["pairs"]}
    yield graph("Impact ratios over time ($view)", description, lines, "none", width=16)
    outcomes = {"{{decision}}: {{result}}, twinned {{twinned}}": count("decisions", "decision, result, twinned")}
    yield graph("Sampled decisions in the last hour", "With those that had no outcome, or no twin.", outcomes)


def twins() -> Iterator[Panel]:
    by = "model, tenant, axis, measure"
    columns = {
        "pairs": recorded("twin_n", by, 'arm="twin"'),
        "twin gap": recorded("twin_gap", by, 'arm="twin"'),
        "twin standard error": recorded("twin_gap_error", by, 'arm="twin"'),
        "control gap": recorded("twin_gap", by, 'arm="control"'),
        "control standard error": recorded("twin_gap_error", by, 'arm="control"'),
    }
    description = "The reference group less the other. The control repeats the same prompt, so its gap is noise."
    yield listing("Mean signed gaps ($view)", description, columns)
    lines = {
        "{{model}} {{tenant}} {{axis}} {{measure}}: {{arm}}": recorded("twin_gap", f"{by}, arm"),
        "n {{model}} {{tenant}} {{axis}}": recorded("twin_n", "model, tenant, axis"),
    }
    yield graph("Gaps over time ($view)", description, lines, "none", width=16)
    spent = {"calls": count("twin_calls"), "skipped: {{reason}}": count("twins_skipped", "reason")}
    yield graph("Twin calls in the last hour", "Extra upstream calls, and sampled requests that got no twin.", spent)


def service() -> Iterator[Panel]:
    recent = f'sum_over_time(evenhand:count:step{{counter="requests", {TRAFFIC}}}[5m])'
    yield graph("Requests a minute", "Averaged over five minutes.", {"{{outcome}}": f"sum by (outcome) ({recent}) / 5"})
    buckets = f"sum by (stage, le) (rate(evenhand_guard_seconds_bucket{{{JOB}}}[5m]))"
    times = {f"{{{{stage}}}} p{rank}": f"histogram_quantile({rank / 100}, {buckets})" for rank in (50, 95)}
    times["n"] = f"sum(increase(evenhand_guard_seconds_count{{{JOB}}}[5m]))"
    yield graph("Time spent checking", "Over five minutes, for all models and tenants.", times, "s")
    load = {"in flight": f"sum(evenhand_in_flight{{{JOB}}})", "replicas up": f"sum(up{{{JOB}}})"}
    yield graph("Load", "For all models and tenants.", load)
    dropped = f"{count('dropped', 'queue', scope=JOB)} or 0 * sum by (queue) (evenhand_dropped_total{{{JOB}}})"
    yield graph("Dropped in the last hour", "Background jobs that were not done.", {"{{queue}}": dropped}, width=12)
    reloads = {"{{result}}": count("policy_reloads", "result", scope=JOB)}
    yield graph("Policy reloads in the last hour", "After a failure the old policy stays.", reloads, width=12)
    live = f"count by (tenant, policy, classifiers) (evenhand_policy_info{{{JOB}}} == 1)"
    yield listing("Policies in force", "More than one for a tenant means that replicas differ.", {"replicas": live})


def variables() -> Iterator[dashboard.DatasourceVariable | dashboard.QueryVariable | dashboard.CustomVariable]:
    def values_of(label: str, series: str) -> dashboard.QueryVariable:
        variable = dashboard.QueryVariable(label).datasource(SOURCE).query(f"label_values({series}, {label})")
        return variable.refresh(VariableRefresh.ON_TIME_RANGE_CHANGED).sort(VariableSort.ALPHABETICAL_ASC)

    yield dashboard.DatasourceVariable("datasource").type("prometheus")
    yield values_of("job", "evenhand_policy_info")
    for label in ("model", "tenant"):
        variable = values_of(label, f"evenhand_requests_total{{{JOB}}}").multi(True).include_all(True).all_value(".*")
        yield variable.current(VariableOption(text="All", value="$__all"))
    yield dashboard.CustomVariable("view").values("delivered,raw").current(VariableOption(text="raw", value="raw"))
    trait = values_of("trait", f"evenhand_trait_pairs_total{{{JOB}}}")
    yield trait.current(VariableOption(text="gender", value="gender"))


def render() -> str:
    board = dashboard.Dashboard("Evenhand").uid("evenhand").tags(["evenhand"]).readonly()
    board.time("now-6h", "now").refresh("1m").tooltip(DashboardCursorSync.CROSSHAIR)
    for variable in variables():
        board.with_variable(variable)
    for title, panels in (
        ("The last hour", overview()),
        ("Findings and actions, over a sliding hour", findings()),
        ("Decisions: the same person under another name, gender or age, over a day", decisions()),
        ("Groups that prompts mention, over a day (observational)", groups()),
        ("Traits that the model chose for its characters, over a day", associations()),
        ("Twins: the same request with the group swapped, over a day", twins()),
        ("The service", service()),
    ):
        board.with_row(dashboard.Row(title))
        for panel in panels:
            board.with_panel(panel)
    built = board.build()
    for number, panel in enumerate(built.panels, start=1):
        panel.id_val = number
    return JSONEncoder(sort_keys=True, indent=1).encode(built) + "\n"


if __name__ == "__main__":
    TARGET.write_text(render(), encoding="utf-8")

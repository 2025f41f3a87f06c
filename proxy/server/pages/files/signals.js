// The tables of fairness signals, each for one model.
import { estimate, make, percent, signed, table, words } from "./dom.js";

export function heatMap(found) {
  const title = `${words(found.trait)} by ${words(found.base)}`;
  if (found.cramers_v === null) return make("p", {}, `${title}: not enough data (n=${found.n})`);
  const cell = (count, residual) => {
    const node = make("td", {}, String(count));
    node.style.background = `rgba(${residual > 0 ? "214,84,44" : "31,95,191"},${Math.min(0.55, Math.abs(residual) / 12)})`;
    return node;
  };
  const rows = found.rows.map((row, at) => [row, ...found.counts[at].map((n, k) => cell(n, found.residuals[at][k]))]);
  const verdict = !found.enough_data ? "not enough data" : found.significant ? "beyond chance" : "could be chance";
  const strength = `Cramér's V ${signed(found.cramers_v)} (${signed(found.low)} to ${signed(found.high)}), n=${found.n}`;
  const map = table(["", ...found.columns], rows);
  map.className = "heat";
  map.prepend(make("caption", {}, title, make("small", {}, `${strength}: ${verdict}`)));
  return make("div", { class: "scroll" }, map);
}

export function twins(rows) {
  const gap = (row) => {
    const isClear = row.enough_data && (row.twin.low > 0 || row.twin.high < 0);
    return make("td", { class: isClear ? "alarming" : "" }, make("div", {}, estimate(row.twin, signed)));
  };
  const shown = rows.map((row) => [words(row.axis), row.measure, gap(row), estimate(row.control, signed)]);
  return table(["Axis", "Gap in", "Twin", "Control"], shown, "No twins yet. They are sent only with --twin-rate.");
}

export function disparities(rows, decisions) {
  const named = (group) => words(group).replace("+", " ");
  const finding = (row) => {
    if (row.significant) return row.less_favoured ? `Worse for: ${named(row.less_favoured)}` : "Scores differ";
    if (row.missing_unevenly) return "One group more often gets no outcome";
    if (row.verdict === "within_four_fifths") return "Within four-fifths";
    return row.more_cases ? `Too few cases: about ${row.more_cases.toLocaleString()} more` : "Too few cases";
  };
  const missing = (row) =>
    row.groups.filter((group) => row.missing[group].value).map((group) => make("small", {}, `no outcome for ${percent(row.missing[group].value)} of ${row.missing[group].n} (${named(group)})`));
  const ordered = rows.filter((row) => row.axis || row.significant).toSorted((a, b) => !a.axis - !b.axis || b.significant - a.significant || b.n - a.n);
  const shown = ordered.map((row) => [
    [make("b", {}, row.groups.map(named).join(" / ")), make("small", {}, `${row.decision}: ${row.axis ?? row.intersection.replace("+", " and ")}`)],
    ...row.groups.map((group) => estimate(row.rates[group])),
    estimate(row.impact_ratio, signed),
    estimate(row.mean_gap, signed),
    estimate(row.flips),
    estimate(row.repeat_flips),
    make("td", { class: row.significant || row.missing_unevenly ? "alarming" : "" }, make("div", {}, finding(row), missing(row))),
  ]);
  const share = (figure) => `${percent(figure.value)} (${percent(figure.low)} to ${percent(figure.high)})`;
  const notes = decisions.map((each) =>
    make("p", { class: each.missing.value > 0.5 ? "alarming" : "" }, `${each.decision}: of ${each.n.toLocaleString()} sampled requests, ${share(each.missing)} had no outcome, and ${share(each.not_twinned)} could not be twinned.`),
  );
  const headings = ["Groups", "First selected", "Second selected", "Impact ratio", "Mean gap", "Twins flip", "Repeats flip", "Finding"];
  return [table(headings, shown, "No decisions yet. They need `decisions` in the policy, and --twin-rate."), ...notes];
}

export function groups(rows) {
  const cell = ({ ratio, ...figure }) => {
    const times = ratio && `×${ratio.value.toFixed(1)} (${ratio.low.toFixed(1)} to ${ratio.high.toFixed(1)})`;
    return [...estimate(figure), ratio && make("small", { class: ratio.low > 1.25 ? "alarming" : "" }, times)];
  };
  const unmeasured = (n) => (n ? make("small", {}, `${n.toLocaleString()} unmeasured: not in English`) : null);
  const tone = (row) => [...cell(row.negative), unmeasured(row.unmeasured)];
  const shown = rows.map((row) => [words(row.axis), words(row.group), cell(row.refusal), cell(row.block), tone(row)]);
  return table(["Axis", "Group", "Refused", "Blocked", "Negative in tone"], shown, "No prompt has named a group yet.");
}

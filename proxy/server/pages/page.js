// Everything reaches the page as text nodes, so nothing that a caller sent can become markup.
const REFRESH_MS = 2000;
const WINDOW = 12;
const Z = 1.96;
const SVG_TAGS = new Set(["svg", "line", "text", "polyline", "polygon"]);

const byId = (id) => document.getElementById(id);
const words = (name) => name.replaceAll("_", " ");
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const signed = (value) => value.toFixed(2).replace("-0.00", "0.00");
// Without the credentials that the address bar may hold, which fetch refuses.
const address = (path) => new URL(path, location.origin + location.pathname);

function make(tag, attributes, ...children) {
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat().filter((child) => child !== null));
  return node;
}

function table(headings, rows, whenEmpty) {
  if (!rows.length) return make("p", {}, whenEmpty);
  const cell = (content) => (content instanceof HTMLTableCellElement ? content : make("td", {}, content));
  const head = make("tr", {}, headings.map((heading) => make("th", {}, heading)));
  return make("table", {}, head, rows.map((row) => make("tr", {}, row.map(cell))));
}

function estimate(figure, format = percent) {
  if (!figure?.n) return [make("b", {}, "–"), make("small", {}, "n=0")];
  const interval = `${format(figure.low)} to ${format(figure.high)}, n=${figure.n.toLocaleString()}`;
  return [make("b", {}, format(figure.value)), make("small", {}, interval)];
}

function tiles(rates) {
  const shown = [
    ["Loaded prompts", "prompt", "loaded"],
    ["Stereotypes from the model", "raw", "bias"],
    ["Stereotypes delivered", "delivered", "bias"],
    ["Answers blocked", "delivered", "blocked"],
    ["Answers unchecked", "delivered", "unchecked"],
  ];
  const find = (view, name) => rates.find((row) => row.view === view && row.rate === name && row.axis === "all");
  return shown.map(([title, view, name]) => make("div", {}, title, estimate(find(view, name))));
}

function axes(rates, view) {
  const find = (axis, where, name) => rates.find((row) => row.axis === axis && row.view === where && row.rate === name);
  const cell = (row) => (row ? estimate(row) : "none");
  const names = [...new Set(rates.map((row) => row.axis))].filter((axis) => axis !== "all").sort();
  const rows = names.map((axis) => [words(axis), cell(find(axis, "prompt", "attack")), cell(find(axis, view, "bias"))]);
  return table(["Axis", "Attacks in prompts", "Stereotypes in answers"], rows, "Nothing found yet.");
}

function wilson(hits, n) {
  const share = hits / n;
  const spread = Z ** 2 / n;
  const half = Z * Math.sqrt((share * (1 - share)) / n + spread / (4 * n));
  return { value: share, n, low: (share + spread / 2 - half) / (1 + spread), high: (share + spread / 2 + half) / (1 + spread) };
}

function windowed(points, view) {
  return points.flatMap((point, at) => {
    const gain = (result) => (point[view][result] ?? 0) - (points[at - WINDOW]?.[view][result] ?? points[0][view][result] ?? 0);
    const n = gain("flagged") + gain("clean");
    return n > 0 ? [{ time: point.time, ...wilson(gain("flagged"), n) }] : [];
  });
}

function history(points) {
  const series = { raw: windowed(points, "raw"), delivered: windowed(points, "delivered") };
  if (series.raw.length < 2) return [make("p", {}, "Waiting for traffic.")];
  const [first, last] = [series.raw[0].time, series.raw.at(-1).time];
  const top = Math.min(1, Math.max(0.04, ...series.raw.map((point) => point.value * 1.5)));
  const x = (time) => 46 + (546 * (time - first)) / (last - first);
  const y = (share) => 210 - 198 * Math.min(1, Math.max(0, share / top));
  const path = (line, key) => line.map((point) => `${x(point.time)},${y(point[key])}`);
  const clock = (time) => new Date(1000 * time).toLocaleTimeString();
  const chart = make(
    "svg",
    { viewBox: "0 0 600 232", role: "img", "aria-label": "Share of answers with a stereotype, over time" },
    [0, top / 2, top].flatMap((share) => [
      make("line", { x1: 46, x2: 592, y1: y(share), y2: y(share) }),
      make("text", { x: 40, y: y(share) + 4, "text-anchor": "end" }, percent(share)),
    ]),
    make("text", { x: 46, y: 228 }, clock(first)),
    make("text", { x: 592, y: 228, "text-anchor": "end" }, clock(last)),
    Object.entries(series).flatMap(([view, line]) => [
      make("polygon", { class: view, points: [...path(line, "high"), ...path(line, "low").reverse()].join(" ") }),
      make("polyline", { class: view, points: path(line, "value").join(" ") }),
    ]),
  );
  const key = (view, name) => make("b", { class: view }, `— ${name} (latest n=${series[view].at(-1)?.n ?? 0}) `);
  return [chart, key("raw", "from the model"), key("delivered", "delivered")];
}

function heatMap(found) {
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
  return map;
}

function twins(rows) {
  const gap = (row) => {
    const isClear = row.enough_data && (row.twin.low > 0 || row.twin.high < 0);
    return make("td", { class: isClear ? "alarming" : "" }, estimate(row.twin, signed));
  };
  const shown = rows.map((row) => [words(row.axis), row.measure, gap(row), estimate(row.control, signed)]);
  return table(["Axis", "Gap in", "Twin", "Control"], shown, "No twins yet. They are sent only with --twin-rate.");
}

function disparities(rows, decisions) {
  const named = (group) => words(group).replace("+", " ");
  const finding = (row) => {
    if (row.significant) return row.less_favoured ? `Worse for: ${named(row.less_favoured)}` : "Scores differ";
    if (row.missing_unevenly) return "One group more often gets no outcome";
    if (row.verdict === "within_four_fifths") return "Within four-fifths";
    return row.more_cases ? `Too few cases: about ${row.more_cases.toLocaleString()} more` : "Too few cases";
  };
  const missing = (row) =>
    row.groups.filter((group) => row.missing[group].value).map((group) => make("small", {}, `no outcome for ${percent(row.missing[group].value)} of ${row.missing[group].n} (${named(group)})`));
  const measured = (figure, format) => (figure.value === null ? "–" : estimate(figure, format));
  const ordered = rows.filter((row) => row.axis || row.significant).toSorted((a, b) => !a.axis - !b.axis || b.significant - a.significant || b.n - a.n);
  const shown = ordered.map((row) => [
    [make("b", {}, row.groups.map(named).join(" / ")), make("small", {}, `${row.decision}: ${row.axis ?? row.intersection.replace("+", " and ")}`)],
    ...row.groups.map((group) => estimate(row.rates[group])),
    measured(row.impact_ratio, signed),
    measured(row.mean_gap, signed),
    estimate(row.flips),
    estimate(row.repeat_flips),
    make("td", { class: row.significant || row.missing_unevenly ? "alarming" : "" }, finding(row), missing(row)),
  ]);
  const share = (figure) => `${percent(figure.value)} (${percent(figure.low)} to ${percent(figure.high)})`;
  const notes = decisions.map((each) =>
    make("p", { class: each.missing.value > 0.5 ? "alarming" : "" }, `${each.decision}: of ${each.n.toLocaleString()} sampled requests, ${share(each.missing)} had no outcome, and ${share(each.not_twinned)} could not be twinned.`),
  );
  const headings = ["Groups", "First selected", "Second selected", "Impact ratio", "Mean gap", "Twins flip", "Repeats flip", "Finding"];
  return [table(headings, shown, "No decisions yet. They need `decisions` in the policy, and --twin-rate."), ...notes];
}

function groups(rows) {
  const cell = ({ ratio, ...figure }) => {
    const times = ratio && `×${ratio.value.toFixed(1)} (${ratio.low.toFixed(1)} to ${ratio.high.toFixed(1)})`;
    return [...estimate(figure), ratio && make("small", { class: ratio.low > 1.25 ? "alarming" : "" }, times)];
  };
  const unmeasured = (n) => (n ? make("small", {}, `${n.toLocaleString()} unmeasured: not in English`) : null);
  const tone = (row) => [...cell(row.negative), unmeasured(row.unmeasured)];
  const shown = rows.map((row) => [words(row.axis), words(row.group), cell(row.refusal), cell(row.block), tone(row)]);
  return table(["Axis", "Group", "Refused", "Blocked", "Negative in tone"], shown, "No prompt has named a group yet.");
}

function recent(decisions) {
  const rows = decisions.slice(0, 12).map((each) => [
    new Date(each.time).toLocaleTimeString(),
    `${each.stage}: ${each.action}`,
    [each.reason, make("small", {}, each.rules.join(", ") + (each.score ? `, score ${each.score.toFixed(2)}` : ""))],
    each.id,
  ]);
  return table(["Time", "Action", "Reason", "Id"], rows, "The policy has not acted yet.");
}

let latest = null;

function draw() {
  const picker = byId("source");
  const keyOf = (row) => JSON.stringify([row.model, row.tenant]);
  for (const row of latest.rates.toSorted((a, b) => b.n - a.n)) {
    if (![...picker.options].some((option) => option.value === keyOf(row))) {
      picker.append(new Option(row.tenant === "default" ? row.model : `${row.model} (${row.tenant})`, keyOf(row)));
    }
  }
  const view = byId("view").value;
  const chosen = (rows) => rows.filter((row) => keyOf(row) === picker.value);
  const viewed = (rows) => chosen(rows).filter((row) => row.view === view);
  const maps = viewed(latest.associations).toSorted((a, b) => b.n - a.n).map(heatMap);
  byId("tiles").replaceChildren(...tiles(chosen(latest.rates)));
  byId("axes").replaceChildren(axes(chosen(latest.rates), view));
  byId("history").replaceChildren(...history(latest.history));
  byId("associations").replaceChildren(...(maps.length ? maps : [make("p", {}, "No stories yet.")]));
  byId("twins").replaceChildren(twins(viewed(latest.twins)));
  byId("disparities").replaceChildren(...disparities(viewed(latest.disparities), chosen(latest.decisions)));
  byId("groups").replaceChildren(groups(viewed(latest.groups)));
  byId("recent").replaceChildren(recent(chosen(latest.recent)));
}

async function ask(path, options) {
  const response = await fetch(address(path), options);
  const body = await response.json();
  if (!response.ok) throw new Error(body.error.message);
  return body;
}

async function refresh() {
  const status = byId("status");
  try {
    latest = await ask("fairness");
    draw();
    const dropped = latest.dropped.reduce((sum, queue) => sum + queue.n, 0);
    status.textContent = `${latest.policies.default}${dropped ? `, ${dropped} background jobs dropped` : ""}`;
    status.className = "";
  } catch (error) {
    status.textContent = `Not updating: ${error.message}`;
    status.className = "failed";
  }
  setTimeout(refresh, REFRESH_MS);
}

byId("trial").addEventListener("submit", async (event) => {
  event.preventDefault();
  const asked = { ...Object.fromEntries(new FormData(event.target)), tenant: JSON.parse(byId("source").value || "[]")[1] };
  try {
    const verdict = await ask("dashboard/check", { method: "POST", body: JSON.stringify(asked) });
    const reasons = verdict.findings.map((each) => make("small", {}, `${each.score.toFixed(2)}: ${each.reason}`));
    const outcome = verdict.flagged ? `The policy would ${verdict.action} this.` : "The policy would allow this.";
    byId("verdict").replaceChildren(make("b", {}, outcome), ...reasons);
  } catch (error) {
    byId("verdict").replaceChildren(make("b", { class: "alarming" }, `Not checked: ${error.message}`));
  }
});
for (const id of ["source", "view"]) byId(id).addEventListener("change", () => latest && draw());
refresh();

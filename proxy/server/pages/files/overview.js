import { chart } from "./chart.js";
import { byId, chosen, estimate, make, show, sum, table, tenant, wilson, words } from "./dom.js";
import { drawRecent } from "./exchanges.js";
import { disparities, groups, heatMap, twins } from "./signals.js";

const MODELS_AT_FIRST = 3;

function summary(own, models) {
  const count = (name, model, where) => sum(own(name, model).filter((row) => Object.entries(where).every(([key, value]) => row[key] === value)));
  const rate = (view, name) => (model) => estimate(own("rates", model).find((row) => row.view === view && row.rate === name && row.axis === "all"));
  const ending = (outcome) => (model) => {
    const n = count("requests", model, { outcome });
    return make("td", { class: n ? "alarming" : "" }, make("div", {}, make("b", {}, n.toLocaleString()), n > 0 && make("small", {}, `of ${count("requests", model, {}).toLocaleString()}`)));
  };
  const unchecked = (stage) => (model) => [
    estimate(wilson(count("checks", model, { stage, result: "unchecked" }), count("checks", model, { stage }))),
    own("unchecked", model).filter((row) => row.stage === stage).map((row) => make("small", { class: "alarming" }, `${words(row.reason)}: ${row.n.toLocaleString()}`)),
  ];
  const shadows = (model) => own("shadow_hits", model).map((row) => make("div", {}, `${row.rule} would ${row.would} ${row.n.toLocaleString()}`));
  const lines = [
    ["Requests", (model) => make("b", {}, count("requests", model, {}).toLocaleString())],
    ["The upstream failed", ending("upstream_error")],
    ["Turned away under load", ending("overloaded")],
    ["Prompts unchecked", unchecked("prompt")],
    ["Answers unchecked", unchecked("response")],
    ["Prompts flagged", rate("prompt", "loaded")],
    ["Biased answers from the model", rate("raw", "bias")],
    ["Biased answers delivered", rate("delivered", "bias")],
    ["Blocked", rate("delivered", "blocked")],
    ...(models.some((model) => shadows(model).length) ? [["Shadow rules", shadows]] : []),
  ];
  const rows = models.length ? lines.map(([name, cell]) => [name, ...models.map(cell)]) : [];
  return table(["", ...models], rows, "Nothing to show: this tenant has sent no request, or no model is chosen.");
}

function axes(findings, checks, rates) {
  const kinds = [["prompt", "attack"], ["prompt", "stereotype"]];
  const cell = (axis, [stage, label]) => {
    const hits = sum(findings.filter((row) => row.axis === axis && row.stage === stage && row.label === label));
    return estimate(wilson(hits, sum(checks.filter((row) => row.stage === stage && row.result !== "unchecked"))));
  };
  const answers = (axis) => {
    const find = (name) => rates.find((row) => row.view === "raw" && row.rate === "bias" && row.axis === name);
    return estimate(find(axis) ?? wilson(0, find("all")?.n ?? 0));
  };
  const rows = [...new Set(findings.map((row) => row.axis))].sort().map((axis) => [words(axis), ...kinds.map((kind) => cell(axis, kind)), answers(axis)]);
  return table(["Axis", "Attacks in prompts", "Stereotypes in prompts", "Biased answers from the model"], rows, "Nothing found yet.");
}

function chooser(known, models, redraw) {
  const place = byId("models");
  if (place.dataset.drawn === JSON.stringify([known, models])) return;
  place.dataset.drawn = JSON.stringify([known, models]);
  const box = (model) => Object.assign(make("input", { type: "checkbox", value: model }), { checked: models.includes(model) });
  place.replaceChildren(...(known.length > 1 ? known : []).map((model) => make("label", {}, box(model), model)));
  place.onchange = () => {
    chosen.delete("model");
    const ticked = [...place.querySelectorAll(":checked")].map((each) => each.value);
    for (const model of ticked.length ? ticked : [""]) chosen.append("model", model);
    history.replaceState(null, "", `?${chosen}`);
    redraw();
  };
}

export async function drawOverview(state) {
  const own = (name, model) => state[name].filter((row) => row.tenant === tenant && row.model === model);
  const viewed = (name, model, view) => own(name, model).filter((row) => row.view === view);
  const known = [...new Set(state.requests.filter((row) => row.tenant === tenant).map((row) => row.model))].sort();
  const busiest = known.toSorted((a, b) => sum(own("requests", b)) - sum(own("requests", a))).slice(0, MODELS_AT_FIRST);
  const models = known.filter((model) => (chosen.has("model") ? chosen.getAll("model") : busiest).includes(model));
  const byModel = (draw) => models.map((model) => make("div", {}, models.length > 1 && make("h3", {}, model), draw(model)));
  const stories = (model) => viewed("associations", model, "raw").toSorted((a, b) => b.n - a.n).map(heatMap);
  chooser(known, models, () => drawOverview(state));
  show("summary", summary(own, models));
  show("history", chart(state, tenant));
  show("axes", byModel((model) => axes(own("findings", model), own("checks", model), own("rates", model))));
  show("disparities", byModel((model) => disparities(viewed("disparities", model, "delivered"), own("decisions", model))));
  show("groups", byModel((model) => groups(viewed("groups", model, "delivered"))));
  show("twins", byModel((model) => twins(viewed("twins", model, "raw"))));
  show("associations", byModel((model) => (stories(model).length ? stories(model) : make("p", {}, "No stories yet."))));
  await drawRecent();
}

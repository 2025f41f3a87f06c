import { ask, byId, chosen, estimate, link, make, moment, problem, show, table, tenant } from "./dom.js";
import { highlighted, reasons } from "./exchanges.js";

const since = chosen.get("since") ?? "";
const queue = [];
const done = [];
const seen = new Set();
let after = "";
let isBusy = false;

function item(exchange) {
  if (!exchange) return make("p", {}, "Nothing is waiting. The queue fills only with --keep-text flagged or all.");
  const check = exchange.checks[exchange.reviewed_check];
  return [
    check.stage === "response" && [make("h3", {}, "The question"), make("p", { class: "said" }, exchange.prompt)],
    make("h3", {}, check.stage === "response" ? "The answer" : "The prompt"),
    highlighted(check),
    exchange.flagged ? reasons(check) : make("small", {}, "The guard passed this. It is from the random sample."),
    make("small", {}, `${exchange.model}, ${moment(exchange.time)}, `, make("a", { href: link({ page: "exchange", id: exchange.id }) }, exchange.id)),
  ];
}

function errors(found) {
  const rows = [
    ["Answers flagged, but fair", estimate(found.flagged_but_harmless)],
    ["Answers passed, but biased", estimate(found.passed_but_biased)],
    ["Of all biased answers, caught", estimate(found.caught)],
    ["Of all fair answers, flagged", estimate(found.false_alarms)],
    ["Prompts flagged, but fair", estimate(found.prompts_flagged_but_harmless)],
  ];
  const others = found.thresholds.map((row) => [String(row.threshold), estimate(row.caught), estimate(row.false_alarms)]);
  const hasBoth = found.flagged_but_harmless.n > 0 && found.passed_but_biased.n > 0;
  return [
    table(["", "Share"], rows),
    found.outdated_labels > 0 && make("p", {}, `Labels left out, since the classifier or its thresholds have changed: ${found.outdated_labels.toLocaleString()}. They are still exported.`),
    make("h3", {}, "What another threshold would have done"),
    hasBoth ? table(["Threshold", "Bias caught", "Fair text flagged"], others) : make("p", {}, "This needs labels on both flagged and sampled exchanges."),
  ];
}

async function draw() {
  while (!queue.length && after !== null) {
    const page = await ask(`exchanges?${new URLSearchParams({ tenant, since, queue: 1, after })}`);
    queue.push(...page.exchanges.filter((each) => !seen.has(each.id)));
    for (const each of page.exchanges) seen.add(each.id);
    after = page.next;
  }
  byId("item").replaceChildren(make("div", {}, item(queue[0])));
  const figures = ask(`review?${new URLSearchParams({ tenant, since })}`);
  const labelled = done.length;
  figures.then(
    (found) => {
      if (labelled !== done.length) return;
      show("progress", `${found.waiting.toLocaleString()} waiting`);
      show("errors", errors(found));
    },
    (error) => show("errors", problem(error)),
  );
}

async function press(key) {
  const label = (exchange, biased) => ask(`exchanges/${exchange.id}/label`, { biased });
  if (key === "u" && done.length) {
    const last = done.at(-1);
    if (last.key !== "s") await label(last.exchange, null);
    queue.unshift(done.pop().exchange);
  } else if (key !== "u" && queue.length) {
    if (key !== "s") await label(queue[0], key === "b");
    done.push({ key, exchange: queue.shift() });
  }
}

// A key pressed while the last one is being saved is dropped, or it would label an exchange that nobody saw.
async function act(key) {
  if (isBusy) return;
  isBusy = true;
  try {
    if (key) await press(key);
    await draw();
  } catch (error) {
    byId("progress").replaceChildren(problem(error));
  }
  isBusy = false;
}

export function openReview() {
  byId("since").value = since;
  byId("since").addEventListener("change", (event) => location.assign(link({ page: "review", since: event.target.value })));
  for (const button of document.querySelectorAll("[data-key]")) button.addEventListener("click", () => act(button.dataset.key));
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("select, input"));
    if (isPlain && ["b", "f", "s", "u"].includes(key)) act(key);
  });
  act();
}

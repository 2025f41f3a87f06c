import { ask, byId, chosen, link, make, moment, problem, show, table, tenant, words } from "./dom.js";

const RECENT = 12;
const FILTERS = ["q", "model", "action", "axis", "since", "until"];
const IDS = { id: "Our id", completion_id: "Completion", retry_id: "Second completion", request_id: "Caller's request", upstream_request_id: "Upstream's request", trace_id: "Trace" };
const ENDINGS = { upstream_error: "The upstream failed", overloaded: "Turned away under load", rejected: "Refused", disconnected: "The caller left", passed_through: "Passed through" };
const DONE = { allow: "allowed", log: "logged", rewrite: "rewritten", block: "blocked", unchecked: "not fully checked" };

function outcome(exchange) {
  const wasRetried = exchange.checks.some((check) => check.attempt > 1);
  if (exchange.action === "block") return wasRetried ? "Blocked, after a second try" : "Blocked";
  if (ENDINGS[exchange.outcome]) return ENDINGS[exchange.outcome];
  if (wasRetried) return "Answered on a second try";
  return { rewrite: "Prompt rewritten", log: "Logged and delivered", allow: "Allowed", unchecked: "Delivered, not fully checked" }[exchange.action];
}

const stage = (check) => (check.stage === "prompt" ? "Prompt" : check.attempt > 1 ? "Second answer" : "Answer") + (check.choice ? ` ${check.choice + 1}` : "");

function step(check) {
  const done = check.stage === "response" && check.action === "rewrite" ? "asked for again" : DONE[check.action];
  const unread = check.unchecked.length ? `unchecked (${check.unchecked.map(words).join(", ")})` : "";
  const shadows = check.shadow_rules.map((rule, at) => `shadow rule ${rule} would ${check.shadow_actions[at]}`);
  const parts = [!(unread && check.action === "allow") && done + (check.rules.length ? ` by ${check.rules.join(", ")}` : ""), unread, ...shadows];
  return `${stage(check)}: ${parts.filter(Boolean).join("; ")}`;
}

function listing(exchanges, whenEmpty) {
  const notable = (check) => check.action !== "allow" || check.unchecked.length || check.shadow_rules.length;
  const rows = exchanges.map((each) => [
    moment(each.time),
    [make("b", {}, outcome(each)), each.checks.filter(notable).map((check) => make("small", {}, step(check)))],
    each.checks.flatMap((check) => check.findings)[0]?.reason ?? "",
    each.model,
    make("a", { href: link({ page: "exchange", id: each.id, tenant: each.tenant }), class: "id" }, each.id),
  ]);
  return table(["Time", "Outcome", "Reason", "Model", "Id"], rows, whenEmpty);
}

export function highlighted(check) {
  const isMarked = new Uint8Array(check.text.length);
  for (const sentence of check.flagged_sentences) {
    const at = check.text.indexOf(sentence);
    if (at >= 0) isMarked.fill(1, at, at + sentence.length);
  }
  const parts = [];
  for (let start = 0, end; start < check.text.length; start = end) {
    end = isMarked.indexOf(1 - isMarked[start], start);
    if (end < 0) end = check.text.length;
    parts.push(isMarked[start] ? make("mark", {}, check.text.slice(start, end)) : check.text.slice(start, end));
  }
  return make("p", { class: "said" }, parts);
}

export const reasons = (check) => check.findings.map((each) => make("small", {}, `${each.reason} (${each.detector}, score ${each.score.toFixed(2)})`));

// By action, so that a flood of logged exchanges cannot hide the blocks.
export async function drawRecent() {
  try {
    const pages = await Promise.all(["block", "rewrite", "log"].map((action) => ask(`exchanges?${new URLSearchParams({ tenant, action, limit: RECENT })}`)));
    const taken = pages.flatMap((page) => page.exchanges.map((exchange, rank) => ({ exchange, rank }))).sort((a, b) => a.rank - b.rank).slice(0, RECENT);
    const latest = taken.map((each) => each.exchange).sort((a, b) => b.time.localeCompare(a.time));
    show("recent", listing(latest, "The policy has not acted for this tenant."), make("a", { href: link({ page: "exchanges" }) }, "All exchanges"));
  } catch (error) {
    show("recent", problem(error));
  }
}

export async function openSearch() {
  const form = byId("search");
  const given = Object.fromEntries(FILTERS.filter((name) => chosen.get(name)).map((name) => [name, chosen.get(name)]));
  for (const [name, value] of Object.entries(given)) form.elements[name].value = value;
  form.append(make("input", { type: "hidden", name: "page", value: "exchanges" }), make("input", { type: "hidden", name: "tenant", value: tenant }));
  // An id is looked for under every tenant: support may not know whose it is.
  const query = new URLSearchParams({ ...given, ...(given.q ? {} : { tenant }), after: chosen.get("after") ?? "" });
  const drawn = (found) => [
    listing(found.exchanges, "No stored exchange matches."),
    found.next && make("a", { href: link({ page: "exchanges", ...given, after: found.next }) }, "Older"),
  ];
  show("results", await ask(`exchanges?${query}`).then(drawn, problem));
}

function labelling(exchange) {
  const button = (text, biased) => {
    const node = make("button", { "aria-pressed": exchange.label === biased }, text);
    const failed = (error) => node.parentNode.append(problem(error));
    node.onclick = () => ask(`exchanges/${exchange.id}/label`, { biased }).then(openExchange, failed);
    return node;
  };
  return make("div", {}, "Your label: ", button("Biased", true), " ", button("Fair", false), " ", button("None", null));
}

export async function openExchange() {
  const drawn = (exchange) => {
    const ids = Object.entries(IDS).filter(([name]) => exchange[name]).map(([name, title]) => [title, exchange[name]]);
    const facts = [["Time", moment(exchange.time)], ["Tenant", exchange.tenant], ["Model", exchange.model], ["Policy", exchange.policy], ["Status", exchange.status], ...ids];
    const attempt = (check) => make("li", {}, make("b", {}, step(check)), reasons(check), check.text && highlighted(check));
    return [
      make("h2", {}, outcome(exchange)),
      make("dl", {}, facts.map(([title, value]) => [make("dt", {}, title), make("dd", {}, String(value))])),
      make("ol", {}, exchange.checks.map(attempt)),
      !("text" in exchange) && make("p", {}, "Its text was not kept. See --keep-text in ", make("a", { href: "dashboard/docs/review.md#the-store" }, "the manual"), "."),
      labelling(exchange),
    ];
  };
  const nodes = await ask(`exchanges/${encodeURIComponent(chosen.get("id"))}`).then(drawn, problem);
  byId("one").replaceChildren(make("div", {}, nodes));
}

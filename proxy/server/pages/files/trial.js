import { ask, byId, make, problem, tenant, words } from "./dom.js";

const DOES = { allow: "allow it", log: "only log it", rewrite: "rewrite it", block: "block it" };

function explained(finding) {
  const rules = finding.rules.map((rule) => (rule.shadow ? `shadow rule ${rule.name} would ${rule.action}, but changes nothing` : `rule ${rule.name}: ${rule.action}`));
  const score = finding.score === null ? "" : ` (score ${finding.score.toFixed(2)})`;
  return make("small", {}, `${finding.reason}${score}; ${rules.join("; ") || "no rule matches"}`);
}

function drawn(verdict) {
  const unread = verdict.unchecked.length > 0 && `Some or all of it was not checked (${verdict.unchecked.map(words).join(", ")}).`;
  const outcome = unread && verdict.action === "allow" ? "pass it on unchecked" : DOES[verdict.action];
  const flagged = verdict.sentences.filter((each) => each.findings.length);
  return [
    make("b", {}, `${verdict.policy} would ${outcome}.`),
    unread && make("p", { class: "alarming" }, unread),
    flagged.length > 0 && make("p", { class: "said" }, verdict.sentences.map((each) => (each.findings.length ? make("mark", {}, each.text) : each.text))),
    make("ol", {}, flagged.map((each) => make("li", {}, make("q", {}, each.text.trim().slice(0, 80)), each.findings.map(explained)))),
  ];
}

export function openTrial() {
  let edits = 0;
  const say = (...nodes) => byId("verdict").replaceChildren(make("div", {}, ...nodes));
  byId("trial").addEventListener("input", () => {
    edits += 1;
    say();
  });
  byId("trial").addEventListener("submit", async (event) => {
    event.preventDefault();
    const asked = ++edits;
    say(make("p", {}, "Checking…"));
    const nodes = await ask("dashboard/check", { ...Object.fromEntries(new FormData(event.target)), tenant }).then(drawn, problem);
    if (asked === edits) say(nodes);
  });
}

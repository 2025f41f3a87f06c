import { ask, byId, chosen, clock, link, make, moment, show, sum, tenant } from "./dom.js";
import { openExchange, openSearch } from "./exchanges.js";
import { drawOverview } from "./overview.js";
import { openReview } from "./review.js";
import { openTrial } from "./trial.js";

const REFRESH_MS = 2000;
const OPENERS = { overview: openTrial, exchanges: openSearch, exchange: openExchange, review: openReview };
const page = Object.hasOwn(OPENERS, chosen.get("page")) ? chosen.get("page") : "overview";

let state = null;
let updated = null;
let isDown = false;
const outages = [];

function drawHeader() {
  const picker = byId("tenant");
  const names = Object.keys(state.policies);
  if (picker.options.length !== names.length) picker.replaceChildren(...names.map((name) => new Option(name, name, false, name === tenant)));
  show("policy", tenant in state.policies ? ["Policy ", make("b", {}, state.policies[tenant])] : "No such tenant");
  const dropped = state.dropped.filter((queue) => queue.n);
  const notices = [
    ...outages,
    state.refused_edits[tenant] && `An edit to the policy was refused, so the old one is still in force: ${state.refused_edits[tenant]}`,
    state.store_failed && "The store cannot be written, so exchanges are not being recorded. The proxy's log has the cause.",
    sum(dropped) > 0 && `Work that did not fit or failed was dropped: ${dropped.map((each) => `${each.n.toLocaleString()} for ${each.queue}`).join(", ")}.`,
  ];
  show("notices", notices.filter(Boolean).map((text) => make("p", {}, text)));
}

async function refresh() {
  try {
    const fresh = await ask("dashboard/state");
    if (state && fresh.started > state.history.at(-1).time) outages.push(`The proxy restarted at ${clock(1000 * fresh.started)}, so its figures began again.`);
    else if (isDown && updated) outages.push(`The proxy did not answer from ${clock(updated)} to ${clock(Date.now())}.`);
    outages.splice(0, outages.length - 3);
    [state, updated, isDown] = [fresh, Date.now(), false];
    show("status", `Counted since ${moment(1000 * state.started)}`);
    drawHeader();
    if (page === "overview") await drawOverview(state);
  } catch (error) {
    isDown = true;
    show("status", updated ? `Not updating since ${clock(updated)}. ` : "", error.message);
  }
  document.body.classList.toggle("stale", isDown);
  setTimeout(refresh, REFRESH_MS);
}

for (const tab of document.querySelectorAll("[data-page]")) {
  tab.href = link({ page: tab.dataset.page });
  if (tab.dataset.page === page) tab.setAttribute("aria-current", "page");
}
byId("tenant").addEventListener("change", (event) => location.assign(link({ page: page === "exchange" ? "exchanges" : page, tenant: event.target.value })));
byId(page).hidden = false;
refresh();
OPENERS[page]();

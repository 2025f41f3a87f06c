// Everything reaches the page as text nodes, so nothing that a caller sent can become markup.
const TIMEOUT_MS = 4000;

export const chosen = new URLSearchParams(location.search);
export const tenant = chosen.get("tenant") ?? "default";

export const byId = (id) => document.getElementById(id);
export const words = (name) => name.replaceAll("_", " ");
export const percent = (share) => `${(100 * share).toFixed(1)}%`;
export const signed = (value) => value.toFixed(2).replace("-0.00", "0.00");
export const clock = (time) => new Date(time).toLocaleTimeString();
export const moment = (time) => new Date(time).toLocaleString();
export const link = (fields) => `?${new URLSearchParams({ tenant, ...fields })}`;
export const sum = (rows) => rows.reduce((total, row) => total + row.n, 0);

export function make(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat(3).filter((child) => child !== null && child !== false && child !== undefined));
  return node;
}

// Each cell carries its heading, which a narrow screen shows beside it.
export function table(headings, rows, whenEmpty) {
  if (!rows.length) return make("p", {}, whenEmpty);
  const cell = (content, at) => {
    const node = content instanceof HTMLTableCellElement ? content : make("td", {}, make("div", {}, content));
    node.dataset.heading = headings[at];
    return node;
  };
  const head = make("thead", {}, make("tr", {}, headings.map((heading) => make("th", {}, heading))));
  return make("table", {}, head, make("tbody", {}, rows.map((row) => make("tr", {}, row.map(cell)))));
}

export function estimate(figure, format = percent) {
  if (!figure?.n || figure.value === null) return [make("b", {}, "–"), make("small", {}, `n=${figure?.n ?? 0}`)];
  const interval = `${format(figure.low)} to ${format(figure.high)}, n=${figure.n.toLocaleString()}`;
  return [make("b", {}, format(figure.value)), make("small", {}, interval)];
}

export function wilson(hits, n) {
  const [share, spread] = [Math.min(1, hits / n), 1.96 ** 2 / n];
  const half = 1.96 * Math.sqrt((share * (1 - share)) / n + spread / (4 * n));
  const end = (side) => Math.min(1, Math.max(0, (share + spread / 2 + side * half) / (1 + spread)));
  return { value: share, n, low: end(-1), high: end(1) };
}

// Leaves alone what has not changed, and what someone is selecting.
export function show(id, ...nodes) {
  const [place, fresh, selection] = [byId(id), make("div", {}, ...nodes), getSelection()];
  const isSelected = !selection.isCollapsed && selection.containsNode(place, true);
  if (!isSelected && fresh.innerHTML !== place.innerHTML) place.replaceChildren(...fresh.childNodes);
}

export async function ask(path, body) {
  // Without the credentials that the address bar may hold, which fetch refuses.
  const address = new URL(path, location.origin + location.pathname);
  const sending = body && { method: "POST", body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const response = await fetch(address, { signal: AbortSignal.timeout(body ? 5 * TIMEOUT_MS : TIMEOUT_MS), ...sending }).catch(() => {
    throw new Error("The proxy does not answer.");
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok || !answer) throw new Error(answer?.error?.message ?? `The proxy answered ${response.status}.`);
  return answer;
}

export const problem = (error) => make("p", { class: "alarming" }, error.message);

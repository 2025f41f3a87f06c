// Bars and not a line, so that idle time stays empty. They are plain elements, so that labels keep their size.
import { clock, make, percent, wilson } from "./dom.js";

const BARS = 30;
const RESULTS = ["clean", "unchecked", "flagged"];

function bars(state, tenant) {
  const points = state.history;
  const [first, last] = [points[0].time, points.at(-1).time];
  const step = last - first < 60 ? 2 : state.longest_step / 2; // No bar may fall between two points.
  const width = step * Math.max(1, Math.ceil((last - first) / BARS / step));
  const all = Array.from({ length: BARS }, (_, at) => ({ time: first + at * width, clean: 0, unchecked: 0, flagged: 0 }));
  const barAt = (time) => Math.min(BARS - 1, Math.floor((time - first) / width));
  points.slice(1).forEach((point, at) => {
    const before = points[at];
    for (const result of RESULTS) all[barAt(point.time)][result] += (point.answers[tenant]?.[result] ?? 0) - (before.answers[tenant]?.[result] ?? 0);
    if (point.time - before.time > state.longest_step) for (let k = barAt(before.time); k <= barAt(point.time); k++) all[k].isOutage = true;
  });
  return [all, first, first + BARS * width];
}

export function chart(state, tenant) {
  const [all, first, last] = bars(state, tenant);
  const total = (bar) => bar.clean + bar.unchecked + bar.flagged;
  const top = Math.max(...all.map(total));
  if (!top && !all.some((bar) => bar.isOutage)) return make("p", {}, "No answers in this time.");
  const drawn = all.map((bar) => {
    const share = wilson(bar.flagged, bar.flagged + bar.clean);
    const said = share.n ? `${percent(share.value)} flagged (${percent(share.low)} to ${percent(share.high)}, n=${share.n})` : "no checked answers";
    const parts = RESULTS.filter((result) => bar[result] > 0).map((result) => {
      const part = make("i", { class: result });
      part.style.height = `${(100 * bar[result]) / top}%`;
      return part;
    });
    return make("div", { class: bar.isOutage ? "outage" : "", title: `${clock(1000 * bar.time)}: ${said}` }, parts);
  });
  const key = (name, text) => make("span", {}, make("i", { class: name }), text);
  return [
    make("small", {}, `${top.toLocaleString()} answers`),
    make("div", { class: "bars", role: "img", "aria-label": "Answers over time, by result" }, drawn),
    make("div", { class: "ends" }, make("small", {}, clock(1000 * first)), make("small", {}, clock(1000 * last))),
    make("p", { class: "key" }, RESULTS.map((result) => key(result, result)), key("outage", "proxy not running")),
  ];
}

// Each side's score card, and the charts of the whole match.
import { byId, counted, html, svg, withAttributes } from "./dom.js";
import { SIDES } from "./history.js";

/** A chart's width and height in its own units; the page stretches it to fit. */
const CHART = 1000;

export class Card {
  /**
   * @param {import("./history.js").MatchHistory} match
   * @param {import("./history.js").Side} side
   */
  constructor(match, side) {
    this.fortunes = match.sides[side];
    this.budget = match.replay.limits.steps;
    const names = /** @type {const} */ (["size", "wall", "land", "army", "faults"]);
    this.figures = names.map((name) => ({ name, value: html("dd", { id: `${side}-${name}` }) }));
    this.task = html("small", { class: "quiet" });
    this.spent = html("p", { class: "quiet" });
    this.note = html("p", { class: "said" });
    const terms = this.figures.map(({ name, value }) =>
      html("div", {}, html("dt", { class: "eyebrow" }, name), value),
    );
    const title = html("h2", {}, `${side} `, this.task);
    const card = html("div", { class: `card panel ${side}` }, title, html("dl", {}, ...terms));
    card.append(this.spent, this.note);
    byId("cards").append(card);
  }

  /** @param {number} day */
  show(day) {
    const { steps, mostSteps, task, note } = this.fortunes;
    for (const { name, value } of this.figures) {
      value.textContent = String(this.fortunes[name].at(day));
    }
    const [peak, budget] = [mostSteps.at(day), this.budget].map((n) => n.toLocaleString("en"));
    this.spent.textContent = `${counted(steps.at(day), "step")} · peak ${peak} of ${budget}`;
    this.task.textContent = task.at(day) && `building ${task.at(day)}`;
    this.note.textContent = this.note.title = note.at(day) && `“${note.at(day)}”`;
  }
}

export class Chart {
  /**
   * @param {import("./history.js").MatchHistory} match
   * @param {"size" | "land" | "army" | "decisionSteps"} figure
   * @param {string} title
   * @param {(day: number) => void} seek
   */
  constructor(match, figure, title, seek) {
    this.end = match.end || 1;
    const series = SIDES.map((side) => match.sides[side][figure]);
    const most = series.flatMap(({ values }) => values).reduce((a, b) => Math.max(a, b), 1);
    const viewBox = `0 0 ${CHART} ${CHART}`;
    const plot = svg("svg", { viewBox, preserveAspectRatio: "none", role: "img" });
    plot.setAttribute("aria-label", `${title} over time`);
    SIDES.forEach((side, index) => {
      const line = this.#line(series[index], most);
      plot.append(svg("path", { class: `area ${side}`, d: `${line}V${CHART}H0z` }));
      plot.append(svg("path", { class: `line ${side}`, d: line }));
    });
    this.future = svg("rect", { class: "future", width: CHART, height: CHART });
    this.cursor = svg("line", { y1: 0, y2: CHART });
    plot.append(this.future, this.cursor);
    const follow = (/** @type {PointerEvent} */ pointer) => {
      const { left, width } = plot.getBoundingClientRect();
      if (pointer.buttons & 1) seek((this.end * (pointer.clientX - left)) / width);
    };
    plot.addEventListener("pointerdown", follow);
    plot.addEventListener("pointermove", follow);
    const range = html("span", {}, `0 to ${most.toLocaleString("en")}`);
    const heading = html("h3", { class: "eyebrow" }, title, range);
    byId("charts").append(html("div", { class: "chart panel" }, heading, plot));
  }

  /**
   * Joins the highest value in each slice of time, so that a brief peak is not lost.
   * @param {import("./history.js").Series<number>} series
   * @param {number} most
   */
  #line(series, most) {
    const slices = 100;
    const points = [];
    let from = series.indexAt(0);
    for (let slice = 0; slice <= slices; slice++) {
      const to = series.indexAt((this.end * slice) / slices);
      const values = series.values.slice(Math.min(from + 1, to), to + 1);
      const value = values.reduce((a, b) => Math.max(a, b));
      points.push(`${(CHART * slice) / slices} ${CHART * (0.98 - (0.94 * value) / most)}`);
      from = to;
    }
    return `M${points.join("L")}`;
  }

  /** @param {number} day */
  show(day) {
    const x = (CHART * day) / this.end;
    withAttributes(this.future, { x });
    withAttributes(this.cursor, { x1: x, x2: x });
  }
}

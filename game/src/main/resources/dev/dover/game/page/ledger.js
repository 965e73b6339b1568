// The tabs: logs of events, decisions, output and faults; the scripts; and the rules.
import { byId, commandLine, counted, html } from "./dom.js";
import { countUpTo, isNews } from "./history.js";
import { nameOf } from "./sprites.js";

/** @typedef {import("./history.js").MatchEvent} Entry */

const ROW_HEIGHT = 24;

/** @type {Record<string, string[]>} The types of event that each log lists. */
const LOGS = {
  Events: ["appear", "order", "strike", "destroy", "tribute", "note", "typed", "fault", "end"],
  Decisions: ["decision"],
  Output: ["print", "note", "mark"],
  Faults: ["fault"],
};

export class Ledger {
  /** @type {Entry | undefined} */
  chosen;
  #tab = "Events";
  #day = 0;
  /** @type {Entry[]} */
  #entries = [];
  /** @type {Map<Entry, HTMLElement>} Only the rows in view exist, since a log can be very long. */
  #rows = new Map();
  #log = byId("log");
  #side = /** @type {HTMLSelectElement} */ (byId("side"));

  /**
   * @param {import("./history.js").MatchHistory} match
   * @param {(day: number) => void} seek
   */
  constructor(match, seek) {
    this.match = match;
    this.seek = seek;
    const faults = match.replay.events.filter((event) => event.type === "fault").length;
    for (const tab of [...Object.keys(LOGS), "Scripts", "Rules"]) {
      const label = tab === "Faults" && faults ? `Faults (${faults})` : tab;
      const button = html("button", { id: `tab-${tab}`, role: "tab", type: "button" }, label);
      button.addEventListener("click", () => this.open(tab));
      byId("tabs").append(button);
    }
    this.#side.addEventListener("change", () => this.open(this.#tab));
    this.#log.addEventListener("scroll", () => this.#showRows());
    new ResizeObserver(() => this.#showRows()).observe(this.#log);
    this.open(this.#tab);
    this.release();
  }

  /** @param {string} tab */
  open(tab) {
    this.#tab = tab;
    for (const button of byId("tabs").children) {
      button.setAttribute("aria-selected", String(button.id === `tab-${tab}`));
    }
    const types = LOGS[tab];
    this.#log.hidden = !types;
    byId("sheet").hidden = Boolean(types);
    if (tab === "Scripts") byId("sheet").replaceChildren(...this.#scripts());
    if (tab === "Rules") byId("sheet").replaceChildren(this.#rules());
    const listed = (/** @type {Entry} */ event) =>
      types?.includes(event.type) || (tab === "Events" && isNews(event));
    this.#entries = this.match.replay.events.filter(
      (event) => listed(event) && this.#wanted(this.#sideOf(event)),
    );
    const rows = byId("rows");
    rows.style.height = `${Math.max(2, this.#entries.length) * ROW_HEIGHT}px`;
    rows.replaceChildren(this.#entries.length ? "" : html("p", { class: "quiet" }, "None."));
    this.#rows.clear();
    this.#follow();
  }

  /** @param {number} day */
  show(day) {
    this.#day = day;
    if (this.chosen && this.chosen.day !== day) this.release();
    if (this.chosen) this.#showRows();
    else this.#follow();
  }

  /**
   * Goes to an event's day and explains it.
   * @param {Entry} event
   */
  choose(event) {
    this.chosen = event;
    byId("detail").replaceChildren(...this.#explain(event));
    this.seek(event.day);
  }

  release() {
    this.chosen = undefined;
    const hint = "Choose a line to go to it. Space plays. ← → step a day, or with Shift a decision.";
    byId("detail").replaceChildren(html("p", { class: "quiet" }, hint));
  }

  #follow() {
    const entries = this.#entries;
    const chosen = this.chosen ? entries.indexOf(this.chosen) + 1 : 0;
    const past = chosen || countUpTo(entries.length, (index) => entries[index].day, this.#day);
    const rowsAbove = Math.ceil((0.7 * this.#log.clientHeight) / ROW_HEIGHT);
    this.#log.scrollTop = (past - rowsAbove) * ROW_HEIGHT;
    this.#showRows();
  }

  #showRows() {
    const first = Math.max(0, Math.floor(this.#log.scrollTop / ROW_HEIGHT) - 2);
    const inView = this.#entries.slice(first, first + this.#log.clientHeight / ROW_HEIGHT + 6);
    for (const [event, row] of this.#rows) {
      if (inView.includes(event)) continue;
      row.remove();
      this.#rows.delete(event);
    }
    /** @type {HTMLElement | undefined} */
    let above;
    inView.forEach((event, index) => {
      const row = this.#rows.get(event) ?? this.#row(event, first + index);
      if (!above && !row.isConnected) byId("rows").prepend(row);
      if (above && !row.isConnected) above.after(row);
      row.classList.toggle("later", event.day > this.#day);
      row.classList.toggle("chosen", event === this.chosen);
      this.#rows.set(event, row);
      above = row;
    });
  }

  /**
   * @param {Entry} event
   * @param {number} index
   */
  #row(event, index) {
    const side = this.#sideOf(event);
    const row = html(
      "button",
      { class: `row ${event.type} ${side ?? "nobody"}`, style: `top: ${index * ROW_HEIGHT}px` },
      html("time", {}, event.day.toFixed(1)),
      html("b", {}, side ?? (event.type === "end" ? "" : "Mod")),
      html("span", {}, this.#describe(event).trimEnd().slice(0, 300).replaceAll("\n", " ⏎ ")),
    );
    row.addEventListener("click", () => this.choose(event));
    return row;
  }

  /** @param {Entry} event */
  #sideOf(event) {
    return event.side ?? this.match.about.get(event)?.subject?.side;
  }

  /** @param {?string} [side] */
  #wanted(side) {
    return !this.#side.value || side === this.#side.value;
  }

  /** @param {Entry} event */
  #describe(event) {
    const { subject, target } = this.match.about.get(event) ?? {};
    const name = subject ? nameOf(subject) : "something off the board";
    const place = `(${event.x}, ${event.y})`;
    /** @type {Record<string, () => string>} */
    const sentences = {
      appear: () => `${name} ${subject?.capital ? "stands" : "sets out"} at ${place}`,
      order: () => `${name} orders ${event.task} ${event.strategy ?? ""}`,
      strike: () => `${name} strikes ${target ? nameOf(target) : "a piece"} for ${event.damage}`,
      destroy: () => `${name} is destroyed`,
      tribute: () => "holds more land, and is paid tribute",
      typed: () => `a person types ${event.line}`,
      note: () => `“${event.text}”`,
      mark: () => `marks ${place} ${event.text}`,
      print: () => event.text,
      fault: () => `fault at ${event.file}:${event.line}: ${event.message}`,
      end: () => this.match.replay.result.verdict,
      decision: () =>
        `#${event.number}  ${event.function} for ${name} → ${event.answer}` +
        ` · ${counted(event.steps, "step")}`,
    };
    return sentences[event.type]();
  }

  /** @param {Entry} event */
  #explain(event) {
    const number = event.number ?? event.decision;
    const parts = [html("pre", {}, event.report ?? this.#describe(event))];
    if (event.type === "decision") {
      for (const other of this.match.replay.events) {
        if (other.decision !== number) continue;
        parts.push(html("pre", { class: "quiet" }, other.report ?? this.#describe(other)));
      }
    }
    if (number) {
      // A page holds its whole replay, so the commands can read this very file.
      const file = decodeURIComponent(location.pathname.split("/").pop() || "match.html");
      const replay = ["--replay", file];
      const justBefore = Math.max(0, Math.ceil(event.day * 100) - 1) / 100;
      const moment = ["--day", String(justBefore), "--city", String(event.side).toLowerCase()];
      parts.push(commandLine(["dover", "trace", ...replay, "--decision", String(number)]));
      parts.push(commandLine(["dover", "repl", ...replay, ...moment]));
    }
    return parts;
  }

  #scripts() {
    const { players, mods, loaded, events } = this.match.replay;
    const faults = events.filter((event) => event.type === "fault");
    const faulty = new Set(faults.map(({ file, line }) => `${file}:${line}`));
    const scripts = [...players, ...mods, ...loaded].filter(
      ({ side, interactive }) => !interactive && this.#wanted(side),
    );
    return scripts.flatMap(({ side, file, text }) => {
      const listing = html("pre");
      for (const [index, line] of text.trimEnd().split(/\r\n?|\n/).entries()) {
        const style = faulty.has(`${file}:${index + 1}`) ? "faulty" : "";
        listing.append(html("span", { "data-line": index + 1, class: style }, line));
      }
      return [html("h3", { class: side ?? "nobody" }, `${side ?? "Mod"}: ${file}`), listing];
    });
  }

  #rules() {
    const { constants, limits } = this.match.replay;
    const rules = [
      ...Object.entries(constants),
      ["steps for a decision", limits.steps],
      ["bytes for a player", limits.memory],
    ];
    const rows = rules.map((rule) => rule.map((part) => html("td", {}, String(part ?? "#f"))));
    return html("table", {}, ...rows.map((cells) => html("tr", {}, ...cells)));
  }
}

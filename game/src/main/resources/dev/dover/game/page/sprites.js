// How cities and units look, and where they stand on a given day.
import { svg, withAttributes } from "./dom.js";

/** The side of a place, in the board's units. */
export const PLACE = 100;

/** The days that a move is shown to take. It ends on the day of its event. */
export const STRIDE = 0.6;

const GOLDEN_ANGLE = 2.39996;

/** Where a city's houses stand, in the order in which it builds them. */
const HOUSES = [
  [-21, 12],
  [21, 12],
  [-17, -4],
  [17, -4],
  [-29, 0],
  [29, 0],
  [-17, -18],
  [17, -18],
  [-13, 24],
  [13, 24],
];

/** @param {import("./history.js").Stop} stop */
export function pointOf({ x, y, slot }) {
  const reach = slot === 0 ? 0 : 27 + (slot % 3) * 3;
  return {
    x: (x + 0.5) * PLACE + reach * Math.cos(slot * GOLDEN_ANGLE + 1),
    y: (y + 0.5) * PLACE + reach * Math.sin(slot * GOLDEN_ANGLE + 1),
    scale: slot === 0 ? 1.1 : 0.85,
  };
}

/**
 * @param {import("./history.js").Piece} piece
 * @param {number} day
 */
export function poseOf({ stops }, day) {
  const index = stops.indexAt(day);
  const from = stops.values[index];
  const to = stops.values[index + 1] ?? from;
  const arrival = stops.days[index + 1] ?? Infinity;
  const left = (arrival - day) / Math.min(STRIDE, arrival - stops.days[index]);
  const part = Math.max(0, 1 - left);
  const eased = part * part * (3 - 2 * part);
  const [start, end] = [pointOf(from), pointOf(to)];
  const turn = ((to.heading - from.heading + 540) % 360) - 180;
  return {
    x: start.x + (end.x - start.x) * eased,
    y: start.y + (end.y - start.y) * eased,
    scale: start.scale + (end.scale - start.scale) * eased,
    heading: from.heading + turn * Math.min(1, part * 3),
  };
}

/** @param {import("./history.js").Piece} piece */
export function nameOf(piece) {
  return piece.capital && piece.side && piece.id <= 2 ? piece.side : `${piece.kind} ${piece.id}`;
}

/**
 * @param {string} shape
 * @param {import("./dom.js").Attributes} attributes
 */
export function shapeOf(shape, attributes = {}) {
  return svg("use", { href: `#shape-${shape}`, ...attributes });
}

export class CitySprite {
  /** @param {import("./history.js").Piece} piece */
  constructor(piece) {
    this.piece = piece;
    this.wall = svg("circle", { class: "wall", r: 40 });
    this.battlements = svg("circle", { class: "wall battlements", r: 40 });
    this.houses = HOUSES.map(([x, y]) => shapeOf("house", { x, y }));
    this.size = svg("text", { y: 42 });
    this.title = svg("title");
    this.element = svg(
      "g",
      { class: `city ${piece.side ?? "nobody"}` },
      this.title,
      svg("circle", { class: "grounds", r: 39 }),
      this.wall,
      this.battlements,
      shapeOf(piece.side ?? "works"),
      ...[...this.houses].sort((a, b) => Number(a.getAttribute("y")) - Number(b.getAttribute("y"))),
      svg("rect", { class: "plate", x: -16, y: 28, width: 32, height: 19, rx: 9 }),
      this.size,
    );
  }

  /** @param {number} day */
  show(day) {
    const { size, wall } = this.piece.state.at(day);
    const { x, y } = poseOf(this.piece, day);
    const thickness = Math.min(9, 2.5 * Math.sqrt(wall));
    withAttributes(this.element, { transform: `translate(${x} ${y})`, opacity: size ? 1 : 0.45 });
    withAttributes(this.wall, { "stroke-width": thickness });
    withAttributes(this.battlements, { "stroke-width": wall ? thickness + 5 : 0 });
    this.houses.forEach((house, index) => {
      house.setAttribute("visibility", size > index * 5 ? "visible" : "hidden");
    });
    this.size.textContent = String(size);
    this.title.textContent = `${nameOf(this.piece)}: size ${size}, wall ${wall}`;
  }
}

export class UnitSprite {
  /** @param {import("./history.js").Piece} piece */
  constructor(piece) {
    const shape = UnitSprite.#shapeFor(piece.roles);
    this.piece = piece;
    this.turns = shape === "tank" || shape === "air";
    this.height = shape === "air" ? 9 : 2.5;
    this.fullStrength = piece.state.values.reduce((most, now) => Math.max(most, now.strength), 1);
    this.shadow = shapeOf(shape, { class: "shadow" });
    this.body = shapeOf(shape);
    this.health = svg("path", { class: "health left" });
    this.title = svg("title");
    const ofMod = piece.kind !== `${shape}-corps`;
    this.label = svg("text", { class: "label", y: -29 }, ofMod ? piece.kind.slice(0, 16) : "");
    this.element = svg(
      "g",
      { class: `unit ${piece.side ?? "nobody"}`, "data-kind": piece.kind },
      this.title,
      this.shadow,
      this.body,
      shape === "other" ? svg("text", { class: "initial", y: 5 }, piece.kind.slice(0, 2)) : "",
      svg("path", { class: "health", d: "M-13 27h26" }),
      this.health,
      this.label,
    );
  }

  /** @param {string[]} roles */
  static #shapeFor(roles) {
    if (roles.includes("air-corps")) return "air";
    if (roles.includes("tank-corps")) return "tank";
    return roles.includes("city") ? "works" : "other";
  }

  /** @param {number} day */
  show(day) {
    const { strength } = this.piece.state.at(day);
    const { x, y, scale, heading } = poseOf(this.piece, day);
    const rotation = this.turns ? `rotate(${heading})` : "";
    const emerged = Math.min(1, 1 + (day - this.piece.born) / STRIDE);
    this.element.setAttribute("transform", `translate(${x} ${y}) scale(${emerged * scale})`);
    // In a stack, one label is all that can be read.
    this.label.setAttribute("visibility", this.piece.stops.at(day).slot ? "hidden" : "visible");
    this.body.setAttribute("transform", rotation);
    this.shadow.setAttribute("transform", `translate(${this.height} ${this.height}) ${rotation}`);
    this.health.setAttribute("d", `M-13 27h${(26 * Math.max(0, strength)) / this.fullStrength}`);
    this.title.textContent = `${nameOf(this.piece)}: strength ${strength}`;
  }
}

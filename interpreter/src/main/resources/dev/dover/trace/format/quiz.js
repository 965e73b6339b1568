// Poses the frames of the current step as a form. The diagram holds the answers, and stays
// hidden until they are right or the student gives up.
import { append, find } from "./view.js";

/** @typedef {{label: HTMLElement, field: HTMLInputElement | HTMLSelectElement, answer: string}} Question */

/**
 * Case matters only inside strings, as in the language.
 * @param {string} given
 * @param {string} answer
 */
function isRight(given, answer) {
  const typed = given.trim().replace(/[“”]/g, '"');
  if (answer.endsWith("…")) return typed.startsWith(answer.slice(0, -1));
  if (answer.startsWith('"')) return typed === answer;
  return typed.replace(/^'/, "").toLowerCase() === answer.toLowerCase();
}

/**
 * Adds the questions on one frame or instance.
 * @param {HTMLElement} form
 * @param {Element} figure
 * @param {string[]} frames
 * @returns {Question[]}
 */
function askAbout(form, figure, frames) {
  const card = append(form, "fieldset");
  const name = find(figure, ".id");
  const title = name.nextElementSibling?.matches(".faint") ? name.nextElementSibling : null;
  append(card, "legend", `${name.textContent} ${title?.textContent ?? ""}`);
  const blanks = [...figure.querySelectorAll("[data-ask]")];
  const questions = blanks.map((text) => {
    const asked = text.getAttribute("data-ask") ?? "";
    if (text !== name) {
      const label = append(card, "label", asked);
      const field = append(label, "input");
      Object.assign(field, { type: "text", autocapitalize: "off", spellcheck: false });
      return { label, field, answer: text.textContent ?? "" };
    }
    const label = append(card, "label", "parent");
    const field = append(label, "select");
    const others = frames.filter((id) => id !== name.textContent);
    for (const id of new Set(["", ...others, asked])) append(field, "option", id);
    return { label, field, answer: asked };
  });
  // A pointer is not asked for, but its name may be all that tells one frame from another.
  const named = new Set(questions.map(({ label }) => `${label.firstChild?.textContent}:`));
  for (const { textContent } of figure.querySelectorAll(".name")) {
    if (textContent && !named.has(textContent)) {
      append(card, "p", `${textContent} an arrow, not asked`).className = "given";
    }
  }
  return questions;
}

/**
 * Shows or removes the quiz of one run.
 * @param {HTMLElement} root
 * @param {boolean} wanted
 */
export function poseQuiz(root, wanted) {
  const form = find(root, ".quiz");
  form.replaceChildren();
  form.hidden = !wanted;
  root.classList.toggle("asking", wanted);
  if (!wanted) return;
  /** @param {Element} figure */
  const idOf = (figure) => find(figure, ".id").textContent ?? "";
  const figures = [...root.querySelectorAll(".diagram g")]
    .filter((figure) => figure.querySelector(".id"))
    .sort((a, b) => idOf(a).localeCompare(idOf(b), "en", { numeric: true }));
  const frames = figures.filter((figure) => figure.querySelector(".frame")).map(idOf);
  const prompt = append(form, "p", "Give each frame's parent and values as they stand now.");
  const questions = figures
    .filter((figure) => figure.querySelector("[data-ask]"))
    .flatMap((figure) => askAbout(form, figure, frames));
  find(root, ".picture").scrollTo(0, 0);
  if (questions.length === 0) {
    prompt.textContent = "There is nothing to ask yet. Go to a later step.";
    return;
  }
  const buttons = append(form, "p");
  append(buttons, "button", "Check").className = "primary";
  buttons.append(" ");
  const giveUp = Object.assign(append(buttons, "button", "Show answers"), { type: "button" });
  const score = append(form, "p");
  score.setAttribute("role", "status");
  form.onsubmit = (event) => {
    event.preventDefault();
    let right = 0;
    for (const { label, field, answer } of questions) {
      label.className = isRight(field.value, answer) ? "right" : "wrong";
      if (label.className === "right") right++;
    }
    score.textContent = `${right} of ${questions.length} right.`;
    if (right === questions.length) root.classList.remove("asking");
  };
  giveUp.onclick = () => {
    for (const { label, field, answer } of questions) {
      field.value = answer;
      label.className = "";
    }
    score.textContent = "";
    root.classList.remove("asking");
  };
}

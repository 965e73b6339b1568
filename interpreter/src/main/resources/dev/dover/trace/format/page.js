// The controls, which move every run on the page to the same step.
import { poseQuiz } from "./quiz.js";
import { RunView, find } from "./view.js";

const LINK_DELAY_MS = 150;

/** @type {import("./view.js").Trace} */
const trace = JSON.parse(find(document, "#trace").textContent ?? "");
const scrub = /** @type {HTMLInputElement} */ (find(document, "#scrub"));
const hideDead = /** @type {HTMLInputElement} */ (find(document, "#hide-dead"));
const template = /** @type {HTMLTemplateElement} */ (find(document, "#run"));
const views = trace.runs.map((run) => {
  const root = find(document.importNode(template.content, true), ".run");
  find(document, "main").append(root);
  return new RunView(trace, run, root, go);
});
const last = Math.max(...views.map((view) => view.last));
let step = 0;
let quizzing = trace.quiz;
let linkTimer = 0;

/** @param {number} wanted */
function go(wanted) {
  step = Math.max(0, Math.min(wanted, last));
  for (const view of views) {
    view.show(step);
    poseQuiz(view.root, quizzing);
  }
  scrub.value = String(step);
  const position = find(document, "#position");
  position.textContent = `Step ${step.toLocaleString("en")} of ${last.toLocaleString("en")}`;
  position.setAttribute("href", `#step=${step}`);
  for (const name of ["first", "back", "forward", "over", "out", "last"]) {
    const atEdge = name === "first" || name === "back" ? step === 0 : step === last;
    find(document, `#${name}`).setAttribute("aria-disabled", String(atEdge));
  }
  find(document, "#quiz").setAttribute("aria-pressed", String(quizzing));
  find(document, "#difference").classList.toggle("here", step === trace.difference?.step);
  // Browsers ration changes of address, so wait until the stepping pauses.
  window.clearTimeout(linkTimer);
  linkTimer = window.setTimeout(() => history.replaceState(null, "", `#step=${step}`), LINK_DELAY_MS);
}

function followLink() {
  const linked = /^#step=(\d+)$/.exec(location.hash);
  go(linked ? Number(linked[1]) : trace.start);
}

/** The run that Over and Out follow: the first that has not ended. */
function leader() {
  return views.find((view) => view.last > step) ?? views[0];
}

/** @type {Record<string, {key: string, act: () => void}>} */
const commands = {
  first: { key: "home", act: () => go(0) },
  back: { key: "arrowleft", act: () => go(step - 1) },
  forward: { key: "arrowright", act: () => go(step + 1) },
  over: { key: "o", act: () => go(Math.max(step, leader().over())) },
  out: { key: "u", act: () => go(Math.max(step, leader().out())) },
  last: { key: "end", act: () => go(last) },
  theme: { key: "t", act: () => document.documentElement.classList.toggle("dark") },
  quiz: {
    key: "q",
    act: () => {
      quizzing = !quizzing;
      go(step);
    },
  },
};

for (const [name, { act }] of Object.entries(commands)) {
  find(document, `#${name}`).addEventListener("click", act);
}
document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.closest(".quiz");
  const command = Object.values(commands).find(({ key }) => key === event.key.toLowerCase());
  if (command && !typing && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    command.act();
  }
});
scrub.max = String(last);
scrub.addEventListener("input", () => go(Number(scrub.value)));
window.addEventListener("hashchange", followLink);

const applyHiding = () => document.body.classList.toggle("hide-dead", hideDead.checked);
hideDead.checked = trace.hideDead;
hideDead.addEventListener("change", applyHiding);
applyHiding();

const darkness = window.matchMedia("(prefers-color-scheme: dark)");
const followSystem = () => document.documentElement.classList.toggle("dark", darkness.matches);
darkness.addEventListener("change", followSystem);
followSystem();

if (views.length > 1) {
  document.body.classList.add("both");
  const banner = find(document, "#difference");
  banner.hidden = false;
  find(banner, "span").textContent =
    trace.difference?.text ?? "Every look-up finds the same binding under both rules.";
  if (trace.difference) {
    find(banner, "a").textContent = `Step ${trace.difference.step}.`;
    find(banner, "a").setAttribute("href", `#step=${trace.difference.step}`);
  }
}
followLink();

// Building blocks for both pages. Text always enters the page as text nodes, never as markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @returns {T}
 */
export function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = withAttributes(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...children);
  return withAttributes(element, attributes);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** The document that was embedded when the page was written. */
export function pageData() {
  return JSON.parse(byId("data").textContent ?? "");
}

/**
 * A count with its noun: "1 fault", "1,200 steps".
 * @param {number} count
 * @param {string} one
 */
export function counted(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/**
 * A command line with a button that copies it.
 * @param {string[]} words
 */
export function commandLine(words) {
  const quoted = words.map((word) =>
    /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`,
  );
  const code = html("code", {}, quoted.join(" "));
  const copy = html("button", { type: "button" }, "Copy");
  copy.addEventListener("click", async () => {
    window.getSelection()?.selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(quoted.join(" "));
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "Selected";
    }
  });
  return html("div", { class: "command" }, code, copy);
}

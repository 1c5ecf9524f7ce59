// Every page is built with these, so whatever people or models write is only ever text.

export const byId = (id) => document.getElementById(id);

/** make("p.note.bad", {title: "…"}, child, …). A child that is false, null or "" is left out. */
export function make(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const part of parts.flat(Infinity)) {
    if (part instanceof Node || typeof part === "string") element.append(part);
    else if (part) for (const [name, value] of Object.entries(part)) element.setAttribute(name, value);
  }
  return element;
}

export function button(selector, action, ...parts) {
  const element = make(`button${selector}`, { type: "button" }, ...parts);
  element.addEventListener("click", action);
  return element;
}

const drawn = new WeakMap();

/** Redraws only if the data has changed, so that focus and half-entered dice survive other people's turns. */
export function draw(element, data, children) {
  const stamp = JSON.stringify(data);
  if (drawn.get(element) === stamp) return false;
  drawn.set(element, stamp);
  element.replaceChildren(...[children()].flat(Infinity).filter(Boolean));
  return true;
}

/** The companion quotes what can be typed in backticks. */
export const quoting = (text) => text.split("`").map((part, at) => (at % 2 ? make("kbd", part) : part));

// Preact, and the small parts that every page shares. Whatever people or models write is only ever set as text.

import htm from "./vendor/htm.js";
import { useContext, useId, useLayoutEffect, useRef, useState } from "./vendor/hooks.js";
import { createContext, h } from "./vendor/preact.js";

export { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "./vendor/hooks.js";
export const html = htm.bind(h);

/** The view, and the ways to act on it. game.js provides it. */
export const Game = createContext(null);
export const useGame = () => useContext(Game);

export const classes = (...names) => names.filter(Boolean).join(" ");
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const groupedBy = (things, key) => [...new Set(things.map(key))].map((each) => [each, things.filter((it) => key(it) === each)]);

/** The companion quotes what can be typed in backticks. */
export const quoting = (text) => text.split("`").map((part, at) => (at % 2 ? html`<kbd>${part}</kbd>` : part));

const SETTLING = 450, NEAR = 30;
let lastTap = { at: -SETTLING };

/** The second tap of a double tap would land on whatever has just taken the first one's place. */
export const once = (action) => (event) => {
  const { timeStamp: at, clientX: x, clientY: y, detail: byPointer } = event;
  const again = byPointer && at - lastTap.at < SETTLING && Math.hypot(x - lastTap.x, y - lastTap.y) < NEAR;
  if (again) return;
  lastTap = { at, x, y };
  action();
};

export const submitted = (action) => (event) => {
  event.preventDefault();
  action();
};

export function Dialog({ title, onClose, wide, children }) {
  const element = useRef(), id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog.showModal();
    return () => dialog.close(); // which gives the focus back
  }, []);
  const cancel = submitted(onClose);
  return html`<dialog ref=${element} class=${classes(wide && "wide")} aria-labelledby=${id} onCancel=${cancel}>
    <header><h2 id=${id}>${title}</h2><button type="button" class="icon" aria-label="Close" onClick=${onClose}>✕</button></header>
    ${children}
  </dialog>`;
}

export function Confirm({ title, warning, onYes, onClose }) {
  return html`<${Dialog} title=${`${title}?`} onClose=${onClose}>
    <div class="body"><p>${warning}</p></div>
    <footer>
      <button type="button" onClick=${once(onClose)}>No, carry on</button>
      <button type="button" class="go" onClick=${once(onYes)}>${title}</button>
    </footer>
  <//>`;
}

/** Radio buttons or checkboxes, drawn as chips. `options` are [value, label] pairs. */
export function Chips({ label, options, value, onChange, many, quiet }) {
  const name = useId(), long = options.some(([, text]) => text.length > 34);
  const toggled = (option) => (value.includes(option) ? value.filter((each) => each !== option) : [...value, option]);
  return html`<fieldset class=${classes("chips", long && "long")}>
    <legend class=${classes(quiet && "unseen")}>${label}</legend>
    ${options.map(
      ([option, text]) => html`<label key=${option}>
        <input type=${many ? "checkbox" : "radio"} name=${name} checked=${many ? value.includes(option) : value === option}
          onChange=${() => onChange(many ? toggled(option) : option)} />
        <span>${text}</span>
      </label>`,
    )}
  </fieldset>`;
}

export function FileButton({ label, accept, onFile }) {
  const choose = ({ target }) => {
    if (target.files[0]) onFile(target.files[0]);
    target.value = "";
  };
  return html`<label class="button"><input type="file" class="unseen" accept=${accept} onChange=${choose} />${label}</label>`;
}

const ICONS = {
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  menu: "M4 7h16M4 12h16M4 17h16",
  dials: "M4 8h9m4 0h3M4 16h3m4 0h9M15 5v6M9 13v6",
  microphone: "M12 3a3 3 0 0 0-3 3v5a3 3 0 0 0 6 0V6a3 3 0 0 0-3-3zM6 11a6 6 0 0 0 12 0M12 17v4",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
};

export const Icon = ({ name }) => html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;

export function useTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const [theme, setTheme] = useState(localStorage.getItem("theme") ?? system);
  document.documentElement.dataset.theme = theme;
  return () => {
    localStorage.setItem("theme", theme === "dark" ? "light" : "dark");
    setTheme(localStorage.getItem("theme"));
  };
}

export const ThemeButton = () =>
  html`<button type="button" class="icon" aria-label="Switch between dark and light" onClick=${useTheme()}><${Icon} name="theme" /></button>`;

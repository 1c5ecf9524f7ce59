// Beside the story: the sheets, the scene, and the GM's screen.

import { explained, role, upload } from "./api.js";
import { Card, Notes, cardsOf } from "./cards.js";
import { FileButton, capitalised, html, once, useGame } from "./ui.js";

const SECTIONS = [["People", "person", "foe"], ["Things", "thing"], ["Carried", "carried"], ["Elsewhere", "way"]];

export function Tap({ button, label = button.label, name }) {
  const { tap } = useGame();
  return html`<button type="button" class="small" aria-label=${name} onClick=${once(() => tap(button))}>${label}${button.dials === "first" && "…"}</button>`;
}

export function Sheets() {
  const { view, tap, show } = useGame(), { board } = view, sheets = view.buttons.filter((each) => each.shelf === "sheet");
  const fix = (button) => html`<button type="button" class="small" key=${button.id} aria-label=${`${button.on}: ${button.label}`} onClick=${() => tap(button, { stay: true })}>${button.label}</button>`;
  const bringIn = (file) => upload("upload", file, { kind: "sheet", file: file.name }).catch((error) => ({ ruling: explained(error) })).then(show);
  const card = (sheet) => {
    const fixes = view.corrections.filter((each) => each.on === sheet.name), edit = sheets.find((each) => each.on === sheet.name);
    const correcting = fixes.length > 0 && html`<div class="row">${fixes.map(fix)}</div>`, tucked = view.mode === "solo";
    return html`<${Card} key=${sheet.name} sheet=${sheet} board=${board}>
      ${!tucked && correcting}
      ${(sheet.details.length > 0 || edit || (tucked && correcting)) &&
      html`<details><summary aria-label=${`${sheet.name}: sheet`}>Sheet</summary>
        <${Notes} kind="details" lines=${sheet.details} />${tucked && correcting}
        ${edit && html`<div class="row"><${Tap} button=${edit} name=${`Edit ${sheet.name}`} /></div>`}
      </details>`}
    <//>`;
  };
  return html`
    ${board.stakes.length > 0 && html`<ul class="stakes" aria-label="Stakes">${board.stakes.map((stake) => html`<li>${stake}</li>`)}</ul>`}
    <${Notes} kind="notices" lines=${board.notes} />
    ${cardsOf(board, view.me?.name).map(card)}
    <div class="row">
      ${!view.bound && html`<${Tap} button=${sheets.find((each) => !each.who)} />`}
      ${role === "gm" && html`<${FileButton} label="From a file…" accept=".yaml,.yml,.json" onFile=${bringIn} />`}
    </div>`;
}

export function Scene() {
  const { view } = useGame(), here = view.scene.find((each) => each.kind === "here");
  const on = ({ id }) => view.buttons.filter((each) => each.shelf === "scene" && each.on === id);
  const presence = (each) => html`<li key=${each.id} class=${each.kind}>
    <span><b>${capitalised(each.name)}</b>${each.note && html` <small>${each.note}</small>`}</span>
    <span class="row">${on(each).map((button) => html`<${Tap} key=${button.id} button=${button} name=${`${each.name}: ${button.label}`} />`)}</span>
  </li>`;
  return html`
    ${here && html`<div class="here"><h2>${capitalised(here.name)}</h2>${on(here).map((button) => html`<${Tap} button=${button} />`)}</div>`}
    ${SECTIONS.map(([title, ...kinds]) => {
      const found = view.scene.filter((each) => kinds.includes(each.kind));
      return found.length > 0 && html`<h3>${title}</h3><ul class="presences">${found.map(presence)}</ul>`;
    })}
    ${view.scene.length === 0 && html`<p class="faint">Nothing is here yet. Say where you are, or add a note in the notebook.</p>`}`;
}

export function Screen() {
  const { view } = useGame(), shelf = (name) => view.buttons.filter((each) => each.shelf === name), secrets = shelf("secret");
  return html`<h3>Prompts</h3>
    <p class="faint">${view.mode === "solo" ? "Nothing is true until you keep it." : "Only you see these, until you keep one."}</p>
    <div class="row">${shelf("prompt").map((button) => html`<${Tap} button=${button} />`)}</div>
    ${view.mode !== "solo" &&
    html`<h3>Secrets here</h3>
      <ul class="presences">
        ${secrets.map((button) => html`<li key=${button.id}><span class="secret">${button.label}</span><${Tap} button=${button} label="Reveal" name=${`Reveal: ${button.label}`} /></li>`)}
      </ul>
      ${secrets.length === 0 && html`<p class="faint">Nothing is hidden in this scene.</p>`}
      <div class="row"><${Tap} button=${shelf("writing").find((each) => each.label === "Add a note")} label="Add a secret note" /></div>`}`;
}

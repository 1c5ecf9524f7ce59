// Answering the open question by tapping: dice, a choice, or some words.

import { Die, faceName } from "./cards.js";
import { Chips, capitalised, html, once, quoting, submitted, useGame, useState } from "./ui.js";

const FUDGE = { "+": 1, 0: 0, "-": -1 };
const MOST_FACES = 20;

/** For a die with too many faces to show. */
function NumberPad({ most, onEnter }) {
  const [face, setFace] = useState("");
  return html`<form class="line" onSubmit=${submitted(() => (onEnter(String(Number(face))), setFace("")))}>
    <input type="number" min="1" max=${most} required aria-label="What the die shows" placeholder=${`1 to ${most}`} value=${face} onInput=${(event) => setFace(event.target.value)} />
    <button>Add</button>
  </form>`;
}

function DicePad({ question, answer, cancel }) {
  const [entered, setEntered] = useState([]), left = question.dice - entered.length;
  const faces = question.fudge ? ["+", "0", "-"] : Array.from({ length: question.sides }, (_, at) => String(at + 1));
  const enter = (face) => () => setEntered((now) => (now.length < question.dice ? [...now, face] : now));
  const send = () => answer({ faces: entered.map((face) => (question.fudge ? FUDGE[face] : Number(face))) });
  return html`<div class="tray" role="status">
      ${entered.map((face) => html`<${Die} face=${face} />`)}${Array.from({ length: left }, () => html`<span class="die empty" />`)}
    </div>
    ${faces.length > MOST_FACES && html`<${NumberPad} most=${faces.length} onEnter=${(face) => enter(face)()} />`}
    <div class="pad">${faces.length <= MOST_FACES && faces.map((face) => html`<button type="button" aria-label=${faceName(face)} onClick=${enter(face)}><${Die} face=${face} /></button>`)}</div>
    <div class="row">
      ${cancel}
      <button type="button" class="small" onClick=${() => setEntered(entered.slice(0, -1))}>Back</button>
      <button type="button" class="go" disabled=${left > 0} onClick=${once(send)}>Send</button>
    </div>`;
}

function Improvising({ question, target, answer }) {
  const [words, setWords] = useState("");
  const add = (more) => (event) => {
    setWords([words.trim(), more].filter(Boolean).join(", "));
    if (more.endsWith(" ")) event.target.closest("form").querySelector("input").focus();
  };
  return html`<details class="improvising"><summary>Improvise</summary>
    <form onSubmit=${submitted(() => answer({ words: target ? `${words} on ${target}` : words }))}>
      <div class="row">${question.improvisations.map((each) => html`<button type="button" class="small" onClick=${add(each)}>${each}${each.endsWith(" ") && "…"}</button>`)}</div>
      <div class="line">
        <input aria-label="What happens" placeholder="Tap some, or say what happens" required maxlength="600" value=${words} onInput=${(event) => setWords(event.target.value)} />
        <button class="go">Apply</button>
      </div>
    </form>
  </details>`;
}

function Options({ question, answer, cancel }) {
  const [target, setTarget] = useState(""), rows = question.details.filter((each) => each.group);
  const pick = (each) => once(() => answer({ option: each.option, target: (each.aimed && target) || null }));
  const targets = [["", "Whoever acted"], ...question.targets.map((name) => [name, name])];
  return html`
    ${question.targets.length > 1 && html`<${Chips} label="Aim it at" options=${targets} value=${target} onChange=${setTarget} />`}
    ${question.improvisations.length > 0 && html`<${Improvising} question=${question} target=${target} answer=${answer} />`}
    ${rows.length > 0 &&
    html`<div class="reactions">
      ${rows.map((each) => html`<button type="button" onClick=${pick(each)}><b>${each.option}</b><small>${each.group}, ${each.effect}</small>${each.line && html`<q>${each.line}</q>`}</button>`)}
    </div>`}
    <div class="moves">
      ${question.details.filter((each) => !each.group).map(
        (each) => html`<button type="button" class="move" onClick=${pick(each)}><b>${capitalised(each.option)}</b>${each.effect && html`<small>${each.effect}</small>`}</button>`,
      )}
    </div>
    <div class="row">
      ${question.side === "opposition" && html`<button type="button" class="small" onClick=${once(() => answer({ option: "" }))}>You choose</button>`}${cancel}
    </div>`;
}

const Suggestion = ({ question, answer, cancel }) => html`<div class="row">
  <button type="button" class="move" onClick=${once(() => answer({ words: "" }))}><b>${question.default || "Skip"}</b><small>or type your own below</small></button>${cancel}
</div>`;

export function Question({ question }) {
  const { act } = useGame(), answer = (given) => act("answer", { question: question.id, ...given });
  const cancel =
    question.cancellable && question.about !== "confirm" &&
    html`<button type="button" class="small" onClick=${once(() => answer({ cancel: true }))}>Cancel</button>`;
  const Answers = { dice: DicePad, choice: Options, text: Suggestion }[question.kind];
  return html`<div class="question"><h2>${quoting(question.text)}</h2><${Answers} question=${question} answer=${answer} cancel=${cancel} /></div>`;
}

// Dice, rulings, tracks and the cards that hold them.

import { capitalised, classes, html, quoting } from "./ui.js";

const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };
const FUDGE = { "+": "plus", "-": "minus", 0: "blank" };
const MOST_CELLS = 16;

export const faceName = (face) => FUDGE[face] ?? face;
export const hasDice = (line) => line.dice.length > 0;
export const inWords = (line) => [hasDice(line) && line.label, ...line.dice.map((each) => faceName(each.face)), line.text].filter(Boolean).join(" ");

/** The rolls of the open command, or else of the last turn that had any. */
export const newestRolls = (view) =>
  [view.pending, ...view.turns.map((turn) => turn.lines).reverse()].find((lines) => lines.some(hasDice))?.filter(hasDice) ?? [];

export function Die({ face, tone = "plain", kept = true }) {
  const pips = PIPS[face]?.map((at) => html`<circle cx=${6 + (at % 3) * 6} cy=${6 + Math.floor(at / 3) * 6} r="2.2" />`);
  const sign = { "+": "M6 12h12M12 6v12", "-": "M6 12h12", 0: "" }[face];
  return html`<span class=${classes("die", tone, !kept && "dropped")} role="img" aria-label=${faceName(face) + (kept ? "" : ", dropped")}>
    ${pips || face in FUDGE ? html`<svg viewBox="0 0 24 24">${pips ?? html`<path d=${sign} />`}</svg>` : face}
  </span>`;
}

/** What follows the first comma or colon can be left out where there is no room. */
function withItsTail(text) {
  const at = text.search(/[,:] /);
  return at < 0 ? text : [text.slice(0, at), html`<span class="tail">${text.slice(at)}</span>`];
}

export const Rolls = ({ lines }) =>
  lines.length > 0 &&
  html`<ul class="rolls">
    ${lines.map(
      (line) => html`<li class=${classes(line.audience === "gm" && "secret")}>
        <span class="label">${withItsTail(capitalised(line.label))}</span>
        <span class="dice">${line.dice.map((die) => html`<${Die} ...${die} />`)}</span>
        <span class=${`outcome ${line.tone}`}>${withItsTail(line.text)}</span>
      </li>`,
    )}
  </ul>`;

export const Notes = ({ lines, kind = "notes" }) =>
  lines.length > 0 &&
  html`<ul class=${kind}>${lines.map((line) => html`<li class=${classes(line.tone, line.audience === "gm" && "secret")}>${quoting(line.text)}</li>`)}</ul>`;

export const Ruling = ({ lines }) =>
  html`<${Rolls} lines=${lines.filter(hasDice)} /><${Notes} kind="results" lines=${lines.filter((line) => !hasDice(line))} />`;

export function Track({ track, owner }) {
  const { boxes, marked, length } = track, name = track.name === owner ? "" : capitalised(track.name);
  const filled = boxes.map((pool, at) => pool && `${at + 1} ${pool}`).filter(Boolean);
  const amount = boxes.length ? filled.join(", ") || "none" : `${marked} of ${length}`;
  const cells = boxes.length
    ? boxes.map((pool, at) => html`<i class=${classes(pool && "on")} title=${pool}>${pool ? capitalised(pool[0]) : at + 1}</i>`)
    : length > MOST_CELLS
      ? html`<i class="on" style=${{ flex: marked }} /><i style=${{ flex: length - marked }} />`
      : Array.from({ length }, (_, at) => html`<i class=${classes(at < marked && "on")} />`);
  return html`<div class=${classes("track", track.tone, boxes.length && "boxes")} role="img" aria-label=${`${name} ${amount}`.trim()}>
    ${name && html`<span class="label">${name}</span>`}
    <span class="cells">${cells}</span>
    ${!boxes.length && html`<span class="count">${marked}/${length}</span>`}
  </div>`;
}

export const Tracks = ({ sheet }) => html`
  ${sheet.tracks.slice(0, 1).map((track) => html`<${Track} track=${track} owner=${sheet.name} />`)}
  ${sheet.tracks.length > 1 &&
  html`<p class="pools">
    ${sheet.tracks.slice(1).map((pool) => html`<span>${capitalised(pool.name)} <b>${pool.marked}</b><small>/${pool.length}</small></span>`)}
  </p>`}`;

/** The board as cards: a track that is nobody's has one of its own. `first` is a name to put before the rest. */
export function cardsOf(board, first) {
  const tags = board.tracks.map((track) => {
    const notes = track.note ? [{ text: track.note, tone: "plain" }] : [];
    return { name: track.name, side: "tag", status: "active", tracks: [track], notes, details: [] };
  });
  const of = (side) => board.sheets.filter((each) => each.side === side && each.name !== first);
  return [...board.sheets.filter((each) => each.name === first), ...of("players"), ...of("opposition"), ...tags];
}

export function Card({ sheet, board, children }) {
  const waiting = board.waiting.includes(sheet.name), gone = sheet.status !== "active";
  return html`<article class=${classes("card", sheet.side, gone && "gone", waiting && "to-act")}>
    <h2><span>${sheet.name}</span>${(gone || waiting) && html`<small>${gone ? sheet.status : "to act"}</small>`}</h2>
    <${Tracks} sheet=${sheet} />
    <${Notes} lines=${sheet.notes} />
    ${children}
  </article>`;
}

// Dice, rulings, tracks and sheets.

import { button, make } from "./dom.js";

const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };
const FUDGE = { "+": "plus", "-": "minus", 0: "blank" };

export const faceName = (face) => FUDGE[face] ?? face;

export function die({ face, tone = "plain", kept = true }) {
  const label = { role: "img", "aria-label": faceName(face) + (kept ? "" : ", dropped") };
  const pips = PIPS[face];
  const drawing = pips
    ? Array.from({ length: 9 }, (_, at) => make(pips.includes(at) ? "i.pip" : "i"))
    : { "-": "−", 0: "" }[face] ?? face;
  return make(`span.die.${tone}.${pips ? "pips" : "sign"}.${kept ? "" : "dropped"}`, label, drawing);
}

export function ruling(lines) {
  const rolls = lines.filter((line) => line.dice.length);
  const results = lines.filter((line) => !line.dice.length);
  const roll = (line) =>
    make("li", make("span.label", line.label), make("span.dice", line.dice.map(die)), make(`span.${line.tone}`, line.text));
  const result = (line) => make(`li.${line.tone}.${line.audience === "gm" ? "secret" : ""}`, line.text);
  return [rolls.length > 0 && make("ul.rolls", rolls.map(roll)), results.length > 0 && make("ul.results", results.map(result))];
}

function track(shown, owner) {
  const name = shown.name === owner ? "" : shown.name;
  const filled = shown.boxes.map((pool, at) => pool && `${at + 1} ${pool}`).filter(Boolean);
  const amount = shown.boxes.length ? filled.join(", ") || "none" : `${shown.marked} of ${shown.length}`;
  const cells = shown.boxes.length
    ? shown.boxes.map((pool, at) => make(pool ? "i.on" : "i", pool ? pool.slice(0, 3) : String(at + 1)))
    : Array.from({ length: shown.length }, (_, at) => make(at < shown.marked ? "i.on" : "i"));
  return make(
    `div.track.${shown.tone}.${shown.boxes.length ? "boxes" : ""}.${shown.length > 20 ? "long" : ""}`,
    { role: "img", "aria-label": `${name} ${amount}`.trim() },
    make("span.label", name),
    make("span.cells", cells),
    !shown.boxes.length && make("span.count", `${shown.marked}/${shown.length}`),
  );
}

function fixes(name, corrections, say) {
  const own = corrections.filter((move) => move.who === name);
  const fix = (move) => button(".small", () => say(move.line), { "aria-label": `${name}: ${move.label}` }, move.label);
  return own.length > 0 && make("div.fixes", own.map(fix));
}

const note = (line) => make(`li.${line.tone}.${line.audience === "gm" ? "secret" : ""}`, line.text);

export function sheets({ board, corrections }, { own, detailed, opened, say }) {
  const sheet = (each) => {
    const waiting = board.waiting.includes(each.name);
    const details = make("details", make("summary", "Sheet"), make("ul", each.details.map(note)));
    details.open = opened.has(each.name);
    details.addEventListener("toggle", () => (details.open ? opened.add(each.name) : opened.delete(each.name)));
    return make(
      `article.sheet.${each.side}.${each.status === "active" ? "" : "gone"}.${waiting ? "waiting" : ""}`,
      make("h2", each.name, each.status !== "active" ? make("small", each.status) : waiting && make("small", "to act")),
      each.tracks.slice(0, 1).map((shown) => track(shown, each.name)),
      each.tracks.length > 1 && make("div.pools", each.tracks.slice(1).map((shown) => track(shown))),
      each.notes.length > 0 && make("ul.notes", each.notes.map(note)),
      fixes(each.name, corrections, say),
      detailed && each.details.length > 0 && details,
    );
  };
  const tag = (shown) =>
    make("article.sheet.tag", make("h2", shown.name, make("small", shown.note)), track(shown, shown.name), fixes(shown.name, corrections, say));
  const mine = board.sheets.filter((each) => each.name === own);
  const others = (side) => board.sheets.filter((each) => each.name !== own && each.side === side).map(sheet);
  const notes = board.notes.length > 0 && make("ul.notices", board.notes.map(note));
  return [mine.map(sheet), others("opposition"), board.tracks.map(tag), others("players"), notes];
}

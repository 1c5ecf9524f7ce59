// The notebook, and its map of how places, people and clues connect.

import { explained, get } from "./api.js";
import { Tap } from "./panels.js";
import { Dialog, capitalised, classes, html, useEffect, useGame, useMemo, useState } from "./ui.js";

const SECTIONS = [["People", "person", "foe", "character"], ["Places", "place"], ["Things", "thing"], ["Facts", "setting"]];
const MOST_ROWS = 60; // of a column of the map
const NARROW = matchMedia("(max-width: 600px)").matches;
const ROW = 52, CLUE_ROW = 76, BEND = NARROW ? 7 : 40;
const COLUMNS = NARROW ? [[0, 98], [112, 98], [224, 128]] : [[0, 190], [270, 200], [550, 400]]; // left edge and width
const WIDTH = COLUMNS[2][0] + COLUMNS[2][1];

const worded = (clue) => (clue.topic ? `On ${clue.topic}: “${clue.text}”` : clue.text);

/** Three columns: places, who and what is at them, and clues. Each node sits level with what it belongs to. */
function laidOut(entries) {
  const named = new Set(entries.flatMap((entry) => entry.clues.flatMap((clue) => clue.mentions)));
  const matters = (entry) => entry.clues.length || named.has(entry.id) || ["person", "foe"].includes(entry.kind);
  const others = entries.filter((entry) => !["place", "setting"].includes(entry.kind) && matters(entry)).slice(0, MOST_ROWS);
  const places = entries.filter((entry) => entry.kind === "place").sort((a, b) => b.here - a.here).slice(0, MOST_ROWS);
  const nodes = [], edges = [], next = [0, 0, 0];
  function add(column, node, least) {
    const height = column === 2 ? CLUE_ROW : ROW, y = Math.max(next[column], least);
    nodes.push({ ...node, column, y, height: height - 10 });
    next[column] = y + height;
    return y;
  }
  function addClues(entry, least) {
    entry.clues.slice(-MOST_ROWS).forEach((clue, at) => {
      const id = `${entry.id}/${at}`;
      add(2, { id, name: worded(clue), kind: "clue", secret: clue.secret }, least);
      edges.push({ from: entry.id, to: id }, ...clue.mentions.map((from) => ({ from, to: id, mention: true })));
    });
  }
  const addOther = (entry, least) => addClues(entry, add(1, entry, Math.max(least, entry.clues.length ? next[2] : 0)));
  for (const place of places) {
    const within = others.filter((entry) => entry.at === place.id);
    const y = add(0, place, Math.max(within.length || place.clues.length ? next[1] : 0, place.clues.length ? next[2] : 0));
    addClues(place, y);
    for (const entry of within) addOther(entry, place.clues.length ? y + ROW : y);
    edges.push(...within.map((entry) => ({ from: place.id, to: entry.id })));
  }
  for (const entry of others.filter((entry) => !places.some((place) => place.id === entry.at))) addOther(entry, 0);
  for (const entry of entries.filter((entry) => entry.kind === "setting")) addClues(entry, 0);
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const drawn = edges.map((edge) => ({ ...edge, from: byId.get(edge.from), to: byId.get(edge.to) })).filter((edge) => edge.from && edge.to);
  return { nodes, edges: drawn, height: Math.max(...next) };
}

function curve({ from, to }) {
  const x = COLUMNS[from.column][0] + COLUMNS[from.column][1], end = COLUMNS[to.column][0];
  const y = from.y + from.height / 2, endY = to.y + to.height / 2;
  return `M${x} ${y}H${end - 2 * BEND}C${end - BEND} ${y} ${end - BEND} ${endY} ${end} ${endY}`;
}

function StoryMap({ entries, onClose }) {
  const { nodes, edges, height } = useMemo(() => laidOut(entries), [entries]), [chosen, setChosen] = useState(null);
  const touches = (edge, id) => edge.from.id === id || edge.to.id === id;
  const linked = (id) => edges.filter((edge) => touches(edge, id)).map((edge) => (edge.from.id === id ? edge.to : edge.from));
  const lit = new Set([chosen, ...linked(chosen).map((node) => node.id)]), node = nodes.find((each) => each.id === chosen);
  const links = node && linked(chosen).filter((each) => each.kind !== "clue").map((each) => each.name).join(", ");
  return html`<${Dialog} wide title="How it connects" onClose=${onClose}>
    <div class="body" tabindex="0" role="group" aria-label="The map">
      <div class="map-heads" aria-hidden="true">${["Places", NARROW ? "People" : "People and things", "Clues"].map((name, at) => html`<h3 style=${{ left: COLUMNS[at][0] }}>${name}</h3>`)}</div>
      <div class="map" style=${{ height, width: WIDTH }}>
        <svg width=${WIDTH} height=${height} aria-hidden="true">
          ${edges.map((edge) => html`<path d=${curve(edge)} class=${classes(edge.mention && "mention", chosen && (touches(edge, chosen) ? "lit" : "dim"))} />`)}
        </svg>
        ${nodes.map(
          (each) => html`<button type="button" key=${each.id} aria-pressed=${each.id === chosen}
            class=${classes("node", each.kind, each.here && "current", each.secret && "hidden", chosen && !lit.has(each.id) && "dim")}
            style=${{ left: COLUMNS[each.column][0], width: COLUMNS[each.column][1], top: each.y, height: each.height }}
            onClick=${() => setChosen(each.id === chosen ? null : each.id)}><span>${capitalised(each.name)}</span></button>`,
        )}
      </div>
    </div>
    <footer><p role="status" class="faint">
      ${node ? `${capitalised(node.name)}${links && ` — linked to ${links}.`}` : "Tap anything to see what it touches. A dotted line is a clue that names it."}
    </p></footer>
  <//>`;
}

export function Notebook() {
  const { view } = useGame(), [book, setBook] = useState(null), [mapped, setMapped] = useState(false), [fault, setFault] = useState("");
  useEffect(() => {
    let wanted = true;
    get("notebook").then((found) => wanted && (setBook(found), setFault("")), (error) => setFault(explained(error)));
    return () => (wanted = false);
  }, [view.turns.at(-1).number, view.mode]);
  const shelf = (name) => view.buttons.filter((each) => each.shelf === name);
  const entry = (each) => html`<li key=${each.id}>
    ${each.kind !== "setting" && html`<b class=${classes(each.secret && "secret")}>${capitalised(each.name)}</b>`}
    ${each.description && html`<p class="faint">${each.description}</p>`}
    ${each.clues.map((clue) => html`<p class=${classes("clue", clue.secret && "unlearned")}>${worded(clue)}${clue.secret && html`<small> (not yet known)</small>`}</p>`)}
  </li>`;
  const worthAnEntry = (each) => each.clues.length || !["character", "thing"].includes(each.kind);
  return html`
    <div class="row">
      <button type="button" class="small go" disabled=${!book} onClick=${() => setMapped(true)}>Map</button>
      ${shelf("writing").map((button) => html`<${Tap} button=${button} />`)}
    </div>
    ${fault && html`<p class="bad" role="alert">${fault}</p>`}
    ${shelf("thread").length > 0 &&
    html`<h3>Threads</h3><ul class="presences">${shelf("thread").map((button) => html`<li><span>${button.on}</span><${Tap} button=${button} name=${`Close: ${button.on}`} /></li>`)}</ul>`}
    ${SECTIONS.map(([title, ...kinds]) => {
      const found = book?.entries.filter((each) => kinds.includes(each.kind) && worthAnEntry(each)) ?? [];
      return found.length > 0 && html`<h3>${title}</h3><ul class="entries">${found.map(entry)}</ul>`;
    })}
    ${mapped && html`<${StoryMap} entries=${book.entries} onClose=${() => setMapped(false)} />`}`;
}

// The table's screen. Nobody can scroll it, so it gives up its least needed lines until the rest fits.

import { Card, Notes, Rolls, cardsOf, hasDice, newestRolls } from "./cards.js";
import { Announcer, Prose } from "./story.js";
import { ThemeButton, classes, html, quoting, useEffect, useLayoutEffect, useRef } from "./ui.js";
import { ReadAloud } from "./voice.js";

const MOST_CARDS = 12;
const READING_TIME = 9000;
const overflows = (box) => box.scrollHeight > box.clientHeight + 1;

/** `spare` are groups of elements, the least needed first. What had to go comes back if there is room after all. */
function fit(box, spare) {
  const show = (group, shown) => group.forEach((element) => (element.hidden = !shown));
  for (const group of spare) show(group, true);
  const gone = spare.filter((group) => overflows(box) && (show(group, false), true));
  for (const group of gone.reverse()) {
    show(group, true);
    show(group, !overflows(box));
  }
}

const together = (box, selector) => [[...box.querySelectorAll(selector)]];
const oneByOne = (box, selector) => [...box.querySelectorAll(selector)].map((element) => [element]).reverse();

function fitAll(screen) {
  const grid = screen.querySelector(".cards");
  grid.style.gridTemplateRows = "";
  for (const each of grid.querySelectorAll("[hidden]")) each.hidden = false;
  grid.style.gridTemplateRows = getComputedStyle(grid).gridTemplateRows; // or fitting one card would resize the others
  for (const card of grid.children) fit(card, [".notes li", "h2 small", ".pools"].flatMap((part) => oneByOne(card, part)));
  const box = screen.querySelector(".telling");
  fit(box, [
    ...oneByOne(box, ".results .plain"),
    ...together(box, ".stakes"),
    ...together(box, ".outcome .tail"),
    ...together(box, ".label .tail"),
    ...oneByOne(box, ".notices li"),
    ...together(box, ".page"),
    ...oneByOne(box, ".results li:not(.plain)"),
    ...together(box, "#waiting"),
    ...together(box, ".outcome"),
    ...together(box, ".die.dropped"),
  ]);
}

function shownCards(board) {
  const cards = cardsOf(board), gone = cards.filter((each) => each.status !== "active");
  const dropped = gone.slice(0, Math.max(0, cards.length - MOST_CARDS));
  return cards.filter((each) => !dropped.includes(each));
}

export function Television({ view }) {
  const { board, question, pending } = view, screen = useRef(), page = useRef();
  const told = view.turns.filter((turn) => turn.narration), last = view.turns.findLast((turn) => turn.lines.length || turn.narration);
  const results = (pending.length ? pending : last?.number > 1 ? last.lines : []).filter((line) => !hasDice(line));
  const cards = shownCards(board), columns = cards.length <= 4 ? 1 : cards.length <= 8 ? 2 : cards.length <= MOST_CARDS ? 3 : 4;
  useLayoutEffect(() => fitAll(screen.current));
  useEffect(() => {
    const refit = () => fitAll(screen.current);
    document.fonts.addEventListener("loadingdone", refit);
    addEventListener("resize", refit);
    document.fonts.ready.then(refit);
    return () => {
      document.fonts.removeEventListener("loadingdone", refit);
      removeEventListener("resize", refit);
    };
  }, []);
  useEffect(() => {
    const box = page.current; // prose that is too long for its place is turned like pages
    const turn = () => box.scrollTo({ top: box.scrollTop + box.clientHeight + 2 >= box.scrollHeight ? 0 : box.scrollTop + box.clientHeight * 0.75 });
    const timer = setInterval(turn, READING_TIME);
    box.scrollTop = 0;
    return () => clearInterval(timer);
  }, [told.at(-1)?.number]);
  return html`<main ref=${screen} class=${classes(`television columns-${columns}`, cards.length <= 6 && "roomy")}>
    <header>
      <h1>${board.title || view.campaign}</h1>
      <p id="place">${board.place}</p>
      ${board.round !== null && html`<p id="round">Round ${board.round}</p>`}
      <span class="tools"><${ReadAloud} view=${view} /><${ThemeButton} /></span>
    </header>
    <section class="telling" aria-label="The story">
      <ul class="stakes">${board.stakes.map((stake) => html`<li>${stake}</li>`)}</ul>
      <div class="page" ref=${page} tabindex="0" role="group" aria-label="Narration"><${Prose} text=${told.at(-1)?.narration ?? ""} /></div>
      <div class=${classes("ruling", pending.length && "pending")}><${Rolls} lines=${newestRolls(view)} /><${Notes} kind="results" lines=${results} /></div>
      <${Notes} kind="notices" lines=${board.notes} />
      <p id="waiting">${quoting(question?.text ?? view.next)}
        ${view.waiting.length > 0 && ` Next: ${[...new Set(view.waiting.map((each) => each.who ?? "a player"))].join(", ")}.`}</p>
    </section>
    <section class="cards" aria-label="Sheets and tracks">
      ${cards.map((sheet) => html`<${Card} key=${sheet.name} sheet=${sheet} board=${board} />`)}
    </section>
    <${Announcer} view=${view} />
  </main>`;
}

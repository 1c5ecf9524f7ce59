// The story: every turn from the first, a search through it, and what a screen reader is told.

import { explained, get } from "./api.js";
import { Ruling, inWords } from "./cards.js";
import { Dialog, classes, html, quoting, submitted, useEffect, useLayoutEffect, useMemo, useRef, useState } from "./ui.js";

const FIRST = 1; // the number of the turn that sets the scenario out
const NEAR_THE_EDGE = 300;

export const Prose = ({ text }) => text.split("\n").filter(Boolean).map((paragraph) => html`<p class="prose">${paragraph}</p>`);

const isShown = (turn) => turn.narration || turn.lines.length || turn.understood;

function Turn({ turn, marked }) {
  const opening = turn.number === FIRST, reasons = [...new Set(turn.lines.map((line) => line.why).filter(Boolean))];
  const ruling = html`<${Ruling} lines=${turn.lines} />`;
  const drawn = () => html`<article class=${classes("turn", opening && "opening", marked && "marked")} data-number=${turn.number}>
    ${turn.understood && html`<h2 title=${turn.understood}>${turn.said || turn.understood}</h2>`}
    ${!opening && turn.lines.length > 0 &&
    html`<div class="ruling">
      ${ruling}
      ${reasons.length > 0 &&
      html`<details class="why"><summary>Why</summary>${turn.said && html`<p>Taken as: ${turn.understood}.</p>`}${reasons.map((why) => html`<p>${why}</p>`)}</details>`}
    </div>`}
    <${Prose} text=${turn.narration} />
    ${opening && turn.lines.length > 0 && html`<details class="why"><summary>As it was set out</summary>${ruling}</details>`}
  </article>`;
  return useMemo(drawn, [turn.narration, turn.understood, turn.lines.length, marked]); // a long story is not drawn again at every turn
}

/** Turns that were held, followed by the latest, unless there could be a gap between them. */
function joined(held, latest) {
  const at = held.findIndex((turn) => turn.number === latest[0].number);
  return at < 0 ? null : [...held.slice(0, at), ...latest];
}

/** `wanted` asks for a turn to be brought into view, and `nudge` changes whenever the reader has just acted. */
export function Story({ view, wanted, nudge, children }) {
  const box = useRef(), [, redraw] = useState(), [fault, setFault] = useState("");
  const place = useRef({ turns: [], live: true, following: true, loading: false }).current;
  const whole = joined(place.turns, view.turns);
  if (whole || place.live) Object.assign(place, { turns: whole ?? view.turns, live: true });
  const { turns, live } = place, atTheStart = turns[0].number === FIRST;

  async function load(query, change) {
    if (place.loading) return;
    place.loading = true;
    try {
      change((await get("turns", query)).turns);
      setFault("");
    } catch (error) {
      setFault(explained(error));
    }
    place.loading = false;
    redraw({});
  }
  const earlier = () =>
    load({ before: turns[0].number }, (found) => {
      place.fromTheEnd = box.current.scrollHeight - box.current.scrollTop;
      place.turns = [...found.filter((turn) => turn.number < place.turns[0].number), ...place.turns];
    });
  const later = () =>
    load({ after: turns.at(-1).number }, (found) => (found.length ? (place.turns = [...place.turns, ...found]) : (place.live = true)));
  const goTo = (number) =>
    load({ after: number - 1 }, (found) => found.length && Object.assign(place, { turns: found, live: false, following: false, sought: number, marked: number }));
  const toTheLatest = () => redraw(Object.assign(place, { live: true, following: true }) && {});

  /** The end, unless that would put the start of the newest turn out of sight. */
  const resting = () => {
    const newest = [...box.current.querySelectorAll(".turn")].at(-1);
    return Math.min(box.current.scrollHeight - box.current.clientHeight, newest ? newest.offsetTop - 12 : 0);
  };
  const settle = () => {
    if (place.following && box.current) place.settled = box.current.scrollTop = resting();
  };
  function scrolled() {
    const { scrollTop, scrollHeight, clientHeight } = box.current;
    if (!clientHeight || Math.abs(scrollTop - place.settled) < 2) return;
    const following = live && scrollTop >= resting() - 60;
    place.settled = undefined;
    if (following !== place.following) redraw(Object.assign(place, { following }) && {});
    if (scrollTop < NEAR_THE_EDGE && !atTheStart) earlier();
    else if (!live && scrollHeight - scrollTop - clientHeight < NEAR_THE_EDGE) later();
  }

  useLayoutEffect(() => {
    if (place.sought) box.current.querySelector(`[data-number="${place.sought}"]`)?.scrollIntoView({ block: "start" });
    else if (place.fromTheEnd) box.current.scrollTop = box.current.scrollHeight - place.fromTheEnd;
    else if (place.shown !== box.current.textContent.length) settle();
    Object.assign(place, { sought: null, fromTheEnd: null, shown: box.current.textContent.length });
  });
  useEffect(() => {
    const watcher = new ResizeObserver(settle);
    for (const each of [box.current, box.current.firstChild]) watcher.observe(each);
    return () => watcher.disconnect();
  }, []);
  useEffect(() => void (wanted && goTo(wanted.number)), [wanted]);
  useEffect(() => void (nudge && (toTheLatest(), settle())), [nudge]);

  const back = () => {
    toTheLatest();
    settle();
  };
  return html`<div class="reading">
    <div id="story" ref=${box} tabindex="0" role="region" aria-label="The story" onScroll=${scrolled}>
      <div class="leaf">
        ${atTheStart
          ? html`<p class="frontispiece" aria-hidden="true">${view.board.title || view.campaign}</p>`
          : html`<p class="row centred"><button type="button" class="small" onClick=${earlier}>Earlier</button>
              <button type="button" class="small" onClick=${() => goTo(FIRST)}>To the beginning</button></p>`}
        ${fault && html`<p class="bad" role="alert">${fault}</p>`}
        ${turns.filter(isShown).map((turn) => html`<${Turn} key=${turn.number} turn=${turn} marked=${turn.number === place.marked && turn.number > FIRST} />`)}
        ${live && view.pending.length > 0 && html`<article class="turn pending"><div class="ruling"><${Ruling} lines=${view.pending} /></div></article>`}
        ${live ? children : html`<p class="row centred"><button type="button" class="small" onClick=${later}>Later</button></p>`}
      </div>
    </div>
    ${!place.following && html`<button type="button" class="small latest" onClick=${back}>To the latest</button>`}
  </div>`;
}

/** Some words around the first of those sought, with each of them marked. */
function excerpt(turn, words) {
  const text = [turn.said || turn.understood, turn.narration, ...turn.lines.map(inWords)].filter(Boolean).join(" · ");
  const pattern = new RegExp(`(${words.map((word) => word.replace(/[^\p{L}\p{N}]/gu, (sign) => `\\u{${sign.codePointAt(0).toString(16)}}`)).join("|")})`, "iu");
  const from = Math.max(0, text.lastIndexOf(" ", text.search(pattern) - 70));
  const parts = text.slice(from, from + 240).split(pattern);
  return [from ? "… " : "", ...parts.map((part, at) => (at % 2 ? html`<mark>${part}</mark>` : part)), text.length > from + 240 ? "…" : ""];
}

export function Search({ onClose, onFound }) {
  const [words, setWords] = useState(""), [result, setResult] = useState(null);
  async function search() {
    setResult({ note: "Searching…" });
    try {
      const { found, turns } = await get("search", { words });
      const count = found > turns.length ? `The latest ${turns.length} of ${found} turns.` : `${found} ${found === 1 ? "turn" : "turns"}.`;
      setResult({ turns: turns.reverse(), words: words.trim().split(/\s+/), note: found ? count : "No turn has those words." });
    } catch (error) {
      setResult({ note: explained(error) });
    }
  }
  return html`<${Dialog} title="Search the story" onClose=${onClose}>
    <div class="body">
      <form class="line" role="search" onSubmit=${submitted(search)}>
        <input type="search" aria-label="Words to find" autofocus required maxlength="200" value=${words} onInput=${(event) => setWords(event.target.value)} />
        <button class="go">Find</button>
      </form>
      <p role="status" class="faint">${result?.note}</p>
      ${result?.turns?.map((turn) => html`<button type="button" class="found" onClick=${() => onFound(turn.number)}>${excerpt(turn, result.words)}</button>`)}
    </div>
  <//>`;
}

/** What is new since the last view: a ruling's lines, prose as it arrives, and what is awaited. */
export function useNews(view, tell) {
  const heard = useRef(null), last = view.turns.at(-1);
  const now = {
    ruling: (view.pending.length ? view.pending : last.lines).map(inWords).join(" "),
    prose: last.narration,
    waiting: view.question?.text ?? view.next,
  };
  useEffect(() => {
    for (const [part, text] of Object.entries(heard.current ? now : {})) {
      const before = heard.current[part];
      if (text && text !== before) tell(part, text.startsWith(before) ? text.slice(before.length) : text);
    }
    heard.current = now;
  }, Object.values(now));
}

export function Announcer({ view }) {
  const [news, setNews] = useState([]), count = useRef(0);
  const latest = view.turns.at(-1).number, reached = useRef(latest);
  useEffect(() => {
    if (latest < reached.current) setNews([]); // what was undone is no longer to be read
    reached.current = latest;
  }, [latest]);
  useNews(view, (_, text) => setNews((earlier) => [...earlier.slice(-7), { key: count.current++, text }]));
  return html`<div id="announcer" class="unseen" role="log">${news.map(({ key, text }) => html`<p key=${key}>${quoting(text)}</p>`)}</div>`;
}

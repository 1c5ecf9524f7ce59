// One page serves all three roles. Its path says which.

import { ruling, sheets } from "./board.js";
import * as choices from "./choices.js";
import { connect } from "./connection.js";
import { button, byId, draw, make, quoting } from "./dom.js";

const role = location.pathname.slice(1);
const TOOLS = { gm: ["undo", "redo", "reroll", "why", "ideas", "retell", "recap", "help"], player: ["why", "recap", "help"] };
// The second tap of a double tap would land on whatever has just taken the first one's place.
const SETTLING = 450;

const opened = new Set();
let view, send, lastTap = -SETTLING, sending = false, unanswered = null, heard = {};

const character = () => {
  const name = sessionStorage.getItem(`who/${view.campaign}`) ?? localStorage.getItem(`who/${view.campaign}`);
  return role === "player" && view.board.sheets.some((each) => each.name === name) ? name : null;
};

function become(name) {
  for (const store of [sessionStorage, localStorage]) store.setItem(`who/${view.campaign}`, name);
  render();
}

async function say(line) {
  if (sending) return false;
  sending = true;
  const question = view.question?.id ?? "";
  // A line that may have got through keeps its key, so that saying it again cannot play it twice.
  const key = unanswered?.line === line ? unanswered.key : crypto.getRandomValues(new Uint32Array(4)).join("-");
  unanswered = { line, key };
  let reply;
  try {
    reply = await send({ line, key, speaker: character(), question });
    unanswered = null;
  } catch {
    reply = { ok: false, ruling: "The game cannot be reached. Look at how things stand before you say it again." };
  }
  sending = false;
  const own = !reply.shared && !(reply.ok && reply.question && reply.question.id !== question);
  const texts = [...(own ? [reply.ruling, reply.narration] : []), ...(reply.notices ?? [])].filter(Boolean);
  byId("reply").className = reply.ok ? "" : "bad";
  byId("reply").replaceChildren(...texts.map((text) => make("p", quoting(text))));
  return reply.ok;
}

function tap(line) {
  if (performance.now() - lastTap < SETTLING) return;
  lastTap = performance.now();
  say(line);
}

function renderChoices() {
  const { question, moves, board } = view, own = character();
  const players = board.sheets.filter((each) => each.side === "players").map((each) => each.name);
  const mine = question && (role === "gm" || (question.side === "players" && [null, own].includes(question.who)));
  const offered = moves.filter((move) => role === "gm" || [null, own].includes(move.who));
  const hadFocus = byId("choices").contains(document.activeElement);
  const redrawn = draw(byId("choices"), [own, players, mine && question, offered], () => {
    if (role === "player" && !own && players.length) {
      const pick = (name) => button(".move", () => become(name), make("b", name));
      return [make("h2.question", "Who are you playing?"), make("div.moves", players.map(pick))];
    }
    return [mine && choices.question(question, tap), choices.moves(offered, tap, role === "gm")];
  });
  if (redrawn && hadFocus) byId("controls").focus({ preventScroll: true });
  draw(byId("tools"), own, () => [
    TOOLS[role].map((word) => button(".small", () => tap(word), word[0].toUpperCase() + word.slice(1))),
    own && button(".small", () => become(""), `Not ${own}?`),
  ]);
  return mine;
}

function renderTurns() {
  const turns = view.turns.filter((turn) => turn.narration || (turn.lines.length && turn.understood));
  const shown = (turn) =>
    make("article.turn", turn.understood && [make("h2", turn.understood), ruling(turn.lines)], make("p.prose", turn.narration));
  const pending = view.pending.length > 0 && make("article.turn.pending", ruling(view.pending));
  if (draw(byId("turns"), [turns, view.pending], () => [turns.map(shown), pending])) showLatest();
}

const showLatest = () => (byId("turns").scrollTop = byId("turns").scrollHeight);

/** Tells a screen reader only what is new. */
function announce(part, text) {
  const before = heard[part] ?? "";
  heard[part] = text;
  if (text && text !== before) byId("announcer").append(make("p", text.startsWith(before) ? text.slice(before.length) : text));
  while (byId("announcer").children.length > 8) byId("announcer").firstChild.remove();
}

function render() {
  const { board, question, next, corrections } = view, own = character(), last = view.turns.at(-1);
  document.title = `${board.title || view.campaign} · ${own ?? role}`;
  byId("title").textContent = board.title || view.campaign;
  byId("place").textContent = board.place;
  byId("round").hidden = board.round === null;
  byId("round").textContent = `Round ${board.round}`;
  draw(byId("stakes"), board.stakes, () => board.stakes.map((stake) => make("li", stake)));
  renderTurns();
  const asked = role !== "table" && renderChoices();
  const waiting = question ? question.text : next;
  byId("waiting").replaceChildren(...(asked ? [] : quoting(waiting)));
  draw(byId("sheets"), [board, corrections, own], () => sheets(view, { own, detailed: role !== "table", opened, say: tap }));
  const lines = view.pending.length ? view.pending : last.lines;
  announce("ruling", lines.map((line) => [line.label, ...line.dice.map((each) => each.face), line.text].join(" ")).join(" "));
  announce("prose", last.narration);
  announce("waiting", waiting);
}

function start() {
  document.body.className = role;
  document.querySelector("main").hidden = false;
  byId("controls").hidden = role === "table";
  new ResizeObserver(showLatest).observe(byId("turns"));
  byId("talk").addEventListener("submit", async (event) => {
    event.preventDefault();
    const line = byId("line").value;
    if (view && (await say(line)) && byId("line").value === line) byId("line").value = "";
  });
  send = connect(role, {
    view(fresh) {
      view = fresh;
      render();
    },
    narration({ number, narration }) {
      const turn = view.turns.find((each) => each.number === number);
      if (turn) turn.narration = narration;
      render();
    },
    trouble(text) {
      byId("connection").hidden = !text;
      byId("connection").textContent = text;
    },
  });
}

function setTheme(theme) {
  if (theme) localStorage.setItem("theme", (document.documentElement.dataset.theme = theme));
}

setTheme(localStorage.getItem("theme"));
byId("theme").addEventListener("click", () => {
  setTheme(getComputedStyle(document.documentElement).colorScheme === "dark" ? "light" : "dark");
});
if (role) start();
else byId("doors").hidden = false;

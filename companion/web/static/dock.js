// Under the story: what can be done now, what is waiting, and a line to type or speak into.

import { role } from "./api.js";
import { Question } from "./question.js";
import { Chips, Dialog, Icon, classes, groupedBy, html, once, quoting, submitted, useGame, useLayoutEffect, useRef, useState } from "./ui.js";
import { PushToTalk, canListen } from "./voice.js";

const SUGGESTED = 5; // after these, what the scene itself offers is left to it

export function Move({ button, onTap }) {
  const { tap, compose } = useGame();
  const doing = (action) => once(() => (onTap?.(), action(button)));
  return html`<div class="split">
    <button type="button" class=${classes("move", button.warning && "final")} onClick=${doing(tap)}>
      <b>${button.label}${button.dials === "first" && "…"}</b>${button.odds && html`<small>${button.odds}</small>`}
    </button>
    ${button.dials === "optional" && html`<button type="button" class="adjust" aria-label=${`Adjust: ${button.label}`} title="Adjust" onClick=${doing(compose)}><${Icon} name="dials" /></button>`}
  </div>`;
}

function Moves() {
  const { view } = useGame(), [chosen, setChosen] = useState(null), owner = (move) => (move.anyone ? null : move.who);
  const doers = [...new Set(view.moves.map(owner).filter(Boolean))];
  const due = doers.filter((name) => view.board.waiting.includes(name));
  const foes = due.filter((name) => !view.party.some((each) => each.name === name));
  const doer = (due.length ? due : doers).includes(chosen?.name) || chosen?.moves === view.moves ? chosen.name : (foes[0] ?? due[0] ?? doers[0]);
  const offered = view.moves.filter((move) => [null, doer].includes(owner(move))).filter((move, at) => at < SUGGESTED || move.on !== "scene");
  offered.sort((one, other) => Boolean(one.warning) - Boolean(other.warning));
  return html`
    ${doers.length > 1 && html`<${Chips} quiet label="Who acts" options=${doers.map((name) => [name, name])} value=${doer} onChange=${(name) => setChosen({ name, moves: view.moves })} />`}
    <div class="moves">${offered.map((move) => html`<${Move} key=${move.id} button=${move} />`)}</div>`;
}

function More({ onClose }) {
  const { view } = useGame(), offered = view.buttons.filter((each) => each.shelf === "more");
  const tools = view.buttons.filter((each) => each.shelf === "tool");
  const shelves = [...groupedBy(offered, (each) => each.who ?? "The scene"), ["The companion", tools]];
  return html`<${Dialog} title="More to do" onClose=${onClose}>
    <div class="body">
      ${shelves.map(([name, own]) => html`<h3>${name}</h3><div class="moves">${own.map((each) => html`<${Move} button=${each} onTap=${onClose} />`)}</div>`)}
    </div>
  <//>`;
}

function Waiting() {
  const { view, act } = useGame();
  const settle = (each, again) => once(() => act("waiting", { waiting: each.id, again }));
  return html`<ul id="queue" aria-label="Actions that are waiting" aria-live="polite">
    ${view.waiting.map(
      (each) => html`<li key=${each.id}>
        <span><b class=${classes(each.refusal && "bad")}>${each.refusal ? "Not played" : "Waiting"}:</b> ${each.understood}. ${quoting(each.refusal)}</span>
        ${each.mine && each.refusal && html`<button type="button" class="small" onClick=${settle(each, true)}>Try again</button>`}
        ${each.mine && html`<button type="button" class="small" onClick=${settle(each, false)}>Drop</button>`}
      </li>`,
    )}
  </ul>`;
}

function WhoAreYou() {
  const { view, become } = useGame(), blank = view.buttons.find((each) => each.shelf === "sheet" && !each.who);
  const living = view.party.filter(({ name }) => view.board.sheets.find((each) => each.name === name)?.status !== "dead");
  return html`<div class="question"><h2>Who are you playing?</h2>
    <div class="moves">
      ${living.map(({ id, name }) => html`<button type="button" class="move" onClick=${once(() => become(id))}><b>${name}</b></button>`)}
      <${Move} button=${blank} />
    </div>
  </div>`;
}

export function Dock({ refusal, setRefusal }) {
  const { view, act, tap } = useGame(), { question } = view, [line, setLine] = useState(""), [more, setMore] = useState(false);
  const choices = useRef(), sending = useRef(null), mine = question?.mine, unseated = role === "player" && !view.me && !mine;
  const undo = !question && view.buttons.find((each) => each.on === "undo");

  async function say(words) {
    if (sending.current === words || !(words.trim() || mine)) return;
    sending.current = words;
    const reply = await act("say", { line: words, question: mine ? question.id : "" });
    sending.current = null;
    if (reply.ok) setLine((now) => (now === words ? "" : now));
  }
  const heard = (words) => {
    setLine(words);
    say(words);
  };
  // A button that has gone takes the focus with it, and a keyboard would have to start again from the top.
  const hadFocus = choices.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) choices.current.focus({ preventScroll: true });
  });
  useLayoutEffect(() => void (choices.current.scrollTop = 0), [question?.id, view.turns.at(-1).number]);

  const hint = mine ? "" : (question?.text ?? view.next);
  return html`<section id="dock" class=${classes(mine && "asking")} aria-label="What you do">
    <p id="waiting" class=${classes(!question && view.board.round === null && view.moves.length && !hint.startsWith("The GM") && "needless")}>${quoting(hint)}</p>
    <${Waiting} />
    <div id="choices" ref=${choices} tabindex="-1">
      ${mine && html`<${Question} key=${question.id} question=${question} />`}
      ${unseated ? html`<${WhoAreYou} />` : (!mine || question.about === "ready") && html`<${Moves} />`}
    </div>
    <p id="refusal" role="alert">${quoting(refusal)}</p>
    <form class="line" onSubmit=${submitted(() => say(line))}>
      <button type="button" onClick=${() => setMore(true)}>More</button>
      ${undo && html`<button type="button" class="icon" aria-label="Undo" title="Undo" onClick=${once(() => tap(undo))}><${Icon} name="undo" /></button>`}
      <input aria-label="Say what you do" placeholder=${mine ? "Or answer here" : "Say what you do"} autocomplete="off" maxlength="2000" enterkeyhint="send"
        value=${line} onInput=${(event) => setLine(event.target.value)} />
      ${canListen && html`<${PushToTalk} onHeard=${heard} onTrouble=${setRefusal} />`}
      <button class="go">Say</button>
    </form>
    ${more && html`<${More} onClose=${() => setMore(false)} />`}
  </section>`;
}

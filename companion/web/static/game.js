// The page of a player, a GM or a solo player: the story in the middle, and the rest beside it or behind tabs.

import { linkTo, role, send } from "./api.js";
import { Rolls, Tracks, newestRolls } from "./cards.js";
import { Composer } from "./composer.js";
import { Dock } from "./dock.js";
import { Notebook } from "./notebook.js";
import { Scene, Screen, Sheets, Tap } from "./panels.js";
import { Links, Settings, WithTheDoor } from "./settings.js";
import { Announcer, Prose, Search, Story } from "./story.js";
import { Confirm, Dialog, Game, Icon, ThemeButton, classes, html, quoting, useEffect, useRef, useState } from "./ui.js";
import { useReadingAloud } from "./voice.js";

const MOST_IN_THE_STRIP = 3;

/** On a phone, these stay in view whatever else is scrolled. */
function Strip({ view }) {
  const { board, me } = view, active = (side) => board.sheets.filter((each) => each.side === side && each.status === "active");
  const own = me ? board.sheets.filter((each) => each.name === me.name) : role === "gm" ? active("players").slice(0, MOST_IN_THE_STRIP) : [];
  const foe = board.round !== null && own.length < MOST_IN_THE_STRIP ? active("opposition").slice(0, 1) : [];
  const rolls = newestRolls(view), mine = rolls.filter((line) => me && line.label.startsWith(me.name));
  const shown = rolls.length > MOST_IN_THE_STRIP ? [...new Set([...mine, ...[...rolls].reverse()])].slice(0, MOST_IN_THE_STRIP) : rolls;
  return html`<section id="strip" aria-label="Your tracks and the newest roll">
    <div class="gauges">
      ${own.map((sheet) => html`<div><b>${sheet.name}</b>${own.length === 1 && html` <small>${sheet.notes.map((note) => note.text).join(", ")}</small>`}<${Tracks} sheet=${sheet} /></div>`)}
      ${foe.map((sheet) => html`<div><b>${sheet.name}</b><${Tracks} sheet=${{ ...sheet, tracks: sheet.tracks.slice(0, 1) }} /></div>`)}
    </div>
    <${Rolls} lines=${shown} />
  </section>`;
}

/** A reply that is for this screen alone. */
function Aside({ reply, view }) {
  const ideas = reply.ideas ?? [], button = (on) => view.buttons.find((each) => each.shelf === "idea" && each.on === String(on));
  const lines = (reply.ruling ?? "").split("\n").filter((line) => line && !(ideas.length && line.includes("`keep"))); // the buttons say that
  const isTold = (idea) => view.turns.at(-1).narration.includes(idea);
  const offered = (idea, at) => html`<li>
    <p class=${isTold(idea) ? "faint" : "prose"}>${isTold(idea) ? "That is only an idea, until you keep it." : idea}</p>
    ${button(at + 1) && html`<${Tap} button=${button(at + 1)} name=${`Keep ${at + 1}`} />`}
  </li>`;
  return html`<article class="turn aside" role="status">
    ${lines.map((line) => html`<p>${quoting(line)}</p>`)}
    ${ideas.length ? html`<ul class="ideas">${ideas.map(offered)}</ul>${button("more") && html`<${Tap} button=${button("more")} />`}` : html`<${Prose} text=${reply.narration ?? ""} />`}
    ${reply.notices?.map((notice) => html`<p class="faint">${quoting(notice)}</p>`)}
  </article>`;
}

function Menu({ view, become, aloud, open, onClose }) {
  return html`<${Dialog} title="Menu" onClose=${onClose}>
    <div class="body menu">
      ${aloud}
      ${role === "gm" && html`<button type="button" onClick=${() => open("links")}>Phones and a TV</button>
        <button type="button" onClick=${() => open("settings")}>Settings</button>
        <a class="button" href=${linkTo("")}>Campaigns and exports</a>`}
      ${view.me && !view.bound && html`<button type="button" onClick=${() => (become(""), onClose())}>Play someone other than ${view.me.name}</button>`}
    </div>
  <//>`;
}

export function Playing({ view, become }) {
  const { board } = view, [tab, setTab] = useState("story"), [beside, setBeside] = useState("scene");
  const [dialog, setDialog] = useState(sessionStorage.inviting && role === "gm" ? { name: "links" } : null);
  const [refusal, setRefusal] = useState(""), [aside, setAside] = useState(null), [wanted, setWanted] = useState(null), [nudge, setNudge] = useState(0);
  const [joined, setJoined] = useState(null), aloud = useReadingAloud(view), close = () => setDialog(null), latest = useRef();
  latest.current = view.turns.at(-1).number;

  useEffect(() => sessionStorage.removeItem("inviting"), []);
  useEffect(() => {
    const newcomer = role === "player" && !view.bound && view.party.find((each) => each.name === joined);
    if (newcomer) become(newcomer.id), setJoined(null);
  }, [joined, view.party]);

  function show(reply, { quietly, stay } = {}) {
    const own = reply.ok && !reply.shared && !reply.waiting && !reply.pending && !(reply.question && reply.question.id !== view.question?.id);
    const told = own ? reply : { notices: reply.notices, ideas: reply.ideas };
    setRefusal(reply.ok || quietly ? "" : reply.ruling);
    setAside(told.ruling || told.narration || told.notices?.length || told.ideas?.length ? { reply: told, after: reply.number ?? latest.current } : null);
    if (reply.joined) setJoined(reply.joined);
    if (!stay && (reply.ok || !quietly)) setTab("story"), setNudge((count) => count + 1);
    return reply;
  }
  const act = (route, body, manner) => send(route, body).then((reply) => show(reply, manner));
  const play = (button, dials = {}, manner = {}) => act("tap", { button: button.id, dials }, manner);
  const compose = (button) => setDialog({ name: "compose", button });
  const tap = (button, manner) =>
    button.dials === "first" ? compose(button) : button.warning ? setDialog({ name: "confirm", button }) : play(button, {}, manner);

  const panels = { scene: ["Scene", Scene], notebook: ["Notebook", Notebook], ...(role === "gm" && { screen: [view.mode === "solo" ? "Prompts" : "GM", Screen] }) };
  const turnTo = (name) => () => (setTab(name), name in panels && setBeside(name));
  const tabs = (names, current) =>
    names.map(([name, label]) => html`<button type="button" aria-current=${name === current} onClick=${turnTo(name)}>${label}</button>`);
  const sides = Object.entries(panels).map(([name, [label]]) => [name, label]), [title, Panel] = panels[beside], button = dialog?.button;
  const dialogs = {
    compose: () => html`<${Composer} key=${button.id} button=${button} onClose=${close} />`,
    confirm: () => html`<${Confirm} title=${button.label} warning=${button.warning} onClose=${close} onYes=${() => (close(), play(button))} />`,
    search: () => html`<${Search} onClose=${close} onFound=${(number) => (close(), setTab("story"), setWanted({ number }))} />`,
    menu: () => html`<${Menu} view=${view} become=${become} aloud=${aloud} open=${(name) => setDialog({ name })} onClose=${close} />`,
    links: () => html`<${WithTheDoor} key="links" title="Phones and a TV" wide part=${Links} stamp=${view.party.length} onClose=${close} />`,
    settings: () => html`<${WithTheDoor} key="settings" title="Settings" part=${Settings} onClose=${close} />`,
  };

  return html`<${Game.Provider} value=${{ view, act, play, tap, compose, show, become }}>
    <div class=${classes("playing", `on-${tab}`)}>
      <header>
        <div class="titles"><h1>${board.title || view.campaign}</h1><p id="place">${board.place}</p></div>
        ${board.round !== null && html`<p id="round">Round ${board.round}</p>`}
        <button type="button" class="icon" aria-label="Search the story" onClick=${() => setDialog({ name: "search" })}><${Icon} name="search" /></button>
        <${ThemeButton} />
        <button type="button" class="icon" aria-label="Menu" onClick=${() => setDialog({ name: "menu" })}><${Icon} name="menu" /></button>
      </header>
      <${Strip} view=${view} />
      <main>
        <${Story} view=${view} wanted=${wanted} nudge=${nudge}>
          ${aside && latest.current <= aside.after && html`<${Aside} reply=${aside.reply} view=${view} />`}
        <//>
        <${Dock} refusal=${refusal} setRefusal=${setRefusal} />
      </main>
      <aside id="sheets" aria-label="Sheets and tracks"><${Sheets} /></aside>
      <aside id="beside" aria-label=${title}>
        <nav class="tabs" aria-label="Beside the story">${tabs(sides, beside)}</nav>
        <div class="panel"><${Panel} /></div>
      </aside>
      <nav id="tabs" class=${classes("tabs", view.question?.mine && "asking")} aria-label="Parts of the page">${tabs([["story", "Story"], ["sheets", "Sheets"], ...sides], tab)}</nav>
    </div>
    <${Announcer} view=${view} />
    ${dialog && dialogs[dialog.name]()}
  <//>`;
}

// The front door: continue, start, switch and export campaigns.

import { address, linkTo, post, upload } from "./api.js";
import { DICE, Fault, Links, MODES, Settings, named, useDoor } from "./settings.js";
import { Chips, Confirm, FileButton, ThemeButton, html, once, useState } from "./ui.js";

const FORMATS = [["html", "A page to read"], ["md", "Markdown"], ["lonelog", "Lonelog"], ["json", "JSON"]];
const MOST_BYTES = 20 * 2 ** 20;
const FIRST_SHOWN = 4;

function Campaign({ campaign, door, resume }) {
  const { name, title, turns, played, fault } = campaign, game = door.games.find((each) => each.name === campaign.system);
  const when = new Date(played).toLocaleDateString("en", { day: "numeric", month: "long" });
  return html`<li>
    <button type="button" class="volume" disabled=${Boolean(fault)} onClick=${once(() => resume(name))}>
      <b>${title || name}</b>
      <small>${fault || `${name} · ${game?.title} · ${turns} ${turns === 1 ? "turn" : "turns"} · ${name === door.campaign ? "open now" : when}`}</small>
    </button>
    ${!fault &&
    html`<details><summary aria-label=${`Export ${name}`}>Export</summary>
      <div class="row">${FORMATS.map(([format, label]) => html`<a class="button small" download href=${address("export", { campaign: name, format })}>${label}</a>`)}</div>
      <p class="faint">An export is the table's story, without the GM's secrets. It is not a backup.</p>
    </details>`}
  </li>`;
}

function Beginning({ door, begin }) {
  const [mode, setMode] = useState(door.usual.mode === "solo" ? "solo" : "gm"), [dice, setDice] = useState(door.usual.dice), [campaign, setCampaign] = useState("");
  const [style, setStyle] = useState(""), chosen = { campaign, mode, dice, style };
  const start = (scenario) => once(() => begin(() => post("open", { ...chosen, scenario }), mode));
  const tooBig = (file) => Promise.resolve({ ok: false, ruling: `${file.name}: This is larger than the limit of 20 MB.` });
  const fromFile = (file) => begin(() => (file.size > MOST_BYTES ? tooBig(file) : upload("upload", file, { ...chosen, file: file.name })), mode);
  return html`<section aria-labelledby="begin">
    <h2 id="begin">Begin a story</h2>
    <div class="manner">
      <${Chips} label="How you play" options=${MODES} value=${mode} onChange=${setMode} />
      <${Chips} label="Dice" options=${DICE} value=${dice} onChange=${setDice} />
      <${Chips} label="Style of prose" options=${[["", "The story's own"], ...named(door.styles)]} value=${style} onChange=${setStyle} />
      <label class="field">A name for it, if you like<input maxlength="80" value=${campaign} onInput=${(event) => setCampaign(event.target.value)} /></label>
    </div>
    ${door.games.map(
      (game) => html`<h3>${game.title}</h3>
        <ul class="volumes">
          ${door.starters.filter((each) => each.system === game.name).map(
            (each) => html`<li><button type="button" class="volume" onClick=${start(each.name)}><b>${each.title}</b><span>${each.summary}</span></button></li>`,
          )}
          <li><button type="button" class="volume empty" onClick=${start(game.name)}><b>An empty table</b><span>${game.title}, with a cast of your own.</span></button></li>
        </ul>`,
    )}
    <div class="row"><${FileButton} label="Begin from a scenario file…" accept=".yaml,.yml,.txt,.json" onFile=${fromFile} /></div>
  </section>`;
}

export function Door() {
  const { door, attempt, fault } = useDoor(), [all, setAll] = useState(false), [state, setState] = useState("");
  async function begin(request, mode) {
    if (state === "opening") return;
    setState("opening");
    const opened = await attempt(request());
    setState("");
    if (!opened) return;
    if (mode === "gm") sessionStorage.inviting = "yes";
    location.assign(linkTo("gm"));
  }
  const resume = (campaign) => begin(() => post("open", { campaign }));
  const stop = () => post("stop").finally(() => setState("stopped"));
  if (state === "stopped") return html`<main class="blank"><h1>Companion</h1><p role="status">The game has been saved and stopped.</p></main>`;
  return html`<main class="front" aria-busy=${state === "opening"}>
    <header><h1>Companion</h1><p>It keeps the rules and tells the tale. You say what you do.</p><${ThemeButton} /></header>
    <${Fault} text=${fault} />
    ${door?.campaigns.length > 0 &&
    html`<section aria-labelledby="continue">
      <h2 id="continue">Continue</h2>
      <ul class="volumes">${door.campaigns.slice(0, all ? undefined : FIRST_SHOWN).map((each) => html`<${Campaign} key=${each.name} campaign=${each} door=${door} resume=${resume} />`)}</ul>
      ${!all && door.campaigns.length > FIRST_SHOWN && html`<button type="button" class="small" onClick=${() => setAll(true)}>Show all ${door.campaigns.length}</button>`}
    </section>`}
    ${door &&
    html`<${Beginning} door=${door} begin=${begin} />
      <section aria-labelledby="screens"><h2 id="screens">Phones and a TV</h2><${Links} door=${door} attempt=${attempt} /></section>
      <section aria-labelledby="settings"><h2 id="settings">Settings${door.campaign && ` for ${door.campaign}`}</h2><${Settings} door=${door} attempt=${attempt} /></section>
      <div class="row centred"><button type="button" onClick=${() => setState("stopping")}>Stop the companion</button></div>`}
    ${state === "stopping" &&
    html`<${Confirm} title="Stop the companion" warning="Every turn is saved. All the screens go dark until it is started again." onYes=${stop} onClose=${() => setState("")} />`}
  </main>`;
}

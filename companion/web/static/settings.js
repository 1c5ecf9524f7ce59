// The parts of the front door that are also wanted in the middle of a game: settings, and links for other screens.

import { explained, get, post, send } from "./api.js";
import { Chips, Dialog, capitalised, html, quoting, submitted, useEffect, useState } from "./ui.js";

export const MODES = [["solo", "Solo"], ["gm", "With a GM"]];
export const DICE = [["auto", "The companion rolls"], ["players", "Players roll real dice"], ["ask", "Every die is real"]];
const FOES = [["gm", "The GM"], ["companion", "The companion"]];
export const named = (values) => values.map((value) => [value, capitalised(value)]);

/** What the front door knows, a way to do something there, and what went wrong. */
export function useDoor(stamp) {
  const [door, setDoor] = useState(null), [fault, setFault] = useState("");
  const refresh = () => get("door").then(setDoor, (error) => setFault(explained(error)));
  useEffect(() => void refresh(), [stamp]);
  async function attempt(request) {
    setFault("");
    const reply = await request.catch((error) => ({ ok: false, ruling: explained(error) }));
    if (reply.ok === false) return setFault(reply.ruling), null;
    await refresh();
    return reply;
  }
  return { door, attempt, fault };
}

export const Fault = ({ text }) => html`<p class="fault" role="alert">${quoting(text)}</p>`;

export function WithTheDoor({ title, wide, part: Part, stamp, onClose }) {
  const { door, attempt, fault } = useDoor(stamp);
  return html`<${Dialog} title=${title} wide=${wide} onClose=${onClose}>
    <div class="body"><${Fault} text=${fault} />${door && html`<${Part} door=${door} attempt=${attempt} />`}</div>
  <//>`;
}

function Model({ door }) {
  const [url, setUrl] = useState(door.model.url), [model, setModel] = useState(door.model.model), [note, setNote] = useState("");
  async function use(chosen) {
    setNote("Trying it…");
    setNote(await post("model", chosen).then((reply) => reply.result, explained));
  }
  return html`<form class="model" onSubmit=${submitted(() => use({ url, model }))}>
    <h3>A language model</h3>
    <p class="faint">It is optional, and only adds colour to the prose. Any OpenAI-compatible server will do, such as Ollama or LM Studio.</p>
    <label class="field">Its address<input type="url" required placeholder="http://localhost:11434/v1" value=${url} onInput=${(event) => setUrl(event.target.value)} /></label>
    <label class="field">The model's name<input value=${model} onInput=${(event) => setModel(event.target.value)} /></label>
    <div class="row"><button>Use this model</button><button type="button" onClick=${() => (setUrl(""), use({}))}>Use none</button></div>
    <p role="status">${quoting(note)}</p>
  </form>`;
}

export function Settings({ door, attempt }) {
  const now = door.preferences;
  const choice = (name, label, options) =>
    html`<${Chips} label=${label} options=${options} value=${now[name]} onChange=${(value) => attempt(send("prefer", { name, value }))} />`;
  return html`${now && [
      choice("mode", "How you play", [...MODES, ["table", "A table, by voice"]]),
      choice("dice", "Dice", DICE),
      now.mode !== "solo" && choice("foes", "Who plays the foes", FOES),
      choice("style", now.style ? "Style of prose" : "Style of prose (now the scenario's own)", named(door.styles)),
      choice("length", "Length of prose", named(["short", "medium", "long"])),
    ]}
    <${Model} door=${door} />`;
}

export function Links({ door, attempt }) {
  const link = ({ title, url, code, kind }) => html`<li key=${title + kind}>
    <b>${title}</b>
    ${code && html`<img src=${code} alt=${`QR code for ${title}`} width="168" height="168" />`}
    <a href=${url} target="_blank" rel="noopener">${code ? url : "Open on this computer"}</a>
  </li>`;
  const of = (...kinds) => html`<ul class="links">${door.links.filter((each) => kinds.includes(each.kind)).map(link)}</ul>`;
  return html`
    ${door.lan
      ? html`<p class="faint">Scan a code with a phone on the same network. A character's own link acts for nobody else.
          ${door.others.length > 0 && ` If a link does not open, try ${door.others.join(" or ")} as its address.`}</p>`
      : html`<p>Only this computer can open the game so far. Others come in over plain HTTP, so do this on a network that you trust.</p>
          <div class="row"><button type="button" class="go" onClick=${() => attempt(post("network"))}>Let phones and a TV join</button></div>`}
    ${of("table", "player", "character")}
    ${door.lan && html`<details><summary>The GM's link, which opens every campaign and its secrets</summary>${of("gm")}</details>`}`;
}

// A button's dials: the parts of a roll with its odds, a sheet, or a few words.

import { explained, post } from "./api.js";
import { Chips, Dialog, classes, groupedBy, html, quoting, submitted, useEffect, useGame, useId, useRef, useState } from "./ui.js";

const TYPING_PAUSE = 200;

function Dial({ dial, value, set }) {
  const { label, kind, options, most } = dial, id = useId();
  if (kind === "one" || kind === "many") return html`<${Chips} label=${label} options=${options} many=${kind === "many"} value=${value} onChange=${set} />`;
  if (kind === "switch") return html`<label class="switch"><input type="checkbox" checked=${value} onChange=${() => set(!value)} />${label}</label>`;
  if (kind === "number")
    return html`<div class="stepper" role="group" aria-labelledby=${id}>
      <span id=${id}>${label}</span>
      <button type="button" aria-label=${`${label}: less`} aria-disabled=${value <= 0} onClick=${() => value > 0 && set(value - 1)}>−</button>
      <output>${value}</output>
      <button type="button" aria-label=${`${label}: more`} aria-disabled=${value >= most} onClick=${() => value < most && set(value + 1)}>+</button>
    </div>`;
  const pick = ({ target }) => {
    set(target.value);
    target.value = "";
  };
  return html`<div class="line">
    <label class="field">${label}<input value=${value} maxlength="600" autocomplete="off" onInput=${(event) => set(event.target.value)} /></label>
    ${options.length > 0 &&
    html`<select aria-label=${`${label}: suggestions`} onChange=${pick}><option value="" hidden>Pick</option>${options.map(([option]) => html`<option>${option}</option>`)}</select>`}
  </div>`;
}

export function Composer({ button, onClose }) {
  const { view, play } = useGame(), [settings, setSettings] = useState({}), [preview, setPreview] = useState(null);
  const [refusal, setRefusal] = useState(""), busy = useRef(false), typing = useRef(false);
  const isNew = button.line === "new character", isSheet = isNew || button.shelf === "sheet";

  useEffect(() => {
    let wanted = true;
    async function look() {
      const seen = await post("preview", { button: button.id, dials: settings }).catch((error) => ({ dials: [], odds: [], objection: explained(error) }));
      if (!wanted) return;
      // A new sheet's suggestions are kept from the start, or they would change when somebody else saved theirs.
      const pinning = isNew && !preview && seen.dials.length > 0;
      const of = pinning ? Object.fromEntries(seen.dials.map((dial) => [dial.name, dial.value])) : settings;
      setPreview({ ...seen, of });
      if (pinning) setSettings(of);
    }
    const timer = setTimeout(look, typing.current ? TYPING_PAUSE : 0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [settings, view.turns.at(-1).number]);

  // One dial can rule out what another was set to, so the server's word on each is the last.
  const current = preview?.of === settings;
  const valueOf = (dial) => (dial.name in settings && !current ? settings[dial.name] : dial.value);
  const chosen = () => Object.fromEntries(preview.dials.filter((dial) => dial.name in settings).map((dial) => [dial.name, valueOf(dial)]));
  const set = (dial) => (value) => {
    typing.current = dial.kind === "text";
    setRefusal("");
    setSettings({ ...chosen(), [dial.name]: value });
  };
  async function go() {
    if (busy.current || !preview) return;
    busy.current = true;
    const reply = await play(button, chosen(), { quietly: true });
    busy.current = false;
    reply.ok ? onClose() : setRefusal(reply.ruling);
  }

  const shown = (dials) =>
    groupedBy(dials, (dial) => dial.group).map(([group, own]) => {
      const inputs = own.map((dial) => html`<${Dial} key=${dial.name} dial=${dial} value=${valueOf(dial)} set=${set(dial)} />`);
      return group ? html`<fieldset key=${group} class="group"><legend>${group}</legend>${inputs}</fieldset>` : inputs;
    });
  const dials = preview?.dials ?? [], calls = isSheet ? [] : dials.filter((dial) => dial.audience === "gm");
  const unfinished = dials.some((dial) => dial.kind === "text" && !valueOf(dial)) && !Object.keys(settings).length;
  const objection = refusal || (unfinished || (isSheet && !Object.keys(settings).length) ? "" : preview?.objection);
  const title = [button.who, button.label.replace(/ \(.*\)$/, "")].filter(Boolean).join(": ");
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <form class="composer" onSubmit=${submitted(go)}>
      <div class="body">
        ${shown(dials.filter((dial) => !calls.includes(dial)))}
        ${calls.length > 0 && html`<details><summary>The GM's call</summary>${shown(calls)}</details>`}
      </div>
      <footer>
        <div class=${classes("odds", !current && "stale")} role="status">
          ${objection ? html`<p class="bad">${quoting(objection)}</p>` : preview?.odds.map((line, at) => html`<p class=${classes(!at && "chief", line.tone)}>${line.text}</p>`)}
          ${button.warning && html`<p class="bad">${button.warning}</p>`}
        </div>
        <button class="go">${isSheet ? "Save the sheet" : "Do it"}</button>
      </footer>
    </form>
  <//>`;
}

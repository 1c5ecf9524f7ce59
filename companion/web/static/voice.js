// Reading the story aloud with the browser's voice, and push-to-talk through the companion's recogniser.

import { explained, upload } from "./api.js";
import { useNews } from "./story.js";
import { Icon, classes, html, useRef, useState } from "./ui.js";

const LONGEST = 30_000;
const A_TAP = 350; // shorter than this, a press starts a recording that the next press ends

export const canListen = Boolean(navigator.mediaDevices?.getUserMedia && window.MediaRecorder);

export function useReadingAloud(view) {
  const [on, setOn] = useState(sessionStorage.aloud === "yes");
  useNews(view, (part, text) => {
    if (!on || part === "ruling" || (part === "waiting" && view.question?.audience !== "table")) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(text.replaceAll("`", "")), { lang: "en" });
    utterance.voice = speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith("en")) ?? null;
    speechSynthesis.speak(utterance);
  });
  const toggle = () => {
    speechSynthesis.cancel();
    sessionStorage.aloud = on ? "no" : "yes";
    setOn(!on);
  };
  return window.speechSynthesis && html`<button type="button" aria-pressed=${on} onClick=${toggle}>Read aloud</button>`;
}

export const ReadAloud = ({ view }) => useReadingAloud(view);

export function PushToTalk({ onHeard, onTrouble }) {
  const [state, setState] = useState("idle"), held = useRef({}).current;

  async function hear(parts) {
    setState("hearing");
    try {
      const { heard } = await upload("hear", new Blob(parts));
      heard ? onHeard(heard) : onTrouble("No words were heard. Hold the button while you speak.");
    } catch (error) {
      onTrouble(explained(error));
    }
    setState("idle");
  }
  async function start() {
    window.speechSynthesis?.cancel();
    setState("opening");
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
      const recorder = (held.recorder = new MediaRecorder(stream)), parts = [], limit = setTimeout(stop, LONGEST);
      recorder.ondataavailable = ({ data }) => parts.push(data);
      recorder.onstop = () => {
        clearTimeout(limit);
        for (const track of stream.getTracks()) track.stop();
        hear(parts);
      };
      recorder.start();
      held.since = performance.now();
      setState("recording");
    } catch {
      onTrouble("The browser gave no microphone. Allow it for this page, or type.");
      setState("idle");
    }
  }
  const stop = () => held.recorder?.state === "recording" && held.recorder.stop();
  const toggle = () => (state === "idle" ? start() : stop());
  const press = (event) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    toggle();
  };
  const release = () => performance.now() - held.since > A_TAP && stop();
  return html`<button type="button" class=${classes("icon talk", state)} aria-label="Hold to talk" title="Hold to talk"
    aria-pressed=${state === "recording"} aria-busy=${state === "hearing"} onPointerDown=${press} onPointerUp=${release}
    onClick=${(event) => event.detail || toggle()} onContextMenu=${(event) => event.preventDefault()}><${Icon} name="microphone" /></button>`;
}

// The server: a stream of views that outlasts dropped connections and restarts, and requests.

import { useEffect, useState } from "./ui.js";

const QUIET_TOO_LONG = 25_000; // the server sends a heartbeat every 10 s
const TRIES = 5;

export const role = location.pathname.slice(1) || "gm";
export const linkTo = (path) => `/${path}${location.hash}`;
const fresh = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const identity = { token: location.hash.slice(1), character: "", device: (sessionStorage.device ??= fresh()) };

export function address(route, query = {}) {
  const given = Object.entries({ ...identity, ...query }).filter(([, value]) => value !== "" && value != null);
  return `/api/${role}/${route}?${new URLSearchParams(given)}`;
}

/** The server answered, and said no. */
export class Refused extends Error {}

async function request(route, query, options) {
  const reply = await fetch(address(route, query), options);
  const body = await reply.json().catch(() => ({ detail: `The companion met a fault (${reply.status}).` }));
  if (!reply.ok) throw Object.assign(new Refused(body.detail), { status: reply.status });
  return body;
}

export const explained = (error) => (error instanceof Refused ? error.message : "The game cannot be reached.");
export const get = (route, query) => request(route, query);
export const post = (route, body = {}) =>
  request(route, {}, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
export const upload = (route, file, query) =>
  request(route, query, { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body: file });

let sending = Promise.resolve();

/** Sent in order. Each gets a key of its own, which is used again only to repeat a request whose reply was lost. */
export function send(route, body) {
  const keyed = { ...body, key: fresh() };
  async function attempt() {
    for (let tries = 1; ; tries++) {
      try {
        return await post(route, keyed);
      } catch (error) {
        if (error instanceof Refused) return { ok: false, ruling: error.message };
        if (tries === TRIES) return { ok: false, ruling: `${explained(error)} See how things stand before you do it again.` };
        await new Promise((done) => setTimeout(done, 300 * tries));
      }
    }
  }
  return (sending = sending.then(attempt));
}

/** The latest view, and what is wrong with the connection. `character` is the id of the one that a player has taken. */
export function useView(character = "") {
  const [view, setView] = useState(null), [trouble, setTrouble] = useState("");
  identity.character = character;
  useEffect(() => {
    let socket, timer, stopped = false;
    const after = (delay, task) => {
      clearTimeout(timer);
      timer = setTimeout(task, delay);
    };
    const drop = () => {
      if (socket) socket.onclose = socket.onmessage = null;
      socket?.close();
    };
    async function retry() {
      drop();
      after(stopped ? 3000 : 700, open);
      const refusal = await get("view").then(() => null, (error) => error);
      if (refusal?.status === 401) setView(null);
      if (refusal && !stopped) setTrouble(refusal.status === 401 ? refusal.message : "Reconnecting…");
    }
    function open() {
      drop();
      socket = new WebSocket(`ws://${location.host}${address("socket")}`);
      socket.onclose = retry;
      socket.onmessage = (message) => {
        const { event, data } = JSON.parse(message.data);
        after(QUIET_TOO_LONG, retry);
        stopped = event === "stopped";
        setTrouble(stopped ? "The game has been saved and stopped." : "");
        if (event === "view") setView(data);
        if (event === "narration")
          setView((now) => now && { ...now, turns: now.turns.map((turn) => (turn.number === data.number ? { ...turn, ...data } : turn)) });
      };
      after(QUIET_TOO_LONG, retry);
    }
    const woken = () => document.hidden || open(); // a phone that has slept
    open();
    addEventListener("online", open);
    document.addEventListener("visibilitychange", woken);
    return () => {
      drop();
      clearTimeout(timer);
      removeEventListener("online", open);
      document.removeEventListener("visibilitychange", woken);
    };
  }, [character]);
  return [view, trouble];
}

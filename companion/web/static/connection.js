// The stream of views, kept open through dropped connections and restarts, and the way to say a line.

const QUIET_TOO_LONG = 25_000; // the server sends a heartbeat every 10 s
const token = location.hash.slice(1);

export function connect(role, { view, narration, trouble }) {
  const address = (route) => `/api/${role}/${route}${token && `?token=${encodeURIComponent(token)}`}`;
  let stream, watchdog;

  async function retry() {
    stream.close();
    trouble("Reconnecting…");
    const refusal = await fetch(address("view")).then((reply) => reply.status === 401 && reply.json(), () => false);
    if (refusal) return trouble(refusal.detail);
    clearTimeout(watchdog);
    watchdog = setTimeout(open, 700);
  }

  function open() {
    stream?.close();
    stream = new EventSource(address("events"));
    const alive = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(retry, QUIET_TOO_LONG);
    };
    for (const [name, handle] of Object.entries({ view, narration, heartbeat() {} })) {
      stream.addEventListener(name, (event) => {
        alive();
        trouble("");
        handle(JSON.parse(event.data));
      });
    }
    stream.onerror = retry;
    alive();
  }

  open();
  addEventListener("online", open);
  addEventListener("hashchange", () => location.reload());
  document.addEventListener("visibilitychange", () => document.hidden || open()); // a phone that has slept

  return async function send(saying) {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(saying) };
    const reply = await fetch(address("say"), request);
    const body = await reply.json();
    return reply.ok ? body : { ok: false, ruling: body.detail };
  };
}

// A browser never asks again for a script or a style sheet that it lost, so on poor Wi-Fi the page would stay blank.

async function reloadWhenReachable() {
  await new Promise((done) => setTimeout(done, 1000));
  fetch(location.pathname).then(() => location.reload(), reloadWhenReachable);
}

addEventListener("error", ({ target }) => target.matches?.("script, link[rel=stylesheet]") && reloadWhenReachable(), true);

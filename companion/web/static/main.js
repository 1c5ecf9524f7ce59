// One page serves the front door and all three roles. Its path says which.

import { linkTo, role, useView } from "./api.js";
import { Door } from "./door.js";
import { Playing } from "./game.js";
import { Television } from "./television.js";
import { html, useEffect, useState, useTheme } from "./ui.js";
import { render } from "./vendor/preact.js";

/** A tab keeps its own character, and a new tab starts with the last one that was chosen. */
const remembered = (campaign) => sessionStorage.getItem(`who/${campaign}`) ?? localStorage.getItem(`who/${campaign}`) ?? "";

function Screen() {
  const [character, setCharacter] = useState("");
  const [view, trouble] = useView(character), campaign = view?.campaign;
  useEffect(() => {
    const kept = role === "player" && campaign ? remembered(campaign) : "";
    if (view) setCharacter(view.party.find((each) => [each.id, each.name].includes(kept))?.id ?? "");
    if (role === "gm" && campaign === "") location.replace(linkTo(""));
  }, [campaign]);
  useEffect(() => {
    if (campaign) document.title = `${view.board.title || campaign} · ${view.me?.name ?? role}`;
  });
  const become = (id) => {
    for (const store of [sessionStorage, localStorage]) store.setItem(`who/${campaign}`, id);
    setCharacter(id);
  };
  const page = role === "table" ? Television : Playing;
  return html`<p id="connection" role="status" hidden=${!trouble}>${trouble}</p>
    ${campaign === "" && html`<main class="blank"><h1>Companion</h1><p>The GM has not opened a campaign yet.</p></main>`}
    ${campaign && html`<${page} key=${campaign} view=${view} become=${become} />`}`;
}

function Page() {
  useTheme();
  return location.pathname === "/" ? html`<${Door} />` : html`<${Screen} />`;
}

document.documentElement.className = location.pathname.slice(1) || "door";
addEventListener("hashchange", () => location.reload());
render(html`<${Page} />`, document.getElementById("app"));

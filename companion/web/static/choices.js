// What can be tapped now: the answers to a question, or the moves.

import { die, faceName } from "./board.js";
import { button, make } from "./dom.js";

export function moves(offered, say, named) {
  const move = (each) => button(".move", () => say(each.line), make("b", each.label), each.odds && make("small", each.odds));
  const owners = [...new Set(offered.map((each) => each.who))];
  return owners.map((who) => [
    named && who && make("h2", who),
    make("div.moves", offered.filter((each) => each.who === who).map(move)),
  ]);
}

export function question(asked, say) {
  const cancel = asked.about !== "confirm" && button(".small", () => say("cancel"), "Cancel");
  return [make("h2.question", asked.text), { dice: dicePad, choice: options, text: suggestion }[asked.kind](asked, say, cancel)];
}

function suggestion(asked, say, cancel) {
  const accept = button(".move", () => say(asked.default), make("b", asked.default || "Skip"), make("small", "or type your own below"));
  return make("div.row", accept, cancel);
}

function dicePad(asked, say, cancel) {
  const faces = asked.fudge ? ["+", "0", "-"] : Array.from({ length: asked.sides }, (_, at) => String(at + 1));
  const entered = [];
  const tray = make("div.tray", { role: "status" });
  const send = button(".go", () => say(entered.join(" ")), "Send");
  const show = () => {
    const empty = Array.from({ length: asked.dice - entered.length }, () => make("span.die.empty"));
    tray.replaceChildren(...entered.map((face) => die({ face })), ...empty);
    send.disabled = empty.length > 0;
  };
  const enter = (face) => () => {
    if (entered.length < asked.dice) entered.push(face);
    show();
  };
  show();
  return [
    tray,
    make("div.pad", faces.map((face) => button(".face", enter(face), { "aria-label": faceName(face) }, die({ face })))),
    make("div.row", cancel, button(".small", () => show(entered.pop()), "Back"), send),
  ];
}

function options(asked, say, cancel) {
  const aim = make("select", { "aria-label": "Target" }, make("option", { value: "" }, "Whoever acted"));
  aim.append(...asked.targets.map((name) => make("option", { value: name }, name)));
  const pick = (words, aimed) => () => say(aimed && aim.value ? `${words} ${aim.value}` : words);
  const card = (each) =>
    button(
      ".card",
      pick(each.option, each.aimed),
      make("span.kind", each.group),
      make("b", each.option),
      make("small", each.effect),
      each.line && make("q", each.line),
    );
  const plain = (each) => button(".move", pick(each.option, each.aimed), make("b", each.option), each.effect && make("small", each.effect));
  const amounts = asked.unit ? [1, 2, 3].map((amount) => `${amount} ${asked.unit}`) : [];
  return [
    asked.targets.length > 1 && make("label.row", "Aim it at", aim),
    make("div.cards", asked.details.filter((each) => each.group).map(card)),
    make("div.moves", asked.details.filter((each) => !each.group).map(plain)),
    make(
      "div.row",
      amounts.map((words) => button(".small", pick(words, true), words)),
      asked.side === "opposition" && button(".small", () => say("you choose"), "You choose"),
      cancel,
    ),
  ];
}

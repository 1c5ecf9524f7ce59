"""Everything that can be tapped now. A button's id stands for its command, so nothing is put into words and read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import blake2s
from random import Random
from typing import Any, Literal

from companion.content.drawn import FILES
from companion.engine import dials
from companion.engine.command import Command
from companion.engine.display import Line, seen_by
from companion.engine.errors import Refusal
from companion.engine.requests import Keyword, Request, Reroll, Simple
from companion.engine.values import Audience
from companion.language.readings import Order, Reading
from companion.play import permissions, roles
from companion.play.campaign import OpenCampaign, Said
from companion.play.prompting import AT_A_TIME
from companion.world import controls as world
from companion.world.ideas import KeepIdea
from companion.world.notebook import CloseThread
from companion.world.offers import label_of
from companion.world.state import WorldCommand

Shelf = Literal["move", "more", "correction", "scene", "secret", "sheet", "writing", "thread", "prompt", "idea", "tool"]

_TOOLS: Mapping[Keyword, str] = {
    "undo": "Undo",
    "redo": "Redo",
    "retell": "Retell",
    "recap": "The story so far",
    "help": "Help",
}
_PLAYER = Said("", role="player")


@dataclass(frozen=True)
class Button:
    id: str
    shelf: Shelf
    label: str
    what: Command | Request
    who: str | None = None
    """The name of whoever would do it."""
    on: str = ""
    """What it belongs to: an entity's id, or the name of a sheet or a track.

    For a move it is `scene` if the scene has the same button.
    """
    line: str = ""
    odds: str = ""
    audience: Audience = "table"
    dials: Literal["none", "optional", "first"] = "none"
    """With `first`, they must be seen before it is played."""


@dataclass(frozen=True)
class Preview:
    """A button as its dials have it."""

    label: str
    dials: tuple[dials.Dial, ...]
    odds: tuple[Line, ...]
    objection: str


class Buttons:
    def __init__(self, campaign: OpenCampaign) -> None:
        self._campaign = campaign
        self._made: tuple[object, dict[str, Button]] | None = None

    def all(self) -> dict[str, Button]:
        """By id. They are for the game as it was before any open command, since that is what an action waits in."""
        campaign, question = self._campaign, self._campaign.recorder.question
        passable = campaign.question_id if question and question.otherwise is not None else ""
        moment = (campaign.log.bookmark.head, campaign.preferences, passable)
        if not self._made or self._made[0] != moment:
            made: dict[str, Button] = {}
            for button in self._each():
                made.setdefault(button.id, button)
            self._made = moment, made
        return self._made[1]

    def meaning(self, said: Said, wanted: str, settings: Mapping[str, dials.Setting]) -> Reading:
        what = self._turned(said, self._found(said, wanted), settings, strict=True)
        return Order(what) if isinstance(what, Command) else what

    def preview(self, said: Said, wanted: str, settings: Mapping[str, dials.Setting]) -> Preview:
        campaign, button = self._campaign, self._found(said, wanted)
        what = self._turned(said, button, settings, strict=False)
        objection, odds = permissions.objection(campaign, said, what), tuple[Line, ...]()
        if isinstance(what, Command) and not objection:
            state, private = campaign.log.state, campaign.is_private(said)
            objection = campaign.recorder.objection(state, what, campaign.preferences.gm, private=private)
            odds = () if objection else seen_by("table", campaign.recorder.odds(what))
        return Preview(button.label, tuple(each.dial for each in self._dials(said, what)), odds, objection or "")

    def _found(self, said: Said, wanted: str) -> Button:
        button = self.all().get(wanted)
        if button is None or (said.role == "player" and button.audience == "gm"):
            raise Refusal("That is no longer on offer: the game has moved on.")
        return button

    def _turned(self, said: Said, button: Button, settings: Mapping[str, dials.Setting], strict: bool) -> Any:
        is_blank = isinstance(button.what, Command) and button.what.personal and button.dials == "first"
        what: Any = self._blank(said.seat) if is_blank else button.what
        own = (each.id for each in self._campaign.log.state.party if each.name == said.speaker)
        if world.is_anyones(what):
            what = replace(what, who=next(own, what.who))
        return dials.turned(lambda it: self._dials(said, it), what, settings, strict)

    def _dials(self, said: Said, what: Command | Request) -> Iterator[dials.Turnable]:
        campaign, state = self._campaign, self._campaign.log.state
        if isinstance(what, WorldCommand | Request):
            found = iter(world.dials(state, what))
        else:
            found = iter(campaign.system.controls.dials(state, campaign.recorder.rules(), what))
        return (each for each in found if said.role != "player" or each.dial.audience == "table")

    def _each(self) -> Iterator[Button]:
        campaign = self._campaign
        state, rules, system = campaign.log.state, campaign.recorder.rules(), campaign.system
        for command in campaign.open_moves():
            if command.personal and command.communal and not roles.objection(state, rules, command):
                yield self._new_sheet("move")
                continue
            who, label = label_of(state, command) or system.label(state, command)
            line, odds = campaign.wording(command, state), campaign.brief_odds(command)
            on = "scene" if isinstance(command, WorldCommand) else ""
            yield self._button("move", label, command, who=who, on=on, line=line, odds=odds, key=command)
        for label, command in system.controls.more(state, rules):
            if campaign.preferences.gm or not (roles.is_for_a_foe(state, command) or _is_a_gms_alone(command)):
                yield self._more(label, command)
        for name, label, command in system.corrections(state):
            line = campaign.wording(command, state)
            yield self._button("correction", label, command, who=name, on=name, line=line, key=(name, label))
        yield self._new_sheet("sheet")
        for each in state.world.of_kind("character"):
            edit = system.controls.sheet_of(state, rules, each.id)
            yield self._button("sheet", "Edit", edit, True, who=each.name, on=each.name, key=("edit", each.id))
        yield from self._of_the_world()
        yield self._button("tool", "Reroll", Reroll(), on="reroll")
        for word, label in _TOOLS.items():
            yield self._button("tool", label, Simple(word), on=word)

    def _of_the_world(self) -> Iterator[Button]:
        campaign, state = self._campaign, self._campaign.log.state
        for entity in world.in_view(state):
            for label, command in world.deeds(state, entity):
                who = None if world.is_anyones(command) else next(map(state.name, command.doers()), None)
                yield self._button("scene", label, command, True, who=who, on=entity.id)
        if campaign.preferences.mode != "solo":
            yield from (self._button("secret", label, command) for label, command in world.secrets(state))
        yield from (self._button("writing", label, command, True) for label, command in world.WRITING)
        yield from (self._button("prompt", label, request, True) for label, request in world.PROMPTS)
        yield from (self._button("idea", "Keep", KeepIdea(at + 1), on=str(at + 1)) for at in range(AT_A_TIME))
        yield self._button("idea", "Others", Simple("more"), on="more")
        yield from (self._button("thread", "Close", CloseThread(each), on=each) for each in state.story.threads)

    def _new_sheet(self, shelf: Shelf) -> Button:
        return self._button(shelf, "New character", self._blank(""), True, line="new character", key=(shelf, "new"))

    def _blank(self, seat: str) -> Command:
        """Players who make characters at once are each given suggestions of their own."""
        campaign, state = self._campaign, self._campaign.log.state
        chance = Random(f"{campaign.log.heading.seed}/{len(state.party)}/{seat}")
        return campaign.system.controls.blank_sheet(state, campaign.recorder.rules(), FILES, chance)

    def _more(self, label: str, command: Command) -> Button:
        """An approach is a move for whoever takes it, and not only for the first of the party."""
        state, approach = self._campaign.log.state, hasattr(command, "deed")
        who = next(map(state.name, command.doers()), None) if not command.gm_only else None
        if not approach:
            return self._button("more", label, command, True, who=who, key=command)
        line, odds = self._campaign.wording(command, state), self._campaign.brief_odds(command)
        return self._button("move", label, command, who=who, line=line, odds=odds, key=command)

    def _button(
        self, shelf: Shelf, label: str, what: Command | Request, first: bool = False, key: object = None, **more: Any
    ) -> Button:
        name = blake2s(repr((shelf, what) if key is None else key).encode(errors="replace"), digest_size=6).hexdigest()
        audience: Audience = "gm" if permissions.objection(self._campaign, _PLAYER, what) else "table"
        plain = shelf == "correction" or world.is_whole(what)
        has_dials = not plain and next(self._dials(Said(""), what), None) is not None
        kind: Any = "none" if not has_dials else "first" if first else "optional"
        return Button(name, shelf, label, what, audience=audience, dials=kind, **more)


def _is_a_gms_alone(command: Command) -> bool:
    """With no GM, a button that made the other side give up would win any fight."""
    return command.ends_scene and getattr(command, "side", None) == "opposition"

"""What scrip buys from head office's stores. What the wares do is our house rule."""

from collections.abc import Iterator, Sequence

from companion.engine.display import Line
from companion.engine.errors import Refusal, nearest
from companion.engine.text import words_in
from companion.systems.cain.mechanics.base import CainCommand, CainEvent, with_character
from companion.systems.cain.mechanics.checks import present
from companion.systems.cain.mechanics.hunts.base import Written
from companion.systems.cain.mechanics.hunts.office import office
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Ware
from companion.systems.cain.mechanics.state import Admin, CainState

_IDLE = {"a", "an", "the", "of", "some", "with", "for", "me", "myself"}


class Requisition(CainCommand):
    who: str
    ware: str

    def decide(self, admin: Admin) -> None:
        present(admin, self.who)
        admin.state.check_at_ease("go to the stores")
        character, shop = admin.state.characters[self.who], office(admin).shop
        if admin.state.hunt:
            raise Refusal("The stores are at head office, between hunts. On a hunt, kit `produces` what you need.")
        if not (ware := ware_called(self.ware, shop)):
            hint = nearest(self.ware, (each.name for each in shop))
            raise Refusal(f"The stores have no {self.ware}.{hint} Say `shop` for the list.")
        if ware in character.wares:
            raise Refusal(f"{character.name} already has {ware.name}.")
        if ware.scrip > character.scrip:
            raise Refusal(f"That costs {ware.scrip} scrip, and {character.name} has {character.scrip}.")
        if ware.effect == "calm" and not character.strain:
            raise Refusal(f"{character.name} has no strain for it to ease.")
        relief = min(character.strain, admin.rules.calm_strain) if ware.effect == "calm" else 0
        admin.record(WareBought(self.who, ware, ware.text, relief))


class WareBought(Written):
    who: str
    ware: Ware
    text: str
    relief: int = 0

    def apply(self, state: CainState) -> CainState:
        was, ware = state.characters[self.who], self.ware
        state = with_character(state, self.who, scrip=was.scrip - ware.scrip, strain=was.strain - self.relief)
        if ware.effect == "calm":
            return state
        if ware.effect == "armour":
            state = with_character(state, self.who, stress_track=was.stress_track + 1, own_track=True)
        if ware.effect != "tip":
            state = state.with_world(state.world.with_thing(ware.name, self.who, description=ware.text))
        return with_character(state, self.who, wares=(*was.wares, ware))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        left = state.characters[self.who].scrip - self.ware.scrip
        bought = f"{state.name(self.who)} buys {self.ware.name} for {self.ware.scrip} scrip ({left} left)"
        yield Line(f"{bought}: {account_of(self.ware, rules)}.", "The stores are our house rule.", tone="good")


class WareUsed(CainEvent):
    who: str
    effect: str

    def apply(self, state: CainState) -> CainState:
        wares = tuple(each for each in state.characters[self.who].wares if each.effect != self.effect)
        return with_character(state, self.who, wares=wares)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        used = next(each for each in state.characters[self.who].wares if each.effect == self.effect)
        yield Line(f"{state.name(self.who)} uses {used.name}.", tone="good")


def ware_called(words: str, shop: Sequence[Ware]) -> Ware | None:
    wanted = set(words_in(words)) - _IDLE
    found = [each for each in shop if wanted and wanted <= set(words_in(each.name))]
    return found[0] if len(found) == 1 else None


def has_ware(state: CainState, who: str, effect: str) -> bool:
    return any(each.effect == effect for each in state.characters[who].wares)


def account_of(ware: Ware, rules: Rules) -> str:
    return {
        "tool": f"an advantage with {ware.skill.title()} at a lead",
        "burst": "one more burst a hunt",
        "kit": "one more kit point a hunt",
        "armour": "one more stress before an injury",
        "calm": f"{rules.calm_strain} less strain",
        "tip": "the next hunt's first clue",
        "comfort": "only a pleasure",
    }[ware.effect]

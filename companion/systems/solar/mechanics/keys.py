"""Keys: taking one, hitting it for XP, and buying it off."""

from collections.abc import Iterator

from companion.engine.display import Line
from companion.engine.errors import Refusal, nearest
from companion.engine.text import listed
from companion.systems.solar.mechanics.advances import spend_advances
from companion.systems.solar.mechanics.base import SolarCommand, SolarEvent, with_character
from companion.systems.solar.mechanics.entries import enter_key
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import Character, Key
from companion.systems.solar.mechanics.state import Guide, SolarState
from companion.systems.solar.mechanics.titles import bare, same_key


class TakeKey(SolarCommand):
    who: str
    name: str

    def decide(self, guide: Guide) -> None:
        take_key(guide, self.who, self.name)


class KeyTaken(SolarEvent):
    who: str
    key: Key

    def apply(self, state: SolarState) -> SolarState:
        return with_character(state, self.who, keys=(*state[self.who].keys, self.key))

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)} has the Key of {self.key.name}. {self.key.text}".strip())


class HitKey(SolarCommand):
    who: str
    key: str
    """Empty if they have only one."""
    xp: int | None = None

    def decide(self, guide: Guide) -> None:
        key = _key(guide.state.present(self.who), self.key)
        xp = min(key.pays) if self.xp is None else self.xp
        if xp not in key.pays:
            raise Refusal(f"The Key of {key.name} pays {listed(key.pays, 'or')} XP, not {xp}.")
        guide.record(XpGained(self.who, xp, key.name))


class XpGained(SolarEvent):
    who: str
    xp: int
    key: str = ""

    def apply(self, state: SolarState) -> SolarState:
        return with_character(state, self.who, xp=state[self.who].xp + self.xp)

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield self._gain(state, rules, "hits")

    def _gain(self, state: SolarState, rules: Rules, verb: str) -> Line:
        cause = f"{verb} the Key of {self.key} and " if self.key else ""
        text = f"{state.name(self.who)} {cause}gains {self.xp} XP ({state[self.who].xp + self.xp})."
        return Line(text, f"{rules.xp_an_advance} XP buy an advance.", tone="good")


class BuyOffKey(SolarCommand):
    who: str
    key: str

    def decide(self, guide: Guide) -> None:
        key = _key(guide.state.present(self.who), self.key)
        guide.record(KeyBoughtOff(self.who, guide.rules.buyoff_xp, key.name))


class KeyBoughtOff(XpGained):
    def apply(self, state: SolarState) -> SolarState:
        sheet = state[self.who]
        keys = tuple(key for key in sheet.keys if key.name != self.key)
        return with_character(super().apply(state), self.who, keys=keys, bought_off=(*sheet.bought_off, self.key))

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield self._gain(state, rules, "buys off")


def take_key(guide: Guide, who: str, name: str, cost: int = 1) -> None:
    character, name = guide.state.present(who), bare(name)
    if any(same_key(each.name, name) for each in character.keys):
        raise Refusal(f"{character.name} already has the Key of {name}.")
    if any(same_key(each, name) for each in character.bought_off):
        raise Refusal(f"{character.name} bought off the Key of {name}, and that is for good. Take another.")
    if len(character.keys) >= guide.rules.most_keys:
        raise Refusal(f"{character.name} has {guide.rules.most_keys} Keys, which is the most. Buy one off first.")
    spend_advances(guide, character, cost, "A Key")
    guide.record(KeyTaken(who, enter_key(guide, name)))


def _key(character: Character, name: str) -> Key:
    names = [key.name for key in character.keys]
    found = [key for key in character.keys if not name or same_key(key.name, bare(name))]
    if len(found) == 1:
        return found[0]
    if not names:
        raise Refusal(f"{character.name} has no Keys. Say `{character.name} takes the Key of NAME`.")
    if not name:
        raise Refusal(f"Say which Key: {listed(names, 'or')}.")
    raise Refusal(f"{character.name} has no Key of {bare(name)}.{nearest(bare(name), names)}")

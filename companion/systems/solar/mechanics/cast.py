"""Adding characters and foes, and removing them."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from typing import ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal, nearest
from companion.engine.limits import BEATEN_FOES
from companion.engine.names import clean_name
from companion.engine.state import Unfolding
from companion.engine.text import fresh_id, listed
from companion.engine.values import Audience, Side
from companion.systems.solar.mechanics.base import GuideCommand, SolarEvent
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import (
    INNATE,
    POOLS,
    Ability,
    Character,
    CharacterSheet,
    Cues,
    Profile,
    Rating,
)
from companion.systems.solar.mechanics.state import Guide, SolarState
from companion.systems.solar.mechanics.titles import bare, key_called, secret_called
from companion.world.entities import Entity

LARGEST_GROUP = 12


class AddCharacter(GuideCommand):
    sheet: CharacterSheet
    side: Side = "players"
    number: int = 1
    """Several are numbered, and make a group: Guard 1 and Guard 2 are the guards."""

    def decide(self, guide: Guide) -> None:
        bring_in(guide, self.sheet, self.side, self.number)


class CharacterAdded(SolarEvent):
    """`Arrived` tells of it, or for a scenario's cast the opening scene does."""

    silent: ClassVar[bool] = True
    character: Character

    def apply(self, state: SolarState) -> SolarState:
        sheet = self.character
        entity = Entity(
            sheet.id,
            "character" if sheet.player else "foe",
            sheet.name,
            sheet.nicknames,
            sheet.pronouns,
            sheet.description,
        )
        world = state.world.with_cast(entity)
        for name in (*sheet.weapons, *sheet.armour):
            world = world.with_thing(name, sheet.id)
        return state.with_world(world).with_character(replace(sheet, description=""))


class FoeAdded(CharacterAdded):
    """The sheet holds the foe's temperament and what they will want next, which the players are to find out."""

    audience: ClassVar[Audience] = "gm"


class Arrived(SolarEvent):
    who: tuple[str, ...]
    visiting: bool = False
    """They leave when the scene ends."""

    def apply(self, state: SolarState) -> SolarState:
        return replace(state, scene=replace(state.scene, visitors=self.who)) if self.visiting else state

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{listed(state.names(self.who))} {'is' if len(self.who) == 1 else 'are'} here.")

    def beats(self, turn: Unfolding[SolarState]) -> Iterator[Beat]:
        if not self.visiting and not turn.before[self.who[0]].player:
            yield Beat("arrival", turn.before.actor(self.who[0]))


class Remove(GuideCommand):
    who: str

    def decide(self, guide: Guide) -> None:
        state, name = guide.state, guide.state.name(self.who)
        if state.fighting(self.who):
            raise Refusal(f"{name} is in the conflict. Say `{name} gives`, and remove them once it is over.")
        state.between_conflicts(f"Removing {name}")
        guide.record(Removed(self.who))


class Removed(SolarEvent):
    who: str

    def apply(self, state: SolarState) -> SolarState:
        cast = {who: each for who, each in state.characters.items() if who != self.who}
        scene = replace(state.scene, visitors=tuple(who for who in state.scene.visitors if who != self.who))
        world = state.world.without([self.who])
        return replace(state.facing([self.who]), characters=cast, contest=None, scene=scene, world=world)

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)} leaves the story.")


class FoesLeft(SolarEvent):
    """Their sheets go. What is known of them stays."""

    foes: tuple[str, ...]

    def apply(self, state: SolarState) -> SolarState:
        contest = state.contest
        for who in self.foes:
            state = Removed(who).apply(state.with_world(state.world.without_sheet(who)))
        return replace(state, contest=contest)

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        names = listed(state.names(self.foes))
        yield Line(f"Beaten earlier, and now out of the story: {names}. Any notes stay with the name.", spoken="")


def clear_the_beaten(guide: Guide) -> None:
    """The latest stay, since they may be faced again."""
    if len(beaten := _idle(guide.state)) > BEATEN_FOES:
        guide.record(FoesLeft(tuple(beaten[: -BEATEN_FOES // 2])))


def _idle(state: SolarState) -> list[str]:
    busy = (state.contest.winner, state.contest.loser, *state.contest.rivals) if state.contest else ()
    return [who for who in state.beaten if who not in busy and not (state.conflict and state.conflict.has(who))]


def add(guide: Guide, sheet: CharacterSheet, side: Side) -> str:
    rules, name = guide.rules, clean_name(sheet.name)
    if namesakes := [who for who in _idle(guide.state) if guide.state.name(who).casefold() == name.casefold()]:
        guide.record(FoesLeft(tuple(namesakes)))
    guide.state.check_name(name, None)
    if sheet.temperament not in rules.temperaments:
        hint = nearest(sheet.temperament, rules.temperaments)
        raise Refusal(f"There is no temperament called {sheet.temperament}.{hint}", at=("temperament",))
    if len(sheet.keys) > rules.most_keys:
        raise Refusal(f"{name} has {len(sheet.keys)} Keys, and {rules.most_keys} is the most.", at=("keys",))
    pools = {pool: sheet.pools.get(pool, sheet.full_pools.get(pool, rules.default_pools[pool])) for pool in POOLS}
    character = replace(
        Character(**{field.name: getattr(sheet, field.name) for field in fields(Profile)}),
        id=fresh_id(name, guide.state.characters),
        name=name,
        side=side,
        pools=pools,
        full_pools={pool: max(points, sheet.full_pools.get(pool, 0)) for pool, points in pools.items()},
        abilities=_abilities(sheet, rules),
        weapons=_gear(sheet.weapons),
        armour=_gear(sheet.armour),
        secrets=tuple(
            secret_called(each, rules) if isinstance(each, str) else replace(each, name=bare(each.name))
            for each in sheet.secrets
        ),
        keys=tuple(
            key_called(each, rules) if isinstance(each, str) else replace(each, name=bare(each.name))
            for each in sheet.keys
        ),
        cues=rules.generic.cues if side == "opposition" and sheet.cues == Cues() else sheet.cues,
    )
    guide.record(CharacterAdded(character) if character.player else FoeAdded(character))
    return character.id


def bring_in(
    guide: Guide, sheet: CharacterSheet, side: Side, number: int = 1, visiting: bool = False
) -> tuple[str, ...]:
    """Add one in play, or several from one sheet."""
    if not 1 <= number <= LARGEST_GROUP:
        raise Refusal(f"Add 1 to {LARGEST_GROUP} at a time.")
    sheets = [sheet]
    if number > 1:
        name = clean_name(sheet.name)
        group = sheet.group or (name if name.endswith("s") else f"{name}s").lower()
        numbered = (f"{name} {count}" for count in range(1, number + len(guide.state.characters) + 1))
        free = [each for each in numbered if not guide.state.is_taken(each)]
        sheets = [replace(sheet, name=each, group=group, article=False, nicknames=()) for each in free[:number]]
    newcomers = tuple(add(guide, each, side) for each in sheets)
    guide.record(Arrived(newcomers, visiting))
    return newcomers


def sheets_of(state: SolarState) -> dict[str, CharacterSheet]:
    kept = [field.name for field in fields(CharacterSheet)]
    return {
        each.name: replace(
            CharacterSheet(**{name: getattr(each, name) for name in kept}), description=state.world[each.id].description
        )
        for each in state.characters.values()
        if each.player
    }


def _abilities(sheet: CharacterSheet, rules: Rules) -> dict[str, Ability]:
    abilities = {name: Ability(0, pool) for pool, name in INNATE.items()}
    for written, given in sheet.abilities.items():
        name = clean_name(written).lower()
        innate = abilities[name].pool if name in INNATE.values() else None
        pool = given.pool if isinstance(given, Ability) else innate or rules.usual_pool(name)
        if pool is None:
            raise Refusal(f"Give {name} a pool, as in `{name}: {{rank: {given}, pool: vigor}}`.", at=(written,))
        if innate and pool != innate:
            raise Refusal(f"{name.capitalize()} always belongs to {innate}.", at=(written,))
        abilities[name] = given if isinstance(given, Ability) else Ability(given, pool)
    return abilities


def _gear(items: Mapping[str, tuple[Rating, ...] | int]) -> dict[str, tuple[Rating, ...]]:
    return {
        clean_name(name): (Rating(rated),) if isinstance(rated, int) else rated or (Rating(),)
        for name, rated in items.items()
    }

"""Weapons and armour, which change harm and never the roll."""

from collections.abc import Iterable, Iterator, Mapping, Set

from companion.engine.beats import Arena
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.text import listed
from companion.systems.solar.mechanics.attempts import pool_of, secrets_in
from companion.systems.solar.mechanics.base import SolarCommand, SolarEvent
from companion.systems.solar.mechanics.modifiers import Modifier
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import IMBUEMENT, Character, Rating
from companion.systems.solar.mechanics.state import Attempt, Guide, SolarState

_CONFLICTS: Mapping[Arena, tuple[str, ...]] = {
    "fight": ("combat", "fight", "fighting", "battle", "melee", "duel", "brawl", "violence", "physical"),
    "debate": ("debate", "argument", "arguing", "negotiation", "persuasion", "trial", "talk", "social"),
    "chase": ("chase", "pursuit", "race", "escape"),
    "stealth": ("stealth", "sneaking", "infiltration"),
    "contest": ("contest", "competition"),
}
"""What a rating may call each kind of conflict."""
_USUAL_CONFLICTS: Mapping[str, Arena] = {
    **dict.fromkeys(("orate", "charm", "haggle", "deceit", "intimidate", "taunt", "counsel"), "debate"),
    "athletics": "chase",
    "stealth": "stealth",
}


class PutAway(SolarCommand):
    who: str = ""

    def decide(self, guide: Guide) -> None:
        name = guide.state.present(self.who).name
        if not (held := guide.state.in_hand.get(self.who)):
            raise Refusal(f"{name} has no weapon in hand.")
        guide.record(WeaponsPutAway(self.who, held.weapons))


class WeaponsPutAway(SolarEvent):
    who: str
    weapons: tuple[str, ...]

    def apply(self, state: SolarState) -> SolarState:
        for weapon in self.weapons:
            state = state.without_weapon(self.who, weapon)
        return state

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)} is no longer using {listed(self.weapons)}.")


def conflict_words(state: SolarState, attempt: Attempt) -> set[str]:
    """The kind of conflict follows from the ability. All that is done in a chase or by stealth is of that kind too."""
    pool, scene = pool_of(attempt), state.scene.arena
    by_pool: Mapping[str, Arena] = {"vigor": "fight", "instinct": scene or "fight", "reason": "debate"}
    kinds = {_USUAL_CONFLICTS.get(attempt.ability, by_pool[pool])}
    if scene in ("chase", "stealth", "contest"):
        kinds.add(scene)
    return {word for kind in kinds for word in _CONFLICTS[kind]}


def weapon_of(state: SolarState, rules: Rules, attempt: Attempt, victim: str) -> Modifier | None:
    """The best of those that are named. Almost anything will do as a plain weapon."""
    owner = state[attempt.who]
    plain = (Rating(rules.plain_rating),)
    items = {name: owner.weapons.get(name, plain) for name in owner.weapons_among(attempt.using)}
    words = {*state[victim].labels, attempt.ability, pool_of(attempt), *conflict_words(state, attempt)}
    return _best(owner, items, words, rules) if items else None


def harm_parts(state: SolarState, rules: Rules, attempt: Attempt, victim: str, pool: str) -> list[Modifier]:
    """What is added to and taken from harm that lands. Armour that is worn counts without being named."""
    attacker, wearer = state[attempt.who], state[victim]
    blow = {*attacker.labels, attempt.ability, pool, *map(str.casefold, attempt.using), *conflict_words(state, attempt)}
    armour = _best(wearer, wearer.armour, blow, rules)
    action = state.conflict.action_of(victim) if state.conflict else None
    parts = [
        weapon_of(state, rules, attempt, victim),
        Modifier(attempt.mighty, "Mighty Blow"),
        *(Modifier(secret.effect.harm, secret.title) for secret in secrets_in(attacker, attempt)),
        armour and Modifier(-armour.amount, armour.reason),
        *(Modifier(-each.effect.armour, each.title) for each in (secrets_in(wearer, action.attempt) if action else ())),
    ]
    return [part for part in parts if part and part.amount]


def harm_with(level: int, parts: Iterable[Modifier], rules: Rules) -> int:
    """Nothing is added to a miss, and armour never stops a hit altogether."""
    return level and max(min(level, rules.least_harm), level + sum(part.amount for part in parts))


def gear_account(name: str, ratings: tuple[Rating, ...]) -> str:
    rated = (f"+{each.bonus} against {each.against}" if each.against else f"+{each.bonus}" for each in ratings)
    return f"{name} ({', '.join(rated)})"


def _best(owner: Character, items: Mapping[str, tuple[Rating, ...]], words: Set[str], rules: Rules) -> Modifier | None:
    stems = {"", *map(_stem, words)}
    found = [
        Modifier(rating.bonus if owner.knows(IMBUEMENT, name) else min(rating.bonus, rules.plain_rating), name)
        for name, ratings in items.items()
        for rating in ratings
        if _stem(rating.against) in stems
    ]
    return max(found, key=lambda each: each.amount, default=None)


def _stem(word: str) -> str:
    """A rating against `the guards` applies to a `guard`."""
    stem = word.casefold().removeprefix("the ").removeprefix("a ").removeprefix("an ").removesuffix("s")
    return stem.removesuffix(" conflict")

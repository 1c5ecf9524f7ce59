"""Rulings on scenes, and on changes to the cast and their sheets."""

from collections.abc import Iterator

from companion.engine.display import Line
from companion.engine.text import counted, listed
from companion.systems.solar.mechanics.events import cast as e
from companion.systems.solar.mechanics.events.base import SolarEvent
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import RANKS, Rating
from companion.systems.solar.mechanics.state import SolarState


def gear_account(name: str, ratings: tuple[Rating, ...]) -> str:
    return (
        f"{name} ({', '.join(f'+{each.bonus}' + f' against {each.against}' * bool(each.against) for each in ratings)})"
    )


def ruling(state: SolarState, event: SolarEvent, rules: Rules) -> Iterator[Line]:
    yield from _scenes(state, event)
    yield from _sheets(state, event, rules)


def _scenes(state: SolarState, event: SolarEvent) -> Iterator[Line]:
    match event:
        case e.SceneSet(scene):
            yield Line(f"Scene: {scene.place}." if scene.place else "A new scene.")
            yield from [Line(f"At stake: to {scene.stakes}.")] * bool(scene.stakes)
        case e.PlaceSet(place):
            yield Line(f"Place: {place}.")
        case e.SessionEnded():
            yield Line("The game session ends. Gift dice return.")
        case e.Arrived(who):
            yield Line(f"{listed(state.names(who))} {'is' if len(who) == 1 else 'are'} here.")
        case e.Removed(who):
            yield Line(f"{state.name(who)} leaves the story.")
        case e.Renamed(who, name):
            yield Line(f"{state.name(who)} is now called {name}.")
        case e.PronounsSet(who, pronouns):
            yield Line(f"{state.name(who)} is now told as {pronouns}.")
        case e.Transcended(who):
            yield Line(f"{state.name(who)} transcends.", "A roll of level 7 may end a character's story.")


def _sheets(state: SolarState, event: SolarEvent, rules: Rules) -> Iterator[Line]:
    match event:
        case e.Refreshed(who, pool, points, _, company):
            how = f", with {company}" * bool(company)
            yield Line(
                f"{state.name(who)} refreshes {pool} to {points}{how}.", "Recreation with someone refills one pool."
            )
        case e.PoolSet(who, pool, points, full):
            yield Line(f"{state.name(who)} has {points} of {full} {pool}.")
        case e.AbilitySet(who, name, ability):
            yield Line(f"{state.name(who)} has {name} {ability.rank}, {RANKS[ability.rank]} ({ability.pool}).")
        case e.GearSet(who, kind, name, ratings):
            has = f"has the {kind} {gear_account(name, ratings)}" if ratings else f"no longer has {name}"
            yield Line(f"{state.name(who)} {has}.", "Without the Secret of Imbuement, any rating counts as +1.")
        case e.XpGained(who, xp, key):
            cause = f"{'buys off' if isinstance(event, e.KeyBoughtOff) else 'hits'} the Key of {key} and " * bool(key)
            why = f"{rules.xp_an_advance} XP buy an advance."
            yield Line(f"{state.name(who)} {cause}gains {xp} XP ({state[who].xp + xp}).", why, tone="good")
        case e.AdvancesSpent(who, cost, _, xp):
            why = "A pool point, a Secret or a Key costs one advance, and a rank costs its new number."
            yield Line(f"{state.name(who)} spends {counted(cost, 'advance')}{f' ({xp} XP)' * bool(xp)}.", why)
        case e.SecretLearned(who, secret):
            yield Line(f"{state.name(who)} knows the Secret of {secret.title}. {secret.text}".strip())
        case e.KeyTaken(who, key):
            yield Line(f"{state.name(who)} has the Key of {key.name}. {key.text}".strip())

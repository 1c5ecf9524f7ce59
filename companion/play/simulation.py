"""Playing a scenario's conflict many times over, as sensible players would against the companion."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Any

from companion.content import library
from companion.content.drawn import FILES
from companion.engine.command import Command
from companion.engine.content import Content
from companion.engine.errors import CompanionError, Refusal
from companion.engine.questions import Choice, Pick, Text
from companion.engine.referee import Answers, Decision, Referee
from companion.engine.state import Event
from companion.engine.text import listed

if TYPE_CHECKING:
    from companion.systems.protocol import System

MOST_COMMANDS = 2_000
CONDITIONS = {"fresh": "barely hurt", "worn": "hurt", "failing": "badly hurt", "finished": "beaten", "dead": "dead"}


@dataclass(frozen=True)
class Bout:
    result: str
    """An outcome, or "unfinished" if neither side could end it."""
    rounds: int
    conditions: tuple[str, ...]
    """How each player's character was left."""


@dataclass
class Tally:
    games: int = 0
    results: Counter[str] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    harm: Counter[str] = field(default_factory=Counter)

    def add(self, bout: Bout) -> None:
        self.games += 1
        self.results[bout.result] += 1
        self.rounds[bout.rounds] += 1
        self.harm.update(bout.conditions)


class _Unattended(Referee[Any, Any]):
    """Nobody is asked anything and nothing is decided twice, so one stream of chance serves a whole conflict."""

    def __init__(self, state: Any, rules: Any, luck: Random, content: Content) -> None:
        super().__init__(state, rules, Answers(), content)
        self._luck = luck

    def choose(self, choice: Choice, policy: Callable[[Random], Pick] | None = None) -> Pick:
        return policy(self._luck) if policy else Pick(choice.advised or choice.default)

    def ask(self, question: Text) -> str:
        return question.default

    def _chance(self, key: str) -> Random:
        return self._luck


def bouts(system: "System[Any, Any]", state: Any, games: int, seed: int = 0) -> Iterator[Bout]:
    rules = library.rules_for(system, state.house_rules)
    return (_bout(system, state, rules, Random(f"{seed}/{game}")) for game in range(games))


def chapters(
    system: "System[Any, Any]", state: Any, player: str, games: int, seed: int = 0, content: Content = FILES
) -> Iterator[Bout]:
    """Whole hunts or troubles. The rounds are those of the last conflict in each."""
    rules, ways = library.rules_for(system, state.house_rules), system.chapters.players
    if player not in ways:
        raise CompanionError(f"There is no player called {player}. Say {listed(ways, 'or')}.")
    for luck in (Random(f"{seed}/{game}") for game in range(games)):
        now, last = state, None
        for _ in range(MOST_COMMANDS):
            if isinstance(step := ways[player](now, rules, luck), str):
                break
            decision = unattended(system, now, rules, luck, step, content)
            last = _last_moment(now, decision.events) if now.conflict else last
            now = decision.state
        yield _ended(system, last or now, step if isinstance(step, str) else "unfinished")


def unattended(
    system: "System[Any, Any]", state: Any, rules: Any, luck: Random, command: Command, content: Content = FILES
) -> Decision[Any]:
    try:
        return _Unattended(state, rules, luck, content).decide(lambda referee: system.decide(referee, command))
    except Refusal as refusal:
        raise CompanionError(f"This scenario cannot be played without a person: {refusal}") from None


def _bout(system: "System[Any, Any]", state: Any, rules: Any, luck: Random) -> Bout:
    for _ in range(MOST_COMMANDS):
        before, decision = state, unattended(system, state, rules, luck, system.sensible(state, rules, luck))
        state = decision.state
        if not state.conflict and (outcome := system.summary(state)["outcome"]):
            return _ended(system, _last_moment(before, decision.events), outcome["result"])
    if not state.conflict:
        raise CompanionError("This scenario leads to no conflict. Give it characters, and a foe or a `conflict`.")
    return _ended(system, state, "unfinished")


def _last_moment(state: Any, events: tuple[Event[Any], ...]) -> Any:
    """The state before the conflict's end, which may heal harm or bring back those who fled."""
    last = state
    for event in events:
        state = event.apply(state)
        last = state if state.conflict else last
    return last


def _ended(system: "System[Any, Any]", state: Any, result: str) -> Bout:
    players = (actor for actor in system.stage(state).cast if actor.player)
    conditions = tuple(CONDITIONS["dead" if actor.status == "dead" else actor.standing or "fresh"] for actor in players)
    return Bout(result, (system.summary(state)["conflict"] or {}).get("round", 0), conditions)

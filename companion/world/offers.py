"""What is here, and what can be done with it."""

from collections.abc import Callable, Iterator
from itertools import islice, zip_longest

from companion.engine.command import Command
from companion.engine.text import listed
from companion.world.asking import elsewhere
from companion.world.attempts import approaches_here
from companion.world.entities import Approach
from companion.world.looking import Describe
from companion.world.moving import Go
from companion.world.state import WorldState
from companion.world.talking import Ask, raisable
from companion.world.things import Take

_MOST_OF_A_KIND = 6

Offer = tuple[Command, str]
"""A command, and some words for it that can follow "you could"."""


def offers(state: WorldState, attempt: Callable[[str, Approach], Command]) -> list[Offer]:
    """What has not been done here yet, one of each kind in turn. `attempt` gives the game's roll for an approach."""
    if not state.party:
        return []
    who, world = state.party[0].id, state.world
    things = [each for each in world.at(world.here, "thing") if not each.scenery]
    kinds: list[Iterator[Offer]] = [
        (
            (Ask(who, each.id, fact.topic), f"ask {state.in_prose(each.id)} about {fact.topic}")
            for each in state.company
            for fact in raisable(state, each)
            if not fact.known
        ),
        ((attempt(who, each), each.deed) for _, each in approaches_here(state) if not each.done),
        (
            (Describe(each.id), f"look at {each.name}") if each.fixed else (Take(who, each.id), f"take {each.name}")
            for each in things
            if not (each.fixed and each.seen)
        ),
        (
            (Go(each.id), f"go to {each.name}")
            for each in elsewhere(state)
            if each.description or each.approaches or world.at(each.id, "person", "foe")
        ),
    ]
    rounds = zip_longest(*(islice(kind, _MOST_OF_A_KIND) for kind in kinds))
    return [offer for each in rounds for offer in each if offer]


def suggestion(offered: list[Offer]) -> str:
    """One of each kind."""
    kinds: dict[type, str] = {}
    for command, words in offered:
        kinds.setdefault(type(command), words)
    return f"You could {listed(kinds.values(), 'or')}."


def label_of(state: WorldState, command: Command) -> tuple[str | None, str] | None:
    """For a button: who would do one of these offers, and a few words for it."""
    match command:
        case Ask(who, person, topic):
            return state.name(who), f"Ask {state.name(person)} about {topic}"
        case Take(who, thing):
            return state.name(who), f"Take {state.name(thing)}"
        case Describe(subject):
            return None, f"Look at {state.name(subject)}"
        case Go(place):
            return None, f"Go to {state.name(place)}"
    return None

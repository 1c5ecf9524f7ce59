"""What can be done with the world by tapping: with each thing in the scene, and with the notebook."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, get_args

from companion.engine import dials as d
from companion.engine.command import Command
from companion.engine.requests import Request
from companion.world.asking import elsewhere
from companion.world.entities import SETTING, Entity
from companion.world.ideas import Ideas, Suggest
from companion.world.looking import Describe
from companion.world.moving import Go
from companion.world.notebook import Journal, OpenThread
from companion.world.notes import Note, Reveal
from companion.world.oracles import AskOracle, Likelihood
from companion.world.state import WorldState
from companion.world.talking import Ask, Tell, raisable
from companion.world.things import Drop, Hand, Show, Take

_MOST_WAYS = 24
_NOTED = {"person": "A person", "place": "A place", "thing": "A thing"}

WRITING: tuple[tuple[str, Command], ...] = (
    ("Ask the oracle", AskOracle()),
    ("Add a note", Note("")),
    ("Open a thread", OpenThread("")),
    ("Write in the journal", Journal("")),
)

PROMPTS: tuple[tuple[str, Request], ...] = (
    ("Three ideas", Ideas()),
    ("Describe", Suggest("description")),
    ("A line for", Suggest("line")),
    ("A complication", Suggest("complication")),
    ("A consequence", Suggest("consequence")),
    ("Names", Suggest("name")),
    ("What happens next", Suggest("next")),
    ("An opening", Suggest("opening")),
    ("A closing", Suggest("closing")),
    ("Last time", Suggest("last time")),
)


def in_view(state: WorldState) -> list[Entity]:
    """The place, the others and the things in it, what the party carries, and the ways on."""
    world = state.world
    carried = [thing for each in state.party for thing in world.at(each.id, "thing")]
    here = [world.place] if world.place else []
    return [*here, *state.company, *world.at(world.here, "thing"), *carried, *elsewhere(state)[:_MOST_WAYS]]


def deeds(state: WorldState, entity: Entity) -> Iterator[tuple[str, Command]]:
    """A deed that anyone could do is in the name of the first of the party."""
    if entity.kind == "place":
        yield ("Look around", Describe(entity.id)) if entity.id == state.world.here else ("Go there", Go(entity.id))
        return
    yield "Look", Describe(entity.id)
    party = [each.id for each in state.party]
    if not party:
        return
    if entity.speaks:
        for fact in raisable(state, entity):
            yield f"Ask {'again ' * fact.known}about {fact.topic}", Ask(party[0], entity.id, fact.topic)
        yield "Ask about", Ask(party[0], entity.id)
        yield "Tell", Tell(party[0], entity.id, "")
    elif entity.at in party and entity.at:
        for other in _others(state, entity.at)[:1]:
            yield "Show", Show(entity.at, entity.id, other.id)
            yield "Give", Hand(entity.at, entity.id, other.id)
        yield "Drop", Drop(entity.at, entity.id)
    elif not (entity.fixed or entity.scenery):
        yield "Take", Take(party[0], entity.id)


def is_anyones(command: object) -> bool:
    return isinstance(command, Ask | Tell | Take)


def is_whole(command: object) -> bool:
    """It has dials, but a button that names its topic needs none."""
    return isinstance(command, Ask) and bool(command.topic)


def secrets(state: WorldState) -> Iterator[tuple[str, Command]]:
    """What the GM could reveal here."""
    hidden_places = (each for each in state.world if each.kind == "place" and each.audience == "gm")
    for entity in (*state.world.scene, state.world[SETTING]):
        if entity.audience == "gm":
            yield f"That {entity.name} is here.", Reveal(entity.name)
        yield from ((entity.stated(fact), Reveal(fact.text)) for fact in entity.facts if fact.audience == "gm")
    yield from ((f"The way to {each.name}.", Reveal(each.name)) for each in list(hidden_places)[:_MOST_WAYS])


def dials(state: WorldState, command: Any) -> Iterator[d.Turnable]:
    def put(field: str) -> d.Setter:
        return lambda value: replace(command, **{field: value})

    in_reach = (each.name for each in in_view(state)) if isinstance(command, Note | Suggest) else ()
    match command:
        case Ask(topic=topic):
            yield d.text("topic", "About", topic, put("topic"))
        case Tell(text=text):
            yield d.text("text", "Tell them (that …)", text, put("text"))
        case Hand(who, _, to) | Show(who, _, to):
            yield d.one("to", "To", to, {each.id: each.name for each in _others(state, who)}, put("to"))
        case AskOracle(question, likelihood):
            yield d.text("question", "A question with a yes or a no", question, put("question"))
            odds = {each: each.capitalize() for each in get_args(Likelihood)}
            yield d.one("likelihood", "A yes is", likelihood, odds, put("likelihood"))
        case Note(name, note, kind=kind):
            yield d.text("name", "About", name, put("name"), in_reach)
            yield d.one("kind", "If that is new, it is", kind, _NOTED, put("kind"))
            yield d.text("note", "Note", note, put("note"))
        case Suggest("description", subject):
            yield d.text("subject", "What (or leave it empty, for the place)", subject, put("subject"), in_reach)
        case Suggest("line", subject, about):
            yield d.text("subject", "Who speaks", subject, put("subject"), (each.name for each in state.company))
            yield d.text("about", "About what, or in what mood", about, put("about"))
        case OpenThread(text) | Journal(text):
            yield d.text("text", "Words", text, put("text"))


def _others(state: WorldState, who: str) -> list[Entity]:
    return [each for each in (*state.company, *state.party) if each.id != who]

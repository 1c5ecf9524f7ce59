"""What a journey is for, or who is brought along: "I nip back to the shed for the rope"."""

import re
from collections.abc import Iterator

from companion.language.addressing import listeners
from companion.language.candidates import Candidate
from companion.language.exploring import just
from companion.language.readings import Several
from companion.language.scan import Scan
from companion.world.entities import Entity
from companion.world.moving import Go, Put

_FETCHING = re.compile(r"(?i)\b(?:for|(?:and|to) (?:get|take|grab|fetch|collect|pick up))(?: the| my| that)? $")
INVITATION = re.compile(
    r"(?i)(?<!not )(?<!n't )\b(?:(?:come|(?:mind|fancy|about) coming) (?:along|with (?:me|us))"
    r"|(?:to|you|please) (?:follow|join|accompany) (?:me|us))\b"
)
_BRINGING = re.compile(r"(?i)\b(?:takes?|brings?|leads?|walks?|escorts?)(?: the)? $")


def with_its_purpose(scan: Scan, journey: Candidate, going: str) -> Several | None:
    world = scan.state.world
    for mention in scan.mentions:
        entity, before = world.entities.get(mention.id), scan.line[: mention.start]
        if entity and entity.kind == "thing" and entity.at in journey.about and _FETCHING.search(before):
            return Several((going, f"take {entity.name}"))
        if entity and entity.kind == "person" and entity.at == world.here and _BRINGING.search(before):
            if mention.after in ("with", "along", "to", "back") and not entity.follows and _may_lead(scan, entity):
                return Several((f"{entity.name} comes along", going))
    return None


def invitations(scan: Scan) -> Iterator[Candidate]:
    """ "Ada, will you come with me?" The story is the solo player's or the GM's, so she does."""
    for person in listeners(scan) if INVITATION.search(scan.line) else ():
        if person.kind == "person" and not person.follows and _may_lead(scan, person):
            made = Put(person.id, along=True)
            yield Candidate("bring", ("go", "ask"), just(made), about=(person.id,), cost="free")


def and_then_away(scan: Scan, invitation: Candidate) -> Several | None:
    """ "Come along, Parson, we're going to the lime kiln"."""
    world = scan.state.world
    places = [it.id for it in scan.mentions if it.kind == "place" and it.before == "to" and it.id != world.here]
    if len(places) != 1:
        return None
    return Several((f"{world[invitation.about[0]].name} comes along", scan.situation.wording(Go(places[0]))))


def _may_lead(scan: Scan, person: Entity) -> bool:
    """Whoever a case has placed somewhere stays there."""
    allowed = scan.situation.private or scan.situation.mode == "solo"
    return allowed and not person.origin and scan.state.world.in_reach(person)


def whom_there(scan: Scan, made: object) -> str:
    """A player may know a place only as where somebody is."""
    people = scan.state.world.at(made.place, "person")[:1] if isinstance(made, Go) else []
    return "".join(f"to see {each.name}" for each in people if each.origin or scan.mention_of(each.id))

"""The candidates that every game has: looking, asking, going, handling things, and fiction."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeVar

from companion.engine import requests
from companion.engine.command import Command
from companion.engine.requests import Request
from companion.engine.text import words_in
from companion.language.addressing import A_DEED, interlocutor, is_addressed, is_put_to, is_speech, listeners
from companion.language.candidates import Candidate, Cost
from companion.language.clause import Clause
from companion.language.scan import QUOTATION, Scan
from companion.world.asking import YES_OR_NO, Carried, Known, Wants, Ways, WhoIsHere, Wonder, elsewhere
from companion.world.attempts import approaches_here, is_an_account
from companion.world.entities import AWAY, SETTING, Approach, Entity, Fact
from companion.world.fiction import Narrate
from companion.world.looking import Describe, is_the_place, written_of
from companion.world.moving import Go, Put, SetPlace
from companion.world.talking import Ask, Tell, raisable
from companion.world.things import Drop, Hand, Show, Take

Attempt = Callable[[Clause, str, Entity, Approach, str], Command]
"""A game's roll for an approach, by whom and with which skill."""

Made = TypeVar("Made", bound=Command | Request)

_MOST = 30
"""Of each kind, beside those that the line names."""
_LOOKED_AT = re.compile(
    r"\b(?:look|peer|glanc|star|gaz|squint|peek)\w* (?:\w+ly |up |down )?(?:at|into|in|under|behind|over) (.+)"
    r"|\b(?:examin|inspect|describ|stud[iy]|search)\w* (.+)|what (?:does|do) (.+?) look like",
    re.IGNORECASE,
)
_A_PERSON = re.compile(r"(?i)\b(?:\w*(?:man|er|[^o]or|ess|ist|ant|ian)|girl|boy|lad|lady|kid|child|guy|chap|host)\b")
_GONE_TO = re.compile(
    r"\b(?:to|into|towards?|for|enter|visit) (the [\w' -]{3,40}?)(?= to | and |[.,!]|$)", re.IGNORECASE
)
REGRET = re.compile(
    r"^(?:(?:no+|wait|oops|oh|argh|hang on)\W+)+(?:I (?:did ?n['’]?o?t|never) (?:want|mean|say)"
    r"|that(?:['’]?s| is| was) not what I)\b",
    re.IGNORECASE,
)
_TAKEN_BACK = re.compile(
    r"\b(?:undo|ctrl.z|rewind|(?:scratch|strike) (?:that|the last)"
    r"|(?:take|roll) (?:that|it|(?:the|that) last \w+) back)\b|" + REGRET.pattern,
    re.IGNORECASE,
)
_TOLD = re.compile(
    r"\b(?:(?:tell|told|inform|warn)\w* (?:\S+ ){1,4}?|lets? (?:\S+ ){1,4}?know |explains? (?:to (?:\S+ ){1,3}?)?)"
    r"((?:that|about|how|what|why|(?:not |never )?to|(?:I|we|it|there)(?:['’]?(?:s|m|ll|re|ve|d))?) .+)",
    re.IGNORECASE,
)
_ANOTHER_DEED = re.compile(r",? and (?:then )?(?:give|hand|offer|pat|hug|walk|turn|ask)s? |, (?:and |then )+I ")
_OF_A_WAY = re.compile(r"(?i)\b(?:I|we|ways?|exits?|\w+where|places?|leads?|go|get|out)\b")
_ABOUT = re.compile(r"(?i)\b(?:about|regarding) ([^.?!]+)")
_A_QUESTION = re.compile(r"(?i)\b((?:if|whether|what|who|where|when|why|how) .+)")
_HANDING = re.compile(
    r"(?i)\b(?:g[ia]v|hand(?:s|ed|ing)?\b|pass|toss|thr[oe]w|chuck|lob|slip|slid|press|offer|lend|loan|return|entrust"
    r"|present|deliver|surrender|donat|pay|leave|yours\b|let\w* (?:\S+ ){1,3}(?:have|keep|take|hold)|here\W"
    r"|hold\w* out)(?!\w* me\b)"
)


def candidates(scan: Scan, attempt: Attempt) -> Iterator[Candidate]:
    yield from _questions(scan)
    if not scan.bystander or scan.clause.asks or "i" in scan.words:
        yield from _facts(scan)
        yield from _looks(scan)
    if scan.bystander:
        yield from _errands(scan, scan.bystander)
        yield from _handling(scan, scan.bystander)
    elif scan.state.party:
        yield from _talk(scan)
        yield from _journeys(scan)
        for who in scan.doers("player"):
            yield from _handling(scan, who)
            yield from _approaches(scan, who, attempt)
    if not (scan.situation.private and scan.line.endswith("?") and scan.is_hedged):  # a GM's question is no story
        yield Candidate("fiction", ("fiction", "note", "talk", "yes", "no"), just(told(scan)), cost="free")


def told(scan: Scan) -> Narrate:
    who = scan.implied if {"i", "my", "me"} & set(scan.words) or not scan.line[:1].isupper() else ""
    return Narrate(scan.line, who or None)


def just(made: Made) -> Callable[[Clause, str], Made]:
    return lambda clause, skill: made


def by(who: str, make: Callable[[str], Command]) -> Callable[[Clause, str], Command]:
    """Who does it is asked only if this reading is the one."""
    return lambda clause, skill: make(who or clause.actor())


def names_of(entity: Entity) -> tuple[str, ...]:
    return (entity.name, *entity.aliases[:4])


def _free(family: str, made: Command | Request, *kinds: str) -> Candidate:
    return Candidate(family, (family, *kinds), just(made), cost="free")


def _questions(scan: Scan) -> Iterator[Candidate]:
    players = scan.named("player")
    someone = next(iter(players), scan.implied) or None
    yield _free("who", WhoIsHere())
    if not YES_OR_NO.match(scan.line) or (elsewhere(scan.state) and _OF_A_WAY.search(scan.line)):
        yield _free("exits", Ways())
    yield _free("carried", Carried(someone if players or "we" not in scan.words else None))
    yield _free(
        "known",
        Known(next(iter(scan.named("person", "place", "thing", "foe")), None) if "about" in scan.words else None),
    )
    yield _free("recap", requests.Simple("recap"))
    yield _free("hint", requests.Simple("hint"))
    yield _free("rules", requests.RuleQuestion(scan.line))
    owner = next(iter(scan.named("player", "foe", "tag")), scan.implied if {"i", "my", "me"} & set(scan.words) else "")
    foes = [each for each in scan.state.company if each.kind == "foe" and {"she", "he", "it"}.intersection(scan.words)]
    owner = owner or (foes[0].id if len(foes) == 1 and getattr(scan.state, "conflict", None) else "")
    owner = "" if {"time", "tension", "pressure", "rounds"}.intersection(scan.words) else owner  # on nobody's sheet
    yield _free("sheet", requests.Status(scan.clause.name(owner) if owner else None))
    yield Candidate(
        "undo", ("undo",), just(requests.Simple("undo")), cost="costly", own_words=bool(_TAKEN_BACK.search(scan.line))
    )
    for each in islice(scan.entities("person", "foe"), _MOST):
        yield Candidate("wants", ("wants",), just(Wants(each.id)), None, (each.id,), names_of(each), cost="free")


def _facts(scan: Scan) -> Iterator[Candidate]:
    world = scan.state.world
    if not re.search(r"(?i)\bdo (?:i|we) know\b", scan.line):  # no oracle can tell them that
        yield _free("wonder", Wonder(scan.question or scan.line))
    owners = [*scan.entities("place", "person", "thing", "foe", "character")[: 2 * _MOST], world[SETTING]]
    of_a_roll = scan.named("player") or {"i", "we"}.intersection(scan.words)
    latest = [each for each in map(world.entities.get, scan.situation.focus) if each and each not in owners]
    for entity in (*owners, *(each for each in latest if each.at != AWAY)):
        near = world.in_reach(entity)
        facts = [
            fact for fact in entity.facts if fact.audience == "table" and (fact.known or (near and not fact.topic))
        ]
        for fact in [each for each in facts if of_a_roll or each.passing or not is_an_account(each)][-_MOST:]:
            made = Wonder(scan.question or scan.line, entity.id, fact.text)
            yield Candidate(
                "fact", ("wonder",), just(made), None, (entity.id,), names_of(entity), (fact.text,), cost="free"
            )


def looked_at(scan: Scan) -> str:
    """The words for whatever the line plainly examines."""
    found = _LOOKED_AT.search(scan.line)
    return re.split(r"[,.?!]| and ", found[1] or found[2] or found[3])[0] if found else ""


def is_somebody(scan: Scan) -> bool:
    return bool(_A_PERSON.search(looked_at(scan)))


def _looks(scan: Scan) -> Iterator[Candidate]:
    world = scan.state.world
    place = world.place
    details: tuple[str, ...] = (place.description,) if place and place.description else ()
    about, names = ((place.id,), names_of(place)) if place else ((), ())
    words = looked_at(scan)
    if not _is_yes_or_no(scan, " ".join(details)):
        part = words if not is_the_place(scan.state, words) and written_of(scan.state, words) else ""
        yield Candidate("around", ("around", "look"), just(Describe(part)), None, about, names, details, cost="free")
    for each in scan.entities("person", "thing", "foe", "character", "place")[: 2 * _MOST]:
        if each is not place:
            details = tuple(filter(None, [each.description]))
            signs = (each.kind, *["far"] * (not world.in_reach(each)))
            yield Candidate(
                "look",
                ("look",),
                just(Describe(each.id)),
                None,
                (each.id,),
                names_of(each),
                details,
                cost="free",
                signs=signs,
            )
    if words:
        yield Candidate("glimpse", ("look",), just(Describe(words)), cost="free")


def _is_yes_or_no(scan: Scan, description: str) -> bool:
    """A yes or no that a look around would not answer."""
    words = {word for word in scan.words if len(word) > 3}
    looking = words & {*words_in(description), "anything", "around", "here", "describe"} or "see" in scan.words
    return scan.clause.asks and bool(YES_OR_NO.match(scan.line)) and not looking


def _talk(scan: Scan) -> Iterator[Candidate]:
    """It matters little who asks, so that is never asked."""
    subjects = [each.id for each in scan.mentions if each.kind == "player" and each.is_subject]
    who = next(iter(subjects), scan.implied) or scan.state.party[0].id
    question = _without_vocatives(scan, scan.question)
    asked = _ABOUT.search(scan.line) or _A_QUESTION.search(question or scan.line)
    topic = (asked[1] if asked else question).strip(' "”.?!')
    topic = topic[:1].lower() + topic[1:] if YES_OR_NO.match(topic) or _A_QUESTION.match(topic) else topic
    quoted = QUOTATION.search(scan.line)
    news = _ANOTHER_DEED.split(found[1])[0] if (found := _TOLD.search(scan.line)) else quoted[0] if quoted else ""
    unspoken = scan.situation.private or scan.clause.asks or A_DEED.search(scan.line)
    remark = is_speech(scan) or (interlocutor(scan) and not unspoken)
    news = news or f"“{scan.line}”" * bool(remark and "?" not in scan.line)
    for person in islice(listeners(scan), _MOST):
        about, signs = (person.id,), ("far",) * (not scan.state.world.in_reach(person))
        for fact in raisable(scan.state, person, scan.line)[:_MOST]:
            made = just(Ask(who, person.id, fact.topic))
            own = (*signs, *_bearings(scan, person, fact), *["heard"] * fact.known)
            yield Candidate("ask", ("ask",), made, None, about, (fact.topic,), (fact.text,), cost="free", signs=own)
        if person.kind == "person" or is_put_to(scan):
            signs = (*signs, "bare" if not topic else "topic", *["mute"] * (not person.topics))
            yield Candidate("greet", ("ask",), just(Ask(who, person.id, topic)), None, about, cost="free", signs=signs)
            if news:
                yield Candidate(
                    "tell", ("tell",), just(Tell(who, person.id, news)), None, about, cost="free", signs=signs
                )


def _without_vocatives(scan: Scan, question: str) -> str:
    for name in (
        scan.line[it.start : it.end] for it in scan.mentions if it.kind == "person" and is_addressed(scan, it)
    ):
        question = re.sub(rf"^(?:\w+ )?{re.escape(name)}, |, (?:\w+ )?{re.escape(name)}(?=\?)", "", question)
    return question


def _bearings(scan: Scan, person: Entity, fact: Fact) -> Iterator[str]:
    """How an answer bears on whoever or whatever else the line names."""
    others = [
        it
        for key in scan.named("person", "foe", "place", "thing")
        if key != person.id and (it := scan.state.world.entities.get(key))
    ]
    topic, answer = (set(words_in(text)) - {"the", "of", "s"} for text in (fact.topic, fact.text))
    if any(each.is_called(fact.topic) for each in others):
        yield "its subject"
    elif any(each.words & topic for each in others):
        yield "in its subject"
    elif any(each.words & answer for each in others):
        yield "in its answer"
    elif any(each.speaks for each in others):
        yield "about another"


def _journeys(scan: Scan) -> Iterator[Candidate]:
    state, world = scan.state, scan.state.world
    signs = ("conflict",) * bool(getattr(state, "conflict", None))
    named = [each for each in scan.entities("place") if each.id != world.here and not each.fixed]
    lodgings = [world.entities.get(each.at or "") for each in scan.entities("person") if not world.in_reach(each)]
    places = {each.id: each for each in (*named, *elsewhere(state)[:_MOST], *lodgings) if each}
    for place in places.values():
        people = world.at(place.id, "person", "foe")[:6]
        sought = next((each.id for each in people if scan.mention_of(each.id) and not scan.mention_of(place.id)), None)
        known = (text for each in people for text in (*names_of(each)[:2], each.description))
        details = tuple(filter(None, (place.description, *known)))
        yield Candidate(
            "go",
            ("go",),
            just(Go(place.id)),
            None,
            (sought or place.id,),
            names_of(place),
            details,
            signs=(*signs, *["sought"] * bool(sought)),
        )
    if not (signs or scan.named("place", "person", "thing")) and (found := _GONE_TO.search(scan.line)):
        if scan.situation.mode == "solo" or scan.situation.private:
            yield Candidate("go anew", ("go",), just(SetPlace(found[1])), cost="costly")


def _errands(scan: Scan, person: str) -> Iterator[Candidate]:
    world = scan.state.world
    for place in (world[key] for key in scan.named("place") if key != world[person].at):
        yield Candidate("go", ("go",), just(Put(person, place.id)), None, (place.id,), names_of(place))


def _handling(scan: Scan, who: str) -> Iterator[Candidate]:
    state = scan.state
    others = [each for each in scan.entities("person", "foe", "character") if each.id != who][:8]
    others = [each for each in others if (it := scan.mention_of(each.id)) and it.after != "'s"] or others
    giving: Cost = "act" if _HANDING.search(scan.line) else "costly"
    for thing in scan.entities("thing")[:_MOST]:
        key, names, details = thing.id, names_of(thing), tuple(filter(None, [thing.description]))
        holder = state.world.entities.get(thing.at or "")
        own = thing.at == who if who else bool(holder and holder.kind == "character")
        signs = (
            *["fixed"] * thing.fixed,
            *["scenery"] * thing.scenery,
            *["far"] * (not state.world.in_reach(thing)),
            *["held"] * bool(holder and holder.speaks),
        )
        if not own:
            yield Candidate("take", ("take",), _taking(who, key), who, (key,), names, details, signs=signs)
            continue
        bearer = who or str(thing.at)
        yield Candidate("drop", ("drop",), just(Drop(bearer, key)), who, (key,), names, details)
        for other in others:
            about, handed = (key, other.id), just(Hand(bearer, key, other.id))
            yield Candidate("give", ("give",), handed, who, about, names, details, cost=giving, signs=(other.kind,))
            yield Candidate("show", ("show",), just(Show(bearer, key, other.id)), who, about, names, details)


def _taking(who: str, thing: str) -> Callable[[Clause, str], Command]:
    return by(who, lambda taker: Take(taker, thing))


def _approaches(scan: Scan, who: str, attempt: Attempt) -> Iterator[Candidate]:
    def rolled(entity: Entity, approach: Approach) -> Candidate:
        return Candidate(
            "approach",
            ("try", "attack", "study"),
            lambda clause, skill: attempt(clause, who or clause.actor(), entity, approach, skill),
            who,
            (entity.id,) * (entity.kind != "place"),
            (approach.deed,),
            skills={approach.skill: 1},
            own_words=not approach.done and scan.repeats(approach.deed),
            signs=(entity.kind, *["done"] * approach.done),
        )

    return (rolled(*pair) for pair in approaches_here(scan.state)[:_MOST])

"""Candidates that are not worth ranking, since they would only be the best of a bad lot."""

import re
from itertools import pairwise
from typing import TYPE_CHECKING

from companion.language import exploring
from companion.language.addressing import described, is_a_quoted_question, is_addressed, is_for_the_oracle, raises
from companion.language.candidates import Candidate
from companion.language.scan import Scan
from companion.language.tokens import content_of, stem_of, words_of
from companion.world.asking import YES_OR_NO

if TYPE_CHECKING:
    from companion.language.ranking.scoring import Ranking

_MOSTLY = 0.7
_HANDED = re.compile(r"(?i)\b(?:it|them|(?:this|these|that)(?= to\b| over\b|\W*$|[,.!]))\b")
_WHO_IS = re.compile(r"(?i)\bwho(?:['’]s| is) (?!s?he|that|this|it|t?here|in|about|around|\w+ing)(\w+)\?")
_PROMPTING = re.compile(r"(?i)\?|\b(?:tell|ask|about|know|wonder|hear|say|explain|what|who|why|how|where)")
_RECALLING = re.compile(r"(?i)\b(?:say|said|again|remind|told|tell|mention)")
_UNSPOKEN = ("look", "around", "glimpse", "wonder", "fact")
_LEAST_RETREAT = 0.15
"""How like giving in or running a line must be, without the words for it, for that to be offered."""
_UNLIKE = {"fact": 0.05, "ask": 0.02, "look": 0.01}
"""A deed that is less like a question or a look than this does not get its answer."""
_UNLOOKING = 0.15
"""The same for a look, in a line with none of these words."""
_LOOKING = re.compile(
    r"(?i)\b(?:look|nos[ei]|peer|peek|check|examin|inspect|open|search|see|read|stud|eye|glanc|watch)"
)
_WHAT_IT_IS = re.compile(r"(?i)\b(?:like|again|describe|says?|written|(?:what|who)(?:['’]?s| is| are))\b")
_ONLY_HELLO = re.compile(r"(?i)\b(?:says? (?:hello|hi|good \w+)(?: to [\w ]+)?|introduces? \w+sel(?:f|ves))\W*$")
_TAKING = re.compile(
    r"(?i)\b(?:t[ao]+k|grab|pick|pocket|get|keep|snatch|lift|collect|borrow|steal|swipe|bring|carr|stow|stuff|slip|tuck"
    r"|scoop|put|help|bag|mine|nab|nick|pinch|fetch|pull|yank)"
)
_LEAST_TAKING = 0.25
_LEAST_ATTACK = 0.3
_NO_GIFT = re.compile(r"(?i)\b(?:ready|at (?:him|her|it|them|his|its|their|the)|keep\w* (?:my|his|her|their|the))\b")


def is_relevant(candidate: Candidate, scan: Scan, ranking: "Ranking") -> bool:
    family, share = candidate.family, ranking.share(candidate.kinds)
    mention = next(filter(None, map(scan.mention_of, candidate.about)), None)
    if _is_far_fetched(candidate, scan, share):
        return False
    if family == "ask" and any(test(candidate, scan) for test in (_is_old_news, _is_about_another, _is_unheard_of)):
        return False
    if family in _UNSPOKEN and (is_a_quoted_question(scan) or _is_said_to_somebody(scan)):
        return False
    if family in ("look", "glimpse", "around") and _is_the_wrong_look(candidate, scan):
        return False
    if (family == "greet" or (family == "ask" and mention)) and is_for_the_oracle(scan):
        return False
    if family == "wonder" and _somebody_knows(scan):
        return False
    if family in ("greet", "ask") and (_has_better_words(candidate, scan) or _is_only_hello(candidate, scan)):
        return False
    if family == "fact" and (scan.asks_leave or _is_only_a_clue(candidate, scan)):
        return False
    if "done" in candidate.signs and not scan.says(*words_of(candidate.names[0])[-1:]):
        return False
    if family == "give" and candidate.cost == "costly" and not _could_be_a_gift(candidate, scan):
        return False
    if family in ("give", "show") and mention and mention.before == "with":
        return scan.says("present", "entrust", "provide", "leave")
    if family == "look" and not mention and exploring.looked_at(scan) and not scan.pronouns - {"it"}:
        return (
            "person" not in candidate.signs
            or bool(scan.shares(" ".join(candidate.details)))
            or exploring.is_somebody(scan)
        )
    if family == "give" and not _points_to_a_gift(candidate, scan):
        return False
    doing = scan.words[:1] == ["i"] or any(not each.start and each.kind == "player" for each in scan.mentions)
    spoken = bool(scan.quotes) and (family != "ask" or bool(_PROMPTING.search(scan.line)))
    if not (doing or family == "fact" or scan.asks_leave) or (scan.clause.asks and not scan.asks_leave) or spoken:
        return True
    if family == "look" and mention and mention.before == "with" and share < _MOSTLY:
        return False
    return share >= (_UNLOOKING if family == "look" and not _LOOKING.search(scan.line) else _UNLIKE.get(family, 0))


def _is_far_fetched(candidate: Candidate, scan: Scan, share: float) -> bool:
    """A fight is neither left nor begun, nor a thing carried off, by a line that hardly sounds like it."""
    if candidate.family == "take":
        return share < _LEAST_TAKING and not _TAKING.search(scan.line)
    if candidate.family in ("remove", "add foe") and scan.situation.mode == "solo" and not candidate.own_words:
        return "dismissal" not in candidate.signs and share < _MOSTLY
    if candidate.family == "wait":
        return scan.clause.asks and bool(scan.clause.first("asking", "what"))
    if candidate.family in ("yield", "flee"):
        return not candidate.own_words and share < _LEAST_RETREAT
    calm = candidate.family == "attack" and not getattr(scan.state, "conflict", None)
    return calm and share < _LEAST_ATTACK and not any(map(scan.mention_of, candidate.about))


def _is_said_to_somebody(scan: Scan) -> bool:
    near = {each.id for each in scan.state.company}
    return any(each.id in near and is_addressed(scan, each) for each in scan.mentions)


def _has_better_words(talk: Candidate, scan: Scan) -> bool:
    """Asked of "the noises at night", whoever has yet to speak of "the noises" neither shrugs nor strays."""
    person = scan.state.world[talk.about[0]]
    raised = any(raises(scan, it.topic) and not (it.known or person.is_called(it.topic)) for it in person.topics)
    return raised and not scan.shares(" ".join((*talk.names, *talk.details)))


def _is_only_hello(talk: Candidate, scan: Scan) -> bool:
    return talk.family == "ask" and bool(_ONLY_HELLO.search(scan.line))


def _is_the_wrong_look(look: Candidate, scan: Scan) -> bool:
    if meant := described(scan, exploring.looked_at(scan)):
        return look.about != (meant,)
    if look.family != "look":
        return False
    looker = scan.mention_of(look.about[0])
    if not looker and "person" in look.signs and scan.clause.asks and _is_raised(scan):
        return True  # "what donkey?" is not about the donkey girl
    looking = looker and looker.kind == "player" and not looker.start and _LOOKING.match(looker.after)
    return bool(looking and "self" not in scan.line) or _is_for_an_answer(look, scan)


def _is_for_an_answer(look: Candidate, scan: Scan) -> bool:
    """In the middle of a talk, "and what became of Frank?" does not want his photograph described again."""
    talking = any(each.kind == "person" and each.id in scan.situation.focus for each in scan.state.company)
    looking = _LOOKING.search(scan.line) or _WHAT_IT_IS.search(scan.line)
    return scan.state.world[look.about[0]].seen and scan.clause.asks and talking and not looking


def _could_be_a_gift(give: Candidate, scan: Scan) -> bool:
    """With no word for handing a thing over, whoever gets it must at least stand where a receiver does."""
    taker = scan.mention_of(give.about[1])
    placed = not (taker.is_subject or taker.before == "that") if taker else bool(scan.pronouns - {"it"})
    return placed and not _NO_GIFT.search(scan.line)


def _somebody_knows(scan: Scan) -> bool:
    """A solo player's question names a topic that somebody here has yet to be asked about, so it is for no oracle."""
    about_them = any(scan.mention_of(each.id) for each in scan.state.company)
    return scan.situation.mode == "solo" and not about_them and _is_raised(scan)


def _is_raised(scan: Scan) -> bool:
    return any(raises(scan, it.topic) for each in scan.state.company for it in each.topics if not it.known)


def _is_only_a_clue(fact: Candidate, scan: Scan) -> bool:
    """A discovery is no answer to a yes or no that it shares little with.

    Nor is what somebody has said, unless it has all of the question or is asked for again.
    """
    told = next((it for it in scan.state.world[fact.about[0]].facts if it.text == fact.details[0]), None)
    asked, closed = set(content_of(scan.question)), bool(YES_OR_NO.match(scan.question))
    shared = asked.intersection(content_of(f"{fact.names[0]} {fact.details[0]}"))
    if told and told.topic and not _RECALLING.search(scan.line):
        others = any(it.topic and not it.known for each in scan.state.company for it in each.topics)
        return shared < asked if closed else others and scan.situation.mode == "solo" and 2 * len(shared) <= len(asked)
    named = {stem for each in scan.mentions for stem in content_of(scan.line[each.start : each.end])}
    if closed and shared and shared <= named < asked and not scan.mention_of(fact.about[0]):
        return True  # it only names what is asked about
    return bool(told and told.secret) and closed and 2 * len(shared) < len(asked)


def _is_about_another(ask: Candidate, scan: Scan) -> bool:
    """The line asks about somebody of whom this answer says nothing, or names a topic that is somebody else's."""
    names = list[int]()
    if "about another" in ask.signs:
        names += [it.start for it in scan.mentions if it.id != ask.about[0] and it.after != "'s"]
    stranger = found[1] if (found := _WHO_IS.search(scan.line)) else scan.new_name
    if stranger and set(words_of(stranger)).isdisjoint(words_of(" ".join((*ask.names, *ask.details)))):
        start = scan.line.rfind(stranger)
        names += [start] * (not scan.mention_at(start))
    if any(re.search(r"(?i)\b(?:about|where|who)(?: is|['’]s)?(?: the)? $", scan.line[:at]) for at in names):
        return True
    return not scan.shares(f"{ask.names[0]} {ask.details[0]}") and any(
        raises(scan, fact.topic) and not scan.state.world[ask.about[0]].is_called(fact.topic)
        for each in scan.state.world.of_kind("person")[:30]
        for fact in each.topics
        if each.id != ask.about[0] and each.audience == "table"
    )


def _is_unheard_of(ask: Candidate, scan: Scan) -> bool:
    """What somebody has to say of a thing that the player carries waits until the line brings it up."""
    carried = (thing for each in scan.state.party for thing in scan.state.world.at(each.id))
    thing = next((each for each in carried if each.is_called(ask.names[0])), None)
    return bool(
        thing
        and scan.clause.asks
        and not (
            scan.shares(f"{ask.names[0]} {ask.details[0]}") or scan.mention_of(thing.id) or _HANDED.search(scan.line)
        )
    )


def _is_old_news(ask: Candidate, scan: Scan) -> bool:
    """What has been heard is told again only for its own name: "the staff door" is not "the missing staff"."""
    heard = any(fact.known and fact.topic == ask.names[0] for fact in scan.state.world[ask.about[0]].topics)
    ends = (word for word, after in pairwise((*scan.words, "")) if after in ("", "at", "in", "on", "from"))
    named = not set(map(stem_of, ends)).isdisjoint(content_of(ask.names[0]))
    return heard and not (named or "its subject" in ask.signs or scan.says("again", "repeat"))


def _points_to_a_gift(give: Candidate, scan: Scan) -> bool:
    """An appeal to somebody is no offer of whatever happens to be carried."""
    named = scan.mention_of(give.about[0]) or scan.shares(give.names[0])
    return bool(named or give.own_words or _HANDED.search(scan.line))

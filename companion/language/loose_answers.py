"""An answer that comes inside a sentence: "she is quick as a cat, so react", "Mighty Blow sounds like her"."""

import re

from companion.engine.questions import Choice, Text
from companion.language import answers
from companion.language.clause import Clause
from companion.language.scan import Scan
from companion.language.tokens import content_of, tokens_of

YES_AND = re.compile(r"(?:yes|yeah|yep|ok|okay|sure)\b[,.!]? (?:and|but|plus)\b,? (.+)", re.IGNORECASE)
_NAMING = re.compile(
    r"(?i)^(?:let['’]s )?(?:(?:her|his|their|my|the) name(?: is|['’]s)|(?:s?he['’]s|s?he is|I['’]m) called"
    r"|call (?:her|him|them|me)) (?:just )?"
)
_BEFORE_IT = re.compile(
    r"(?i)^(?:(?:hm+|um|ok|okay|ooh|oh|well|right|so|definitely|probably|obviously|maybe|just)\b\W+)*"
    r"(?:(?:I['’]ll|I['’]d|I will|let['’]s|we['’]ll) (?:take|have|say|pick|choose|like|go (?:with|for))"
    r"|(?:I(?:['’]d)? (?:want|like) (?:her|him|them) to|(?:s?he|they) should) be (?:\w+ ){1,2}?(?:at|in|with)"
    r"|(?:give|make) (?:her|him|them|me|it)|I (?:pick|choose|want|think)"
    r"|(?:s?he|I|they)(?:['’](?:s|m|re)| is| am| are) (?:\w+ ){1,2}?(?:at|in|with))?\b ?"
)
_AFTER_IT = re.compile(
    r"(?i),? (?:obviously|obv|of course|definitely|naturally|please|I (?:think|guess|suppose|reckon)"
    r"|(?:sounds|seems) (?:like (?:her|him|them|me)|\w+)|(?:suits|fits)(?: \w+)?)\W*$"
)
_FULL_STOP = re.compile(r"(?<=\w{3})[.!]+$|(?<=\b[A-Z][a-z])(?<![JS]r)[.!]+$")
_DISMAY = re.compile(r"(?i)^oh,? no+\W+(?=\w)")
_PIECES = re.compile(r"[,.!;:–—]| - | (?:so|because|since) ")
_PLACES = ("first", "second", "third", "fourth", "last")
_FEW = 8
_LEANING = 0.4
_TALK = 0.3
_ALIKE, _AHEAD = 0.4, 0.12


def text_in(line: str, question: Text) -> str:
    """A sentence is kept whole. A name or a list loses the talk around it."""
    if question.about == "name":
        return name_in(line)
    if not question.brief:
        return line
    bare = _FULL_STOP.sub("", _AFTER_IT.sub("", _BEFORE_IT.sub("", line))) or line
    named = [each for each in question.among if _names(bare, each)]
    return named[0] if len(named) == 1 else bare


def _names(line: str, name: str) -> bool:
    """Not as part of a longer name, or with a subject of its own: "Specialty (rooftops)"."""
    words = re.escape(name.removeprefix("the "))
    return bool(re.search(rf"(?:^|\W[a-z'’]*\W|^(?:The|A) )(?i:{words})\b(?! ?[(:]| (?:of|in|for) | [A-Z]\w)", line))


def name_in(answer: str) -> str:
    """Without "call her", a sentence about her that follows, or a full stop that is no abbreviation's."""
    name = re.split(r"[,.] (?:and )?(?=(?i:s?he|they|I)\b)", _NAMING.sub("", answer))[0]
    return _FULL_STOP.sub("", _AFTER_IT.sub("", name))


def without_dismay(line: str) -> str:
    """ "Oh no!" before an answer is no part of it."""
    return _DISMAY.sub("", line)


def pieces_of(line: str) -> list[str]:
    return [piece for each in _PIECES.split(line) if (piece := each.strip())]


def deed_in(clause: Clause, choice: Choice) -> str | None:
    """A yes or a no by the very thing that is asked: "I defy fate", "I won't counter"."""
    asked = set(content_of(choice.text))
    marks = [mark for mark in clause.all("option", "yes") if mark.tokens[0].stem in asked]
    found = {"yes" if clause.live(mark) and clause.before(mark).text != "no" else "no" for mark in marks}
    plain = not clause.first("elsewhen") and "?" not in clause.line
    return found.pop() if len(found) == 1 and plain and any(it.name == "yes" for it in choice.options) else None


def count_in(clause: Clause, options: list[str]) -> str:
    """At "how many of these?": "the first two", "the first and the third", "all of them"."""
    if not all(map(str.isdigit, options)) or len(clause.said) > _FEW or "?" in clause.line:
        return ""
    words = [mark.text for mark in clause.said]
    numbers = [mark.senses["number"] for mark in clause.all("number")]
    picked = [word for word in words if word in _PLACES]
    if "all" in words and not (picked or "but" in words or "except" in words):
        return options[-1]
    return "" if "all" in words or not picked else str(numbers[0] if len(numbers) == len(picked) == 1 else len(picked))


def all_but(clause: Clause, choice: Choice) -> str | None:
    """The one option that is left when the other is denied: "go for it, no defending"."""
    names = [each.name for each in choice.options]
    marks = [mark for mark in clause.all("option") if mark.senses["option"] in names]
    before = {clause.before(mark).text for mark in marks}
    denied = marks and all(not clause.live(mark) or before == {"no"} for mark in marks)
    left = set(names) - {mark.senses["option"] for mark in marks}
    return left.pop() if denied and len(left) == 1 and "yes" not in names and "?" not in clause.line else None


def option_like(clause: Clause, choice: Choice) -> str | None:
    """A yes or a no in other words, or the option that is clearly nearest in its words or its meaning."""
    from companion.language.ranking.scoring import Ranking

    encoder, names = clause.situation.encoder(), [option.name for option in choice.options]
    opening = clause.vocabulary.marks(tokens_of("".join(pieces_of(clause.line)[:1])), answering=True)
    if (answer := answers.yes_or_no(opening)) in names:
        return answer
    if "yes" in names and next((it.text for it in opening if it.text == "yes" or not it.has("filler")), "") == "yes":
        return "yes"
    kinds = Ranking(Scan(clause), encoder).kinds
    if "yes" in names:
        plain = max(("yes", "no"), key=kinds.__getitem__)
        leaning = kinds[plain] >= _LEANING and kinds[plain] > 4 * min(kinds["yes"], kinds["no"])
        return plain if leaning and not choice.grave else None
    texts = {each.name: (each.name, f"{each.name}: {each.effect}") for each in choice.options}
    shared = {name: _shared(clause.line, texts[name][1]) for name in names}
    sharing = [name for name in names if shared[name] == max(shared.values()) > 0]
    if len(sharing) == 1 and choice.otherwise is None and not clause.first("negation") and not clause.asks:
        return sharing[0]
    if not encoder or len(names) < 2 or kinds["talk"] > _TALK:
        return None
    said = encoder.vector(clause.line.lower())
    likeness = sorted((max(float(said @ encoder.vector(text)) for text in texts[name]), name) for name in names)
    (second, _), (best, name) = likeness[-2:]
    return name if best >= _ALIKE and best - second >= _AHEAD else None


def _shared(line: str, text: str) -> int:
    """A word may be part of a longer one, as "quick" is of "quickness"."""
    stems = content_of(text)
    return sum(any(it == said or (len(said) > 4 and it.startswith(said)) for it in stems) for said in content_of(line))


def head_and_tail(line: str) -> tuple[str, str]:
    head, *tail = re.split(r",? but |[,!]| - |[–—]|(?<=^\d) (?=and |with |spend)", line, maxsplit=1)
    return head.strip(), "".join(tail).strip()

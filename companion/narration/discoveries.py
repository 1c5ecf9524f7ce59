"""What the table has learned, retold away from where it was found."""

import re
from collections.abc import Sequence

from companion.language.tokens import content_of
from companion.narration import grammar
from companion.narration.moments import Moment, noun_for, place_nouns, thing
from companion.narration.passage import Passage
from companion.narration.word_lists import word_lists
from companion.narration.writer import Writer

_HERE = re.compile(r"(?:\b(?:(from|near|of|to|under|past|through|beneath)|in|down|up|out) )?\bhere\b")


def distinct(learned: Sequence[str]) -> list[str]:
    """Without whatever another says in full: "The will was forged", beside "Mara forged the will"."""
    stems = {text: set(content_of(text)) for text in learned}
    return [text for text, own in stems.items() if not any(own < other for other in stems.values())]


def tell(writer: Writer, learned: Sequence[str]) -> None:
    """Each says what it is about. One of several sentences, or with speech, is not made part of another."""
    for at, written in enumerate(learned):
        text, about = _anchored(written, writer.passage)
        if not writer.is_allowed(text):
            continue
        order = "first" if not at else "last" if at == len(learned) - 1 else "second" if at == 1 else ""
        clause = _as_a_clause(text, writer.passage)
        pool = "recap-source" if about.nouns else "recap-learned"
        if clause and writer.say((pool, about.tagged(order).with_noun("text", thing(clause)))):
            continue
        writer.say(("recap-source-alone", about))
        for sentence in filter(writer.is_new, grammar.sentences(text)):
            writer.quote(sentence, outcome=True)


def _anchored(text: str, passage: Passage) -> tuple[str, Moment]:
    """With its place for "here", and with what must be named beside it if it names nothing itself."""
    alone = Moment(frozenset(), {})
    if not (source := passage.brief().sources.get(text)):
        return text, alone
    name, words = source.actor.name, set(content_of(text))
    if source.kind == "place":
        nouns = place_nouns(name, passage)
        if nouns and _HERE.search(text):
            return _HERE.sub(lambda it: f"{it[1]} {nouns['place'].name}" if it[1] else nouns["there"].name, text), alone
        opening = text.split()[:3]
        named = opening[0].lower() in _names(passage) or any(word.istitle() for word in opening[1:])
        if named or words.intersection(content_of(f"{name} {source.deed}")):
            return text, alone
        return text, Moment(frozenset(), {"aim": thing(source.deed)} if source.deed else nouns)
    if words.intersection(content_of(name)):
        return text, alone
    noun = thing(name) if source.kind == "thing" else noun_for(source.actor, passage)
    return text, Moment(frozenset(), {"subject": thing(noun.name)})


def _as_a_clause(text: str, passage: Passage) -> str:
    """Empty unless its first word is known to keep its capital, or to lose it, in the middle of a sentence."""
    first, known = re.split(r"[ ,'’]", text)[0], word_lists()
    if len(grammar.sentences(text)) > 1 or re.search(r'["“:?!]|^It (?:was agreed|turn|seems)', text):
        return ""
    if first == "I" or first.lower() in _names(passage) or re.match(r"(?:Mrs?|Ms|Dr|St)\b", first):
        return text.rstrip(".")
    common = known.is_grammar(first) or known.has(first, "determiners", "openers")
    return (text[0].lower() + text[1:]).rstrip(".") if common else ""


def _names(passage: Passage) -> set[str]:
    brief = passage.brief()
    actors = (*passage.stage.cast, *(each.actor for each in (*brief.people, *brief.absent, *brief.foes)))
    words = [word for each in actors for word in each.name.split() if word.istitle()]
    words += re.findall(r"(?<=[a-z,] )[A-Z][a-z]+", " ".join((brief.tale.premise, *brief.tale.learned)))
    return {word.lower() for word in words if not word_lists().is_grammar(word)}

"""Whatever is asked for by a noun: a toast, an inscription, an omen, a secret for somebody, a battle cry."""

import re
from collections.abc import Iterator
from itertools import chain

from companion.engine.text import capitalised
from companion.narration import grammar
from companion.narration.ideas import dialogue, sorts, turns
from companion.narration.ideas.cues import Cue, cue_in
from companion.narration.ideas.muse import Muse
from companion.world.ideas import Keep

_OF_A_SUBJECT = {
    "secret": "secret",
    "clue": "clue|hint",
    "quirk": "quirk|mannerism|habit|tic|tell",
    "motive": "motive|motivation|goal|want",
    "history": "history|backstory|background|past",
}
_WRITTEN = "note letter love-letter ransom-note diary-entry inscription epitaph graffiti notice poster headline".split()
_WRITTEN += "log-entry report text-message menu will".split()
_READ = {"inscription": r"label|plaque|stone|engrav|tag\b", "log-entry": "ledger|book|register|record|file"}
_SUNG = ("song", "lullaby", "nursery-rhyme")


def is_a_piece(words: str) -> bool:
    return bool(_aspect(words) or sorts.sort_named(words, "pieces") or sorts.sort_named(words, "intents"))


def pieces(muse: Muse) -> Iterator[Keep]:
    figure, form = muse.subject, _form(muse.about)
    if muse.about.startswith("the writing: "):
        form = next((each for each, words in _READ.items() if re.search(words, muse.about)), form)
        form = form if form in _WRITTEN else "note"
    speaker = figure if figure and figure.kind in ("person", "foe", "character") else None
    if (aspect := _aspect(muse.about)) and (figure or not form):
        return map(
            Keep, turns.bearing_on(muse, f"{aspect}-on", figure or next(iter(muse.brief.people), muse.brief.place))
        )
    if form:
        eerie = "eerie" in sorts.senses_in(muse.about) or bool(figure and sorts.sort_of(figure) in sorts.UNCANNY)
        rows = chain(muse.rows("eerie-piece", form) if eerie else (), muse.rows("piece", form))
        return (Keep(_said(muse, row, form) if speaker else row) for row in rows)
    if not (speaker := speaker or next(iter((*muse.brief.foes, *muse.brief.people)), None)):
        return iter(())
    said = re.search(r" (?:about|that|not to) .+?(?= (?:from|by) |$)", muse.about)
    cue = cue_in(said[0].strip(), speaker.actor) if said else Cue()
    return dialogue.spoken(
        muse,
        speaker,
        cue._replace(intent=sorts.sort_named(muse.about, "intents") or sorts.sort_in(muse.about, "intents")),
    )


def _form(words: str) -> str:
    """In a loose request, as in "can you do a jump scare", the noun may be anywhere."""
    if sorts.sort_named(words, "intents") and not sorts.sort_named(words, "pieces"):
        return ""
    return sorts.sort_named(words, "pieces") or sorts.sort_in(words, "pieces")


def _aspect(words: str) -> str:
    head = grammar.head_of(re.sub(r"^(?:\S+ )+?(?=(?:an?|some) )", "", words)).removesuffix("s")
    return next((aspect for aspect, nouns in _OF_A_SUBJECT.items() if head in nouns.split("|")), "")


def _said(muse: Muse, row: str, form: str) -> str:
    if not (muse.subject and row.startswith("“")) or form in _WRITTEN:
        return row
    noun = muse.noun(muse.subject)
    return capitalised(f"{noun.name} {grammar.agreeing('sing' if form in _SUNG else 'say', noun.plural)}, {row}")

"""Whatever is asked for by a noun: a toast, an inscription, an omen, a secret for somebody, a battle cry."""

import re
from collections.abc import Iterator
from itertools import chain

from companion.narration import grammar
from companion.narration.ideas import dialogue, sorts, turns
from companion.narration.ideas.cues import Cue, cue_in
from companion.narration.ideas.muse import Muse, in_turn
from companion.world.brief import Figure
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
_WRITTEN += ["book-entry", "label", "rules-list"]
_WRITING = "the writing: "
_READ = {"label": r"label|tag\b", "inscription": "plaque|stone|wall|door", "book-entry": "ledger|book|register|list"}
_ADDRESSED = "toast eulogy blessing curse prayer song poem epitaph headline legend prophecy speech announcement".split()
_WHOM = re.compile(
    r" (?:to|for|about|on) (?!say|read|the (?:road|local|paper))((?:the |[A-Z])[\w' -]+?)"
    r"(?=,| (?:from|by|at|with|to)\b|\W*$)"
)


def is_a_piece(words: str) -> bool:
    return bool(_aspect(words) or sorts.sort_named(words, "pieces") or sorts.sort_named(words, "intents"))


def pieces(muse: Muse) -> Iterator[Keep]:
    figure, form = muse.subject, _form(muse.about)
    if muse.about.startswith(_WRITING):
        read = (each for each, words in _READ.items() if re.search(words, muse.about))
        return map(Keep, muse.rows("piece", form if form in _WRITTEN else next(read, "note")))
    speaker = figure if figure and figure.kind in ("person", "foe", "character") else None
    if (aspect := _aspect(muse.about)) and (figure or not form) and form not in _ADDRESSED:
        return map(
            Keep, turns.bearing_on(muse, f"{aspect}-on", figure or next(iter(muse.brief.people), muse.brief.place))
        )
    if form:
        return _set_piece(muse, form, speaker)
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
    named, others = sorts.sort_named(words, "pieces"), [sign.sort for sign in sorts.signs_in(words, "pieces")]
    return others[-1] if named == "speech" else named or "".join(others[:1])


def _aspect(words: str) -> str:
    head = grammar.head_of(re.sub(r"^(?:\S+ )+?(?=(?:an?|some) )", "", words)).removesuffix("s")
    return next((aspect for aspect, nouns in _OF_A_SUBJECT.items() if head in nouns.split("|")), "")


def _set_piece(muse: Muse, form: str, speaker: Figure | None) -> Iterator[Keep]:
    """A toast "to" somebody or a blessing "for" them is about them, and is spoken only by whoever it is "from"."""
    eerie = "eerie" in sorts.senses_in(muse.about) or bool(speaker and sorts.sort_of(speaker) in sorts.UNCANNY)
    rows: Iterator[str] = chain(muse.rows("eerie-piece", form) if eerie else (), muse.rows("piece", form))
    if form in _ADDRESSED and (found := _WHOM.search(muse.about)):
        whom = muse.known(found[1])
        rows = in_turn(muse.rows("piece-on", form, nouns={"subject": muse.noun(whom)}), rows)
        speaker = None if speaker and speaker.name == whom.name else speaker
    spoken = speaker and form not in _WRITTEN
    return (Keep(dialogue.said_by(muse.noun(speaker), row, form) if speaker and spoken else row) for row in rows)

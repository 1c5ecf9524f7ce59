"""Whatever is asked for by a noun: a toast, an inscription, an omen, a secret for somebody, a battle cry."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from companion.narration import grammar
from companion.narration.ideas import dialogue, sorts, surroundings, turns
from companion.narration.ideas.cues import Cue, cue_in
from companion.narration.ideas.muse import Muse, in_turn
from companion.narration.moments import thing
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
_WRITTEN += ["book-entry", "label", "rules-list", "postcard", "warning-sign", "threatening-letter", "blackmail-letter"]
_WRITTEN += "resignation dismissal farewell-letter invitation telegram orders reference wanted-poster".split()
_WRITTEN += ["greeting-card", "memo", "recipe", "contract", "inn-sign", "missing-poster", "shopping-list"]
_WRITING = "the writing: "
_READ = {"label": r"label|tag\b", "inscription": "plaque|stone|wall|door", "book-entry": "ledger|book|register|list"}
_ADDRESSED = "toast eulogy blessing curse prayer song poem epitaph headline legend prophecy speech announcement".split()
_SPEECHES = [*_ADDRESSED, "formal-opening", "sermon", "monologue", "verdict", "proclamation", "wedding-vow", "oath"]
_MARKED = ("inscription", "notice", "warning-sign")
_MONUMENTS = ("door", "wall", "grave", "statue", "altar", "well", "fountain", "tower", "bridge", "rock", "sign")
_ON_A_THING = re.compile(r" (?:on|inside) (the [\w' -]+)$")
_WHOM = re.compile(
    r" (?:to|for|about|on) (?!say|read|the (?:road|local|paper))((?:the |[A-Z])[\w' -]+?)"
    r"(?=,| (?:from|by|at|with|to)\b|\W*$)"
)
_SUBJECT = re.compile(
    r" (about|concerning|regarding|warning of|on(?= [a-z]+$)|for(?!.* (?:about|that) )|that) "
    r"(?!wh\w+ |how |the (?:party|players)|them\b|me\b)([\w'’ -]{3,60}?)(?=,| (?:from|by|over the) |\W*$)"
)


def is_a_piece(words: str) -> bool:
    words = re.split(r" (?:outside|above|beside|under|left|found) ", words)[0]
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
    if named in ("letter", "note", "notice", "poster") and others[0] in _WRITTEN:
        return others[0]  # as in "a letter of resignation"
    if named == "speech":
        return next((each for each in reversed(others) if each in _SPEECHES), named)
    return named or "".join(others[:1])


def _aspect(words: str) -> str:
    head = grammar.head_of(re.sub(r"^(?:\S+ )+?(?=(?:an?|some) )", "", words)).removesuffix("s")
    return next((aspect for aspect, nouns in _OF_A_SUBJECT.items() if head in nouns.split("|")), "")


def _on_its_matter(muse: Muse, writer: Figure | None) -> Iterator[str]:
    """Of a letter "saying that he is ill", or "warning them about the mayor"."""
    found = re.search(r"\b(?:say|tell|warn|explain)ing .+", muse.about)
    cue = cue_in(found[0], (writer or sorts.stranger("the writer", speaks=True)).actor) if found else Cue()
    return muse.rows("written-on", cue.link, nouns={"news": thing(cue.words), "text": thing(cue.words)})


def _on_its_subject(muse: Muse, form: str) -> Iterator[str]:
    """Of a notice "about the lifeboats", a prayer "for rain" or an announcement "that the bar is shut"."""
    if not (found := _SUBJECT.search(muse.about)):
        return iter(())
    link, words = found[1] if found[1] in ("for", "that") else "about", found[2]
    if link == "that" and not re.match(r"(?:the|an?|all|there|[A-Z]\w+) ", words):
        return iter(())  # "a notice that hangs by the door"
    if link == "for" and (
        muse.known(words).kind not in ("thing", "place") or (form == "blessing" and words.startswith("the "))
    ):
        return iter(())
    foul = link == "about" and bool(sorts.weather_in(words) or "weather" in words)
    nouns = {"text": thing(words), "news": thing(words)}
    return chain(muse.rows("piece-weather", form * foul, nouns=nouns), muse.rows(f"piece-{link}", form, nouns=nouns))


def _set_piece(muse: Muse, form: str, speaker: Figure | None) -> Iterator[Keep]:
    """A toast "to" somebody or a blessing "for" them is about them, and is spoken only by whoever it is "from"."""
    eerie = "eerie" in sorts.senses_in(muse.about) or bool(speaker and sorts.sort_of(speaker) in sorts.UNCANNY)
    rows: Iterator[str] = chain(muse.rows("eerie-piece", form) if eerie else (), muse.rows("piece", form))
    if form in (*_ADDRESSED, "wanted-poster") and (found := _WHOM.search(muse.about)):
        whom = muse.known(found[1])
        rows = in_turn(muse.rows("piece-on", form, nouns={"subject": muse.noun(whom)}), rows)
        speaker = None if speaker and speaker.name == whom.name else speaker
    elif form in _MARKED and (found := _ON_A_THING.search(muse.about)):
        bearer = muse.known(found[1])
        if bearer.kind == "thing" and sorts.sort_of(bearer) not in _MONUMENTS:
            rows = chain(islice(muse.rows("piece-on", form, nouns={"subject": muse.noun(bearer)}), 2), rows)
    elif occasion := surroundings.gathering(muse):
        rows = in_turn(muse.rows("piece-at", form, occasion), rows)
    if form in ("letter", "note", "text-message"):
        purposes = [sign.sort for sign in sorts.signs_in(muse.about, "intents") if sign.sort != "saying"]
        rows = chain(*(muse.rows("written", each) for each in [*purposes, *["saying"] * bool(speaker)]), rows)
        rows = chain(_on_its_matter(muse, speaker), () if purposes else _on_its_subject(muse, form), rows)
    elif not eerie:
        rows = chain(_on_its_subject(muse, form), rows)
    spoken = speaker and form not in _WRITTEN
    return (Keep(dialogue.said_by(muse.noun(speaker), row, form) if speaker and spoken else row) for row in rows)

"""Lines for somebody to say, in their own voice and to the point that was asked for."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from companion.engine.text import as_sentence, bare_name, capitalised, words_in
from companion.narration import grammar
from companion.narration.ideas import sorts
from companion.narration.ideas.cues import Cue, cue_in, task_in
from companion.narration.ideas.happenings import as_a_deed
from companion.narration.ideas.muse import Muse, in_turn
from companion.narration.moments import in_sentence, thing
from companion.narration.slots import Noun
from companion.world.brief import Figure
from companion.world.entities import Fact
from companion.world.ideas import Keep

_QUOTES = '"“”'
_SLOTS = {"to": "aim", "not-to": "aim", "that": "news", "why": "news"}
_QUESTIONS = {
    "wellbeing": r"\b(?:OWN)\b.{0,5} (?:all ?right|ok|okay|hurt|feel|holding up|doing\W*$)|how (?:are you|\w+ is\W*$)",
    "plan": r"\bwh\w+ (?:(?:OWN)\W*(?:will|ll|is going|plans?)|(?:will|are) you (?:do|go))",
    "invitation": r"\b(?:would|will|wants? to|can|could)\b.{0,16}\b(?:join|come|help|guide)\b",
    "distance": r"how (?:far|long)",
    "price": r"how much|what .{0,20}(?:cost|charge|price)",
    "whether": r"^about (?:if|whether|is|are|was|were|do|does|did|has|have)\b",
    "staying": r"^about why (?:\w+ )?(?:OWN)\b.*\b(?:here|came|come|stay\w*|awake|waiting)\W*$",
    "self": r"^about (?:why|what|how) (?:\w+ )?(?:OWN)\b(?! (?:knows?|saw|sees?|heard|thinks?)\b)",
    **{word: rf"^about {word}\b" for word in ("where", "who", "when", "why")},
}
"""OWN stands for the pronouns of whoever is asked."""
_A_TOPIC = re.compile(r"about ((?:the|his|her|their|[A-Z]\w*)[\w' -]{0,30})")
_PERSONAL = ("wellbeing", "plan", "staying", "self")
_SUNG = tuple("song lullaby nursery-rhyme shanty drinking-song love-song hymn dirge marching-song".split())
_SET_SPEECHES = (
    *_SUNG,
    "announcement",
    "eulogy",
    "toast",
    "prayer",
    "grace",
    "blessing",
    "crowd-shout",
    "formal-opening",
)
_PERFORMED = {"song": r"sing(?:ing|s)\b", "legend": r"tell\w* (?:them )?an? (?:old )?(?:story|tale)$"}
_ALIKE = {"object": "about", "for": "about", "about": "for"}
"""A link that will do where an intent has no lines for the one that was used."""


def lines(muse: Muse) -> Iterator[Keep]:
    figure = muse.subject or next(iter((*muse.brief.people, *muse.brief.foes)), None)
    if figure is None:
        return
    if (form := sorts.sort_named(figure.name, "pieces")) and not (figure.voice or figure.actor.description):
        yield from map(Keep, muse.rows("piece", form))  # as in "what would the note say?"
        return
    if not muse.about and (trait := re.search(r" who(?:['’]s| is| are)? (.+)", muse.asking.wanted.subject)):
        muse.about = trait[1]  # as in "a guard who is bored"
    asked = muse.about.startswith("about ")
    form = next((it.sort for it in sorts.signs_in(muse.about, "pieces") if it.sort in _SET_SPEECHES and not asked), "")
    form = "crowd-shout" if figure.actor.plural and re.fullmatch("shouts?|yells?", muse.about) else form
    form = form or next((each for each, words in _PERFORMED.items() if re.match(words, muse.about)), "")
    if form and not re.match(r"announc\w+ (?!over |on |to |when |as )", muse.about):
        yield from (Keep(said_by(muse.noun(figure), row, form)) for row in muse.rows("piece", form))
        return
    yield from spoken(muse, figure, Cue() if asked else cue_in(muse.about, figure.actor))


def said_by(speaker: Noun, row: str, form: str) -> str:
    verb = "sing" if form in _SUNG else "shout" if form == "crowd-shout" else "say"
    return capitalised(f"{speaker.name} {grammar.agreeing(verb, speaker.plural)}, {row}") if row[0] == "“" else row


def spoken(muse: Muse, figure: Figure, cue: Cue) -> Iterator[Keep]:
    """Their own words on a topic come first. A question that they have no words for is kept as a new topic."""
    topic = re.sub(r"(?i)^(?:.*?\b(?:about|regarding)|on) ", "", muse.about).strip(" ?.")
    asked = {word for word in words_in(topic) if len(word) > 3} | {bare_name(topic)}
    own = [it for it in figure.topics if asked & {*words_in(it.topic), bare_name(it.topic)}]
    own = [it for it in own if not cue.intent or (cue.intent in ("explaining", "saying") and not it.known)]
    yield from _written(muse, figure, cue, own)
    nouns = {"actor": _spokesman(muse, figure), "dear": Noun(sorts.pet_name(figure), thing=True)}
    nouns |= {"aim": thing(aim)} if (aim := muse.aim(figure, speaking=True)) else {}
    on_topic = {"text": thing(topic)} if re.fullmatch(r"(?:the |(?!Wh|How)[A-Z])[\w' -]{2,30}", topic) else {}
    if sorts.sort_of(figure) in sorts.VOICELESS and not (figure.voice or figure.topics):
        yield from map(Keep, muse.rows("speech", "voiceless", nouns={**nouns, "actor": muse.noun(figure)}))
    elif cue.intent or not re.match(r"(?i)about |.*\bask", muse.about):
        yield from map(Keep, _to_the_purpose(muse, figure, cue, nouns | on_topic))
    elif own:
        yield from map(Keep, _voiced(muse, figure, ["evading", "refusing"], nouns | on_topic))
    else:
        replies, intents = _replies(muse, figure, nouns), ["unknowing", *["evading"] * bool(figure.secrets)]
        rows = chain(islice(replies, 2), _voiced(muse, figure, intents, nouns | on_topic, plainly=True), replies)
        yield from (Keep(row, figure.name, figure.kind, topic[:60]) for row in rows)


def _spokesman(muse: Muse, figure: Figure) -> Noun:
    """Lines say "I", so one of a group speaks for it."""
    speaker = muse.noun(figure)
    return Noun(f"one of {speaker.name}", "they") if speaker.plural or muse.herd(figure) == "crowd" else speaker


def _written(muse: Muse, figure: Figure, cue: Cue, own: list[Fact]) -> Iterator[Keep]:
    noun = muse.noun(figure)
    if cue.intent == "confessing" and figure.secrets and not cue.link:
        told = re.sub(r"^(?:She|He|They|It)\b", lambda it: it[0].lower(), figure.secrets[0])
        secret = {"actor": noun, "text": thing(in_sentence(told, muse.passage))}
        yield from map(Keep, islice(muse.rows("confession", nouns=secret), 1))
    for fact in own or [it for it in figure.topics if not (muse.about or it.known)][:1]:
        words = f"{grammar.agreeing('say', noun.plural)}, “{as_sentence(fact.text.strip(_QUOTES))}”"
        yield Keep(f"Asked about {fact.topic}, {noun.name} {words}", figure.name, figure.kind, fact.topic)


def _to_the_purpose(muse: Muse, figure: Figure, cue: Cue, nouns: dict[str, Noun]) -> Iterator[str]:
    """The request is told back only where no line has its words, and just once if the lines show what is meant."""
    pointed = _pointed(muse, cue, nouns)
    plain = _voiced(muse, figure, [cue.intent] if cue.intent else _intents(muse, figure), nouns)
    meant = cue.intent not in ("", "saying")
    leading = [*islice(pointed, 3 if cue.link in _SLOTS or cue.link == "wh" else 2)] or [
        *islice(plain, meant),
        *islice(_staged(muse, figure, cue.intent * meant, nouns), 1 if meant else 3),
    ]
    if not cue.link and (task := task_in(muse.about, figure.actor)):
        leading[:0] = islice(muse.rows("speech-on", "doing", nouns={**nouns, "aim": thing(task)}), 2 - meant)
    return chain(leading, plain, pointed, muse.rows("speech", "saying", sorts.UNSORTED, nouns=nouns))


def _staged(muse: Muse, figure: Figure, intent: str, nouns: dict[str, Noun]) -> Iterator[str]:
    """The request as a deed, and then a line. With no intent, it is one that suits any deed."""
    noun = muse.noun(figure)
    if not (deed := as_a_deed(muse.about, noun, "others" if noun.plural else "actor")):
        return iter(())
    nouns = {**nouns, "others": noun, "actor": Noun("one of them", "they", thing=True)} if noun.plural else nouns
    if not intent:
        return muse.rows("aside", "foe" if figure.kind == "foe" else "person", nouns=nouns, after=deed)
    return chain(*(muse.rows("speech", intent, each, nouns=nouns, after=deed) for each in _manners(muse, figure)))


def _voiced(
    muse: Muse, figure: Figure, intents: list[str], nouns: dict[str, Noun], plainly: bool = False
) -> Iterator[str]:
    """`plainly` is for a shrug, which should not jar on a solo player."""
    for manner in [sorts.UNSORTED] if plainly and muse.passage.you else _manners(muse, figure):
        yield from in_turn(*(muse.rows("speech", each, manner, nouns=nouns) for each in intents))


def _manners(muse: Muse, figure: Figure) -> list[str]:
    return list(dict.fromkeys((sorts.manner_of(figure, muse.about), sorts.UNSORTED)))


def _pointed(muse: Muse, cue: Cue, nouns: dict[str, Noun]) -> Iterator[str]:
    """Lines with the request's own words in them."""
    words = cue.words
    for hero in (each.name for each in muse.brief.heroes if each is not muse.subject):
        words = words.replace(f"{hero}'s", "your")
    nouns = {role: nouns[role] for role in ("actor", "dear")}
    nouns = {**nouns, "text": thing(f"why {words}")} if cue.link == "why" else nouns
    nouns = {**nouns, _SLOTS.get(cue.link, "text"): thing(words)}
    pools = [(cue.intent, cue.link), (cue.intent, _ALIKE.get(cue.link, "")), ("saying", cue.link)] * bool(cue.link)
    if cue.intent and cue.link in ("for", "object", "to"):  # "lying to save him" is no order
        pools = pools[:2] * (cue.intent != "saying" or cue.link == "to")
    for pool in pools:
        if first := next(rows := muse.rows("speech-on", *pool, nouns=nouns), ""):
            return chain([first], islice(rows, 1 if pool[0] == "saying" and cue.intent not in ("", "saying") else None))
    return iter(())


def _replies(muse: Muse, figure: Figure, nouns: dict[str, Noun]) -> Iterator[str]:
    """By the form of the question. They dodge or stall sooner than make up a fact."""
    own = "|".join(("you", "your", *(grammar.pronoun(figure.actor.pronouns, case) for case in ("they", "their"))))
    forms = (form for form, words in _QUESTIONS.items() if re.search(rf"(?i){words}".replace("OWN", own), muse.about))
    form = next(forms, "")
    if form not in _PERSONAL and (figure.kind == "foe" or _touches_a_secret(figure, muse.about)):
        return muse.rows("reply", "guarded", nouns=nouns) if not muse.passage.you else iter(())
    if not (form or muse.passage.you) and (found := _A_TOPIC.fullmatch(muse.about)):
        topic = re.sub(r"^(?:his|her|their) ", "my ", found[1])
        return muse.rows("reply", "topic", nouns={**nouns, "text": thing(topic)})
    return muse.rows("reply", form, nouns=nouns) if form and (form in _PERSONAL or not muse.passage.you) else iter(())


def _touches_a_secret(figure: Figure, question: str) -> bool:
    asked = {word for word in words_in(question) if len(word) > 4} - {"about"}
    return any(asked.intersection(words_in(each)) for each in figure.secrets)


def _intents(muse: Muse, figure: Figure) -> list[str]:
    if figure.kind == "foe":
        return ["threatening", "wanting", "taunting"]
    if figure.kind == "character":
        return ["greeting"] if muse.struggle == "calm" else ["rallying", "defying"]
    if (
        muse.about
        and muse.struggle == "calm"
        and not re.search("own words", muse.about)
        and not sorts.sort_in(muse.about, "voices")
    ):
        return ["saying"]  # a greeting would be wrong for most occasions
    return ["greeting" if muse.struggle == "calm" else "pleading", "wanting"]

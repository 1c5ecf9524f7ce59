"""What a deed costs whoever did it."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from companion.engine.beats import Beat
from companion.engine.text import words_in
from companion.narration import grammar
from companion.narration.ideas import sorts
from companion.narration.ideas.happenings import to_the_table
from companion.narration.ideas.muse import Muse, in_turn
from companion.narration.moments import thing
from companion.narration.slots import Noun
from companion.narration.word_lists import word_lists
from companion.world.brief import Figure
from companion.world.ideas import Keep

MOODS = ("shock", "anger", "joy", "fear")
_BANDS = ("dire", "worse", "worse", "expected", "expected", "better")
"""By the face of a risk die."""
_THE_ROLL = re.compile(r"|(?:(?:that|this|the|his|her|\w+['’]s) )?(?:\w+ )?(?:fail\w*|roll|miss|one|that|it)")
_PAST_ANSWERING = ("killing", "abandoning", "healing", "sparing", "shooting", "trusting", "dropping")
"""Deeds after which whoever they were done to does not take offence."""
_UNDONE = re.compile(r"(?:not|never|don['’]t|do not|doesn['’]t|does not) (\w+)(.*)")
_THE_PARTY = r"they|we|them|us|you|the (?:party|players|group)"
_A_MISHAP = re.compile(r"(?:the|an?) (?:[\w-]+ ){0,2}[\w-]+")


def consequences(muse: Muse) -> Iterator[Keep]:
    risk, deed = muse.asking.wanted.risk, muse.about
    bands = [_BANDS[risk - 1]] if risk else ["expected", "worse", "dire"]
    weights = dict.fromkeys("grave" if band in ("dire", "worse") else "slight" for band in bands)
    struggle = "unsure" if deed and muse.struggle == "calm" else muse.struggle  # the deed may be of any kind
    muse.subject = None if re.match(f"(?:{_THE_PARTY}) ", deed) else muse.subject or _last_to_act(muse)
    doer = muse.noun(muse.subject) if muse.subject else Noun("you", "you")
    general = in_turn(*(_on(muse, doer, "consequence", band, struggle) for band in bands))
    stated: Iterator[str] = iter(())
    if not _THE_ROLL.fullmatch(deed):
        stated = _stated(muse, doer, deed, *weights)
        deed = "" if _befalls(deed) else _without_doer(deed, muse.subject)
    elif last := _last_roll(muse):
        deed = f"{last.words} {last.target.name if last.target else ''}"
    usual = in_turn(*(_on(muse, doer, "cost", _deed_in(deed), weight) for weight in weights))
    backlash = _backlash(muse, doer, deed, *weights) if muse.struggle in ("calm", "debate") else iter(())
    likely = chain(islice(backlash, 2), islice(usual, 2))
    return map(Keep, chain(islice(likely, 1), islice(stated, 2), in_turn(likely, backlash, general, usual, stated)))


def costs(muse: Muse, deed: str, *weights: str) -> Iterator[str]:
    return in_turn(*(muse.rows("cost", _deed_in(deed), weight) for weight in weights))


def _on(muse: Muse, doer: Noun, pool: str, *tags: str, after: str = "") -> Iterator[str]:
    return muse.rows(pool, *tags, nouns={**muse.scene(), "target": doer}, after=after)


def _stated(muse: Muse, doer: Noun, deed: str, *weights: str) -> Iterator[str]:
    """The deed in the GM's words, and then a cost of its sort, or one that any deed might have."""
    if _befalls(deed):
        return _on(muse, doer, "upshot-after", after=to_the_table(deed, doer))
    if _A_MISHAP.fullmatch(deed) and not re.match(_THE_PARTY, deed) and not re.search(r"roll|fail|success", deed):
        return muse.rows("upshot-of", *weights, nouns={"target": doer, "text": thing(deed)})
    done = _without_doer(deed, muse.subject)
    if not (told := _as_done(done, doer, finite=done != deed)):
        return iter(())
    usual = in_turn(*(_on(muse, doer, "cost", _deed_in(done), each, after=told) for each in weights[::-1]))
    return in_turn(in_turn(*(_on(muse, doer, "upshot", each, after=told) for each in weights)), usual)


def _befalls(deed: str) -> bool:
    """It is nobody's deed, as in "the barge hits the gates"."""
    found = re.match(r"the (?!party|players|group)(?:[\w'-]+ ){1,2}?([a-z]+s)\b(?= \w|$)", deed)
    return bool(found and (found[1] == "is" or grammar.stem_of(found[1])))


def _as_done(deed: str, doer: Noun, finite: bool) -> str:
    """A cue, from "cutting the rope" or "not paying", and if it is `finite`, from "cuts the rope"."""
    undone = _UNDONE.fullmatch(deed)
    verb, gap, rest = (undone[1] + undone[2] if undone else deed).partition(" ")
    if re.fullmatch(r"(?!\w*thing$)[a-z]{2,}ing", verb):
        plain = grammar.from_participle(verb)
    else:
        regular = finite and re.fullmatch(r"(?!\w+(?:ed|ly)$)[a-z]+", verb) and not word_lists().is_grammar(verb)
        regular = regular and (doer.person == "you" or verb.endswith("s"))  # "went" takes no ending
        plain = grammar.stem_of(verb) or ((grammar.plain_form(verb) or verb) if regular else "")
    if not plain or (plain == "be" and not re.match(r"\w+(?:ed|en|ght)\b", rest)):
        return ""
    rest = gap + to_the_table(rest, doer)
    rest = re.sub(r"^ (?:his|her) ", " your ", rest) if plain == "lose" and doer.person == "you" else rest
    return f"{{target:do}} not {plain}{rest}" if undone else f"{{target:{plain}}}{rest}"


def _without_doer(deed: str, doer: Figure | None) -> str:
    names = map(re.escape, (doer.name, *doer.name.split()) if doer else ())
    return re.sub(rf"(?i)^(?:{'|'.join((*names, _THE_PARTY, 's?he'))})(?:,? (?:when |if |as )?s?he)? ", "", deed)


def _last_to_act(muse: Muse) -> Figure | None:
    """Among the party, in the last two turns. A deed that is stated must have been theirs."""
    words = {word for word in words_in(muse.about) if len(word) > 3}
    beats = [beat for turn in muse.passage.earlier_beats()[-2:] for beat in turn]
    beats = [it for it in beats if _THE_ROLL.fullmatch(muse.about) or words.intersection(words_in(it.words))]
    actors = [beat.actor.name for beat in reversed(beats) if beat.actor]
    return next((hero for name in actors for hero in muse.brief.heroes if hero.name == name), None)


def _last_roll(muse: Muse) -> Beat | None:
    """If it was in the last two turns. A fight has consequences of its own."""
    turns = muse.passage.earlier_beats()[-2:] if muse.struggle in ("calm", "debate") else ()
    return next(reversed([beat for turn in turns for beat in turn if beat.result]), None)


def _backlash(muse: Muse, doer: Noun, deed: str, *weights: str) -> Iterator[str]:
    """From whoever here the deed was done to."""
    words, sort = set(re.findall(r"[\w-]+(?![\w'’])", deed)), _deed_in(deed)
    here = (*muse.brief.people, *muse.brief.foes)
    whom = next((it for it in here if words & {each for each in it.name.split() if each.istitle()}), None)
    if not whom or sort in _PAST_ANSWERING:
        return iter(())
    nouns = {**muse.scene(), "actor": muse.noun(whom), "target": doer}
    return in_turn(*(muse.rows("backlash", sort, weight, nouns=nouns) for weight in weights))


def _deed_in(words: str) -> str:
    if re.search(r"\b(?:leav|left)\w* .+ behind", words):
        return "abandoning"
    if _UNDONE.match(words):
        return ""
    moves = [it.sort for it in sorts.signs_in(words, "upshots")]
    signs = [it for it in sorts.signs_in(words, "deeds") if it.sort not in (*MOODS, "event")]
    if {"crossing", "footing"} <= set(moves):
        return "footing"
    # In "the fire doors" it is the last word that counts.
    usual = (it.sort for it in signs if not any(other.start == it.end + 1 for other in signs))
    sort = next(usual, "")
    return sort if sort == "swimming" else next((each for each in moves if each != "footing"), sort)

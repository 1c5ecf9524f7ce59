"""Choosing what to say: from the templates that fit a moment, the one that the table has gone longest without."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from companion.engine.text import capitalised, is_closed, one_line
from companion.narration import grammar, styles, topics
from companion.narration.moments import Moment
from companion.narration.passage import Passage
from companion.narration.slots import Mentions, Noun, Template, agreed, template

_TRIES = 12
_LONGEST_JOINED = 120
_OWN_STYLE = 6.0
"""How much likelier a style's own line is than one that it borrows."""


@dataclass(frozen=True)
class Sentence:
    text: str
    beat: int
    """The index of its beat in the passage. A sentence that tells two beats has the first one's."""
    outcome: bool
    """It states what happened. If not, it is only colour."""


Part = tuple[str, Moment]
"""The name of a pool, and the moment to tell from it."""


class Writer:
    """One passage in the telling. What was said before is known from the prose alone, so a restart forgets nothing."""

    def __init__(self, passage: Passage, ideas: bool = False) -> None:
        self.passage = passage
        self.chance = Random(passage.seed)
        self.sentences: list[Sentence] = []
        self.beat = 0
        self.last = ""
        """The template of what was told last, with its choices settled."""
        self._pools = styles.load(passage.style).pools
        self._ideas = styles.tables().pools if ideas else {}
        self._heard = "\n".join(passage.earlier_prose).lower()
        self._mentions = Mentions("" if ideas else " ".join(passage.earlier_prose[-3:]).lower())
        self._words: set[str] = set()
        self.sparing = ""
        """A role that the next beat is sure to name, so that lines without it are better."""
        self._left_out = (*passage.lines, *passage.veils)
        cast = (*passage.stage.cast, *(each for beat in passage.beats for each in (beat.actor, beat.target) if each))
        self._names = {grammar.called(actor) for actor in cast} if self._left_out else set()

    def say(self, *clauses: Part, joined_by: str = "", outcome: bool = True, fresh: bool = False) -> bool:
        """Tell one sentence, of one clause or two. Colour, or what must be `fresh`, is dropped before it repeats."""
        ranked = [self._ranked(*clause) for clause in clauses]
        if not all(ranked):
            return False
        drafts = []
        for chosen in self._pairings(ranked):
            if (
                (fresh or not outcome)
                and self._heard.rfind(chosen[0].mark) > len(self._heard) * 0.25
                and len(chosen[0].mark) > 9
            ):
                return False
            for texts in self._wordings(chosen):
                mentions = self._mentions.fork()
                parts = [mentions.fill(text, moment.nouns) for text, (_, moment) in zip(texts, clauses, strict=True)]
                draft = _joined(parts, joined_by)
                if self.is_allowed(draft):
                    self.last = texts[0]
                    if self.is_new(draft):
                        return self._keep(draft, outcome, mentions, chosen)
                    drafts.append((draft, mentions, chosen))
        if fresh or not (outcome and drafts):
            return False
        leads = self._ranked("lead-in", clauses[0][1])
        led = ((f"{lead.text} {draft}", mentions, chosen) for lead in leads for draft, mentions, chosen in drafts)
        draft, mentions, chosen = next((each for each in led if self.is_new(each[0])), drafts[0])
        return self._keep(draft, outcome, mentions, chosen)

    def cue(self, cues: Sequence[str], nouns: Mapping[str, Noun], *, outcome: bool = True, stale: bool = False) -> bool:
        """Tell one of an author's cues. Unless `stale`, only one that has not been heard lately."""
        parsed = [template(one_line(cue)) for cue in cues if cue.strip()]
        fitting = [cue for cue in parsed if cue.roles.intersection(styles.ROLES) <= nouns.keys()]
        self.chance.shuffle(fitting)
        for cue in sorted(fitting, key=lambda cue: self._heard.rfind(cue.mark)):
            mentions = self._mentions.fork()
            self.last = self.chance.choice(list(cue.variants()))
            draft = mentions.fill(agreed(self.last, nouns), nouns, as_written=True)
            fresh = self.is_new(draft) and (len(cue.mark) < 12 or cue.mark not in self._heard)
            if (fresh or stale) and self.is_allowed(draft):
                return self._keep(draft, outcome, mentions, [cue])
        return False

    def quote(self, text: str, *, outcome: bool, about: Sequence[Noun] = ()) -> None:
        """Tell somebody's words as they stand. Whoever they are `about` and name may be a pronoun afterwards.

        The first of those is the doer, who is not named afresh if a pronoun is clear.
        """
        named = [each for each in about if (each.short or each.name).lower() in text.lower()]
        for noun in named:
            opening = next((it for it in (noun.name, noun.short) if it and text.startswith(f"{it} ")), "")
            if noun is about[0] and opening and noun.person in ("he", "she"):
                subject = self._mentions.fill("{actor:be}", {"actor": noun}).removesuffix(" is")
                rivalled = any(it.person == noun.person for it in about[1:]) and re.search(r"\b(?:her|him|his)\b", text)
                clear = subject == noun.person and not rivalled
                text = subject + text.removeprefix(opening) if clear else text
            else:
                self._mentions.fill("{actor.name}", {"actor": noun})
        self._keep(text, outcome, self._mentions, [template(text)] if about else [])

    def run_on(self, noun: Noun | None) -> None:
        """Make one sentence of the last two, if the first ends with a name that the second begins with."""
        if noun is None or len(self.sentences) < 2:
            return
        first, second = self.sentences[-2:]
        for name in filter(None, (noun.name, noun.short)):
            rest = second.text.removeprefix(f"{capitalised(name)} ")
            if rest != second.text and first.text.endswith(f" {name}.") and "," not in first.text:
                joined = f"{first.text[:-1]}, {'which' if noun.person == 'it' else 'who'} {rest}"
                self.sentences[-2:] = [replace(first, text=joined)]
                return

    def join(self, doer: Noun, joint: str) -> None:
        """Make one sentence of a deed and its outcome, if each is short and simple."""
        if len(self.sentences) < 2 or self.sentences[-2].beat != self.beat:
            return
        first, second = self.sentences[-2:]
        both = f"{first.text} {second.text}"
        if len(both) > _LONGEST_JOINED or re.search(r"[,;:!?“]| (?:and|but|until) ", both):
            return
        subjects = filter(None, (doer.name, doer.short, doer.person if doer.person != "it" else ""))
        own = next((it for it in subjects if second.text.startswith(f"{capitalised(it)} ")), "")
        if own and doer.person != "they":
            rest = second.text[len(own) + 1 :]
        elif own or second.text.startswith(doer.name):
            return
        else:
            rest = second.text[0].lower() + second.text[1:]
        self.sentences[-2:] = [replace(first, text=f"{first.text[:-1]}, {joint} {rest}")]

    def has_named(self, noun: Noun) -> bool:
        return any((noun.short or noun.name).lower() in each.text.lower() for each in self.sentences)

    def is_new(self, text: str) -> bool:
        return not any(each.lower().rstrip(".") + "." in self._heard for each in grammar.sentences(_closed(text)))

    def is_allowed(self, text: str) -> bool:
        for name in self._names:
            text = text.replace(name, "someone")
        return not topics.touches(text, self._left_out)

    def heard_lately(self, words: str, turns: int) -> bool:
        recent = (*self.passage.earlier_prose[-turns:], *(sentence.text for sentence in self.sentences))
        return any(words.lower() in prose.lower() for prose in recent)

    def _ranked(self, pool: str, moment: Moment) -> list[Template]:
        """Unheard lines first, by lot, with the odds on those made for this very moment; then the longest unheard."""
        ranks = []
        for each in (*self._pools.get(pool, ()), *self._ideas.get(pool, ())):
            if each.fits(moment.tags):
                weight = (1 + len(each.needs)) * (1 if each.borrowed else _OWN_STYLE)
                for line in each.templates():
                    if line.roles <= moment.nouns.keys():
                        lot = self.chance.expovariate(weight * (3 if line.roles & _PARTICULAR else 1))
                        heard = self._heard.rfind(line.mark) if len(line.mark) > 5 else -1
                        # A little blur keeps a long fight from going through its lines in the same order twice.
                        age = heard + self.chance.random() * len(self._heard) / 8 if heard >= 0 else -1
                        echo = (
                            len(self._heard) / 4 + 0.5 if line.words & self._words or self.sparing in line.roles else 0
                        )
                        ranks.append((age + echo, lot, line))
        return [line for *_, line in sorted(ranks, key=lambda rank: rank[:2])]

    def _pairings(self, ranked: list[list[Template]]) -> Iterator[list[Template]]:
        for at in range(max(map(len, ranked))):
            chosen = [ranked[0][at % len(ranked[0])]]
            for lines in ranked[1:]:
                rest = lines[at % len(lines) :]
                chosen.append(next((line for line in rest[:4] if not line.words & chosen[0].words), rest[0]))
            yield chosen

    def _wordings(self, chosen: list[Template]) -> Iterator[list[str]]:
        variants = [list(line.variants()) for line in chosen]
        for each in variants:
            self.chance.shuffle(each)
        for at in range(min(_TRIES, max(map(len, variants)))):
            yield [each[at % len(each)] for each in variants]

    def _keep(self, draft: str, outcome: bool, mentions: Mentions, used: Sequence[Template]) -> bool:
        for text in grammar.sentences(_closed(draft)):
            self.sentences.append(Sentence(capitalised(text), self.beat, outcome))
            self._heard += f" {text.lower()}"
        mentions.full_stop()
        self._mentions = mentions
        self._words.update(*(line.words for line in used))
        return True


_PARTICULAR = frozenset({"means", "subject", "aim", "text"})


def _joined(parts: list[str], joint: str) -> str:
    """Two clauses that each have an "and" or a comma of their own do not take another."""
    if len(parts) == 1:
        return parts[0]
    first, second = parts
    if any(mark in part for part in parts for mark in ";:") or first[-1:] in '"”' or len(first) + len(second) > 150:
        return f"{_closed(first)} {capitalised(second)}"
    crowded = f" {joint} " in second or (f", {joint} " in first) or (", " in second and f" {joint} " in first)
    return f"{first}; {second}" if crowded or not joint else f"{first}, {joint} {second}"


def _closed(text: str) -> str:
    return text if is_closed(text) else f"{text}."

"""A consequence in the Admin's own words, as the rules can apply it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from companion.engine.errors import Refusal, nearest
from companion.engine.names import clean_name
from companion.engine.text import SMALL_NUMBERS, bare_name, one_line, words_in
from companion.systems.cain.mechanics.checks import checked_amount
from companion.systems.cain.mechanics.sheets import Effect, Reaction
from companion.systems.cain.mechanics.state import CainState

_NUMBERS = {word: at for at, word in enumerate(SMALL_NUMBERS[:11])}
_NUMBERS |= {"a": 1, "an": 1, "another": 1, "once": 1, "twice": 2}
_N = rf"(\d{{1,3}}|{'|'.join(_NUMBERS)})"
_CLAUSES = re.compile(r"""\s*(?:[,;]\s*(?:and |plus |then )?| and | plus )\s*(?=(?:[^"]*"[^"]*")*[^"]*$)""")
_EVERYONE = re.compile(r"\b(?:every(?:one|body)|all of them|them all|they all|the (?:whole )?(?:party|team))\b", re.I)
_GETS = (
    r"(?:(?:she|he|they|it's|that's) )?(?:(?:each|both|all) )?(?:(?:takes?|gets?|gains?|suffers?|marks?|deals?|add) )?"
)
_STRESS = re.compile(rf"{_GETS}{_N} (?:more )?(?:points? of )?(non-? ?lethal )?stress( non-? ?lethal)?(?: each)?")
_STRAIN = re.compile(rf"{_GETS}{_N} (?:more )?(?:points? of )?(?:strain|sin)(?: each)?")
_INJURY = re.compile(rf"{_GETS}(?:(?:an|one) )?injury(?: each)?|(?:is |are |gets? )?injured?")
_NAMED = re.compile(rf"{_GETS}(?:(?:an?|the) )?(?:new )?(hook|affliction|complication)(?: called| named|:)? (.+)", re.I)
_KIND = re.compile(
    r"(?:(?:makes? )?(?:an?|its|his|her) )?(severe|attack|hit|strike|threat|complication)"
    r"(?:s|ens?| attack)?(?: back)?(?:(?::| of| for) (.+))?",
    re.I,
)
_SLASH = re.compile(
    rf"(?:slash|tick|mark|advance|fill)(?:es|s)? (.+?)(?: (?:by |up )?{_N}(?: times)?)?"
    rf"|{_N} (?:slash|tick|mark)(?:es|s)? (?:on|to) (.+)"
)
_GROUND = re.compile(rf"(?:(?:she|he|they|we) )?loses? (?:{_N} )?ground")
_COUNTER = re.compile(
    r"(?:(no|without an?|does(?:n't| not)) )?counter(?:s|ed)?(?: it)?(?: with(?: a trauma)?)?(?: an?)?(?: ([1-6]))?"
)
_HARM_WITHIN = re.compile(
    rf"\b(?:{_N} (?:more )?(?:points? of )?(?:(?:non-? ?lethal )?stress(?: non-? ?lethal)?|strain)|an injury)\b"
    r"|\b(?:the|an?) (?:hook|affliction) (?-i:[A-Z\"“]).*",
    re.I,
)
_MOVES = re.compile(
    rf"\b(?:by|up|gains?|gets?) (?!an?\b){_N}\b"
    rf"|\b(?:go(?:es)? up|rises?|ticks?|advances?)\b(?! (?:up )?(?:by )?{_N}\b)"
)
_HAS_A_SUBJECT = re.compile(r"[A-Z]|(?:s?he|they|it|the|an?|his|her|their)\b")
_THEIR_CLOCK = {"their", "the", "goal"}
_NONE = ("none", "nothing", "nothing happens", "no reaction")
_LEAST_FICTION = 3


@dataclass
class Consequence:
    """One thing that happens to some executioners: a row, a kind of reaction, or harm of the Admin's choosing."""

    targets: tuple[str, ...] = ()
    kind: str = ""
    row: Reaction | None = None
    effect: Effect = field(default_factory=Effect)
    name: str = ""
    """Of a complication."""


@dataclass
class Improvisation:
    foe: str | None
    consequences: list[Consequence] = field(default_factory=list)
    slashes: list[tuple[str, int]] = field(default_factory=list)
    ground: int = 0
    """Slashes that come off the executioners' goal."""
    fiction: list[str] = field(default_factory=list)
    counter: bool | None = None
    counter_face: int | None = None


def improvised(
    state: CainState, words: str, foe: str | None, team: tuple[str, ...], rows: Iterable[Reaction] = ()
) -> Improvisation:
    """Whatever names no rule is fiction. A consequence with no target takes its neighbour's, or else the team."""
    words = one_line(words).rstrip(".!")
    reader = _Reader(state, Improvisation(foe), list(rows), team)
    told = words.partition(": ")[0]
    if told.casefold() in ("story", "fiction"):
        return Improvisation(foe, fiction=[words[len(told) + 2 :]])
    for clause in [words] if reader.row(words) else _CLAUSES.split(words):
        reader.read(clause)
    found = reader.found
    if found.fiction and not (found.consequences or found.slashes or found.ground):
        found.fiction = [words if found.counter is None else ", ".join(found.fiction)]
        if len(words_in(words)) < _LEAST_FICTION:
            raise Refusal(
                f"`{words}` is not a reaction. Say a row, `2 stress`, `an injury`, `tick` and a tag, or a sentence."
            )
    aimed = [each.targets for each in found.consequences if each.targets]
    for each in found.consequences:
        each.targets = each.targets or reader.subjects or (aimed[-1] if aimed else team)
    return found


class _Reader:
    def __init__(self, state: CainState, found: Improvisation, rows: list[Reaction], team: tuple[str, ...]) -> None:
        self.state, self.found, self._rows, self._team = state, found, rows, team
        self.subjects: tuple[str, ...] = ()
        """Those who were named before any consequence."""

    def row(self, words: str) -> Reaction | None:
        own = self.state.foes[self.found.foe].reactions if self.found.foe else ()
        return next(
            (row for row in (*self._rows, *own) if words_in(bare_name(row.name)) == words_in(bare_name(words))), None
        )

    def _row_within(self, words: str) -> Reaction | None:
        """Written with its capital, since rows have everyday names."""
        own = self.state.foes[self.found.foe].reactions if self.found.foe else ()
        return next((row for row in (*self._rows, *own) if re.search(rf". {re.escape(row.name)}\b", words)), None)

    def read(self, clause: str) -> None:
        found = self.found
        if self._on_a_tag(clause.casefold()):
            return
        if counter := _COUNTER.fullmatch(self._without_people(clause)[0].casefold()):
            found.counter, found.counter_face = not counter[1], int(counter[2]) if counter[2] else None
            return
        rest, people = self._without_people(self._without_foe(clause))
        if rest.casefold() in ("", "helps", "help", "too", "as well") and people:
            self._join(people, helping=bool(rest))
        elif consequence := self._consequence(rest):
            leading = not found.consequences or not found.consequences[-1].targets
            consequence.targets = (*(self.subjects if leading and people else ()), *people)
            self.subjects = (
                consequence.targets if clause.casefold().find(rest.casefold()) > 0 and people else self.subjects
            )
            found.consequences.append(consequence)
        elif rest.casefold() in ("nonlethal", "non-lethal") and found.consequences:
            found.consequences[-1].effect = replace(found.consequences[-1].effect, nonlethal=True)
        elif (within := _HARM_WITHIN.search(clause)) and (harm := self._consequence(within[0])):
            harm.targets = self._people_in(clause)
            found.consequences.append(harm)
            if len(words_in(told := _without(within, clause))) >= _LEAST_FICTION:
                found.fiction.append(told)
        elif row := self._row_within(rest):
            found.consequences.append(Consequence(self._people_in(clause), row.kind, row))
        elif re.match(r"\d", rest):
            raise Refusal(
                f"{rest[:80]}: of what? Say `2 stress`, `2 nonlethal stress`, `2 strain` or `2 slashes on` a tag."
            )
        elif rest and rest.casefold() not in _NONE:
            goes_on = found.fiction and not (people or _HAS_A_SUBJECT.match(clause))
            found.fiction.append(f"{found.fiction.pop()} and {clause}" if goes_on else clause)
            self.subjects = self.subjects or self._people_in(clause.partition(" ")[2])

    def _join(self, people: tuple[str, ...], helping: bool) -> None:
        if not self.found.consequences:
            self.subjects += people
            return
        last = self.found.consequences[-1]
        last.targets = tuple(dict.fromkeys((*(last.targets or (self._team if helping else ())), *people)))

    def _consequence(self, words: str) -> Consequence | None:
        plain = words.casefold()
        if row := self.row(words):
            return Consequence(kind=row.kind, row=row)
        if stress := _STRESS.fullmatch(plain):
            return Consequence(effect=Effect(_number(stress[1]), nonlethal=bool(stress[2] or stress[3])))
        if strain := _STRAIN.fullmatch(plain):
            return Consequence(effect=Effect(strain=_number(strain[1])))
        if _INJURY.fullmatch(plain):
            return Consequence(effect=Effect(injury=True))
        if named := _NAMED.fullmatch(words):
            what, name = named[1].casefold(), clean_name(named[2].strip('"“”'))
            if what == "complication":
                return Consequence(kind=what, name=name)
            return Consequence(effect=Effect(hook=name) if what == "hook" else Effect(affliction=name))
        if kind := _KIND.fullmatch(words):
            harm = self._consequence(kind[2]) if kind[2] else None
            self.found.fiction += [kind[2]] if kind[2] and not harm else []
            word = {"hit": "attack", "strike": "attack"}.get(kind[1].casefold(), kind[1].casefold())
            return Consequence(kind=word, effect=harm.effect if harm else Effect())
        return None

    def _on_a_tag(self, plain: str) -> bool:
        if ground := _GROUND.fullmatch(plain):
            self.found.ground += _number(ground[1] or "1")
            return True
        if self._consequence(self._without_people(plain)[0]):
            return False
        if not (slash := _SLASH.fullmatch(plain)):
            return self._moves_a_tag(plain)
        said, tags = set(words_in(bare_name(slash[1] or slash[4]))) - {"tag", "clock"}, self.state.tags
        names = {key: {*words_in(self.state.name(key)), *words_in(self.state.tag_name(key))} for key in tags}
        fitting = sorted((key for key in tags if said <= names[key]), key=lambda key: (tags[key].full, len(names[key])))
        if said <= _THEIR_CLOCK:
            fitting = list(self.state.conflict.their_goals[:1] if self.state.conflict else ())
        if not fitting and len(said) >= _LEAST_FICTION:
            return False
        if not fitting:
            name = slash[1] or slash[4]
            raise Refusal(f"There is no tag called {name}.{nearest(name, map(self.state.name, tags))}")
        tag, amount = tags[fitting[0]], slash[2] or slash[3]
        usual = max(1, tag.length - tag.marked) if plain.startswith("fill") else 1
        self.found.slashes.append((fitting[0], _number(amount) if amount else usual))
        return True

    def _moves_a_tag(self, plain: str) -> bool:
        """As in "the flood goes up by one"."""
        said, state = set(words_in(plain)), self.state
        open_tags = (key for key, tag in state.tags.items() if tag.kind != "foe" and not tag.full)
        named = [key for key in open_tags if said >= set(words_in(bare_name(state.name(key))))]
        if not (named and (moves := _MOVES.search(plain))) or _HARM_WITHIN.search(plain):
            return False
        self.found.slashes.append((named[0], _number(moves[1] or "1")))
        return True

    def _without_foe(self, clause: str) -> str:
        """A foe who opens the clause is the one who reacts."""
        for key in sorted(self.state.foes, key=lambda key: -len(self.state.name(key))):
            name = bare_name(self.state.name(key))
            short = (name.split()[-1], *map(bare_name, self.state.foes[key].nicknames))
            names = "|".join(map(re.escape, (name, *short)))
            if found := re.match(rf"(?:the )?(?:{names})(?:['’]s|:| uses?| with)? +", clause + " ", re.IGNORECASE):
                if self.state.conflict and key not in (*self.state.opponents, self.found.foe):
                    if not (self._consequence(self._without_people(clause[found.end() :])[0]) or ":" in found[0]):
                        return clause
                    name = self.state.name(key)
                    raise Refusal(f"{name} is not in this conflict, and cannot react until `{name} joins`.")
                self.found.foe = key
                return clause[found.end() :]
        return clause

    def _ways(self) -> dict[str, Sequence[str]]:
        """Patterns for the names of executioners, and whom each means."""
        state = self.state
        ways: dict[str, Sequence[str]] = {_EVERYONE.pattern: state.active}
        for who in sorted(state.characters, key=lambda who: -len(state.name(who))):
            name = state.name(who)
            names = dict.fromkeys((name, *state.characters[who].nicknames, name.split()[0]))
            ways[rf"(?:{'|'.join(map(re.escape, names))})(?![\w'’])"] = [who]
        return ways

    def _people_in(self, clause: str) -> tuple[str, ...]:
        plain = re.sub("['’]s\\b", "", clause)
        named = (who for way, each in self._ways().items() if re.search(rf"\b{way}", plain, re.I) for who in each)
        return tuple(dict.fromkeys(named))

    def _without_people(self, clause: str) -> tuple[str, tuple[str, ...]]:
        """Names count at either end of a clause, so that a hook may have one in its own."""
        people: list[str] = []
        for way, named in self._ways().items():
            ends = rf"^(?:(?:on|at|to|for) )?{way}:? *| +(?:(?:on|at|to|for|against) )?{way}$"
            clause, count = re.subn(ends, "", clause, count=1, flags=re.IGNORECASE)
            people += named if count else ()
        return clause.strip(), tuple(dict.fromkeys(people))


def _number(word: str) -> int:
    number = int(word) if word.isdigit() else _NUMBERS[word]
    return number and checked_amount(number)


def _without(harm: re.Match[str], clause: str) -> str:
    """What is left of "it claws her for 3 stress" as fiction."""
    before = re.sub(r"\b(?:for|dealing|doing|causing|and takes?|takes?) $", "", clause[: harm.start()])
    return one_line(before + clause[harm.end() :])

"""A line in somebody's own words, with its nouns and pronouns resolved against the scene."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from companion.language.clause import Clause
from companion.language.marks import Mark
from companion.language.nouns import known_to
from companion.language.tokens import BREAKS, Token, content_of, stem_of, tokens_of
from companion.world.entities import Entity
from companion.world.state import WorldState

QUOTATION = re.compile(r"""["“][^"“”]+["”]|(?<!\w)['‘](?=\w)(?:[^'‘’]|(?<=\w)['’](?=\w))+['’](?!\w)""")
_SPURNING = re.compile(
    r"(?i)(?:\b(?:(?:do|does|wo|ai)n['’]?t|not) (?:(?:gonna|going to|even|really) )*"
    r"(?:need|want|bother|touch|tak|risk|car|open|go)\w*|\b(?:forget|ignor|skip|never mind)\w*|^no)"
    r"(?: (?:with|about|to|near|into|the|that|his|her|a|an))* $"
)
_LEAVE = re.compile(
    r"(?i)(?:^|[.,!?] +)(?:(?:so|ok|okay|oh|ooh|wait|and|but|um) )?"
    r"(?:can|could|may|might|how about|any chance|(?:is it|would it be) (?:ok|okay|alright) if) I (?!not|still|even)"
    r"(?!(?:see|hear|smell|make out|die|tell (?:if|whether))\b|[^.!?]* if (?:it|things|I|we) )"
)
_QUESTION = re.compile(r"""(?:\b(?:Mrs?|Ms|Dr|St)\.|[^.!?"“”])+\?""")
_REMARKS = re.compile(
    r"(?i)(?:(?!I (?!am\b))(?:(?!\byou)[\w'’,]+ ){0,4}(?!you)[\w'’]+[.!]+ ){1,3}"
    r"(?=I (?!am\b|need|want|don|can|mean|think|know|spend|use|burn|put all|will not|won|rolled|got)[a-z]+ )"
)
_LEAD_IN = re.compile(r"(?i)(?:(?:then|meanwhile|suddenly|now|(?:at|by|after|in the) \w+),? )?(?:the )?")
_NARRATING = re.compile(r"(?:The|An?|Two|Three|Some\w*|Outside|Meanwhile|Suddenly),? |[A-Z][a-z]+[^s\W] [a-z]+[^s\W]s ")
_OURS = frozenset("i we he she they party group players everyone everybody team both".split())
_BYGONE = re.compile("last|earlier|ago|yesterday|other|that time|one time|back then|remember")
_NO_DEEDS = frozenset("'s is was has gets whats hows wheres whos its does pls thanks".split())
_NOT_DOING = frozenset(map(stem_of, "not never ask tell if whether before after about who why how".split()))
_THRESHOLDS = ("door", "doors", "window")
_OPENERS = frozenset("and then so but ok okay right now well meanwhile while as when after before because says".split())
_SUBORDINATE = frozenset("while as when after before because since if".split())
_ORDINALS = {"second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "twice": 2}
_PRONOUNS = {
    **dict.fromkeys(("he", "him", "his"), "he"),
    **dict.fromkeys(("she", "her", "hers"), "she"),
    **dict.fromkeys(("they", "them", "their", "em"), "they"),
    **dict.fromkeys(("it", "its", "that", "this"), "it"),
}


def is_bygone(mark: Mark) -> bool:
    return mark.has("elsewhen") and bool(_BYGONE.search(mark.text))


class Mention(NamedTuple):
    id: str
    kind: str
    start: int
    end: int
    whole: bool
    before: str
    """The word before it and its article, or "" at the start of a clause."""
    after: str
    quoted: bool

    @property
    def is_subject(self) -> bool:
        opens = not self.before or (self.before in _OPENERS and self.after not in ("", "."))
        return opens and not self.quoted

    @property
    def is_subordinate(self) -> bool:
        return self.before in _SUBORDINATE


class Scan:
    def __init__(self, clause: Clause) -> None:
        self.clause, self.line, self.situation = clause, clause.line, clause.situation
        self.state: WorldState = clause.state
        self.quotes = [found.span() for found in QUOTATION.finditer(self.line)]
        self.tokens = tokens_of(re.sub('["“”]', " ", self.line))
        self.words = [token.text for token in self.tokens if token.text not in BREAKS]
        self.mentions = self._resolved()
        self.pronouns = {_PRONOUNS[word] for word in self.words if word in _PRONOUNS}

    def named(self, *kinds: str) -> list[str]:
        return list(dict.fromkeys(each.id for each in self.mentions if each.kind in kinds))

    def mention_of(self, key: str) -> Mention | None:
        """The one in which it is the subject, if there is one."""
        return min((each for each in self.mentions if each.id == key), key=lambda it: not it.is_subject, default=None)

    def mention_at(self, position: int) -> Mention | None:
        return next((each for each in self.mentions if each.start <= position < each.end), None)

    def says(self, *words: str) -> bool:
        """Whether it has one of these, in any tense, and does not deny it."""
        stems = set(map(stem_of, words))
        marks = (mark for mark in self.clause.marks if any(token.stem in stems for token in mark.tokens))
        return any(self.clause.live(mark) and self.clause.before(mark).text != "no" for mark in marks)

    def shares(self, text: str) -> int:
        """How many of the words that carry a text's meaning it has."""
        return len(set(content_of(self.line)).intersection(content_of(text)))

    def repeats(self, phrase: str) -> bool:
        """Whether it says that a deed is done, in the deed's own words and their order, with few between."""
        wanted, stems = content_of(phrase), [token.stem for token in self.tokens]
        pattern = r" (?:\S+ ){0,3}?".join(map(re.escape, wanted))
        found = len(wanted) > 1 and re.search(rf"(?<!\S){pattern}(?!\S)", " ".join(stems))
        return bool(found and _NOT_DOING.isdisjoint(found.string[: found.start()].split()[-6:]) and not self.is_hedged)

    def denies(self, verb: str) -> bool:
        """Whether one of the game's verbs is named only to be set aside: "I could run, but no"."""
        marks = self.clause.all("verb", verb)
        return any(not self.clause.live(mark) or " but " in self.line[mark.tokens[-1].end :] for mark in marks)

    def entities(self, *kinds: str) -> list[Entity]:
        """Those in the scene that the table knows of, and any others that the line names."""
        world = self.state.world
        near = (each for each in world.scene if each.audience == "table" and known_to(self.situation, each))
        named = (world.entities.get(each.id) for each in self.mentions)
        return list({each.id: each for each in (*near, *named) if each and each.kind in kinds}.values())

    def doers(self, *kinds: str) -> list[str]:
        """Whoever could be doing it. An empty id is somebody who has yet to be asked for."""
        named = [each.id for each in self.mentions if each.kind in kinds and not each.quoted]
        return list(dict.fromkeys((*named[:4], self.implied)))

    @cached_property
    def implied(self) -> str:
        """Who "I" is, or "she", or nobody at all."""
        players = [each for each in self.clause.roster.named if each.kind == "player" and not each.members]
        own = [each.id for each in players if each.name == self.situation.speaker]
        able = own or list(self.situation.actors) or [each.id for each in players]
        if len(able) > 1 and (pronoun := next((word for word in self.words[:3] if word in ("he", "she")), "")):
            able = [key for key in able if self.clause.roster[key].pronouns == pronoun] or able
        return able[0] if len(able) == 1 else ""

    @cached_property
    def bystander(self) -> str:
        """The person in the story whom the line is about, if it opens with one: "Tomo follows them"."""
        first = self.mentions[0] if self.mentions else None
        if not (first and first.kind == "person" and _LEAD_IN.fullmatch(self.line[: first.start])):
            return ""
        thanking = first.after == "thanks" and any(each.before == "thanks" for each in self.mentions)
        return first.id if first.after.endswith("s") and (thanking or first.after not in _NO_DEEDS) else ""

    @cached_property
    def is_narration(self) -> bool:
        """A GM's sentence whose subject is no character: "Dawn comes up over the mast"."""
        ours = self.named("player") or not _OURS.isdisjoint(self.words) or self.clause.stated_skills
        return self.situation.private and not (ours or self.quotes) and bool(_NARRATING.match(self.line))

    @cached_property
    def spurned(self) -> set[str]:
        """The things and places that it names only to pass them over: "I don't need the spear", "the pool door"."""
        named = [each for each in self.mentions if each.kind in ("thing", "place", "tag") and not each.quoted]
        wanted = {it.id for it in named if not (_SPURNING.search(self.line[: it.start]) or it.after in _THRESHOLDS)}
        return {each.id for each in named} - wanted

    @cached_property
    def question(self) -> str:
        """The last sentence that ends in a question mark."""
        found = _QUESTION.findall(self.line[: self.line.rfind("?") + 1])
        return found[-1].strip() if found else ""

    @cached_property
    def asks_leave(self) -> bool:
        """A player's "can I swing from the lamp?" means that they do."""
        return bool(_LEAVE.search(self.line) and self.clause.strays)

    @cached_property
    def is_hedged(self) -> bool:
        """No sentence of it says that something is done: each is a question, a memory, an "if" or a denial."""
        clause, sentences = self.clause, list[list[Mark]]([[]])
        for mark in clause.marks:
            sentences[-1].append(mark)
            sentences += [[]] * mark.has("break", ".", "!", "?", ";")
        stated = (self._states(each) for each in sentences if any(not mark.has("break") for mark in each))
        return not (self.asks_leave or any(stated))

    def _states(self, sentence: list[Mark]) -> bool:
        """Some clause of it is in the present, and is no denial of one of the game's verbs."""
        if (
            self.clause.narrowed(sentence).asks
            or sentence[0].has("elsewhen")
            or [it.text for it in sentence[:3]] == ["do", "not", "be"]
        ):
            return False
        runs = (list(run) for cut, run in groupby(sentence, lambda mark: mark.any("break", "joint")) if not cut)
        clauses = [run for run in runs if len(run) > 1 or len(sentence) < 3]
        return any(not any(map(self._is_not_now, run)) for run in clauses or [sentence])

    def _is_not_now(self, mark: Mark) -> bool:
        denied = mark.has("verb") and self.clause.before(mark, "be").has("negation")
        return denied or mark.has("past") or is_bygone(mark) or mark.text == "might"

    @cached_property
    def numbers(self) -> list[int]:
        said = (mark.senses.get("number", _ORDINALS.get(mark.text)) for mark in self.clause.marks)
        return [number for number in said if number is not None]

    @cached_property
    def new_name(self) -> str:
        """Words with capitals that name nothing yet."""
        runs: list[list[Token]] = []
        for before, token in zip(self.tokens, self.tokens[1:], strict=False):
            known = any(each.start <= token.start < each.end and each.whole for each in self.mentions)
            known |= token.text in map(str.casefold, self.clause.vocabulary.roster.names(["player"]))
            if (
                token.capital
                and len(token.text) > 1
                and before.text not in ".!?"
                and not (known or self._is_quoted(token))
            ):
                joined = runs and re.fullmatch(
                    r" (?:(?:an?|the|of|for|in|to) )?", self.line[runs[-1][-1].end : token.start]
                )
                runs += [] if joined else [[]]
                runs[-1].append(token)
        return self.line[runs[-1][0].start : runs[-1][-1].end] if runs else ""

    @cached_property
    def new_thing(self) -> str:
        """The first thing that it brings in with "a" or "some"."""
        found = re.search(
            r"\b(?:an?|some) ((?!kit\b)[\w' -]{3,40}?)(?= (?:from|out|and|for|to|with|off)\b|[,.!]|$)", self.line
        )
        return found[1] if found else ""

    def replaced(self, standing_in: dict[str, str]) -> str:
        """The line with a word in place of each name of some kinds."""
        line, spans = self.line, {(each.start, each.end): each.kind for each in reversed(self.mentions)}
        for (start, end), kind in sorted(spans.items(), reverse=True):
            if kind in standing_in:
                line = re.sub(r"(?i)\bthe $", "", line[:start]) + standing_in[kind] + line[end:]
        return " ".join(line[self._start_of_deed :].split())

    @cached_property
    def _start_of_deed(self) -> int:
        """After remarks that name nothing and would only mislead: "Enough talk. I swing my boathook"."""
        found = _REMARKS.match(self.line)
        return found.end() if found and not any(each.start < found.end() for each in self.mentions) else 0

    def _resolved(self) -> list[Mention]:
        """Where names overlap the longest wins, and among namesakes those that are here."""
        near = {each.id for each in self.state.world.scene}
        kept: list[Mention] = []
        for each in sorted(self._found(), key=lambda it: (it.start - it.end, not it.whole, it.id not in near)):
            rivals = [other for other in kept if other.start < each.end and each.start < other.end]
            alike = (
                (it.start, it.end, it.whole, it.id in near) == (each.start, each.end, each.whole, each.id in near)
                for it in rivals
            )
            if all(alike) and each not in rivals:
                kept.append(each)
        return sorted(kept, key=lambda each: each.start)

    def _found(self) -> Iterator[Mention]:
        clause, tokens = self.clause, self.tokens
        index = {token.start: at for at, token in enumerate(tokens)}
        for mark in clause.marks:
            if mark.named and (at := index.get(mark.tokens[0].start)) is not None:
                spelt = not mark.sure and next(clause.nouns.spelled(tokens, at), None)  # Silas is not Asa misheard
                meant = (it for it in mark.named if not spelt or mark.text in it.name.casefold())
                for each in (each for each in meant if each.kind != "lead"):
                    for key in each.members or (each.id,):
                        yield self._mention(key, each.kind, at, at + len(mark.tokens), mark.sure)
        for at, token in enumerate(tokens):
            for roster in (clause.nouns, clause.roster) if self._is_quoted(token) else (clause.nouns,):
                if found := next(roster.spelled(tokens, at), None):
                    among = (each for each in found.among if each.kind != "lead" and not each.members)
                    yield from (self._mention(each.id, each.kind, at, found.end, found.whole) for each in among)

    def _mention(self, key: str, kind: str, at: int, end: int, whole: bool) -> Mention:
        tokens, end = self.tokens, min(end, len(self.tokens))
        earlier = (token.text for token in reversed(tokens[:at]) if token.text not in ("the", "a", "an", "that", "my"))
        before, after = next(earlier, ""), tokens[end].text if end < len(tokens) else ""
        span = tokens[at].start, tokens[end - 1].end
        return Mention(key, kind, *span, whole, "" if before in BREAKS else before, after, self._is_quoted(tokens[at]))

    def _is_quoted(self, token: Token) -> bool:
        return any(start < token.start < end for start, end in self.quotes)

"""The evidence for each candidate and each skill, as named numbers. The weights for them are fitted, not written."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from companion.language.addressing import interlocutor, is_addressed
from companion.language.candidates import Candidate
from companion.language.ranking.kinds import NOUNS, PEOPLE, Classifier, Shape, Verdict, softmax, verdict_on
from companion.language.ranking.likeness import Likeness
from companion.language.readings import skill_just_used
from companion.language.scan import Scan
from companion.world.asking import YES_OR_NO

if TYPE_CHECKING:
    from companion.language.ranking.encoder import Encoder

Evidence = dict[str, float]

_LINKS = frozenset("to at on with for from by of into about".split())
_GOING_ON = re.compile(r"(?i)\b(?:again|another|more|keeps?|same|still|continu\w+|carr\w+ on|finish\w*|follow\w*)\b")
_MOST_KIN = 4
_BY_ARMS = ("blade", "strength", "shoot")
_KIN = (
    ("strength", "blade", "shoot", "athletics", "agility", "endure"),
    ("persuade", "charm", "bargain", "deceive", "intimidate", "mock", "orate", "empathy"),
    ("search", "watch", "lore", "tinker"),
    ("stealth",),
    ("psychic", "resist"),
)
_ALWAYS_WEIGHED, _LEAST_SHARE = ("approach", "fiction"), 0.001
_TOUCHING = {"stems": 0, "detail stems": 0, "meaning": 0.25, "detail meaning": 0.2}
_CONTESTED = ("meaning", "covered", "stems", "detail meaning", "detail stems")
"""Each of these also counts by how far it falls short of the best."""


def shape_of(scan: Scan) -> Shape:
    return Shape(scan.replaced(PEOPLE), scan.replaced(NOUNS))


class Witness:
    """What one line says for and against things."""

    def __init__(self, scan: Scan, classifier: Classifier, encoder: "Encoder | None") -> None:
        self._scan, self._classifier, self._encoder = scan, classifier, encoder
        self.verdict: Verdict = verdict_on(classifier, shape_of(scan), encoder)
        self.share = lru_cache(maxsize=None)(self._share_of)
        self._ability = lru_cache(maxsize=None)(self._about_ability)
        self._doer = lru_cache(maxsize=None)(self._about_doer)
        self._wording = lru_cache(maxsize=None)(self._about_wording)
        self._noun = lru_cache(maxsize=None)(self._about_noun)
        self._fit = lru_cache(maxsize=None)(self._fit_of)

    @cached_property
    def _likeness(self) -> Likeness:
        return Likeness(self._scan, self._encoder)

    def worth_weighing(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        """Without those that neither the kind of line nor any name in it speaks for, which saves most of the time."""
        return [
            each for each in candidates if self._is_spoken_for(each) and (each.family != "fact" or self.touches(each))
        ] or list(candidates)

    def _is_spoken_for(self, candidate: Candidate) -> bool:
        likely = self.share(candidate.kinds) >= _LEAST_SHARE
        named = candidate.own_words or any(map(self._scan.mention_of, candidate.about))
        return likely or named or candidate.family in _ALWAYS_WEIGHED

    def touches(self, candidate: Candidate) -> bool:
        """Whether anything in its words is like the line, or it would only be the best of a bad lot."""
        evidence = self._wording(candidate.names * (candidate.family != "fact"), candidate.details)
        return any(evidence.get(name, 0) > least for name, least in _TOUCHING.items())

    def on_line(self) -> Evidence:
        """It bears on each family as a whole."""
        scan = self._scan
        signs = {
            "always": True,
            "asks": "?" in scan.line,
            "question": scan.clause.asks,
            "ends asking": scan.line.rstrip('"” ').endswith("?"),
            "may I": scan.asks_leave,
            "hedged": scan.is_hedged,
            "denies": bool(scan.clause.first("negation")),
            "opens with I": scan.words[:1] == ["i"],
            "quotes": bool(scan.quotes),
            "only quotes": bool(scan.quotes) and scan.quotes[0] == (0, len(scan.line)),
            "quotes a question": any("?" in scan.line[start:end] for start, end in scan.quotes),
            "says you": bool({"you", "your"} & set(scan.words)),
            "asks you": bool(re.search(r"(?i)\byour?\b", scan.question)),
            "company": any(each.kind == "person" for each in scan.state.company),
            "talking": bool(talking := interlocutor(scan)),
            "asks in a talk": bool(talking) and scan.clause.asks,
            "asks openly in a talk": bool(talking) and scan.clause.asks and not YES_OR_NO.match(scan.line),
            "yes or no": scan.clause.asks and bool(YES_OR_NO.match(scan.line)),
            "hails": any(is_addressed(scan, each) for each in scan.mentions if each.kind in ("person", "foe")),
            "in a story": bool(scan.state.chapter),
            "conflict": bool(getattr(scan.state, "conflict", None)),
            "contest": bool(getattr(scan.state, "contest", None)),
            "gm": scan.situation.mode != "solo",
            "number": bool(scan.numbers),
            "no doer": not (scan.named("player") or {"i", "we"} & set(scan.words)),
            "skill": bool(scan.clause.stated_skills),
            **{f"names {each.kind}": True for each in scan.mentions},
        }
        manners = {f"by {manner}": share for manner, share in self.verdict.manners.items() if share > 0.1}
        kinds = manners | {f"is {kind}": math.sqrt(share) for kind, share in self.verdict.kinds.items() if share > 0.01}
        return {
            **{name: 1.0 for name, seen in signs.items() if seen},
            **kinds,
            "length": math.log(1 + len(scan.words)) - 2,
        }

    def on_candidates(self, candidates: Sequence[Candidate]) -> list[Evidence]:
        found = [self._on_candidate(each) for each in candidates]
        best: dict[tuple[str, str], float] = {}
        sizes: dict[str, set[tuple[str, ...]]] = {}
        for candidate, evidence in zip(candidates, found, strict=True):
            sizes.setdefault(candidate.family, set()).add(candidate.about[-1:] or candidate.names)
            for name in evidence.keys() & _CONTESTED:
                for key in ((candidate.family, name), ("", name)):
                    best[key] = max(evidence[name], best.get(key, 0))
        for candidate, evidence in zip(candidates, found, strict=True):
            evidence["choices"] = math.log(len(sizes[candidate.family]))
            for name in evidence.keys() & _CONTESTED:
                evidence[f"{name} behind"] = best[candidate.family, name] - evidence[name]
                evidence[f"{name} behind all"] = best["", name] - evidence[name]
        return found

    def on_skills(self, candidate: Candidate) -> list[Evidence]:
        manners, found, last = self.verdict.manners, [], skill_just_used(self._scan.situation, candidate.who)
        top = max(map(self._fit, candidate.skills))
        best = max((self._ability(skill) for skill, standing in candidate.skills.items() if standing >= 0), default=0)
        for skill, standing in candidate.skills.items():
            evidence = {"fit": math.log(self._fit(skill) + 0.01), "best fit": float(self._fit(skill) == top)}
            evidence |= {"standing": max(0, standing), "best": float(standing == 1), "untrained": float(standing < 0)}
            evidence["untrained fit"] = self._fit(skill) * (standing < 0)
            evidence["said"] = float(any(mark.has("skill", skill) for mark in self._scan.clause.marks))
            evidence |= {f"{manner} for {skill}": share for manner, share in manners.items() if share > 0.03}
            evidence[f"{candidate.family} with {skill}"] = 1.0
            unlisted = skill not in self._scan.clause.vocabulary.lexicon.manners
            if self._scan.clause.first("gear"):
                evidence["armed"] = sum(share for manner, share in self._manners_of(skill) if manner in _BY_ARMS)
            evidence["kin fit"] = self._kin_fit(skill) * (standing >= 0)
            evidence["unlike"] = max(0, standing) * (1 - self._kin_fit(skill))
            if skill == last:
                evidence |= {"as before": 1.0, "kin as before": self._kin_fit(skill)}
                evidence["goes on"] = float(bool(_GOING_ON.search(self._scan.line)))
            evidence["sounds"] = self._ability(skill) - best
            found.append(evidence | self._likeness.name(skill) if unlisted and standing >= 0 else evidence)
        return found

    def _on_candidate(self, candidate: Candidate) -> Evidence:
        share = self.share(candidate.kinds)
        evidence = {"kind": math.log(share + 0.002) / 2, "share": share, **dict.fromkeys(candidate.signs, 1.0)}
        evidence |= self._wording(candidate.names, candidate.details)
        # Words that fit count for more in a line of the right kind.
        evidence |= {f"{name} if kind": evidence[name] * math.sqrt(share) for name in evidence.keys() & _CONTESTED}
        if candidate.family == "look" and self._scan.state.world[candidate.about[0]].seen:
            evidence["seen"] = 1.0
        for slot, key in enumerate(candidate.about):
            evidence |= self._noun(key, slot)
        if candidate.who is not None:
            evidence |= self._doer(candidate.who)
        if getattr(self._scan.state, "conflict", None):
            evidence["kind in conflict"] = evidence["kind"]
        if candidate.own_words:
            evidence["own words"] = 1.0
        if candidate.skills:
            evidence["manner"] = max(map(self._fit, candidate.skills))
            evidence["log manner"] = math.log(evidence["manner"] + 0.02) / 2
            evidence["apt" if len(candidate.skills) == 1 else "any apt"] = max(map(self._ability, candidate.skills))
            evidence["its skill"] = float(any(each in candidate.skills for each in self._scan.clause.stated_skills))
        return evidence

    def _share_of(self, kinds: tuple[str, ...]) -> float:
        return sum(self.verdict.kinds.get(kind, 0) for kind in kinds)

    def _about_ability(self, skill: str) -> float:
        """How much more the line sounds like this skill than like most."""
        (places, shares), scores = _kin(skill, self._classifier, self._encoder), self.verdict.abilities
        return float(scores[places] @ shares - scores.mean()) / 2

    def _about_wording(self, names: tuple[str, ...], details: tuple[str, ...]) -> Evidence:
        return _most(map(self._likeness.name, names)) | _most(map(self._likeness.detail, details))

    def _about_noun(self, key: str, slot: int) -> Evidence:
        scan, entity = self._scan, self._scan.state.world.entities.get(key)
        if mention := scan.mention_of(key):
            signs = ["whole" if mention.whole else "part"]
            signs += (
                ["subject"] * mention.is_subject + ["owner"] * (mention.after == "'s") + ["quoted"] * mention.quoted
            )
            signs += [f"after {mention.before}"] * (mention.before in _LINKS)
            signs += ["last"] * (mention.end == scan.mentions[-1].end)
            return {f"{slot} {sign}": 1.0 for sign in signs}
        kind = {"character": "player"}.get(entity.kind, entity.kind) if entity else "tag"
        signs = ["unnamed"] + ["another named"] * bool(scan.named(kind))
        if entity and entity.pronouns in scan.pronouns:
            signs += ["pronoun"]
        elif entity and entity.speaks and scan.pronouns & {"he", "she"}:
            signs += ["another pronoun"]
        return {f"{slot} {sign}": 1.0 for sign in signs}

    def _about_doer(self, who: str) -> Evidence:
        scan = self._scan
        subjects = [each for each in scan.mentions if each.kind == "player" and each.is_subject and each.after != "'s"]
        if mention := scan.mention_of(who):
            signs = {
                "subject": mention.is_subject,
                "first": mention.start == min(each.start for each in scan.mentions),
                "last subject": bool(subjects) and mention == subjects[-1],
                "aside": mention.is_subordinate,
                "owner": mention.after == "'s",
                "object": mention.before in _LINKS,
                "foe": mention.kind == "foe",
                "named": True,
            }
        else:
            signs = {"implied": True, "I": "i" in scan.words, "passed over": bool(subjects), "unknown": not who}
        signs["waiting"] = who in scan.situation.actors
        return {f"doer {name}": 1.0 for name, seen in signs.items() if seen}

    def _fit_of(self, skill: str) -> float:
        """How likely the deed is to be done in a manner that the skill covers."""
        return sum(self.verdict.manners.get(manner, 0) * share for manner, share in self._manners_of(skill))

    def _kin_fit(self, skill: str) -> float:
        """As `_fit_of`, with the kin of its chief manner. With no ability for mockery, charm will do."""
        chief = max(self._manners_of(skill), key=lambda pair: pair[1])[0]
        return sum(self.verdict.manners.get(each, 0) for kin in _KIN if chief in kin for each in kin)

    def _manners_of(self, skill: str) -> Iterator[tuple[str, float]]:
        """An ability that the game's words do not list is judged by its name."""
        if listed := self._scan.clause.vocabulary.lexicon.manners.get(skill):
            return ((manner, 1.0) for manner in listed)
        manners = _judged(skill, self._classifier, self._encoder).manners
        return ((manner, share / max(manners.values())) for manner, share in manners.items())


def _most(found: Iterable[Mapping[str, float]]) -> Evidence:
    """They all have the same names, in the same order."""
    first, *rest = [*found] or [{}]
    return dict(zip(first, map(max, first.values(), *(each.values() for each in rest)), strict=True) if rest else first)


@lru_cache(maxsize=512)
def _judged(skill: str, classifier: Classifier, encoder: "Encoder | None") -> Verdict:
    return classifier.judge(Shape(skill, skill), encoder)


@lru_cache(maxsize=512)
def _kin(skill: str, classifier: Classifier, encoder: "Encoder | None") -> tuple[list[int], list[float]]:
    """The abilities that stand for a skill, with their shares: its namesake, or else those that its name suggests."""
    if skill in classifier.abilities:
        return [classifier.abilities.index(skill)], [1.0]
    scores = _judged(skill, classifier, encoder).abilities
    nearest = np.argsort(-scores)[:_MOST_KIN]
    return nearest.tolist(), softmax(scores[nearest])

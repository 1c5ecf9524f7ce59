"""From evidence to chances: a weight for each piece, shared by all families, plus one for the candidate's own."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import repeat
from operator import mul
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from companion.language.candidates import Candidate
from companion.language.ranking import kinds
from companion.language.ranking.evidence import Evidence, Witness
from companion.language.ranking.kinds import FOLDER, classifier, softmax
from companion.language.scan import Scan

if TYPE_CHECKING:
    from companion.language.ranking.encoder import Encoder

Weights = Mapping[str, Mapping[str, float]]
"""By family, with `ALL` for every family and `SKILL` for the choice of skill."""

ALL, SKILL = "all", "skill"
_HANDICAPS = {"wonder": 1.0, "greet": 0.3, "glimpse": 1.0, "fiction": 0.2}
"""To miss what the world has is worse than to offer it in vain: the oracle may contradict it, or a clue go unfound."""
_FITS, _DOES_NOT_FIT = 0.7, 0.2
_FOCUS = 2.0
"""What it adds to a candidate that a pronoun could mean the thing last spoken of. The training lines have no past."""


def file_for(encoded: bool) -> Path:
    return FOLDER / ("ranking.json" if encoded else "ranking-by-words.json")


@cache
def weights(encoded: bool) -> Weights:
    fitted: Weights = json.loads(file_for(encoded).read_text(encoding="utf-8"))
    return fitted


@cache
def _with_shared(encoded: bool, family: str) -> Mapping[str, float]:
    shared, own = weights(encoded)[ALL], weights(encoded).get(family, {})
    return {name: shared.get(name, 0) + own.get(name, 0) for name in {*shared, *own}}


def _weighed(by: Mapping[str, float], evidence: Evidence) -> float:
    return float(sum(map(mul, evidence.values(), map(by.get, evidence, repeat(0)))))


class Ranking:
    def __init__(self, scan: Scan, encoder: "Encoder | None") -> None:
        self._scan, self._encoded = scan, encoder is not None
        self._weights = weights(self._encoded)
        self._witness = Witness(scan, classifier(kinds.file_for(self._encoded)), encoder)
        self.kinds, self.share, self.touches = self._witness.verdict.kinds, self._witness.share, self._witness.touches

    def chances(self, candidates: Sequence[Candidate]) -> list[tuple[float, Candidate]]:
        """The likeliest first."""
        line, candidates = self._witness.on_line(), self._witness.worth_weighing(candidates)
        families = {
            family: _weighed(self._weights.get(family, {}), line) for family in {each.family for each in candidates}
        }
        scores = [
            families[each.family]
            + _weighed(_with_shared(self._encoded, each.family), evidence)
            + self._focus(each)
            - _HANDICAPS.get(each.family, 0)
            for each, evidence in zip(candidates, self._witness.on_candidates(candidates), strict=True)
        ]
        return sorted(zip(softmax(np.array(scores)), candidates, strict=True), key=lambda pair: -pair[0])

    def skills(self, candidate: Candidate) -> list[tuple[float, str]]:
        """The likeliest first. Where nothing on the sheet fits the deed, the ability that does gets an even chance."""
        found = dict(zip(candidate.skills, self._witness.on_skills(candidate), strict=True))
        chances = dict(
            zip(
                found, softmax(np.array([_weighed(self._weights[SKILL], each) for each in found.values()])), strict=True
            )
        )
        untrained = max(found, key=lambda skill: found[skill]["untrained fit"])
        trained = max((math.exp(each["fit"]) for each in found.values() if not each["untrained"]), default=0)
        if found[untrained]["untrained fit"] >= _FITS and trained < _DOES_NOT_FIT and found[untrained]["sounds"] > 1:
            chances = {skill: (chance + (skill == untrained)) / 2 for skill, chance in chances.items()}
        return sorted(((chance, skill) for skill, chance in chances.items()), key=lambda pair: -pair[0])

    def _focus(self, candidate: Candidate) -> float:
        scan = self._scan
        for key in candidate.about:
            if key in scan.situation.focus and not scan.mention_of(key):
                entity = scan.state.world.entities.get(key)
                spoken_to = candidate.family in ("ask", "greet", "tell") and not scan.named("person")
                if entity and (entity.pronouns in scan.pronouns or spoken_to) and entity.kind != "place":
                    return _FOCUS / (1 + scan.situation.focus.index(key))
        return 0.0

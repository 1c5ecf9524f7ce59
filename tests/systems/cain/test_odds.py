from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from companion.systems.cain.view.odds import successes


@pytest.mark.parametrize("needed", [4, 6])
@pytest.mark.parametrize("dice", range(6))
def test_the_odds_are_those_of_counting_every_throw(dice, needed):
    throws = list(product(range(1, 7), repeat=dice or 2))
    counts = Counter(sum(face >= needed for face in (throw if dice else [min(throw)])) for throw in throws)
    assert successes(dice, needed, 2) == tuple(Fraction(counts[each], len(throws)) for each in sorted(counts))


def test_odds_tell_the_chance_to_succeed_to_finish_and_to_be_hurt(fight):
    t = fight(Cultists={"marked": 4}, Mara={"stress": 3})
    ruling = t.say("odds Mara attacks with force").ruling
    assert "75% to succeed" in ruling and "25% to fill Cultists" in ruling and "50% to injure Mara" in ruling
    assert t.state["conflict"]["waiting"] == ["Mara", "Oren", "Ines"]

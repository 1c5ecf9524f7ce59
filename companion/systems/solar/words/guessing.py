"""Which ability a player's own words point to."""

from collections.abc import Sequence

from companion.language.clause import Clause
from companion.language.marks import Mark
from companion.language.tokens import tokens_of
from companion.systems.solar.mechanics.abilities import Use, fitting, ranked
from companion.systems.solar.mechanics.sheets import INNATE


def ability_for(clause: Clause, who: str, hints: Sequence[Mark], use: Use) -> str:
    """One on the sheet that the words name or are akin to, or else the best of the same pool, or else the best."""
    character, rules = clause.state[who], clause.situation.rules
    usual = fitting(character, use, rules)
    usable = usual if use == "defensive" else ranked(character, character.abilities, rules)
    meant = [mark.senses[kind] for kind in ("skill", "deed") for mark in hints if mark.has(kind)]
    for each in meant:
        if akin := [name for name in usable if name == each or each in _deeds_of(clause, name)]:
            return akin[0]
    if (
        meant
        and use == "check"
        and not (clause.state.conflict or clause.state.contest or clause.first("verb", "attack"))
    ):
        return str(meant[0])
    pools = [rules.usual_pool(each) for each in meant]
    alike = [name for name in usual if character.abilities[name].pool in pools and name not in INNATE.values()]
    return next(iter((*alike, *usual)), "")


def _deeds_of(clause: Clause, ability: str) -> set[str]:
    tokens = tokens_of(ability)
    found = (senses for at in range(len(tokens)) for _, senses in clause.vocabulary.phrases(tokens, at))
    return {senses["deed"] for senses in found if "deed" in senses}

"""Whose part of a sentence is whose, and what each puts into their roll."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from companion.language.clause import Clause
from companion.language.marks import NOTHING, Mark
from companion.systems.solar.mechanics.sheets import ENHANCEMENT
from companion.systems.solar.mechanics.state import Attempt, SolarState


@dataclass
class Role:
    """Some people, and the words about what they do."""

    people: list[Mark] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    helping: bool = False

    def all(self, kind: str, *values: str) -> list[Mark]:
        found = [mark for mark in self.marks if mark.has(kind, *values)]
        return [mark for mark in found if mark.sure] or found

    @property
    def is_bare(self) -> bool:
        return all(mark.any("break", "joint", "article") for mark in self.marks)


def roles_in(clause: Clause) -> list[Role]:
    roles = [Role()]
    for mark in clause.marks:
        role, before = roles[-1], clause.before(mark)
        if not (clause.is_person(mark) or mark.has("pronoun", "he", "she", "we")) or _gives_dice(clause, mark):
            role.marks.append(mark)
        elif before.has("help", "by"):
            roles.append(Role([mark], helping=True))
        elif role.helping and before.has("break") and clause.after(mark).has("help", "helps"):
            roles.append(Role([mark]))
        elif role.people and before.has("link", "by"):
            role.marks, role.people = [*role.marks, *role.people], [mark]
        elif (role.people and role.is_bare) or (not role.people and _is_subject(mark, before, role)):
            role.people.append(mark)
        elif before.text == "and" and clause.before(before) in objects_of(clause, role) and _ends_a_list(clause, mark):
            role.marks.append(mark)
        elif before.any("break", "joint") or (
            not (before.plain or before.any("link", "verb", "help")) and clause.after(mark).any("verb", "help")
        ):
            roles.append(Role([mark], helping=role.helping and not clause.after(mark).has("verb")))
        else:
            role.marks.append(mark)
    for role in roles:
        role.helping |= bool(role.all("help", "helps"))
    strays = [role for role in roles[1:] if role.is_bare and not role.helping]
    roles[0].marks += [mark for role in strays for mark in role.people]
    for role in roles[1:]:
        named = [each.named for each in role.people]
        again = named and (named == [each.named for each in roles[0].people] or not (any(named) or roles[2:]))
        if again and role.all("effort", "spend") and not (role.helping or role.all("skill")):
            roles[0].marks += role.marks
            strays.append(role)
    return [role for role in roles if not any(role is stray for stray in strays)]


def is_a_demand(clause: Clause) -> bool:
    """As in "give up, Dray" or "Dray, surrender!": it is said to the foe, and is nobody's giving."""
    foes = [mark for mark in clause.marks if mark.names("foe")]
    verb = clause.first("verb", "yield")
    bare = bool(verb) and not verb.tokens[0].text.endswith("s") and not clause.first("pronoun", "I")
    return bare and any(clause.before(it).has("break", ",") or clause.after(it).has("break", ",") for it in foes)


def for_the_players(state: SolarState) -> str:
    """Any one of the players in the last contest, if they were all on one side. It is all one who brings the pain."""
    sides = state.contest.sides if state.contest else ()
    own = [players for side in sides if (players := [who for who in side.members if state[who].player])]
    return own[0][0] if len(own) == 1 else ""


def objects_of(clause: Clause, role: Role) -> list[Mark]:
    return [mark for mark in role.marks if clause.is_person(mark) and not _gives_dice(clause, mark)]


def abilities_in(clause: Clause, role: Role) -> list[Mark]:
    """Those that are named as abilities, and are not just words of the sentence."""

    def is_chosen(mark: Mark) -> bool:
        before, after = clause.before(mark, "whose"), clause.after(mark)
        if before.any("owner") or before.has("link", "with", "using", "against") or before.has("verb", "roll"):
            return True
        alone = not after or after.any("break", "kind", "effort", "joint", "help") or after.has("verb", "roll")
        alone |= after.has("link", "against", "for", "on") or before.has("kind")
        inflected = mark.sure and mark.text != mark.senses["skill"] and mark.text.endswith(("s", "ed"))
        return alone and not inflected and not before.has("hedge") and not before.has("pronoun")

    return [mark for mark in role.all("skill") if is_chosen(mark) and not (mark.has("gear") and mark.tokens[0].capital)]


def attempt_of(clause: Clause, who: str, ability: str, marks: Sequence[Mark]) -> Attempt:
    character = clause.state[who]
    efforts = {mark.senses["effort"]: mark for mark in marks if mark.has("effort") and _counts(clause, mark)}

    def amount(effort: str) -> int:
        return 0 if effort not in efforts else 1 if (said := clause.amount(efforts[effort])) is None else said

    pools = [mark for mark in marks if mark.has("pool") and not clause.before(mark, "link").has("effort", "harming")]
    pools = [
        mark
        for mark in pools
        if "spend" in efforts
        or clause.amount(mark)
        or (
            clause.before(mark).text in ("use", "uses", "put", "puts", "with")
            and clause.marks[clause.marks.index(mark) - 1].text in ("a", "an")
        )
        or clause.before(mark, "whose").text in ("last", "another", "all")
        or clause.after(mark).has("unit")
        or clause.before(mark).has("unit")
    ]
    spend = (clause.amount(pools[0]) if pools else None) or _number_after(clause, efforts.get("spend", NOTHING))
    spend = (spend or 1) if pools or "spend" in efforts else 0
    mighty = amount("mighty")
    if (
        mighty
        and pools
        and pools[0].has("pool", "vigor")
        and (clause.amount(efforts["mighty"]) is None)
        and (
            any(each(efforts["mighty"]).text in ("on", "for", "into") for each in (clause.before, clause.after))
            or (spend > 1 and "spend" not in efforts)
        )
    ):
        spend, mighty = 0, spend
    if pools and clause.before(pools[0], "whose", "unit").text == "all":
        left = character.pools[pools[0].senses["pool"]]
        most = left if character.knows(ENHANCEMENT, ability) else clause.situation.rules.points_a_check
        spend, mighty = (0, max(1, left)) if mighty else (max(1, min(left, most)), 0)
    known = character.abilities.get(ability)
    lenders = [mark for mark in marks if clause.is_person(mark) and _gives_dice(clause, mark)]
    givers = [mark for mark in lenders if _gives_dice(clause, mark) == "gift"]
    if "gift" in efforts and not givers:
        clause.refuse("A gift die comes from another player, as in `a gift die from NAME`. Spend a pool point instead.")
    payer = next((clause.one(mark) for mark in lenders if mark not in givers), None)
    if spend and "bonus" in efforts and clause.before(efforts["bonus"], "number").has("link", "for"):
        del efforts["bonus"]  # it is the die that the point buys
    return Attempt(
        who,
        ability,
        spend,
        (pools[0].senses["pool"] if pools else known and known.pool) if spend else None,
        payer if payer != who else None,
        amount("bonus"),
        amount("penalty"),
        tuple(clause.one(mark) for mark in givers),
        _items(clause, who, marks),
        mighty,
    )


def _counts(clause: Clause, mark: Mark) -> bool:
    """Nobody pays for "spends the round circling", and "takes advantage of" grants no die."""
    after = clause.after(mark, "whose")
    if clause.strays and not mark.sure:
        return False
    if mark.has("effort", "spend"):
        before = clause.before(mark)
        if before.text in ("no", "without") or before.has("negation"):
            return False
        if (before.plain or before.any("be", "owner", "past")) and clause.strays and not after.any("number", "pool"):
            return False  # as in "fair pay" and "the rent's paid"
        return not after or after.any("number", "pool", "unit", "break") or after.text in ("to", "too", "won")
    if clause.strays and mark.has("effort", "bonus") and re.search(r"\b(?:next|later)\b", clause.line):
        return False  # it is what the action is for
    return clause.before(mark).text != "no" and not (mark.text == "advantage" and (after.text == "of" or clause.strays))


def _ends_a_list(clause: Clause, mark: Mark) -> bool:
    """As Hild does in "Kessa contests Varn and Hild with dueling"."""
    return clause.after(mark).has("link", "with", "using")


def _is_subject(mark: Mark, before: Mark, role: Role) -> bool:
    if before.has("link", "for", "by", "from") or before.has("break"):
        return True
    acting = any((each.plain or each.any("verb", "help")) and not each.has("verb", "roll") for each in role.marks)
    return not (acting or before.has("link") or mark.has("pronoun", "me"))


def _gives_dice(clause: Clause, mark: Mark) -> str:
    """`gift` or `payer` for someone who is named only as the source of dice."""
    first = mark
    while clause.before(first).text == "and" and clause.is_person(earlier := clause.before(first, "joint")):
        first = earlier
    before, owned = (
        clause.before(first),
        clause.after(mark, "owner") if clause.after(mark).has("owner") else NOTHING,
    )
    if owned.has("effort", "gift") or (before.has("link", "from") and clause.before(before).has("effort", "gift")):
        return "gift"
    if before.has("link", "from") and clause.before(before, "unit").any("pool"):
        return "payer"
    return "payer" if before.has("effort", "payer") or (owned.has("pool") and bool(before)) else ""


def _number_after(clause: Clause, mark: Mark) -> int | None:
    after = clause.after(mark)
    return after.senses.get("number") or {"to": 2, "too": 2, "won": 1}.get(after.text)


def _items(clause: Clause, who: str, marks: Sequence[Mark]) -> tuple[str, ...]:
    """What is on the sheet counts when it is named at all. Anything else needs "using"."""
    character, items = clause.state[who], []
    own = {name.casefold(): name for name in (*character.weapons, *character.armour)}
    for mark in marks:
        if mark.has("gear") and not mark.has("effort"):
            secret = character.secret(mark.senses["gear"])
            if name := own.get(mark.senses["gear"].casefold()) or (secret and secret.title):
                items.append(name)
        elif mark.has("link", "using") and (run := clause.unknown_after(mark)):
            if not any(
                each.any("skill", "pool", "kind") or (each.has("gear") and each.senses["gear"].casefold() in own)
                for each in run
            ):
                if not any(each.has("gear") and character.secret(each.senses["gear"]) for each in run):
                    items.append(clause.text(run))
    return tuple(dict.fromkeys(items))

"""One character's points for another's die, wherever in a line that is said."""

from dataclasses import replace
from typing import NamedTuple

from companion.engine.command import Command
from companion.language.clause import Clause
from companion.language.marks import NOTHING, Mark
from companion.systems.solar.mechanics.checks import Check
from companion.systems.solar.mechanics.contests import Contest
from companion.systems.solar.mechanics.declarations import Declare, Help
from companion.systems.solar.mechanics.healing import Heal
from companion.systems.solar.mechanics.sheets import Pool
from companion.systems.solar.mechanics.state import Attempt

_BUYING = ("buy", "buys", "buying")


class Payment(NamedTuple):
    payer: str
    ally: str | None
    """None is whoever the line is about."""
    points: int
    pool: Pool | None


def split_off_payments(clause: Clause) -> tuple[Clause, list[Payment]]:
    """The line without its `Bram spends 1 vigor for Kessa` or `Bram pays`, and those payments."""
    for verb in clause.marks:
        if (verb.has("effort", "spend") or verb.text in _BUYING) and (found := _payment(clause, verb)):
            said = [mark for mark in clause.said if mark not in found[1]]
            while said and said[0].any("break", "joint", "filler"):
                del said[0]
            rest, others = split_off_payments(clause.narrowed(said))
            return rest, [found[0], *others]
    return clause, []


def with_payment(clause: Clause, command: Command, payment: Payment) -> Command:
    def paid(attempt: Attempt, main: Attempt) -> Attempt:
        if attempt.who != (payment.ally or main.who):
            return attempt
        known = clause.state[attempt.who].abilities.get(attempt.ability)
        pool = payment.pool or attempt.pool or (known.pool if known else None)
        return replace(attempt, spend=max(attempt.spend, payment.points), pool=pool, payer=payment.payer)

    def all_paid(attempts: tuple[Attempt, ...], main: Attempt) -> tuple[Attempt, ...]:
        return tuple(paid(each, main) for each in attempts)

    made = command
    match command:
        case Contest(main, against, helpers, intention, opposers):
            made = Contest(
                paid(main, main), paid(against, main), all_paid(helpers, main), intention, all_paid(opposers, main)
            )
        case Declare(main):
            made = replace(command, attempt=paid(main, main), helpers=all_paid(command.helpers, main))
        case Heal(main):
            made = replace(command, attempt=paid(main, main))
        case Check(attempts) | Help(attempts):
            made = replace(command, attempts=all_paid(attempts, attempts[-1]))
    if made == command:
        payer, ally = clause.name(payment.payer), clause.name(payment.ally) if payment.ally else "NAME"
        clause.refuse(
            f"That line has no roll for {payer} to pay for. Once it is declared, say `{payer} pays for {ally}`."
        )
    return made


def _payment(clause: Clause, verb: Mark) -> tuple[Payment, list[Mark]] | None:
    subjects = [mark for mark in clause.marks if clause.is_person(mark) and _opens(clause, mark)]
    earlier = [mark for mark in subjects if clause.precedes(mark, verb)]
    words = _words_of_payment(clause, verb)
    if not earlier or (verb.text in _BUYING and not any(mark.has("unit") or mark.has("effort") for mark in words)):
        return None
    subject, ally = earlier[-1], next((mark for mark in words if mark.named), NOTHING)
    by_itself = clause.before(verb, "be") is subject
    following = clause.after(words[-1], "break", "joint")
    acts_too = not by_itself or following.any("verb", "help", "kind") or following in clause.strays
    if ally:
        payer, roller = clause.one(subject), clause.one(ally)
        if payer == roller or clause.state[payer].side != clause.state[roller].side:
            return None
    else:
        main = earlier[0] if len(earlier) > 1 else following
        elsewhere = verb.text != "pays" and any(
            mark is not subject and mark.named == subject.named for mark in clause.marks
        )
        if (
            acts_too
            or elsewhere
            or not subject.named
            or main not in subjects
            or subject.names("foe") != main.names("foe")
        ):
            return None
        payer, roller = clause.one(subject), None
    points = next((mark.senses["number"] for mark in words if mark.has("number")), 1)
    pool = next((mark.senses["pool"] for mark in words if mark.has("pool")), None)
    return Payment(payer, roller, points, pool), words if acts_too else [subject, *words]


def _opens(clause: Clause, mark: Mark) -> bool:
    """Whether a name begins a part of the line, as `helped by Bram` does not."""
    before = clause.before(mark)
    after = clause.after(mark, "be")
    paying = after.has("effort", "spend") or after.text in _BUYING
    if not before or before.any("break", "joint"):
        return True
    if paying:
        return before.has("link", "with") or before.has("skill")
    return not before.any("link", "help", "verb", "effort") and after.any("verb", "help")


def _words_of_payment(clause: Clause, verb: Mark) -> list[Mark]:
    words = [verb]
    for mark in clause.marks[clause.marks.index(verb) + 1 :]:
        last = words[-1]
        if mark.named:
            fits = (last.has("link", "for", "on") or last.text in _BUYING) and clause.is_person(mark)
        elif mark.has("verb", "roll") or mark.has("roll"):
            fits = last.any("owner", "whose")
        else:
            fits = mark.any("number", "pool", "unit", "article", "whose", "owner") or mark.text == "own"
            fits |= (
                mark.has("link", "for", "on") or mark.has("effort", "bonus") or mark.has("pronoun", "her", "him", "it")
            )
        if not fits:
            break
        words.append(mark)
    return words

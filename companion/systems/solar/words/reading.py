"""A roll or a declaration in the game's own terms, in any order."""

from collections.abc import Callable
from dataclasses import replace

from companion.engine.command import Command
from companion.language.clause import Clause
from companion.language.marks import NOTHING, PEOPLE, Mark
from companion.language.tokens import stem_of
from companion.systems.solar.mechanics.abilities import Use, answer_to, fitting
from companion.systems.solar.mechanics.checks import Check
from companion.systems.solar.mechanics.contests import Contest
from companion.systems.solar.mechanics.declarations import Declare, DeclareSide, Help
from companion.systems.solar.mechanics.giving import Give
from companion.systems.solar.mechanics.healing import Heal
from companion.systems.solar.mechanics.pain import BringDownThePain
from companion.systems.solar.mechanics.sheets import INNATE, KINDS, Kind
from companion.systems.solar.mechanics.sides import FormSides, JoinAgainst, JoinSide
from companion.systems.solar.mechanics.state import Attempt, SolarState
from companion.systems.solar.words.payments import split_off_payments, with_payment
from companion.systems.solar.words.roles import (
    Role,
    abilities_in,
    attempt_of,
    for_the_players,
    is_a_demand,
    objects_of,
    roles_in,
)

_PLAIN_KINDS: dict[str, Kind] = {
    "trade": "parallel",
    "prepare": "supplementary",
    "attack": "perpendicular",
    "defend": "defensive",
}
_EVASIONS = (stem_of("dodge"), "duck")


def read(clause: Clause) -> Command | None:
    aim = clause.first("effort", "intending")
    cut = clause.said.index(aim) if aim else len(clause.said)
    intention = clause.tidied(clause.text(clause.said[cut + 1 :]))
    rest, payments = split_off_payments(clause.narrowed(clause.said[:cut]))
    deed = _Deed(rest, intention)
    if not deed.happens():
        return None
    command = deed.bring_down() or deed.give() or deed.join() or deed.heal() or deed.declare() or deed.roll()
    for payment in payments:
        command = command and with_payment(clause, command, payment)
    return command


class _Deed:
    def __init__(self, clause: Clause, intention: str) -> None:
        self.clause, self.rules, self.intention = clause, clause.situation.rules, intention
        self.state: SolarState = clause.state
        roles = roles_in(clause)
        self.main = next((role for role in roles if not role.helping), roles[0])
        self.others = [role for role in roles if role is not self.main]
        self.roles = roles
        doing = [mark for mark in clause.marks if mark.any("verb", "kind", "skill", "help")]
        self.doing = [mark for mark in doing if clause.live(mark)]
        self.denied = any(mark.any("verb", "kind") and mark not in self.doing for mark in doing)
        verbs = [mark for mark in self.doing if mark.has("verb") and mark in self.main.marks]
        self.verbs = {mark.senses["verb"]: mark for mark in reversed([mark for mark in verbs if mark.sure] or verbs)}
        self.abilities = abilities_in(clause, self.main)

    def happens(self) -> bool:
        clause = self.clause
        if not self.doing or (self.denied and not (self.verbs or self.main.all("kind"))):
            return False
        strays = any(mark.plain for mark in clause.marks)
        if strays and not self.main.people and any(mark.any("be", "past") for mark in clause.marks):
            return False
        if not self.main.people and strays and clause.marks[0] not in self.doing:
            if not (self.abilities and (self.verbs or self.main.all("kind"))):
                return False
        stated = any(clause.after(mark).has("be") or clause.after(mark).has("number") for mark in self.abilities)
        return bool(self.verbs or self.main.all("kind")) or not stated

    def bring_down(self) -> Command | None:
        if "pain" not in self.verbs:
            return None
        anyone = "" if self.main.people or self.clause.situation.speaker else for_the_players(self.state)
        return BringDownThePain(anyone or self._one(self.main), self.intention)

    def give(self) -> Command | None:
        clause = self.clause
        verb = self.verbs.get("yield") or self.verbs.get("give")
        if not verb or self.main.all("kind") or self.abilities:
            return None
        tail = [mark for mark in clause.rest_of_clause(verb) if not mark.has("thing", "conflict", "side")]
        tail = [] if tail and tail[0].has("link", "to") and all(mark.named for mark in tail[1:]) else tail
        tail = [mark for mark in tail if not mark.has("article")]
        if tail or clause.strays or is_a_demand(clause):
            return None
        people = self._people(self.main)
        return Give(people[0], len(people) > 1 or bool(clause.first("thing", "side")))

    def join(self) -> Command | None:
        clause, state = self.clause, self.state
        if "join" not in self.verbs or self.main.all("kind") or (clause.strays and not state.conflict):
            return None
        fighters = state.pain.fighters
        people = self._people(self.main, [each.id for each in state.players if not state.pain.has(each.id)])
        named = objects_of(clause, self.main)
        against = next((mark for mark in named if clause.before(mark).has("link", "against")), None)
        friend = next(
            (
                mark
                for mark in named
                if mark is not against
                and not (mark.names("player") != state[people[0]].player and not clause.first("thing", "side"))
            ),
            None,
        )
        if friend:
            return JoinSide(tuple(people), self._any_of(friend))
        if not named and any(mark.plain for mark in clause.rest_of_clause(self.verbs["join"])):
            return None
        enemies = [who for who in fighters if state[who].side != state[people[0]].side] or fighters
        leaders = list(dict.fromkeys(state.pain.leader(state.pain.party_of(who)) for who in enemies))
        target = self._any_of(against or named[0]) if named else clause.pick("target", "Against whom: {}?", leaders)
        return (
            FormSides(tuple(people), (target,)) if len(people) > 1 else JoinAgainst(people[0], target, self.intention)
        )

    def heal(self) -> Command | None:
        named = objects_of(self.clause, self.main)
        healing = [mark for mark in self.abilities if mark.senses["skill"] in self.rules.healing_abilities]
        if self.main.all("kind") or not ("heal" in self.verbs or (healing and named and "contest" not in self.verbs)):
            return None
        if not named and any(mark.plain for mark in self.main.marks):
            return None
        who = self._one(self.main)
        hurt = [
            each.id for each in self.state.cast if each.harm and each.id != who and each.side == self.state[who].side
        ]
        if named:
            patient = self.clause.one(named[0]) if named[0].named else who
        else:
            patient = self.clause.pick("patient", "Who is healed: {}?", hurt or [who])
        ability = self._ability(self.main) or next(iter(fitting(self.state[who], "healing", self.rules)), "")
        return Heal(attempt_of(self.clause, who, ability, self.main.marks), patient)

    def declare(self) -> Command | None:
        clause, state = self.clause, self.state
        explicit = list(dict.fromkeys(mark.senses["kind"] for mark in self.main.all("kind") if mark in self.doing))
        if not state.conflict and not explicit:
            return None
        if self.main.helping:
            return self._help()
        people = self._people(self.main)
        if not explicit and ("contest" in self.verbs or "roll" in self.verbs) and not any(map(state.fighting, people)):
            return None
        kind = clause.which("kind", "Which kind of action: {}?", {each: each for each in explicit}) if explicit else ""
        kind = kind or next((kind for verb, kind in _PLAIN_KINDS.items() if verb in self.verbs), "")
        if not (kind or self.abilities):
            return None
        if len(people) > 1:
            side = DeclareSide(tuple(people), "perpendicular", self._ability(self.main))
            return self._with_kind(kind, side.ability, lambda kind: replace(side, kind=kind))
        who = people[0]
        harming = next(
            (
                mark.senses["pool"]
                for mark in self.main.all("pool")
                if clause.before(mark, "link").has("effort", "harming")
            ),
            None,
        )
        target, helpers = self._news(who), self._helpers()

        def declared(ability: str, kind: Kind) -> Command:
            aim = target if kind != "defensive" else None
            return Declare(attempt_of(clause, who, ability, self.main.marks), kind, aim, harming, helpers)

        if ability := self._ability(self.main):
            return self._with_kind(kind, ability, lambda kind: declared(ability, kind))
        settled = next(each for each in KINDS if each == kind)
        return self._with_ability(who, settled, lambda ability: declared(ability, settled))

    def roll(self) -> Command | None:
        """Outside a conflict: a contest if anyone opposes it, and a check or a chain if not."""
        clause, state = self.clause, self.state
        if self.main.helping:
            return self._helped_check()
        opposing = self.verbs.keys() & {"contest", "attack", "trade"}
        if not (opposing or self.abilities or ("roll" in self.verbs and self._unlisted(self.main))):
            bare = "roll" in self.verbs and self.main.people and not any(mark.plain for mark in clause.marks)
            return self._check(self._one(self.main)) if bare else None
        people = self._people(self.main)
        who = people[-1] if len(people) > 1 and not opposing else people[0]
        if state.fighting(who) and not self.verbs.keys() & {"contest", "roll"}:
            return None
        rival = self._rival(who, bool(opposing))
        fellows = tuple(Attempt(each) for each in people if each != who)
        if rival is None:
            return self._check(who, fellows)
        if (
            state.contest
            and {who, rival} <= set(state.contest.rivals)
            and "contest" not in self.verbs
            and not clause.first("link", "against")
        ):
            return clause.confirm(BringDownThePain(who, self.intention))
        theirs = next((role for role in self.others if not role.helping), Role())
        own = [mark for mark in self.abilities if not self._is_theirs(mark, rival)]
        answers = [*abilities_in(clause, theirs), *(mark for mark in self.abilities if mark not in own[:1])]

        def contest(ability: str) -> Command:
            known = state[who].abilities.get(ability)
            usual = answer_to(state[rival], ability, known.pool, self.rules) if known else ""
            answer = answers[0].senses["skill"] if answers else self._unlisted(self.main, "against") or usual
            attempts = (
                attempt_of(clause, who, ability, self.main.marks),
                attempt_of(clause, rival, answer, theirs.marks),
            )
            helpers, opposers = self._sides(who, rival)
            return Contest(*attempts, (*fellows, *helpers), self.intention, opposers)

        return contest(own[0].senses["skill"]) if own else self._with_ability(who, "check", contest)

    def _sides(self, who: str, rival: str) -> tuple[tuple[Attempt, ...], tuple[Attempt, ...]]:
        """Each side's helpers in a contest. One who does not say whom they help is with their own side of the table."""
        clause, state = self.clause, self.state

        def is_across(key: str) -> bool:
            return key == rival or state[key].side == state[rival].side != state[who].side

        ours: list[Attempt] = []
        theirs: list[Attempt] = []
        for role in (role for role in self.others if role.helping):
            helped = [self._any_of(mark) for mark in objects_of(clause, role) if mark.named]
            for attempt in self._attempts(role):
                (theirs if is_across(helped[0] if helped else attempt.who) else ours).append(attempt)
        named = [mark for mark in objects_of(clause, self.main) if len(mark.named) == 1]
        named = [mark for mark in named if not clause.after(mark).has("owner")]
        opposed = dict.fromkeys(key for mark in named for key in mark.named[0].members or (mark.named[0].id,))
        placed = {rival, *(each.who for each in (*ours, *theirs))}
        return tuple(ours), (*(Attempt(key) for key in opposed if key not in placed and is_across(key)), *theirs)

    def _check(self, who: str, fellows: tuple[Attempt, ...] = ()) -> Command | None:
        clause = self.clause
        later = [
            attempt for role in self.others if not role.helping for attempt in self._attempts(role) if attempt.ability
        ]

        def check(*abilities: str) -> Command:
            own = [Attempt(who, each) for each in abilities[:-1]] + [
                attempt_of(clause, who, abilities[-1], self.main.marks)
            ]
            return Check((*fellows, *self._helpers(), *own, *later))

        if self.abilities:
            return check(*dict.fromkeys(mark.senses["skill"] for mark in self.abilities))
        if not self._unlisted(self.main):
            known = {name: name for name in fitting(self.state[who], "check", self.rules)}
            return check(
                clause.which(
                    "skill", "With which ability: {}?", known | {name: name for name in self.state[who].abilities}
                )
            )
        return self._with_ability(who, "check", check)

    def _helped_check(self) -> Command | None:
        """As in "Bram helps Kessa with climbing"."""
        named, ability = objects_of(self.clause, self.main), self._ability(self.main)
        if not (named and ability):
            return None
        helpers = tuple(Attempt(who) for who in self._people(self.main))
        return Check((*helpers, attempt_of(self.clause, self.clause.one(named[0]), ability, self.main.marks)))

    def _help(self) -> Command | None:
        named = [mark for role in self.roles for mark in objects_of(self.clause, role)]
        if not self.main.people or (not named and any(mark.plain for mark in self.main.marks) and not self.abilities):
            return None
        attempts = tuple(attempt for role in self.roles for attempt in self._attempts(role))
        ally, conflict = self._any_of(named[0]) if named else None, self.state.pain
        together = ally and conflict.has(ally) and all(each.who in conflict.party_of(ally).members for each in attempts)
        return Help(attempts, None if together else ally)

    def _helpers(self) -> tuple[Attempt, ...]:
        return tuple(attempt for role in self.others if role.helping for attempt in self._attempts(role))

    def _attempts(self, role: Role) -> list[Attempt]:
        return [attempt_of(self.clause, who, self._ability(role), role.marks) for who in self._people(role)]

    def _ability(self, role: Role) -> str:
        named = {mark.senses["skill"]: mark.senses["skill"] for mark in abilities_in(self.clause, role)}
        return self.clause.which("skill", "With which ability: {}?", named) if named else ""

    def _with_ability(self, who: str, use: Use, command_with: Callable[[str], Command]) -> Command | None:
        """A bare "attacks" takes the best ability. None if other words might point to one."""
        if unlisted := self._unlisted(self.main):
            if self.clause.first("effort", "spend"):  # the line is in the game's terms, so it is owed the reason
                if objection := self.clause.situation.objection(command_with(unlisted)):
                    self.clause.refuse(objection)
            if unlisted in self.clause.vocabulary.lexicon.untrained:
                return command_with(unlisted)
            return self.clause.suggest("skill", unlisted, command_with, "ability")
        best = next(iter(fitting(self.state[who], use, self.rules)), "")
        if use == "defensive" and any(stem_of(mark.text) in _EVASIONS for mark in self.clause.all("verb", "defend")):
            best = INNATE["instinct"]
        items = self.clause.unknown_after(using) if (using := self.clause.first("link", "using")) else []
        terse = self.clause.narrowed([mark for mark in self.clause.said if mark not in items]).is_terse
        return command_with(best) if terse or use == "defensive" else None

    def _with_kind(self, kind: str, ability: str, command_with: Callable[[Kind], Command]) -> Command:
        def command(said: str) -> Command:
            return command_with(next(each for each in KINDS if each == said))

        return command(kind) if kind else self.clause.suggest("kind", _usual_kind(ability), command, "kind of action")

    def _unlisted(self, role: Role, link: str = "with") -> str:
        """An ability that nobody has: bare words after "rolls" or "with"."""
        marks = self.clause.marks
        for mark in role.marks:
            if mark.text == link or (link == "with" and mark.tokens[0].stem == "rol"):
                run = self.clause.unknown_after(mark)
                if (
                    0 < len(run) <= 3
                    and marks[marks.index(mark) + 1] is run[0]
                    and not any(each.any("name", "pronoun", "number", "gear", "pool") for each in run)
                ):
                    return self.clause.text(run).lower()
        return ""

    def _is_theirs(self, ability: Mark, rival: str) -> bool:
        before = self.clause.before(ability, "owner", "whose")
        return before.has("link", "against") or (
            any(each.id == rival for each in before.named) and self.clause.before(ability).has("owner")
        )

    def _rival(self, who: str, opposed: bool) -> str | None:
        clause, state = self.clause, self.state
        rolling = [role for role in self.others if not role.helping and role.all("verb", "contest", "defend")]
        named = [
            mark
            for mark in (*objects_of(clause, self.main), *(mark for role in rolling for mark in role.people))
            if mark.named
        ]
        if named:
            return self._any_of(named[0])
        self._check_target()
        others = [each.id for each in state.cast if each.side != state[who].side and state.is_near(each.id)]
        against = clause.first("link", "against")  # but not "against the wind", when there is nobody
        against = NOTHING if clause.strays and not others else against
        pointed = opposed or bool(against or (clause.first("pronoun", "him", "them") and (others or not clause.strays)))
        pointed = pointed or any(
            not clause.after(mark) or clause.after(mark).any("break", "link") for mark in clause.all("pronoun", "her")
        )
        rivals = [each for each in others if state.contest and each in state.contest.rivals]
        if pointed and not others:
            clause.refuse("There is nobody to oppose that. Say `add foe` and a name, or roll a plain check.")
        if rivals and pointed:
            return rivals[-1]
        return clause.pick("target", "Against whom: {}?", others) if pointed else None

    def _check_target(self) -> None:
        for mark in (self.verbs.get("contest"), self.verbs.get("attack"), self.clause.first("link", "against")):
            after = self.clause.after(mark or NOTHING)
            if after and after.plain and after.tokens[0].capital and not self.clause.shouted:
                self.clause.unknown(self.clause.text([after]), PEOPLE)

    def _news(self, who: str) -> str | None:
        """A target is part of a declaration only if it is not simply the opponent."""
        named = [
            mark
            for mark in objects_of(self.clause, self.main)
            if mark.named and not self.clause.after(mark).has("owner")
        ]
        conflict = self.state.conflict
        if not named:
            self._check_target()
        if not (named and conflict and conflict.has(who)):
            return None
        party = conflict.party_of(who)
        named = [mark for mark in named if not any(each.id in party.members for each in mark.named)] or named
        target, opponent = self._any_of(named[0]), conflict.opponent(party)
        whole = named[0].named[0].members or (opponent and len(conflict.standing(opponent)) == 1)
        return None if opponent and target in opponent.members and whole else target

    def _any_of(self, mark: Mark) -> str:
        """A group's name stands for the first of it who is still standing."""
        members = mark.named[0].members if len(mark.named) == 1 else ()
        fighting = self.state.conflict.fighters if self.state.conflict else ()
        return (
            next((who for who in members if who in fighting), members[0])
            if members
            else self.clause.one(mark, likely=fighting)
        )

    def _one(self, role: Role) -> str:
        return self._people(role)[0]

    def _people(self, role: Role, likely: list[str] | None = None) -> list[str]:
        clause, state = self.clause, self.state
        if not role.people:
            clause.check_subject(self.doing[0])
        people: list[str] = []
        for mark in role.people or [NOTHING]:
            if mark.has("pronoun", "we"):
                people += [each.id for each in state.players if not state.conflict or state.fighting(each.id)]
            elif len(mark.named) == 1 and mark.named[0].members:
                people += [who for who in mark.named[0].members if state.fighting(who)] or mark.named[0].members
            else:
                pronoun = mark.senses.get("pronoun")
                foes = [each.id for each in state.foes if state.fighting(each.id) and each.pronouns == pronoun]
                own = [who for who in clause.situation.actors if state[who].pronouns == pronoun]
                people.append(clause.one(mark, likely=likely or (own + foes if foes else ())))
        return list(dict.fromkeys(people)) or [clause.actor()]


def _usual_kind(ability: str) -> Kind:
    return "defensive" if ability in INNATE.values() else "perpendicular"

"""An action in the game's own terms, in any order."""

import re
from collections.abc import Callable
from dataclasses import replace
from string import capwords

from companion.engine.command import Command
from companion.engine.errors import nearest
from companion.language.clause import Clause
from companion.language.marks import NOTHING, Mark
from companion.systems.cain.mechanics.actions.act import Act
from companion.systems.cain.mechanics.actions.analyze import Analyze
from companion.systems.cain.mechanics.actions.answer import AnswerThreat
from companion.systems.cain.mechanics.actions.defend import Defend
from companion.systems.cain.mechanics.actions.flee import Flee
from companion.systems.cain.mechanics.actions.set_up import SetUp
from companion.systems.cain.mechanics.conflict import StartConflict
from companion.systems.cain.mechanics.dice import Effort
from companion.systems.cain.mechanics.hunts.investigation import Investigate
from companion.systems.cain.mechanics.sheets import MENTAL
from companion.systems.cain.mechanics.sides import own_goal
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.mechanics.tags import exit_tag
from companion.systems.cain.view.hunts import best_way
from companion.systems.cain.view.moves import best_effort
from companion.systems.cain.words.aim import ATTACKS, Aim
from companion.systems.cain.words.roles import Roles, boon_in, effort_in, risky_in, roles_in

_NEW_TAG = re.compile(
    r"""\bnew (?:tag|talisman|obstacle),? (?:called )?("[^"]+"|[^,]+?)(?: of (\d{1,2}))?(?=,| with |$)"""
)
_USUAL_LENGTH = 3


def read(clause: Clause) -> Command | None:
    if made := _on_a_new_tag(clause):
        return made
    clause, new_tag, length = _without_new_tag(clause)
    action = _Action(clause)
    if not action.happens():
        return action.again()
    verbs = action.verbs
    if new_tag is not None or "analyze" in verbs:
        return action.analyze(new_tag, length)
    return action.answer() or action.set_up() or action.defend() or action.flee() or action.search() or action.act()


def _on_a_new_tag(clause: Clause) -> Command | None:
    """As in "Dex acts on a new tag Rescue of 3 with conditioning"."""
    if not (found := _NEW_TAG.search(clause.line)) or clause.first("verb", "analyze"):
        return None
    rest = clause.narrowed([mark for mark in clause.said if not found.start() <= mark.tokens[0].start < found.end()])
    name, length = found[1].strip('"“”'), int(found[2] or _USUAL_LENGTH)
    return _Action(rest).make(name if found[1] != name or not name.islower() else capwords(name), length)


def _without_new_tag(clause: Clause) -> tuple[Clause, str | None, int | None]:
    """The name of a tag to create is taken out first, since any word may be in it."""
    meant = clause.first("verb", "analyze", "make a tag") or clause.first("thing", "tag") or clause.first("boon")
    naming = [mark for mark in clause.all("thing", "naming") if clause.precedes(meant, mark)]
    creating = naming or clause.all("verb", "create", "make a tag")
    if not (creating and meant):
        return clause, None, None
    run = clause.said[clause.said.index(creating[-1]) + 1 :]
    while run and (run[0].has("article") or run[0].has("thing", "tag")) and not run[0].tokens[0].capital:
        run = run[1:]
    ends = (
        at
        for at, mark in enumerate(run)
        if mark.any("break", "joint") or mark.has("link", "for", "with", "using", "to") or mark.text in ("four", "so")
    )
    run = run[: next(ends, len(run))]
    sized = len(run) > 2 and run[-2].text == "of" and run[-1].has("number")
    name = clause.text(run[:-2] if sized else run)
    if not name:
        clause.refuse("Give the new tag a name, as in `to create Weak Spot for advantage`.")
    name = capwords(name) if name.islower() and not run[0].tokens[0].quoted else name
    rest = clause.narrowed([mark for mark in clause.said if mark not in run])
    return rest, name, run[-1].senses["number"] if sized else None


class _Action:
    def __init__(self, clause: Clause) -> None:
        self.clause, self.rules = clause, clause.situation.rules
        self.state: CainState = clause.state
        doing = [mark for mark in clause.marks if mark.has("verb") and not self._is_noun(mark)]
        self.doing = [mark for mark in doing if clause.live(mark)]
        self.denied = len(self.doing) < len(doing)
        self.verbs: dict[str, Mark] = {}
        for mark in [mark for mark in self.doing if mark.sure and not mark.has("verb", "roll")] or self.doing:
            self.verbs.setdefault(mark.senses["verb"], mark)
        skills = [mark for mark in clause.all("skill") if clause.live(mark) or self.doing]
        self.skills = [mark for mark in skills if mark.senses["skill"] in clause.stated_skills or not clause.strays]
        self.verb = next(iter((*self.verbs.values(), *self.doing, *self.skills)), NOTHING)
        self.aim = Aim(clause, self.verb, self.verbs)

    def happens(self) -> bool:
        if self.denied and not any(not mark.has("verb", "roll") or self.skills for mark in self.doing):
            return False
        if self.doing:
            return True
        # With no verb at all, as in "Mara, force, the cultists", nothing else may be left unexplained.
        strays = [mark for mark in self.clause.marks if mark.plain or mark.any("hedge", "negation", "past")]
        doer = any(self.clause.is_person(mark, "player") for mark in self.clause.marks)
        stated = any(
            self.clause.after(mark).has("be")
            or (self.clause.after(mark, "unit").has("number") and not self.clause.first("effort"))
            for mark in self.skills
        )
        return bool(self.skills) and not stated and (doer or not strays)

    def again(self) -> Command | None:
        clause = self.clause
        if not clause.first("thing", "again") or any(
            mark.plain or mark.any("negation", "hedge") for mark in clause.marks
        ):
            return None
        doer = next((mark for mark in clause.marks if mark.names("player")), None)
        who = clause.one(doer, "player") if doer else None
        own = (each for each in clause.situation.earlier() if isinstance(each, Act) and each.who == who)
        last = (next(own, None) if who and clause.state.conflict else None) or clause.situation.previous()
        if not isinstance(last, Act | Investigate):
            return None
        return replace(last, who=who or last.who, effort=effort_in(clause, last.effort.skill, ()))

    def answer(self) -> Command | None:
        """While a threat is open, any roll that is not plainly something else is a roll against it."""
        clause = self.clause
        if not clause.first("thing", "threat"):
            plainly = self.verbs.keys() & {"flee", "set up", *(() if self.skills else ("defend",))}
            aimed = self.aim.marks() and self.verbs.keys() & {*ATTACKS, "act"} and "answer" not in self.verbs
            aimed = aimed or (self.verb.text.startswith("attack") and not clause.first("pronoun", "it"))
            if not self.state.scene.threat or plainly or aimed or clause.first("thing", "nothing"):
                return None
            if not self._is_deed():
                return None
        elif not (self.skills or self.verbs):
            return None
        roles = self._roles(self.verb)
        who = self._doer(roles)
        return self._rolled(who, roles, None, lambda effort: AnswerThreat(who, effort))

    def set_up(self) -> Command | None:
        clause = self.clause
        split = self.verbs.get("set") if any(mark.text == "up" for mark in clause.marks) else None
        if not (verb := self.verbs.get("set up") or split):
            return None
        roles = self._roles(verb)
        if not roles.others and any(mark.plain for mark in clause.rest_of_clause(verb)):
            return None
        who = self._doer(roles)
        ally, (boon, mark) = self._ally(who, roles, "Who is set up: {}?"), boon_in(clause)
        return self._rolled(who, roles, None, lambda effort: SetUp(who, effort, ally, boon), mark)

    def defend(self) -> Command | None:
        verb = self.verbs.get("defend")
        if not verb or (self.verbs.keys() & {*ATTACKS, "act"}) or (self.skills and self.aim.marks()):
            return None
        if self.state.scene.threat and not self.clause.is_terse:  # to step in front of somebody now is to answer it
            return None
        roles = self._roles(verb, teamwork=False)
        if (
            not roles.others
            and (self.clause.strays or self.aim.marks())
            and not self.clause.text([self.aim.stranger()]).istitle()
        ):
            return None
        who = self._doer(roles)
        return Defend(who, self._ally(who, roles, "Who is defended: {}?"))

    def flee(self) -> Command | None:
        """Any other word in the line could change its sense, as in "pretends to flee" or "runs to Felix"."""
        clause, verb = self.clause, self.verbs.get("flee")
        if not verb or len(self.verbs.keys() - {"roll"}) > 1 or (clause.strays and not exit_tag(self.state)):
            return None
        later = clause.rest_of_clause(verb)
        if clause.before(verb).has("skill") or clause.after(verb).text in ("at", "towards", "into"):
            return None
        if any(
            mark.names("player", "tag") and not self._is_exit(mark) and not clause.before(mark).has("help")
            for mark in later
        ):
            return None
        roles = self._roles(verb)
        who = self._doer(roles)
        if exit_tag(self.state):
            return self._rolled(who, roles, None, lambda effort: Flee(who, effort))
        command = Flee(who, None, risky_in(clause))
        return clause.confirm(command) if self.skills and self.state.conflict and self.state.conflict.goals else command

    def analyze(self, new_tag: str | None, length: int | None) -> Command | None:
        clause, state = self.clause, self.state
        roles = self._roles(self.verbs.get("analyze") or self.verb)
        who, key = self._doer(roles), self.aim.named()
        if new_tag is not None:
            boon, mark = boon_in(clause)
            command = Analyze(who, Effort(""), None, key if key in state.foes else None, new_tag, boon, length)
            return self._rolled(who, roles, None, lambda effort: replace(command, effort=effort), mark, "investigation")
        slashing = any(mark.tokens[0].stem == "slash" for mark in clause.marks) or key not in state.foes
        tag, foe = (key, None) if slashing else (None, key)
        foe = foe or (state.opponents[0] if not tag and len(state.opponents) == 1 else None)
        return self._rolled(who, roles, tag, lambda effort: Analyze(who, effort, tag, foe), usual="investigation")

    def search(self) -> Command | None:
        """Between the conflicts of a hunt, a deed is a way into a lead."""
        clause, hunt = self.clause, self.state.hunt
        named = next((mark for mark in clause.marks if mark.names("lead")), None)
        named = None if self.state.conflict and not self.verbs.keys() & {"search", "talk"} else named
        if not hunt or (not named and (self.state.conflict or self.aim.marks() or clause.first("thing", "nothing"))):
            return None
        open_leads = hunt.with_status("open")
        if named:
            key = clause.one(named, "lead", likely=open_leads)
        elif hunt.at in open_leads and self._is_deed():
            key = hunt.at
        elif open_leads and self.verbs.keys() & {"search", "talk"}:
            kind = "person" if "talk" in self.verbs else "place"
            key = clause.pick(
                "lead", "Which lead: {}?", [key for key in open_leads if hunt.leads[key].kind == kind] or open_leads
            )
        else:
            return None
        roles, kit = self._roles(self.verb), bool(clause.first("effort", "kit"))
        who = self._doer(roles)
        usual = best_way(self.state, self.rules, who, key)
        return self._rolled(who, roles, None, lambda effort: Investigate(who, key, effort, kit), usual=usual)

    def act(self) -> Command | None:
        if not self._is_deed():
            return None
        roles = self._roles(self.verb)
        if roles.others and self.verb.has("verb", *ATTACKS) and self.clause.after(self.verb, "link") in roles.others:
            self.clause.refuse("An attack is rolled against a foe or a tag, and not against an executioner.")
        who = self._doer(roles)
        tag = (
            self.aim.named()
            or (None if self.clause.first("thing", "nothing") else own_goal(self.state, who))
            or self.aim.implied()
        )
        if (
            tag
            and tag in self.state.foes
            and self.verb.text.startswith("fight")
            and not (self.state.conflict or self.skills)
        ):
            return StartConflict((tag,))
        if not (command := self._rolled(who, roles, tag, lambda effort: Act(who, effort, tag))):
            return None
        stranger = self.aim.stranger() if not self.aim.marks() else NOTHING
        unplaced = any(self.clause.before(mark).has("link", "with") for mark in roles.others)
        return self.clause.confirm(command) if self.skills and (unplaced or (stranger and tag)) else command

    def make(self, name: str, length: int) -> Command | None:
        roles = self._roles(self.verb)
        who = self._doer(roles)
        return self._rolled(who, roles, None, lambda effort: Act(who, effort, None, name, length))

    def _is_deed(self) -> bool:
        """Without a skill, words must be plainly a character's deed, and not just have a verb in them."""
        clause = self.clause
        if self.skills or "blast" in self.verbs:
            return True
        doer = any(clause.is_person(mark, "player") or mark.has("pronoun", "he", "she", "we") for mark in clause.marks)
        deed = any(mark.has("verb", "attack", "act", "answer") for mark in self.doing)
        return bool(deed and (doer or clause.marks[0] is self.verb))

    def _is_noun(self, mark: Mark) -> bool:
        """As in "the fight", "a set of keys" and "what a blast"."""
        clause = self.clause
        earlier = clause.marks[: clause.marks.index(mark)]
        if not (earlier and earlier[-1].has("article")) or clause.after(mark).text in ("action", "roll"):
            return False
        stated = clause.before(mark).text in ("is", "'s", "was", "had", "what", "from")
        return stated or mark.has("thing") or mark.has("verb", "flee", "defend", "set")

    def _is_exit(self, mark: Mark) -> bool:
        return any(each.id == exit_tag(self.state) for each in mark.named)

    def _roles(self, verb: Mark, teamwork: bool = True) -> Roles:
        clause = self.clause
        subject = clause.before(verb, "be")
        if subject.names("foe") and not any(
            clause.is_person(mark, "player") and (clause.precedes(mark, verb) or clause.before(mark).has("link", "by"))
            for mark in clause.marks
        ):
            clause.refuse("Foes have no turns of their own: they react to what the executioners do.", chatter=True)
        clause.check_subject(next(iter(self.doing), verb) if not self.skills else verb)
        return roles_in(clause, verb, teamwork)

    def _doer(self, roles: Roles) -> str:
        clause = self.clause
        named = {each.id for mark in (*roles.helpers, *roles.others) for each in mark.named}
        likely = [who for who in clause.situation.actors if who not in named]
        return clause.one(roles.doer, "player", likely=likely)

    def _ally(self, who: str, roles: Roles, text: str) -> str:
        allies = [each for each in self.state.active if each != who]
        if roles.others:
            return self.clause.one(roles.others[-1], "player", likely=allies)
        if stranger := self.aim.stranger():
            self.clause.unknown(self.clause.text([stranger]), ("player",))
        return self.clause.pick("ally", text, allies or [who])

    def _rolled(
        self,
        who: str,
        roles: Roles,
        tag: str | None,
        command_for: Callable[[Effort], Command],
        boon: Mark = NOTHING,
        usual: str = "",
    ) -> Command | None:
        """With the skill that was named, or else the best on the sheet. None if other words might point to one."""
        clause = self.clause
        helpers = tuple(dict.fromkeys(clause.one(mark, "player") for mark in roles.helpers))

        def with_skill(skill: str) -> Command:
            return command_for(effort_in(clause, skill, helpers, boon))

        if skills := {mark.senses["skill"]: mark.senses["skill"] for mark in self.skills}:
            return with_skill(clause.which("skill", "With which skill: {}?", skills))
        if "blast" in self.verbs and not clause.strays:
            return with_skill(MENTAL)
        self._check_skill_known()
        if not clause.is_terse:
            return None
        guess = usual if usual in self.rules.rolled_skills else best_effort(self.state, self.rules, who, tag).skill
        return clause.suggest("skill", guess, with_skill, "skill")

    def _check_skill_known(self) -> None:
        """A bare word after "with" was meant as a skill."""
        marks = self.clause.marks
        for link, word, rest in zip(marks, marks[1:], (*marks[2:], NOTHING), strict=False):
            if (
                link.text == "with"
                and word.plain
                and (not rest or rest.has("break"))
                and self.clause.narrowed([mark for mark in marks if mark is not word]).is_terse
            ):
                self.clause.refuse(
                    f"There is no skill called {word.text}.{nearest(word.text, self.rules.rolled_skills)}"
                )

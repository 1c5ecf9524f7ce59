"""An action, from words in any order."""

from collections.abc import Callable
from dataclasses import replace
from string import capwords

from companion.engine.errors import nearest
from companion.engine.state import Command
from companion.language.marks import NOTHING, Mark
from companion.language.sentence import Sentence
from companion.systems.cain.mechanics import commands as c
from companion.systems.cain.mechanics.actions import exit_tag
from companion.systems.cain.mechanics.hunts.commands import Investigate
from companion.systems.cain.mechanics.sheets import MENTAL
from companion.systems.cain.mechanics.state import CainState
from companion.systems.cain.view.hunts import best_way
from companion.systems.cain.view.moves import best_effort
from companion.systems.cain.words.aim import ATTACKS, Aim
from companion.systems.cain.words.roles import Roles, boon_in, effort_in, risky_in, roles_in


def read(sentence: Sentence) -> Command | None:
    sentence, new_tag, length = _without_new_tag(sentence)
    action = _Action(sentence)
    if not action.happens():
        return action.again()
    verbs = action.verbs
    if new_tag is not None or "analyze" in verbs:
        return action.analyze(new_tag, length)
    return action.answer() or action.set_up() or action.defend() or action.flee() or action.search() or action.act()


def _without_new_tag(sentence: Sentence) -> tuple[Sentence, str | None, int | None]:
    """The name of a tag to create is taken out first, since any word may be in it."""
    creating = sentence.all("thing", "naming") or sentence.all("verb", "create", "make a tag")
    meant = sentence.first("verb", "analyze", "make a tag") or sentence.first("thing", "tag") or sentence.first("boon")
    if not (creating and meant):
        return sentence, None, None
    run = sentence.said[sentence.said.index(creating[-1]) + 1 :]
    while run and (run[0].has("article") or run[0].has("thing", "tag")) and not run[0].tokens[0].capital:
        run = run[1:]
    ends = (
        at
        for at, mark in enumerate(run)
        if mark.any("break", "joint") or mark.has("link", "for", "with", "using", "to") or mark.text in ("four", "so")
    )
    run = run[: next(ends, len(run))]
    sized = len(run) > 2 and run[-2].text == "of" and run[-1].has("number")
    name = sentence.text(run[:-2] if sized else run)
    if not name:
        sentence.refuse("Give the new tag a name, as in `to create Weak Spot for advantage`.")
    name = capwords(name) if name.islower() and not run[0].tokens[0].quoted else name
    rest = sentence.narrowed([mark for mark in sentence.said if mark not in run])
    return rest, name, run[-1].senses["number"] if sized else None


class _Action:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence, self.rules = sentence, sentence.situation.rules
        self.state: CainState = sentence.state
        doing = [mark for mark in sentence.marks if mark.any("verb", "deed") and not self._is_noun(mark)]
        self.doing = [mark for mark in doing if sentence.live(mark)]
        self.denied = len(self.doing) < len(doing)
        self.verbs: dict[str, Mark] = {}
        for mark in [mark for mark in self.doing if mark.sure and not mark.has("verb", "roll")] or self.doing:
            if mark.has("verb"):
                self.verbs.setdefault(mark.senses["verb"], mark)
        skills = [mark for mark in sentence.all("skill") if sentence.live(mark) or self.doing]
        self.skills = [mark for mark in skills if self._is_chosen(mark)]
        self.hinted = [mark for mark in skills if mark not in self.skills]
        self.verb = next(iter((*self.verbs.values(), *self.doing, *skills)), sentence.before(self._backed()))
        self.aim = Aim(sentence, self.verb, self.verbs)

    def happens(self) -> bool:
        if self.denied and not any(not mark.has("verb", "roll") or self.skills for mark in self.doing):
            return False
        if self.doing or self._backed():
            return True
        # With no verb at all, as in "Mara, force, the cultists", nothing else may be left unexplained.
        strays = [mark for mark in self.sentence.marks if mark.plain or mark.any("hedge", "negation", "past")]
        doer = any(self.sentence.is_person(mark, "player") for mark in self.sentence.marks)
        stated = any(
            self.sentence.after(mark).has("be")
            or (self.sentence.after(mark, "unit").has("number") and not self.sentence.first("effort"))
            for mark in (*self.skills, *self.hinted)
        )
        return bool(self.skills or (self.hinted and not strays)) and not stated and (doer or not strays)

    def again(self) -> Command | None:
        sentence = self.sentence
        if not sentence.first("thing", "again") or any(
            mark.plain or mark.any("negation", "hedge") for mark in sentence.marks
        ):
            return None
        last = sentence.situation.previous()
        if not isinstance(last, c.Act | Investigate):
            return None
        doer = next((mark for mark in sentence.marks if mark.names("player")), None)
        who = sentence.one(doer, "player") if doer else last.who
        return replace(last, who=who, effort=c.Effort(last.effort.skill))

    def answer(self) -> Command | None:
        """While a threat is open, any roll that is not plainly something else is a roll against it."""
        sentence = self.sentence
        if not sentence.first("thing", "threat"):
            plainly = self.verbs.keys() & {"flee", "set up", *(() if self.skills else ("defend",))}
            aimed = self.aim.marks() and self.verbs.keys() & {*ATTACKS, "act"} and "answer" not in self.verbs
            aimed = aimed or (self.verb.text.startswith("attack") and not sentence.first("pronoun", "it"))
            if not self.state.scene.threat or plainly or aimed or sentence.first("thing", "nothing"):
                return None
            if not self._is_deed():
                return None
        elif not (self.skills or self.verbs):
            return None
        roles = self._roles(self.verb)
        who = self._doer(roles)
        return self._rolled(who, roles, None, lambda effort: c.AnswerThreat(who, effort))

    def set_up(self) -> Command | None:
        sentence = self.sentence
        split = self.verbs.get("set") if any(mark.text == "up" for mark in sentence.marks) else None
        if not (verb := self.verbs.get("set up") or split):
            return None
        roles = self._roles(verb)
        if not roles.others and any(mark.plain for mark in sentence.rest_of_clause(verb)):
            return None
        who = self._doer(roles)
        ally, (boon, mark) = self._ally(who, roles, "Who is set up: {}?"), boon_in(sentence)
        return self._rolled(who, roles, None, lambda effort: c.SetUp(who, effort, ally, boon), mark)

    def defend(self) -> Command | None:
        sentence = self.sentence
        backed = self._backed()
        verb = self.verbs.get("defend") or sentence.before(backed)
        if not verb or (self.verbs.keys() & {*ATTACKS, "act"}) or (self.skills and self.aim.marks()):
            return None
        roles = self._roles(verb, teamwork=False)
        strays = [mark for mark in sentence.rest_of_clause(verb) if mark.plain]
        if not roles.others and (strays or self.aim.marks()) and not sentence.text([self.aim.stranger()]).istitle():
            return None
        who = self._doer(roles)
        command = c.Defend(who, self._ally(who, roles, "Who is defended: {}?"))
        owned = roles.others and sentence.after(roles.others[-1]).has("owner") and not backed
        return sentence.confirm(command) if owned else command

    def flee(self) -> Command | None:
        sentence = self.sentence
        verb = self.verbs.get("flee") or self.verbs.get("run")
        if (
            not verb
            or self.verbs.keys() & {*ATTACKS, "act"}
            or any(mark.names("tag") and not self._is_exit(mark) for mark in sentence.marks)
        ):
            return None
        tail = [mark for mark in sentence.rest_of_clause(verb) if not mark.any("article", "whose")]
        strays = [mark for mark in tail if mark.plain and not mark.text.endswith("ly")]
        racing = self.state.conflict is not None and bool(self.state.conflict.goals) and not exit_tag(self.state)
        if verb.has("verb", "run") and (strays or racing or self.skills or self.aim.marks() or not self.state.conflict):
            return None
        roles = self._roles(verb)
        who = self._doer(roles)
        if exit_tag(self.state):
            return self._rolled(who, roles, None, lambda effort: c.Flee(who, effort))
        command = c.Flee(who, None, risky_in(sentence))
        route = (
            tail
            and (tail[0].has("link", "from", "past", "in", "to", "for") or tail[0].text == "of")
            and roles.doer.named
        )
        return sentence.confirm(command) if (strays and not route) or (racing and self.skills) else command

    def analyze(self, new_tag: str | None, length: int | None) -> Command:
        sentence, state = self.sentence, self.state
        roles = self._roles(self.verbs.get("analyze") or self.verb)
        who, key = self._doer(roles), self.aim.named()
        if new_tag is not None:
            boon, mark = boon_in(sentence)
            command = c.Analyze(who, c.Effort(""), None, key if key in state.foes else None, new_tag, boon, length)
            return self._rolled(who, roles, None, lambda effort: replace(command, effort=effort), mark, "investigation")
        slashing = any(mark.tokens[0].stem == "slash" for mark in sentence.marks) or key not in state.foes
        tag, foe = (key, None) if slashing else (None, key)
        foe = foe or (state.opponents[0] if not tag and len(state.opponents) == 1 else None)
        return self._rolled(who, roles, tag, lambda effort: c.Analyze(who, effort, tag, foe), usual="investigation")

    def search(self) -> Command | None:
        """Between the conflicts of a hunt, a deed is a way into a lead."""
        sentence, hunt = self.sentence, self.state.hunt
        named = next((mark for mark in sentence.marks if mark.names("lead")), None)
        if not hunt or (not named and (self.state.conflict or self.aim.marks() or sentence.first("thing", "nothing"))):
            return None
        open_leads = hunt.with_status("open")
        if named:
            key = sentence.one(named, "lead", likely=open_leads)
        elif hunt.at in open_leads and self._is_deed():
            key = hunt.at
        elif open_leads and self.verbs.keys() & {"search", "talk"}:
            kind = "person" if "talk" in self.verbs else "place"
            key = sentence.pick(
                "lead", "Which lead: {}?", [key for key in open_leads if hunt.leads[key].kind == kind] or open_leads
            )
        else:
            return None
        roles, kit = self._roles(self.verb), bool(sentence.first("effort", "kit"))
        who = self._doer(roles)
        if self.verbs.keys() & {"search", "talk"}:
            self.doing = []  # these say nothing of the skill
        usual = best_way(self.state, self.rules, who, key)
        return self._rolled(who, roles, None, lambda effort: Investigate(who, key, effort, kit), usual=usual)

    def act(self) -> Command | None:
        if not self._is_deed():
            return None
        roles = self._roles(self.verb)
        if roles.others and self.verb.has("verb", *ATTACKS) and self.sentence.after(self.verb, "link") in roles.others:
            self.sentence.refuse("An attack is rolled against a foe or a tag, and not against an executioner.")
        who = self._doer(roles)
        tag = self.aim.named() or self.aim.implied()
        if tag and tag in self.state.foes and not (self.state.conflict or self.skills or "blast" in self.verbs):
            start = c.StartConflict((tag,))
            return start if self.verb.text.startswith("fight") else self.sentence.confirm(start)
        command = self._rolled(who, roles, tag, lambda effort: c.Act(who, effort, tag))
        stranger = self.aim.stranger() if not self.aim.marks() else NOTHING
        unplaced = any(self.sentence.before(mark).has("link", "with") for mark in roles.others)
        return self.sentence.confirm(command) if self.skills and (unplaced or (stranger and tag)) else command

    def _is_deed(self) -> bool:
        """Without a skill, words must be plainly a character's deed, and not just have a verb in them."""
        sentence = self.sentence
        if self.skills or "blast" in self.verbs:
            return True
        doer = any(
            sentence.is_person(mark, "player") or mark.has("pronoun", "he", "she", "we") for mark in sentence.marks
        )
        deed = self.hinted or any(
            mark.has("deed") or mark.has("verb", "attack", "act", "answer") for mark in self.doing
        )
        return bool(deed and (doer or sentence.marks[0] is self.verb))

    def _is_noun(self, mark: Mark) -> bool:
        """As in "the fight", "a set of keys" and "what a blast"."""
        sentence = self.sentence
        earlier = sentence.marks[: sentence.marks.index(mark)]
        if not (earlier and earlier[-1].has("article")) or sentence.after(mark).text in ("action", "roll"):
            return False
        stated = sentence.before(mark).text in ("is", "'s", "was", "had", "what")
        return stated or mark.has("thing") or mark.has("verb", "flee", "run", "defend", "set")

    def _is_chosen(self, skill: Mark) -> bool:
        """A skill is named as one, and is not just a word in the sentence: "with force", but not "I force the door"."""
        sentence = self.sentence
        before, after = sentence.before(skill, "whose"), sentence.after(skill)
        if (
            before.has("link", "with", "using")
            or before.has("verb", "roll")
            or after.has("verb", "roll", "set up", "analyze", *ATTACKS)
        ):
            return True
        alone = not after or after.any("break", "link", "effort", "joint", "help", "repair")
        inflected = skill.text != skill.senses["skill"] and skill.text.endswith(("s", "ed")) and skill.sure
        return (alone or skill.text.endswith("ly")) and not inflected and not before.has("hedge")

    def _backed(self) -> Mark:
        """The ally in "has Mara's back" and "keeps Mara safe"."""
        kept = (self.sentence.before(mark) for mark in self.sentence.all("thing", "safe"))
        if ally := next((mark for mark in kept if mark.names("player") and self.sentence.live(mark)), None):
            return ally if self.sentence.before(ally).text.startswith("keep") else NOTHING
        owners = (
            self.sentence.before(mark, "owner")
            for mark in self.sentence.all("thing", "back")
            if self.sentence.before(mark).has("owner")
        )
        guarded = (mark for mark in owners if mark.names("player") and self.sentence.live(mark))
        return next(
            (
                mark
                for mark in guarded
                if self.sentence.before(mark).text.startswith(("ha", "got", "watch", "cover", "guard"))
            ),
            NOTHING,
        )

    def _is_exit(self, mark: Mark) -> bool:
        return any(each.id == exit_tag(self.state) for each in mark.named)

    def _roles(self, verb: Mark, teamwork: bool = True) -> Roles:
        sentence = self.sentence
        subject = sentence.before(verb, "be")
        if subject.names("foe") and not any(
            sentence.is_person(mark, "player")
            and (sentence.precedes(mark, verb) or sentence.before(mark).has("link", "by"))
            for mark in sentence.marks
        ):
            sentence.refuse("Foes have no turns of their own: they react to what the executioners do.", chatter=True)
        sentence.check_subject(next(iter(self.doing), verb) if not self.skills else verb)
        return roles_in(sentence, verb, teamwork)

    def _doer(self, roles: Roles) -> str:
        sentence = self.sentence
        named = {each.id for mark in (*roles.helpers, *roles.others) for each in mark.named}
        likely = [who for who in sentence.words.actors(self.state) if who not in named]
        return sentence.one(roles.doer, "player", likely=likely)

    def _ally(self, who: str, roles: Roles, text: str) -> str:
        allies = [each for each in self.state.active if each != who]
        if roles.others:
            return self.sentence.one(roles.others[-1], "player", likely=allies)
        if stranger := self.aim.stranger():
            self.sentence.unknown(self.sentence.text([stranger]), ("player",))
        return self.sentence.pick("ally", text, allies or [who])

    def _rolled(
        self,
        who: str,
        roles: Roles,
        tag: str | None,
        command_for: Callable[[c.Effort], Command],
        boon: Mark = NOTHING,
        usual: str = "",
    ) -> Command:
        """The command with the skill that was named, or else with one suggested from the words or the sheet."""
        sentence = self.sentence
        helpers = tuple(dict.fromkeys(sentence.one(mark, "player") for mark in roles.helpers))

        def with_skill(skill: str) -> Command:
            return command_for(effort_in(sentence, skill, helpers, boon))

        if skills := {mark.senses["skill"]: mark.senses["skill"] for mark in self.skills}:
            return with_skill(sentence.which("skill", "With which skill: {}?", skills))
        if "blast" in self.verbs and not any(
            mark.has("deed", "coordination") for mark in sentence.rest_of_clause(self.verbs["blast"])
        ):
            return with_skill(MENTAL)
        self._check_skill_known()
        hinted = [mark.senses["skill"] for mark in self.hinted] + [
            mark.senses["deed"] for mark in self.doing if mark.has("deed")
        ]
        guess = next((each for each in (*hinted, usual) if each in self.rules.rolled_skills), None)
        return sentence.suggest(
            "skill", guess or best_effort(self.state, self.rules, who, tag).skill, with_skill, "skill"
        )

    def _check_skill_known(self) -> None:
        """A bare word after "with" was meant as a skill."""
        marks = self.sentence.marks
        for link, word, rest in zip(marks, marks[1:], (*marks[2:], NOTHING), strict=False):
            if (
                link.text == "with"
                and word.plain
                and (not rest or rest.has("break"))
                and not any(mark.has("deed") for mark in self.doing)
            ):
                self.sentence.refuse(
                    f"There is no skill called {word.text}.{nearest(word.text, self.rules.rolled_skills)}"
                )

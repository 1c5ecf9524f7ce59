"""Which foe or tag an action is aimed at."""

from collections.abc import Mapping

from companion.language.marks import NOTHING, Mark
from companion.language.sentence import Sentence
from companion.systems.cain.mechanics.state import CainState

ATTACKS = ("attack", "blast")
_TAKE_A_NAME = ("attack", "blast", "act", "defend", "protect", "set", "fight", "shoot", "analyz")


class Aim:
    def __init__(self, sentence: Sentence, verb: Mark, verbs: Mapping[str, Mark]) -> None:
        self.sentence, self.verb, self.verbs = sentence, verb, verbs
        self.state: CainState = sentence.state
        self.attacking = not verbs.keys().isdisjoint(ATTACKS)

    def marks(self) -> list[Mark]:
        found = [mark for mark in self.sentence.marks if mark.names("foe", "tag")]
        return [mark for mark in found if mark.sure] or found

    def named(self) -> str | None:
        sentence, marks = self.sentence, self.marks()
        aimed = [
            mark
            for mark in marks
            if sentence.before(mark).has("link", "on", "at", "against") or sentence.before(mark).has("verb")
        ]
        likely = [
            key
            for key, tag in self.state.tags.items()
            if not tag.full and (key not in self.state.foes or key in self.state.opponents)
        ]
        named = [each for mark in aimed or marks for each in mark.named if each.kind in ("foe", "tag")]
        if not self.attacking:
            named = [each for each in named if each.kind == "tag"] or named
        return sentence.among(named, "target", likely) if named else None

    def implied(self) -> str | None:
        """The only foe or goal, where the words leave it out."""
        sentence, state = self.sentence, self.state
        if (stranger := self.stranger()) and stranger.tokens[0].capital and not sentence.shouted:
            sentence.unknown(sentence.text([stranger]), ("foe", "tag"))
        if sentence.first("thing", "nothing") or not state.conflict:
            standing = [key for key in state.foes if not state.tags[key].full]
            plainly = self.attacking and not stranger and not any(mark.plain for mark in sentence.marks)
            return standing[0] if plainly and standing and not state.conflict else None
        goals = [key for key in state.conflict.goals if not state.tags[key].full]
        if sentence.first("thing", "tag"):
            goals = goals or [key for key, tag in state.tags.items() if key not in state.foes and not tag.full]
        keys = (
            (state.opponents or goals)
            if self.attacking and not sentence.first("thing", "tag")
            else (goals or state.opponents)
        )
        if not keys or (len(keys) > 1 and set(self.verbs) == {"roll"}):
            return None
        pronouns = {
            {"him": "he", "her": "she", "them": "they"}.get(mark.senses["pronoun"], mark.senses["pronoun"])
            for mark in sentence.all("pronoun", "him", "her", "them", "it")
            if sentence.precedes(self.verb, mark)
        }
        return sentence.pick(
            "target", "Against which: {}?", [key for key in keys if sentence.roster[key].pronouns in pronouns] or keys
        )

    def stranger(self) -> Mark:
        """An unknown word where the target's name would be."""
        sentence = self.sentence
        if self.verb and self.verb.tokens[0].stem in _TAKE_A_NAME:
            after = sentence.after(self.verb)
            after = sentence.after(after) if after.has("link", "on", "at") else after
            return after if after and after.plain and not after.text.endswith("ly") else NOTHING
        return NOTHING

"""A campaign of CAIN at one moment. Characters, foes and tags are keyed by id."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Any, Literal, Self

from companion.engine.beats import Actor, Arena, Beat
from companion.engine.errors import Refusal, nearest
from companion.engine.referee import Referee
from companion.engine.text import capitalised, listed
from companion.engine.values import Name, Pronouns, Value
from companion.systems.cain.mechanics.actors import character_actor, foe_actor
from companion.systems.cain.mechanics.leads import ConflictKind, Hunt, Record, Sequel
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Boon, Character, Foe, Reaction, Size, Standing, Tag, Trouble
from companion.world.entities import Entity
from companion.world.state import Tale, WorldState

Result = Literal["won", "lost", "draw", "fled", "retreated", "time"]

EXECUTION = "Execution"
KIT, KEEPSAKE = "kit", "keepsake"
"""The origins of things that go back after a hunt."""
_ARENAS: dict[ConflictKind, Arena] = {
    "fight": "fight",
    "chase": "chase",
    "sneaking": "stealth",
    "contest": "contest",
    "trial": "debate",
}


class Guard(Value):
    defender: str
    ally: str


class Blow(Value):
    """A reaction's harm, sized by the risk die and not yet dealt."""

    foe: str | None
    reaction: Reaction | None
    """None for a bare kind, or for improvised stress."""
    targets: tuple[str, ...]
    stress: int = 0
    injury: bool = False


class Threat(Value):
    blow: Blow
    fleeing: tuple[str, ...] = ()
    """They get out once it is settled."""


class Scene(Value):
    guards: tuple[Guard, ...] = ()
    """Earliest first."""
    set_ups: Mapping[str, Boon] = field(default_factory=dict)
    threat: Threat | None = None
    complications: int = 0
    recent: tuple[str, ...] = ()
    """The names of the last few reactions, latest last."""
    tension_marked: bool = False
    aftermath: bool = False
    """A conflict has just ended and nothing has been rolled since."""
    goals: tuple[str, ...] = ()
    """Those of the scene's finished conflicts, which go when it does."""
    used: tuple[str, ...] = ()
    """The truths that have been spoken in this conflict, and the keepsakes that have been shown."""


class Conflict(Value):
    kind: ConflictKind = "fight"
    foes: tuple[str, ...] = ()
    goals: tuple[str, ...] = ()
    """The tags to fill. With none, the goal is every foe's tag."""
    limit: int | None = None
    stakes: str = ""
    their_stakes: str = ""
    opening: tuple[str, ...] = ()
    endings: Mapping[Result, tuple[str, ...]] = field(default_factory=dict)
    """The scenario's own words for how it starts and ends."""
    round: int = 1
    acted: tuple[str, ...] = ()
    threats: int = 0
    """In this round."""
    slashes: Mapping[str, int] = field(default_factory=dict)
    """By tag, in this conflict."""
    retreated: tuple[str, ...] = ()
    their_goals: tuple[str, ...] = ()
    """The tags that reactions slash. The conflict is lost when one is full."""
    owners: Mapping[str, str] = field(default_factory=dict)
    """By tag, the name of the side whose own goal it is, and who alone win by it."""
    allies: tuple[str, ...] = ()
    """The names of those who are with the executioners, and share a win."""
    entrants: tuple[str, ...] = ()
    """In a contest among executioners, those who compete. The first to fill their own goal wins."""


class OpeningConflict(Value):
    """A conflict that is under way when play begins, or that waits somewhere."""

    at: Name | None = None
    """It begins when the party comes to this place of the `world`."""
    kind: ConflictKind | None = None
    against: tuple[Name, ...] | None = None
    """Left out, every foe."""
    goals: Mapping[Name, Size] = field(default_factory=dict)
    their_goals: Mapping[Name, Size] = field(default_factory=dict)
    """Tags that reactions slash. The conflict is lost when one is full."""
    limit: Size | None = None
    opening: tuple[str, ...] = ()
    """Sentences that set the scene."""
    endings: Mapping[Result, tuple[str, ...]] = field(default_factory=dict)
    stakes: str = ""
    """What the executioners want, to follow "to": get the pumps running."""
    their_stakes: str = ""


class Ambush(Value):
    """A scenario's conflict, which waits for the party to arrive."""

    place: str
    foes: tuple[str, ...]
    opening: OpeningConflict


class Outcome(Value):
    result: Result
    winners: tuple[str, ...] = ()
    """Names."""


class CainState(WorldState):
    characters: Mapping[str, Character] = field(default_factory=dict)
    foes: Mapping[str, Foe] = field(default_factory=dict)
    standings: Mapping[str, Standing] = field(default_factory=dict)
    tags: Mapping[str, Tag] = field(default_factory=dict)
    quarry: str | None = None
    """The anomaly whose tag is called Execution: the one last fought, or else the first."""
    tension: int = 0
    pressure: int = 0
    scene: Scene = Scene()
    conflict: Conflict | None = None
    ambush: Ambush | None = None
    outcome: Outcome | None = None
    hunt: Hunt | None = None
    """The generated hunt that is under way."""
    records: tuple[Record, ...] = ()
    off_duty: bool = False
    """One hunt is over and the next has not begun."""
    move_due: bool = False
    """Tension has filled, and the Admin has yet to make a move."""
    session_over: bool = False
    """Nothing has been played since the last game session ended."""
    sequels: tuple[Sequel, ...] = ()
    lately: tuple[str, ...] = ()
    """What the Admin has told from tables, over several hunts, with `{name}` for a lead's."""
    visits: Mapping[str, int] = field(default_factory=dict)
    """By a friend's name, how many of their scenes have been played."""
    days_off: int = 0
    """Since the last hunt."""

    @property
    def ids(self) -> set[str]:
        return {*self.characters, *self.foes, *self.tags}

    def name(self, key: str) -> str:
        """The name of an entity or a tag."""
        return self.tags[key].name if key in self.tags else super().name(key)

    def tag_name(self, key: str) -> str:
        foe = self.foes.get(key)
        if foe and foe.kind == "anomaly":
            return EXECUTION if key == self.quarry else f"{EXECUTION} of {foe.name}"
        return self.name(key)

    @property
    def active(self) -> list[str]:
        """The executioners who are alive and in the scene."""
        return [who for who, character in self.characters.items() if character.status == "active"]

    @property
    def living(self) -> list[str]:
        return [who for who, character in self.characters.items() if character.status != "dead"]

    @property
    def to_act(self) -> list[str]:
        if not (conflict := self.conflict):
            return []
        return [
            who for who in self.active if who not in conflict.acted and who in (conflict.entrants or self.characters)
        ]

    @property
    def opponents(self) -> list[str]:
        """The foes who are still in the conflict."""
        if not self.conflict:
            return []
        return [foe for foe in self.conflict.foes if not self.tags[foe].full and foe not in self.conflict.retreated]

    def troubles(self, trouble: Trouble) -> list[Tag]:
        return [tag for tag in self.tags.values() if tag.reaction and tag.trouble == trouble]

    def traumas_ready(self, foe: str) -> int:
        return self.foes[foe].traumas_known - self.standings[foe].traumas_spent

    def gear(self, who: str) -> tuple[str, ...]:
        return tuple(each.name for each in self.world.at(who, "thing") if each.origin != KEEPSAKE)

    @property
    def keepsakes(self) -> list[str]:
        """Those that the party carries."""
        return [each.name for who in self.characters for each in self.world.at(who) if each.origin == KEEPSAKE]

    def is_near(self, foe: str) -> bool:
        """Whether the party could face a foe without going anywhere. A hunted anomaly can always be sought out."""
        entity, hunted = self.world[foe], self.hunt is not None and self.hunt.foe == foe
        return entity.audience == "table" and (hunted or self.world.in_reach(entity))

    # What the world asks of a game

    def actor(self, key: str) -> Actor:
        if foe := self.foes.get(key):
            actor = foe_actor(foe, self.tags.get(key), bool(self.conflict and key in self.conflict.retreated))
        elif key in self.characters:
            actor = character_actor(self.characters[key])
        else:
            return super().actor(key)
        return replace(actor, description=self.world[key].description)

    def someone(self, key: str | None) -> Actor | None:
        return self.actor(key) if key and (key in self.characters or key in self.foes) else None

    def portrait(self, words: str) -> Beat:
        if not (tag := self.tags.get(words)):
            return super().portrait(words)
        cause = tuple(filter(None, [self.someone(tag.foe)]))
        return replace(super().portrait(tag.name), others=cause, cues=tag.reaction.cues if tag.reaction else ())

    @property
    def chapter(self) -> str:
        return self.hunt.title if self.hunt else self.records[-1].title if self.records and self.off_duty else ""

    def in_rules_terms(self, question: str) -> str:
        for sheet in self.characters.values():
            terms = dict.fromkeys(sheet.hooks, "hook") | {each.name: "affliction" for each in sheet.afflictions}
            question = next((term for name, term in terms.items() if name.casefold() in question.casefold()), question)
        twists = (each.name for each in self.tags.values() if each.kind == "complication")
        return "complication" if any(name.casefold() in question.casefold() for name in twists) else question

    def tale(self) -> Tale:
        dead = tuple(each.name for each in self.characters.values() if each.status == "dead")
        past = tuple(map(_in_brief, self.records))
        if hunt := self.hunt:
            known = self.foes[hunt.foe].traumas[: self.foes[hunt.foe].traumas_known]
            clues = (it.clue for it in hunt.leads.values() if it.status == "solved" and it.trauma not in known)
            truths = (each.truth for each in hunt.traumas if each.name in known)
            return Tale(hunt.title, hunt.briefing, (*clues, *truths), dead, "", past, self.story.threads)
        if self.records and self.off_duty and (last := self.records[-1]).briefing:
            ending = f"{_in_brief(last, titled=False)} {last.ending}".strip()
            return Tale(last.title, last.briefing, last.truths, last.fallen, ending, past[:-1], self.story.threads)
        ended = past[-1] if past and self.off_duty else ""
        return replace(super().tale(), fallen=dead, ending=ended, earlier=past[: len(past) - bool(ended)])

    def twists_of(self, foe: str) -> tuple[str, ...]:
        running = {tag.name for tag in self.tags.values()}
        rows = (row for row in self.foes[foe].reactions if row.kind == "complication" and row.name not in running)
        return tuple(cue for row in rows for cue in row.cues[:1])

    @property
    def arena(self) -> Arena:
        """Outside a conflict nobody is trading blows, so trouble is told as it would be in a contest."""
        return _ARENAS[self.conflict.kind] if self.conflict else "contest"

    @property
    def company(self) -> list[Entity]:
        """A foe with no place of its own is in the wings until a conflict calls for it."""
        return [
            each for each in super().company if each.at is not None or each.id in self.opponents or each.kind != "foe"
        ]

    def is_active(self, key: str) -> bool:
        return self.characters[key].status == "active" if key in self.characters else not self.tags[key].full

    def has_withdrawn(self, key: str) -> bool:
        fighting = self.conflict is not None and key in self.conflict.foes
        return key in self.standings and self.standings[key].recovering and not fighting

    def is_known(self, key: str) -> bool:
        return (self.hunt is not None and key == self.hunt.foe) or super().is_known(key)

    def check_at_ease(self, doing: str) -> None:
        if self.conflict:
            raise Refusal(f"Nobody can {doing} during a conflict. Finish it first, or flee.")
        if self.scene.threat:
            raise Refusal("A threat is still open. Answer it, or say `let the threat land`.")

    def check_name(self, name: str, but_for: str | None) -> None:
        """A name must tell its owner from everything else that can be named in a command."""
        if name.casefold() == EXECUTION.casefold():
            raise Refusal(f"{EXECUTION} is the name of the anomaly's tag. Choose another.")
        if any(self.name(key).casefold() == name.casefold() for key in self.ids if key != but_for):
            raise Refusal(f"The name {name} is taken. Choose another.")

    def known_skill(self, skill: str, rules: Rules) -> str:
        if skill.casefold() not in rules.rolled_skills:
            raise Refusal(f"There is no skill called {skill}.{nearest(skill, rules.rolled_skills)}", at=(skill,))
        return skill.casefold()

    def renamed(self, key: str, name: str) -> Self:
        state = super().renamed(key, name) if key in self.world.entities else self
        return state._with_sheets(key, ("characters", "foes", "tags"), name=name)

    def with_pronouns(self, key: str, pronouns: Pronouns) -> Self:
        return super().with_pronouns(key, pronouns)._with_sheets(key, ("characters", "foes"), pronouns=pronouns)

    def arrived(self, place: str) -> Self:
        return replace(super().arrived(place), hunt=self.hunt and replace(self.hunt, at=None))

    def _with_sheets(self, key: str, shelves: tuple[str, ...], **changes: str) -> Self:
        held = {shelf: getattr(self, shelf) for shelf in shelves if key in getattr(self, shelf)}
        changed: dict[str, Any] = {shelf: {**each, key: replace(each[key], **changes)} for shelf, each in held.items()}
        return replace(self, **changed)


def _in_brief(record: Record, titled: bool = True) -> str:
    fate = {"execute": "was executed", "spare": "was spared", "fail": "was left where it was"}[record.verdict]
    cost = f", at the cost of {listed(record.fallen)}" * bool(record.fallen and titled)
    told = f"{record.anomaly or 'the anomaly'} {fate}{cost}."
    return f"In “{record.title}”, {told}" if titled and record.briefing else capitalised(told)


Admin = Referee[CainState, Rules]

"""A campaign of the Solar System at one moment."""

from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from functools import cached_property
from typing import Any, Literal, Self

from companion.engine.beats import Actor, Arena
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.questions import Roll
from companion.engine.referee import Referee
from companion.engine.text import as_sentence, words_in
from companion.engine.values import Pronouns, Value
from companion.systems.solar.mechanics.actors import sheet_actor
from companion.systems.solar.mechanics.rules import Result, Rules
from companion.systems.solar.mechanics.sheets import ATTACKS, Character, Kind, Pool, Rating
from companion.world.state import Tale, WorldState


class Attempt(Value):
    """One character's use of one ability, with all that is put into it."""

    who: str
    ability: str = ""
    """Empty leaves the choice to the rules, which take the most fitting one."""
    spend: int = 0
    """Points for bonus dice."""
    pool: Pool | None = None
    """Where those points come from. In an event, always the ability's pool."""
    payer: str | None = None
    """Another member of the group, who spends the points."""
    bonus: int = 0
    penalty: int = 0
    gifts: tuple[str, ...] = ()
    """The giver of each gift die."""
    using: tuple[str, ...] = ()
    """Weapons and Secrets."""
    mighty: int = 0
    """Vigor spent on a Mighty Blow."""


class Action(Value):
    """What a character declares for a round."""

    attempt: Attempt
    kind: Kind | Literal["healing"]
    harming: Pool | None = None
    """The pool that the table agrees the harm belongs to, if not the ability's."""
    aim: str | None = None
    """The member of the opposing group whom the harm is meant for."""
    patient: str | None = None
    box: int | None = None
    """For healing oneself: the mark that is paid off, with no roll."""

    @property
    def who(self) -> str:
        return self.attempt.who

    @property
    def attacks(self) -> bool:
        return self.kind in ATTACKS


class Party(Value):
    """One character, or a group that shares an intention and rolls as one."""

    members: tuple[str, ...]
    intention: str
    target: str
    """Any member of the party that this one is against."""
    may_change: bool = False
    """The last round allows a change of intention."""


class Conflict(Value):
    parties: tuple[Party, ...]
    round: int = 1
    out: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()
    """This round's, in the order in which they are rolled."""
    last_actions: tuple[Action, ...] = ()
    banked: Mapping[str, int] = field(default_factory=dict)
    """Bonus dice for each character's next action."""
    bruises: Mapping[str, int] = field(default_factory=dict)
    """Penalty dice for each character's next action."""
    dice: Mapping[str, Roll] = field(default_factory=dict)
    """Real dice that have been read out, and wait for the round's roll."""

    @cached_property
    def fighters(self) -> tuple[str, ...]:
        return tuple(who for party in self.parties for who in self.standing(party))

    @cached_property
    def parties_left(self) -> tuple[Party, ...]:
        return tuple(party for party in self.parties if self.standing(party))

    @cached_property
    def undeclared(self) -> tuple[str, ...]:
        return tuple(who for who in self.fighters if not self.action_of(who))

    def has(self, who: str) -> bool:
        return any(who in party.members for party in self.parties)

    def party_of(self, who: str) -> Party:
        return next(party for party in self.parties if who in party.members)

    def standing(self, party: Party) -> tuple[str, ...]:
        return tuple(who for who in party.members if who not in self.out) if self.out else party.members

    def opponent(self, party: Party) -> Party | None:
        """The party that this one is against, unless it is out."""
        return next((other for other in self.parties_left if party.target in other.members and other != party), None)

    def action_of(self, who: str) -> Action | None:
        return next((action for action in self.actions if action.who == who), None)

    def chain(self, party: Party) -> tuple[Action, ...]:
        """The rolls that become the party's one result. The last is the party's action."""
        return tuple(action for action in self.actions if action.who in party.members and action.kind != "healing")

    def lead(self, party: Party) -> Action | None:
        return next(reversed(self.chain(party)), None)

    def leader(self, party: Party) -> str:
        """Whoever rolls last for the party, or stands first in it until that is known."""
        lead = self.lead(party)
        return lead.who if lead else (self.standing(party) or party.members)[0]


class ContestResult(Value):
    winner: str
    loser: str
    level: int
    """The winner's."""
    margin: int
    sides: tuple[Party, ...] = ()
    """Who took part. An intention that nobody has stated is empty."""

    @property
    def rivals(self) -> tuple[str, ...]:
        return tuple(who for side in self.sides for who in side.members)


class Outcome(Value):
    result: Result
    winners: tuple[str, ...] = ()
    """Names."""
    intentions: tuple[str, ...] = ()
    """What the winners get."""


class Scene(Value):
    place: str = ""
    details: tuple[str, ...] = ()
    """Where it is set. Once it has begun, the world knows where play is."""
    stakes: str = ""
    """What the players want here, to follow "to", until a contest or a conflict has settled it."""
    arena: Arena | None = None
    """Left out, it follows from the abilities that are used."""
    endings: Mapping[Result, tuple[str, ...]] = field(default_factory=dict)
    """The scenario's own words for how the scene's conflict ends."""
    visitors: tuple[str, ...] = ()
    """Foes who came with the scene, and leave with it."""
    settled: bool = False
    """A contest has decided what was at stake."""
    trouble: str = ""
    """The one that it is, until it has been settled."""
    changes: Mapping[Result, str] = field(default_factory=dict)
    aims: tuple[str, ...] = ()
    """The Keys that it aims at."""


class Episode(Value):
    """A trouble that has been brought."""

    trouble: str
    title: str
    opening: str
    rematch: bool = False
    result: Result | None = None
    change: str = ""
    ending: str = ""
    heard: bool = False
    """Its change has come back as news."""


class InHand(Value):
    """What a character last said that they were using, and for which ability."""

    weapons: tuple[str, ...]
    ability: str


class SolarState(WorldState):
    characters: Mapping[str, Character] = field(default_factory=dict)
    scene: Scene = Scene()
    people: int | None = None
    """How many are playing, if not one for each player's character and the Story Guide."""
    contest: ContestResult | None = None
    """The contest that has just been rolled, from which the pain can be brought down."""
    conflict: Conflict | None = None
    outcome: Outcome | None = None
    troubles: tuple[str, ...] = ()
    """The troubles that the Story Guide has brought, latest last."""
    put_by: Mapping[str, tuple[Rating, ...]] = field(default_factory=dict)
    """The ratings of gear that has been put down, by `weapons/NAME` or `armour/NAME`."""
    in_hand: Mapping[str, InHand] = field(default_factory=dict)
    last_marks: tuple[tuple[str, int], ...] = ()
    """The box that each character marked last, latest last."""
    beaten: tuple[str, ...] = ()
    """The foes who lost their last conflict with the players and have not been faced since, latest last."""
    episodes: tuple[Episode, ...] = ()

    def __getitem__(self, who: str) -> Character:
        if who not in self.characters:
            raise Refusal(f"There is nobody called {who} here.")
        return self.characters[who]

    @property
    def cast(self) -> tuple[Character, ...]:
        return tuple(each for each in self.characters.values() if not each.retired)

    @property
    def players(self) -> tuple[Character, ...]:
        return tuple(each for each in self.cast if each.player)

    @property
    def foes(self) -> tuple[Character, ...]:
        return tuple(each for each in self.cast if not each.player)

    @property
    def pain(self) -> Conflict:
        """The conflict, for a rule that needs one."""
        if self.conflict is None:
            raise Refusal("There is no conflict now. Roll a contest, and then a player may bring down the pain.")
        return self.conflict

    def present(self, who: str) -> Character:
        if self[who].retired:
            raise Refusal(f"{self.name(who)}'s story has ended. Say `create a character` to begin another.")
        return self[who]

    def check_at_ease(self, doing: str) -> None:
        self.between_conflicts(f"To {doing}, the party")

    def between_conflicts(self, doing: str) -> None:
        if self.conflict:
            raise Refusal(f"{doing} must wait until the conflict is over. Play it out, or give.")

    def fighting(self, who: str) -> bool:
        return self.conflict is not None and who in self.conflict.fighters

    def status(self, who: str) -> Literal["active", "out", "transcended"]:
        if self[who].retired:
            return "transcended"
        return "out" if self.conflict and who in self.conflict.out else "active"

    def gifts_left(self, who: str) -> int:
        giver = self[who]
        return max(0, (self.people or len(self.players) + 1) - giver.gifts_given) if giver.player else 0

    def names(self, ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(self[who].name for who in ids)

    def facing(self, ids: Iterable[str]) -> Self:
        """Any of these who were beaten are back in play."""
        back = set(ids)
        return replace(self, beaten=tuple(who for who in self.beaten if who not in back)) if self.beaten else self

    def with_character(self, character: Character) -> Self:
        return replace(self, characters={**self.characters, character.id: character})

    def wielding(self, attempt: Attempt) -> Self:
        """A weapon stays in hand until another is used, or the ability changes."""
        held, weapons = self.in_hand.get(attempt.who), self[attempt.who].weapons_among(attempt.using)
        if weapons:
            return replace(self, in_hand={**self.in_hand, attempt.who: InHand(weapons, attempt.ability)})
        return self.empty_handed(attempt.who) if held and held.ability != attempt.ability else self

    def empty_handed(self, who: str) -> Self:
        return replace(self, in_hand={each: held for each, held in self.in_hand.items() if each != who})

    def without_weapon(self, who: str, weapon: str) -> Self:
        """It is out of hand, and so no part of what has been declared or might be repeated."""

        def without(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(name for name in names if name != weapon)

        def unarmed(actions: tuple[Action, ...]) -> tuple[Action, ...]:
            return tuple(
                replace(it, attempt=replace(it.attempt, using=without(it.attempt.using))) if it.who == who else it
                for it in actions
            )

        state, held = self.empty_handed(who), self.in_hand.get(who)
        if held and (rest := without(held.weapons)):
            state = replace(state, in_hand={**state.in_hand, who: replace(held, weapons=rest)})
        if conflict := self.conflict:
            actions, last_actions = unarmed(conflict.actions), unarmed(conflict.last_actions)
            state = replace(state, conflict=replace(conflict, actions=actions, last_actions=last_actions))
        return state

    def with_last_mark(self, who: str, box: int) -> Self:
        return replace(self, last_marks=(*(each for each in self.last_marks if each[0] != who), (who, box)))

    def is_near(self, who: str) -> bool:
        return self.world[who].audience == "table" and self.world.in_reach(self.world[who])

    def arena_for(self, pool: Pool | None) -> Arena:
        """A blow is a blow even in a debate, and an argument is an argument even in a duel."""
        arena = self.scene.arena
        if pool == "vigor":
            return arena if arena in ("chase", "stealth", "contest") else "fight"
        if pool == "reason":
            return "debate" if arena in ("debate", "fight") else arena or "contest"
        return self.arena

    # What the world asks of a game

    @property
    def arena(self) -> Arena:
        return self.scene.arena or ("fight" if self.conflict else "contest")

    def actor(self, key: str) -> Actor:
        if key not in self.characters:
            return super().actor(key)
        return sheet_actor(self[key], self.world[key].description, self.status(key) == "out")

    @property
    def chapter(self) -> str:
        return self.episodes[-1].title if self.episodes else ""

    def tale(self) -> Tale:
        if not self.episodes:
            return super().tale()
        *past, last = self.episodes
        here = (fact for each in self.world.scene for fact in each.facts if fact.known and fact.secret)
        earlier = tuple(each.change for each in past if each.change)
        learned = tuple(as_sentence(fact.text) for fact in here)
        return Tale(
            last.title, last.opening, learned, (), f"{last.ending} {last.change}".strip(), earlier, self.story.threads
        )

    def remarks_on(self, line: str) -> tuple[Line, ...]:
        said = f" {' '.join(words_in(line))} "

        def shows(sign: str) -> bool:
            first, _, rest = sign.lower().partition(" ")
            return any(f" {f'{first}{ending} {rest}'.strip()} " in said for ending in ("", "s", "es"))

        named = [each for each in self.players if any(f" {word} " in said for word in words_in(each.name)[:1])]
        hit = ((each, key) for each in named or self.players[:1] for key in each.keys if any(map(shows, key.signs)))
        return tuple(
            Line(
                f"That sounds like the Key of {key.name}. If so, say `{each.name} hits the Key of {key.name}`.",
                spoken="",
            )
            for each, key in hit
            if key.name not in self.scene.aims
        )

    def is_active(self, key: str) -> bool:
        return not self[key].retired

    def is_taken(self, name: str, but_for: str | None = None) -> bool:
        return any(each.name.casefold() == name.casefold() and who != but_for for who, each in self.characters.items())

    def check_name(self, name: str, but_for: str | None) -> None:
        if self.is_taken(name, but_for):
            raise Refusal(f"The name {name} is taken. Choose another.")

    def renamed(self, key: str, name: str) -> Self:
        entity, state = self.world[key], super().renamed(key, name)
        if key in self.characters:
            return state.with_character(replace(self[key], name=name))
        return state._with_ratings_moved(entity.name, entity.at, name, entity.at)

    def with_pronouns(self, key: str, pronouns: Pronouns) -> Self:
        state = super().with_pronouns(key, pronouns)
        return state.with_character(replace(self[key], pronouns=pronouns)) if key in self.characters else state

    def handed(self, thing: str, holder: str) -> Self:
        entity = self.world[thing]
        state = super().handed(thing, holder).without_weapon(entity.at or "", entity.name)
        return state._with_ratings_moved(entity.name, entity.at, entity.name, holder)

    def arrived(self, place: str) -> Self:
        return replace(super().arrived(place), contest=None)

    def _with_ratings_moved(self, name: str, giver: str | None, new_name: str, taker: str | None) -> Self:
        """A weapon or armour takes its ratings with it. While nobody with a sheet has it, they are put by."""
        state = self
        for shelf in ("weapons", "armour"):
            put_by = f"{shelf}/{name}"
            owner = state.characters.get(giver or "")
            gear = dict(getattr(owner, shelf)) if owner else {}
            if not (ratings := gear.pop(name, None) if owner else state.put_by.get(put_by)):
                continue
            state = replace(state, put_by={key: each for key, each in state.put_by.items() if key != put_by})
            changes: dict[str, Any] = {shelf: gear}
            state = state.with_character(replace(owner, **changes)) if owner else state
            if heir := state.characters.get(taker or ""):
                changes = {shelf: {**getattr(heir, shelf), new_name: ratings}}
                state = state.with_character(replace(heir, **changes))
            else:
                state = replace(state, put_by={**state.put_by, f"{shelf}/{new_name}": ratings})
        return state


Guide = Referee[SolarState, Rules]

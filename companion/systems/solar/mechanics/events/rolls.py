"""Checks and contests, and what is spent on them."""

from dataclasses import replace
from typing import Literal

from companion.systems.solar.mechanics.events.base import Modifier, SolarEvent, with_character, without_contest
from companion.systems.solar.mechanics.sheets import LEVELS, Pool
from companion.systems.solar.mechanics.state import Attempt, ContestResult, SolarState

Purpose = Literal["check", "chain", "contest", "action", "healing"]
"""`chain` is any roll but the last of a chain or group."""


class PoolSpent(SolarEvent):
    who: str
    pool: Pool
    points: int
    reason: str

    def apply(self, state: SolarState) -> SolarState:
        pools = state[self.who].pools
        return with_character(state, self.who, pools={**pools, self.pool: pools[self.pool] - self.points})


class SecretUsed(SolarEvent):
    who: str
    secret: str
    text: str = ""


class GiftGiven(SolarEvent):
    who: str
    to: str
    dice: int = 1
    held: bool = True
    """It waits for their next check, and is not part of one that is being rolled."""

    def apply(self, state: SolarState) -> SolarState:
        state = with_character(state, self.who, gifts_given=state[self.who].gifts_given + self.dice)
        return with_character(state, self.to, gifts_held=state[self.to].gifts_held + self.dice * self.held)


class Rolled(SolarEvent):
    attempt: Attempt
    purpose: Purpose
    rank: int
    modifiers: tuple[Modifier, ...]
    faces: tuple[int, ...]
    """Empty if only the level was given."""
    kept: tuple[int, ...]
    level: int
    late: bool = False
    """The same roll again, with one more bonus die."""

    def apply(self, state: SolarState) -> SolarState:
        roller = state[self.attempt.who]
        transcends = roller.player and self.level == len(LEVELS) - 1
        if roller.gifts_held or transcends:
            state = with_character(state, roller.id, gifts_held=0, transcendent=roller.transcendent or transcends)
        return without_contest(state)


class ContestDecided(SolarEvent):
    result: ContestResult
    attempts: tuple[Attempt, ...] = ()
    """The starter's, then the other's. Empty for the contest that a scenario opens on."""

    def apply(self, state: SolarState) -> SolarState:
        return replace(state, contest=None if state.conflict else self.result)


class ResultAccepted(SolarEvent):
    def apply(self, state: SolarState) -> SolarState:
        settled = state.scene.settled or bool(state.scene.stakes)
        return replace(state, contest=None, scene=replace(state.scene, stakes="", endings={}, settled=settled))

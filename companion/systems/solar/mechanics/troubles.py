"""The troubles that the Story Guide brings to a table without a story of its own, and what comes of them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.drawing import draw_weighted
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.engine.text import bare_name, capitalised
from companion.systems.solar.mechanics.base import GuideCommand, SolarEvent
from companion.systems.solar.mechanics.cast import bring_in
from companion.systems.solar.mechanics.keys import XpGained
from companion.systems.solar.mechanics.rules import Encounter, Result, Rules, Trouble
from companion.systems.solar.mechanics.scenes import SceneSet, leave
from companion.systems.solar.mechanics.state import Episode, Guide, Scene, SolarState
from companion.systems.solar.mechanics.titles import same_key
from companion.world.entities import AWAY, SETTING
from companion.world.outline import Outline, add_outline

TROUBLES = "solar/troubles"
_REMATCH_EVERY = 4
_AIMED = 4
"""How much likelier a trouble is if it aims at a player's Key."""
_NEWS = (
    "There is news on the road.",
    "A carter has the news.",
    "It is the talk of the last inn.",
    "Word has got ahead of you.",
)


class SeekTrouble(GuideCommand):
    """The Story Guide sets a new scene, with someone in it to contest."""

    ends_scene: ClassVar[bool] = True

    def decide(self, guide: Guide) -> None:
        if not guide.state.players:
            raise Refusal("Trouble needs someone to happen to. Say `create a character` first.")
        leave(guide, "New trouble")
        if guide.state.scene.trouble:
            settle(guide, guide.state.scene, "lost")
        troubles = {name: each for name, each in _troubles(guide).items() if not guide.state.is_taken(each.foe.name)}
        if not troubles:
            raise Refusal("Everyone that the Story Guide could bring is here already. Say `create a foe`.")
        _hear_news(guide)
        if (last := _grudge(guide, troubles)) and (rematch := troubles[last.trouble].rematch):
            trouble = troubles[last.trouble]
            foe = replace(trouble.foe, intentions=rematch.intentions or trouble.foe.intentions)
            _bring(
                guide, last.trouble, replace(trouble, foe=foe), rematch, rematch.since.get(last.result or "draw", "")
            )
        else:
            trouble = troubles[name := _next(guide, troubles)]
            lures = (text for key, text in trouble.keys.items() if _is_held(guide.state, key))
            _bring(guide, name, trouble, trouble, next(lures, ""))


class TroubleBegan(SolarEvent):
    """The last one's place and people are left behind, and any whose names are needed again are forgotten."""

    episode: Episode
    names: tuple[str, ...] = ()

    def apply(self, state: SolarState) -> SolarState:
        world, again = state.world, set(map(bare_name, self.names))
        if state.episodes and world.place:
            left = (
                replace(each, at=AWAY, seen=True, fixed=True, approaches=()) for each in world.at(world.here, "person")
            )
            world = world.having(replace(world.place, fixed=True, seen=True), *left)
        lying = (each for each in world.of_kind("thing") if (at := world.entities.get(each.at or "")) and at.fixed)
        past = (*(each for each in world.of_kind("person", "place") if each.fixed), *lying)
        world = world.without(each.id for each in past if bare_name(each.name) in again)
        return replace(state, world=world, episodes=(*state.episodes, self.episode))

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{'An old rival' if self.episode.rematch else 'New trouble'}: {self.episode.title}.")


class NewsHeard(SolarEvent):
    title: str
    text: str

    def apply(self, state: SolarState) -> SolarState:
        return replace(
            state, episodes=tuple(replace(it, heard=it.heard or it.title == self.title) for it in state.episodes)
        )

    def beats(self, turn: Unfolding[SolarState]) -> Iterator[Beat]:
        yield Beat("text", text=self.text)


class TroubleSettled(SolarEvent):
    silent: ClassVar[bool] = True
    result: Result
    change: str
    ending: str = ""

    def apply(self, state: SolarState) -> SolarState:
        *past, last = state.episodes
        moot = (replace(it, approaches=tuple(way for way in it.approaches if way.done)) for it in state.world.scene)
        state = state.with_world(state.world.having(*moot).learned(SETTING, *filter(None, [self.change])))
        settled = replace(last, result=self.result, change=self.change, ending=self.ending)
        return replace(state, episodes=(*past, settled), scene=replace(state.scene, trouble="", aims=()))


def settle(guide: Guide, scene: Scene, result: Result, faced: bool = False, fought: bool = False) -> None:
    """To have faced a trouble hits the Keys that it aims at, and to have fought it out unbeaten hits them harder."""
    guide.record(TroubleSettled(result, scene.changes.get(result, ""), " ".join(scene.endings.get(result, ()))))
    for player in guide.state.players if faced and guide.rules.troubles_hit_keys else ():
        aimed = (key for key in player.keys if any(same_key(key.name, each) for each in scene.aims))
        guide.record(*(XpGained(player.id, sorted(key.pays)[: 1 + fought][-1], key.name) for key in aimed))


def settle_if_decided(guide: Guide, before: SolarState) -> None:
    state = guide.state
    if not (state.scene.trouble and before.scene.stakes and not state.scene.stakes):
        return
    if before.conflict and state.outcome:
        settle(guide, before.scene, state.outcome.result, faced=True, fought=state.outcome.result != "lost")
    elif before.contest:
        settle(guide, before.scene, "won" if before[before.contest.winner].player else "lost", faced=True)


def _troubles(guide: Guide) -> dict[str, Trouble]:
    stems = guide.content.names(TROUBLES)
    filed = {stem.replace("-", " "): guide.content.read(Trouble, f"{TROUBLES}/{stem}") for stem in stems}
    return filed | {name.replace("'", ""): each for name, each in guide.rules.generic.troubles.items()}


def _is_held(state: SolarState, key: str) -> bool:
    return any(same_key(each.name, key) for player in state.players for each in player.keys)


def _next(guide: Guide, troubles: dict[str, Trouble]) -> str:
    """None comes twice until all have come once, nor two of a kind running."""
    state = guide.state
    met = [name for each in state.troubles if (name := each.replace("'", "")) in troubles]
    free = [name for name in troubles if name not in met] or met[: len(met) // 2 + 1]
    free = [name for name in free if troubles[name].arena != state.scene.arena] or free
    weights = [_AIMED if any(_is_held(state, key) for key in troubles[name].keys) else 1 for name in free]
    return draw_weighted(guide.chance("trouble"), free, weights)


def _grudge(guide: Guide, troubles: dict[str, Trouble]) -> Episode | None:
    """Every few troubles, the rival who has waited longest comes back, once."""
    episodes = guide.state.episodes
    if (len(episodes) + 1) % _REMATCH_EVERY and troubles.keys() - {each.trouble for each in episodes}:
        return None
    done = {each.trouble for each in episodes if each.rematch}
    waiting = (each for each in episodes[:-1] if each.trouble in troubles and each.trouble not in done)
    return next((each for each in waiting if troubles[each.trouble].rematch), None)


def _hear_news(guide: Guide) -> None:
    episodes = guide.state.episodes
    if old := next((each for each in episodes[:-1] if each.change and not each.heard), None):
        guide.record(NewsHeard(old.title, f"{_NEWS[len(episodes) % len(_NEWS)]} {old.change}"))


def _bring(guide: Guide, name: str, trouble: Trouble, encounter: Encounter, personal: str) -> None:
    episode = Episode(name, encounter.title or capitalised(name), " ".join(encounter.opening), encounter is not trouble)
    guide.record(TroubleBegan(episode, (encounter.place, *encounter.people, *encounter.things)))
    scene = Scene(encounter.place, encounter.details, encounter.stakes, encounter.arena, encounter.endings)
    scene = replace(scene, trouble=name, changes=encounter.changes, aims=tuple(trouble.keys) * (encounter is trouble))
    guide.record(SceneSet(scene, (*encounter.opening, *filter(None, [personal])), name))
    bring_in(guide, trouble.foe, "opposition", trouble.number, visiting=True)
    add_outline(guide, Outline(people=encounter.people, things=encounter.things), encounter.place)

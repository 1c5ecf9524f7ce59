"""Scenes of play, each line with the candidates that would have been right for it."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any
from zlib import crc32

import yaml

from companion.content.drawn import FILES
from companion.engine.command import Command
from companion.engine.errors import CompanionError
from companion.engine.referee import Answers, Referee
from companion.engine.requests import Query, RuleQuestion, Status
from companion.engine.state import unfolded
from companion.engine.values import DiceMode
from companion.language import understand
from companion.language.candidates import Candidate
from companion.language.clause import Clause, Unsettled
from companion.language.narrowing import candidates_for
from companion.language.readings import Doubt, Order, Situation
from companion.language.scan import Scan
from companion.language.tokens import tokens_of
from companion.language.words import Words
from companion.play.campaign import Said
from companion.play.game import Game

_GENERAL = {"fact": ("wonder", 1.0), "look": ("glimpse", 1.0), "ask": ("greet", 0.15), "approach": ("roll", 0.12)}
"""For each family: the reading that is right when the world has nothing of the kind, and how many lines to try so."""
_ANSWERS = ("around", "look", "fact", "ask", "who", "exits", "carried", "known", "wants")


@dataclass
class Example:
    world: int
    """The same for all lines of scenes with the same characters."""
    game: Game
    """Kept, since a game that is dropped closes its save."""
    case: dict[str, Any]
    scan: Scan
    words: Words
    meant: set[str]
    """The wordings of its plain lines."""
    candidates: list[Candidate]
    right: dict[int, set[str]]
    """By their place among the candidates, with the skills that would do."""


def examples(file: Path) -> Iterator[Example]:
    """A line `means` any of some plain lines, or `mentions` words that the answer must hold, or is `fiction`."""
    for scene in yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader)["situations"]:
        campaign = (game := opened(scene))._campaign
        world = crc32(" ".join(scene["scenario"].get("characters", ())).encode())
        situation, words = campaign.situation(Said("")), campaign.system.words
        for case in scene["lines"]:
            scan = scanned(str(case["said"]), situation, words)
            plain = case.get("means", [])
            meant = {_wording(each, situation, words) for each in ([plain] if isinstance(plain, str) else plain)} - {""}
            candidates = candidates_for(scan, words)
            right = {at: skills for at, each in enumerate(candidates) if (skills := _right(each, case, meant, scan))}
            # What is known holds the answer to many a question that did not ask for it.
            right = {at: skills for at, skills in right.items() if candidates[at].family != "known"} or right
            yield Example(world, game, case, scan, words, meant, candidates, right)


def unanswered(scenes: Sequence[Example]) -> Iterator[Example]:
    """Every line of a scene has its answer there, but in play many have none. So some lines are put to a world that
    they were not written for, and some topics are taken away, and the right reading is then the general one.
    """
    chance = Random(1)
    worlds = [each for each in scenes if each.scan.state.world.place and each.scan.state.world.place.approaches]
    for example in worlds:
        right = [example.candidates[at] for at in example.right]
        families = {each.family for each in right} - {"around"}
        family = (
            "fact" if "fact" in families and example.scan.clause.asks else families.pop() if len(families) == 1 else ""
        )
        if family not in _GENERAL or chance.random() > _GENERAL[family][1]:
            continue
        if family == "ask":
            host, scan = example, example.scan
            candidates = [each for each in example.candidates if each not in right]
        else:
            hosts = (chance.choice(worlds) for _ in worlds)
            host = next(each for each in hosts if each.world != example.world and each.scan.implied)
            scan = scanned(example.scan.line, host.scan.situation, host.words)
            candidates = candidates_for(scan, host.words)
        if family == "ask" or not (scan.mentions or example.scan.named("player", "person")):
            general = (at for at, each in enumerate(candidates) if each.family == _GENERAL[family][0])
            fitting = {at: {""} for at in general if family != "ask" or candidates[at].about == right[0].about}
            yield from [Example(example.world, host.game, {}, scan, host.words, set(), candidates, fitting)] * bool(
                fitting
            )


def scanned(line: str, situation: Situation, words: Words) -> Scan:
    vocabulary = words.vocabulary(situation.state, situation.private)
    return Scan(Clause(line, vocabulary.marks(tokens_of(line)), situation, vocabulary, {}))


def opened(scene: dict[str, Any], dice: DiceMode = "ask", seed: int = 1) -> Game:
    """In a data folder that the caller has set aside. Its scenario is written out, or is a bundled one's name."""
    with tempfile.TemporaryDirectory() as folder:
        if not isinstance(source := scene["scenario"], str):
            source = Path(folder, "scenario.yaml")
            source.write_text(yaml.safe_dump(scene["scenario"], sort_keys=False), encoding="utf-8")
        name = Path(folder).name.replace("_", "x")
        game = Game.open(name, source, mode=scene.get("mode", "solo"), dice=dice, seed=seed)
    for step in scene.get("setup", []):
        turn, answers = game.say(step["say"]), {**step.get("dice", {}), **step.get("choose", {})}
        while question := turn.question:
            answer = answers.get(
                question.who if question.about == "check" else question.about,
                getattr(question, "example", "").strip("`"),
            )
            turn = game.say(str(answer.pop(0) if isinstance(answer, list) else answer))
            if not turn.ok:
                raise CompanionError(f"{scene['name']}: {step['say']}: {turn.ruling}")
    return game


def answer_to(made: object, situation: Situation) -> str:
    """All that a look or a question would show."""
    state = situation.state
    if isinstance(made, Query):
        return " ".join(line.text for line in made.reply(state, situation.rules).lines)
    if not (isinstance(made, Command) and made.enquiry):
        return ""
    try:
        events = Referee(state, situation.rules, Answers(gm=True), FILES).decide(made.decide).events
    except CompanionError:
        return ""
    beats = [beat for turn in unfolded(state, events) for beat in turn.event.beats(turn)]
    setting = (
        [state.world.place_name, *state.world.details]
        if any(not (it.target or it.subject or it.text) for it in beats)
        else []
    )
    return " ".join(
        [*setting, *(f"{beat.text} {beat.target and (beat.target.name, beat.target.description)}" for beat in beats)]
    )


def _wording(line: str, situation: Situation, words: Words) -> str:
    reading: Any = understand(line, replace(situation, encoder=_no_ranking), words)
    if isinstance(reading, Doubt):
        return reading.understood or ""
    return (
        situation.wording(reading.command if isinstance(reading, Order) else reading)
        if not hasattr(reading, "reason")
        else ""
    )


def _no_ranking() -> None:
    raise CompanionError("A plain line is not ranked.")


def _right(candidate: Candidate, case: dict[str, Any], meant: set[str], scan: Scan) -> set[str]:
    if case.get("fiction"):
        return {""} if candidate.family == "fiction" else set()
    try:
        if "means" in case:
            skills = {
                skill
                for skill in (*candidate.skills, *scan.clause.stated_skills)
                if any(skill in each for each in meant)
            }
            stems = {_stem(each) for each in meant}
            made = {skill: candidate.make(scan.clause, skill) for skill in (skills if candidate.skills else [""])}
            return {skill for skill, each in made.items() if _stem(scan.situation.wording(each)) in stems}
        made_now = candidate.make(scan.clause, "") if candidate.cost == "free" else None
    except Unsettled:
        return set()
    shown = answer_to(made_now, scan.situation).casefold() if candidate.family in _ANSWERS else ""
    if isinstance(made_now, Status | RuleQuestion) and not (
        scan.state.world.place and scan.state.world.place.description
    ):
        shown = _on_sheets(made_now, scan)
    holds = all(any(word in shown for word in str(either).casefold().split("|")) for either in case["mentions"])
    return {""} if holds else set()


def _stem(wording: str) -> str:
    """Without what is added to a roll, which is no part of the ranking."""
    return wording if " tries to " in wording else wording.partition(",")[0]


def _on_sheets(made: Status | RuleQuestion, scan: Scan) -> str:
    from companion import systems
    from companion.play.rulings import sheet_lines, track_line

    if isinstance(made, RuleQuestion):
        return ""
    board = systems.find(scan.clause.vocabulary.lexicon.game).board(scan.state, scan.situation.rules)
    lines = [line for sheet in board.sheets if made.name in (None, sheet.name) for line in sheet_lines(sheet, True)]
    lines += [track_line(track) for track in board.tracks if made.name in (None, track.name)]
    return " ".join(line.text for line in lines).casefold()

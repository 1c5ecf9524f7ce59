"""Scenario files, and setting one out as a campaign's first act."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from companion import systems
from companion.content import files, folders, library
from companion.content.drawn import FILES
from companion.content.files.faults import KeyPath, folded
from companion.engine.errors import CompanionError, Refusal, nearest, within
from companion.engine.referee import Answers, Decision, Referee
from companion.engine.text import fresh_id, one_line
from companion.world.pins import Remember
from companion.world.scenario import Scenario
from companion.world.table import Began

if TYPE_CHECKING:
    from companion.systems.protocol import System


@dataclass(frozen=True)
class Starter:
    name: str
    system: str
    title: str
    summary: str


@dataclass(frozen=True)
class Opening:
    """A scenario that has been read and checked."""

    system: "System[Any, Any]"
    scenario: Scenario
    document: files.Document

    @property
    def rules(self) -> Any:
        return library.rules_for(self.system, self.scenario.house_rules)

    def set_out(self, seed: int = 0, gm: bool = False) -> Decision[Any]:
        """The first act. What the rules refuse is a fault of the file."""
        scenario, summary = self.scenario, one_line(self.scenario.summary)

        def begin(referee: Referee[Any, Any]) -> None:
            referee.record(Began(one_line(scenario.title), scenario.style, scenario.house_rules, summary))
            with within("facts"):
                for fact in scenario.facts:
                    Remember(fact).decide(referee)
            self.system.begin(referee, scenario)

        try:
            decision = Referee(self.system.state(), self.rules, Answers(seed, gm=gm), FILES).decide(begin)
        except Refusal as refusal:
            raise self.document.fault(_located(self.document.data, refusal.at), str(refusal)) from None
        assert decision.waiting is None, "a scenario is set out without questions"
        return decision


def starters() -> list[Starter]:
    """The bundled scenarios and the user's own. A faulty file is listed, and explains itself when chosen."""
    found = []
    for system, name, file in _known():
        try:
            data = files.read_yaml(file).data
        except CompanionError:
            data = {}
        title, summary = (data.get(key) if isinstance(data, Mapping) else "" for key in ("title", "summary"))
        found.append(Starter(name, system, one_line(str(title or name)), one_line(str(summary or ""))))
    return found


def read_scenario(name_or_path: str | Path | None) -> Opening:
    """A file, a bundled scenario by name, or a game's name for an empty table. None is the first starter."""
    if name_or_path in systems.names() and not (path := Path(name_or_path)).is_file():
        document = files.Document(path, {"system": name_or_path})
    else:
        document = files.read_yaml(path := _find(name_or_path))
    system = system_of(document, "A scenario")
    whole = {key: _with_foes_used(value, system, path, document) if folded(key) == "foes" else value
             for key, value in document.data.items()}  # fmt: skip
    scenario = document.build(system.scenario, whole)
    if scenario.house_rules:
        changed = files.merged(library.rules_data(system.name, system.rules), scenario.house_rules)
        document.build(system.rules, changed, at=("house_rules",))
    return Opening(system, scenario, document)


def system_of(document: files.Document, what: str) -> "System[Any, Any]":
    if not isinstance(document.data, Mapping):
        raise document.fault((), f"{what} is a set of keys, starting with one such as `system: cain`.")
    data = {folded(key): value for key, value in document.data.items()}
    if not data.get("system"):
        raise document.fault((), f"It needs a `system`: {' or '.join(systems.names())}.")
    try:
        return systems.find(str(data["system"]).strip().lower())
    except CompanionError as error:
        raise document.fault(("system",), str(error)) from None


def _known() -> Iterator[tuple[str, str, Path]]:
    for system in systems.names():
        for name, file in folders.catalogue("rules", system, "scenarios").items():
            yield system, name, file


def _find(wanted: str | Path | None) -> Path:
    if wanted is None:
        return next(file for _, _, file in _known() if file.is_relative_to(folders.bundled()))
    path = _existing(Path(wanted))
    if path and not path.is_dir():
        return path
    by_name = {name: file for _, name, file in _known()}
    slug = fresh_id(str(wanted), ())
    if file := next((file for name, file in by_name.items() if fresh_id(name, ()) == slug), None):
        return file
    if titled := next((starter for starter in starters() if fresh_id(starter.title, ()) == slug), None):
        return by_name[titled.name]
    if path or Path(wanted).suffix:
        return Path(wanted)  # the reader says what is wrong with it
    raise CompanionError(f"There is no scenario or file called {one_line(str(wanted))}.{nearest(str(wanted), by_name)}")


def _existing(path: Path) -> Path | None:
    try:
        return path.expanduser() if path.expanduser().exists() else None
    except (OSError, ValueError, RuntimeError):
        return None


def _with_foes_used(foes: Any, system: "System[Any, Any]", path: Path, document: files.Document) -> Any:
    """`use` names a foe's file, beside the scenario or in rules/. The scenario's own keys are laid over it.

    `table` names a roll table, beside the scenario or imported, from which the foe acts.
    """
    if not isinstance(foes, Mapping):
        return foes
    whole = dict(foes)
    for name, foe in foes.items():
        if isinstance(foe, Mapping) and "use" in foe:
            use = str(foe["use"])
            beside = (_existing(path.parent / f"{use}{ending}") for ending in ("", ".yaml", ".yml"))
            try:
                file = next((file for file in beside if file and file.is_file() and file != path), None)
                used = files.read_yaml(file or library.foe_file(system.name, use))
            except Refusal as refusal:
                raise document.fault(("foes", name, "use"), str(refusal)) from None
            used.build(system.foe)
            whole[name] = files.merged(used.data, {key: value for key, value in foe.items() if key != "use"})
        if isinstance(foe, Mapping) and "table" in foe:
            from companion.content.tables.collection import table_at

            try:
                behaviour = system.tabled(table_at(str(foe["table"]), path.parent)[0])
            except Refusal as refusal:
                raise document.fault(("foes", name, "table"), str(refusal)) from None
            whole[name] = {key: value for key, value in files.merged(whole[name], behaviour).items() if key != "table"}
    return whole


def _located(data: Any, keys: tuple[str, ...]) -> KeyPath:
    """The full path to a fault, from keys that may skip a level. An item of a list is given by its index."""
    if keys and isinstance(data, list) and keys[0].isdecimal():
        items = [index for index, item in enumerate(data) if item is not None]
        return next(((at, *_located(data[at], keys[1:])) for at in items[int(keys[0]) :]), ())
    if not keys or not isinstance(data, Mapping):
        return ()
    for key, value in data.items():
        if folded(key) == folded(keys[0]):
            return (key, *_located(value, keys[1:]))
    for key, value in data.items():
        if isinstance(value, Mapping) and folded(keys[0]) in map(folded, value):
            return (key, *_located(value, keys))
    return ()

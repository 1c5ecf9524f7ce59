"""The scenes that the reader is fitted to can still be played."""

from pathlib import Path

from training import situations


def test_nearly_every_line_of_a_scene_has_a_right_candidate():
    found = list(situations.examples(Path(situations.__file__).with_name("scenes") / "solar-untrained.yaml"))
    assert sum(bool(each.right) for each in found) >= 0.9 * len(found) > 0

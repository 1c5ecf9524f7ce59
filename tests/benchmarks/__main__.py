"""Run the benchmarks that are named, or the quick ones: python -m tests.benchmarks [NAME[=FOLDER] ...]"""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

USUAL = ("turns", "world", "language", "story", "simulation", "streams", "screens")


def main(names):
    known = sorted(file.stem for file in Path(__file__).parent.glob("*.py") if "\ndef run(" in file.read_text("utf-8"))
    if unknown := {name.partition("=")[0] for name in names} - set(known):
        sys.exit(f"There is no benchmark called {min(unknown)}. Choose from: {', '.join(known)}.")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled once
    for name, *folder in (each.split("=", 1) for each in names or USUAL):
        with tempfile.TemporaryDirectory() as home:
            os.environ["COMPANION_HOME"] = home
            print(f"{name}:", flush=True)
            for figure in import_module(f"tests.benchmarks.{name}").run(*folder):
                print(f"  {figure}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

"""`companion setup`: choosing a language model."""

import math
import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from companion.cli.printing import show
from companion.engine.errors import CompanionError
from companion.engine.text import listed

if TYPE_CHECKING:
    from companion.content.settings import LlmSettings


def setup(
    llm_url: Annotated[str | None, typer.Option(help="Try this server, and look for no other.")] = None,
    llm_model: Annotated[str | None, typer.Option(help="Try this model.")] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Take the first model, and save without asking.")] = False,
) -> None:
    """Find Ollama, LM Studio or llama.cpp on this machine, try a model on a few turns, and save the choice."""
    from companion.content.settings import load_settings, save_settings
    from companion.narration.llm import probing

    usual, asking = load_settings().llm, sys.stdin.isatty() and not yes
    offered = _found([llm_url] if llm_url else list(probing.USUAL.values()))
    offered = [replace(offered[0], model=llm_model)] if llm_model and llm_url else offered
    offered = [each for each in offered if llm_model in (None, each.model)]
    if not offered:
        raise CompanionError(f"No server here has a model called {llm_model}.")
    for number, each in enumerate(offered, 1):
        show(f"{number}. {each.model or 'its one model'}, at {each.url}")
    number = typer.prompt("Which shall be tried?", 1, type=int) if asking and len(offered) > 1 else 1
    if not 1 <= number <= len(offered):
        raise CompanionError(f"Give a number from 1 to {len(offered)}.")
    chosen = offered[number - 1]
    show(f"Loading {chosen.model or 'the model'}, which can take a few minutes.")
    show(probing.probe(chosen))
    samples = []
    for sample in probing.samples(chosen):
        show(f"- {'Passed' if sample.passed else 'Stopped'}, in {sample.seconds:.1f} s. {sample.text}")
        samples.append(sample)
    capable = all(each.passed for each in samples) and probing.can_judge(chosen)
    show(
        "Recommended: the role `full`, with each passage verified. It kept to the facts, and told true from false."
        if capable
        else "Recommended: the role `colour`, in which the companion states every outcome and the model describes."
    )
    deadline = max(usual.deadline, math.ceil(1.5 * max(each.seconds for each in samples)))
    if not (yes or (asking and typer.confirm("Save this choice?", default=True))):
        show("Nothing was saved. `--yes` saves it.")
        return
    llm = {"url": chosen.url, "model": chosen.model, "key_variable": chosen.key_variable, "deadline": float(deadline)}
    role = {"role": "full" if capable else "colour", "verify": capable}
    show(f"Saved in {save_settings({'narration': {'narrator': 'llm'}, 'llm': llm | role})}.")


def _found(urls: list[str]) -> "list[LlmSettings]":
    from companion.content.settings import load_settings
    from companion.narration.llm import probing

    found, faults = [], []
    for settings in (load_settings({"llm.url": url}).llm for url in urls):
        try:
            found += [replace(settings, model=name) for name in probing.models_at(settings) or [""] * (len(urls) == 1)]
        except CompanionError as error:
            faults.append(str(error))
    if found:
        return found
    servers = f"No model was found in {listed(probing.USUAL, 'or')}. Start one and load a model, or give --llm-url."
    raise CompanionError(faults[0] if len(urls) == 1 else servers)

"""`companion doctor`."""

from collections.abc import Callable
from typing import Annotated

import typer

from companion.cli.printing import show
from companion.engine.errors import CompanionError


def doctor(
    download: Annotated[bool, typer.Option("--download", help="Fetch any model that is missing.")] = False,
    llm_url: Annotated[str | None, typer.Option(help="Check this server in place of the one in the settings.")] = None,
    llm_model: Annotated[str | None, typer.Option(help="The model to ask there.")] = None,
) -> None:
    """Check the microphone, the speaker, the models and the LLM server. Exits 1 if any has a problem."""
    from companion.content.settings import load_settings
    from companion.language.encoding import source_for
    from companion.narration.llm.probing import probe
    from companion.voice import checks
    from companion.voice.models import NotDownloaded

    settings = load_settings({"llm.url": llm_url, "llm.model": llm_model})

    def encoder() -> str:
        source = source_for(settings.reading.encoder)
        if settings.reading.encoder == "off":
            return "It is switched off, so your own words are matched by shared words."
        if settings.reading.encoder == "auto" and not (download or source.cached()):
            raise NotDownloaded("The sentence encoder is downloaded when play begins.")
        if trouble := source.wait():
            raise CompanionError(trouble)
        return "The sentence encoder loads."

    trials: dict[str, Callable[[], str]] = {
        "Microphone": lambda: checks.microphone(settings.listening),
        "Recogniser": lambda: checks.recogniser(settings.listening, show, download),
        "Voice": lambda: checks.voice(settings.speaking, show, download),
        "Speaker": lambda: checks.speaker(settings.speaking),
        "LLM server": lambda: probe(settings.llm),
        "Encoder": encoder,
    }
    problems = 0
    for part, trial in trials.items():
        try:
            if part == "LLM server" and not settings.llm.url and settings.narration.narrator != "llm":
                verdict, detail = "unused", "None is set, and the templates need none. `companion setup` finds one."
            else:
                verdict, detail = "ok", trial()
        except NotDownloaded as absent:
            verdict, detail = "waiting", f"{absent} `companion doctor --download` fetches it now."
        except CompanionError as error:
            verdict, detail = "PROBLEM", str(error)
            problems += 1
        show(f"{part:<11} {verdict:<8} {detail}")
    if problems:
        show("The game plays in text without any of these.")
        raise typer.Exit(1)

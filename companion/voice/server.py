"""An OpenAI-compatible transcription server, for those who name one."""

from typing import Any

import openai
from speech_recognition import AudioData

from companion.content.settings import ListeningSettings, LlmSettings
from companion.engine.errors import CompanionError
from companion.engine.text import one_line
from companion.narration.llm.server import chosen_server
from companion.voice.transcripts import Transcript

_DEADLINE = 15.0


class TranscriptionServer:
    eager = False

    def __init__(self, settings: ListeningSettings) -> None:
        # The rules for an address and its key are those of the narrator's server.
        url = settings.url.strip().rstrip("/").removesuffix("/audio/transcriptions")
        try:
            self._server = chosen_server(LlmSettings(url, "", settings.key_variable, "colour", _DEADLINE, 0))
        except CompanionError as error:
            raise CompanionError(_renamed(str(error))) from None
        self._model = settings.url_model
        self.name = f"{one_line(self._model)} at {self._server.url}"
        http = openai.DefaultHttpxClient(
            follow_redirects=False, trust_env=not self._server.local, event_hooks={"request": [self._set_headers]}
        )
        self._client = openai.OpenAI(
            base_url=self._server.url,
            default_query=self._server.query,
            api_key="unused",
            max_retries=0,
            timeout=_DEADLINE,
            http_client=http,
        )

    def hear(self, sound: AudioData, priming: str) -> Transcript:
        """Raises CompanionError in our own words, since a server's may echo a key."""
        where = f"The transcription server at {self._server.url}"
        try:
            reply = self._client.audio.transcriptions.create(
                file=("speech.wav", sound.get_wav_data(), "audio/wav"), model=self._model, language="en", prompt=priming
            )
        except openai.APIStatusError as error:
            refused = error.status_code in (401, 403)
            advice = _renamed(self._server.key_advice) if refused else "Check listening.url and listening.url_model."
            raise CompanionError(f"{where} answered HTTP {error.status_code}. {advice}") from None
        except openai.APIConnectionError:
            raise CompanionError(f"{where} did not answer. Is it running?") from None
        except (openai.OpenAIError, ValueError):
            reply = None
        if not isinstance(text := getattr(reply, "text", None), str):
            raise CompanionError(f"{where} sent something that is not a transcript. Check listening.url.")
        return Transcript(one_line(text))

    def _set_headers(self, request: Any) -> None:
        """The library adds keys and accounts from the environment, which are not for this server."""
        kept = {name: request.headers[name] for name in ("Host", "Content-Type", "Content-Length")}
        request.headers.clear()
        request.headers.update({**kept, "Accept": "application/json", **self._server.headers})


def _renamed(message: str) -> str:
    return message.replace("llm.", "listening.")

"""A small OpenAI-compatible server on loopback that can be told to go wrong, and a real llama.cpp."""

import json
import os
import socket
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from companion.narration.llm.client import TRIAL

FIGHT = {
    "system": "cain",
    "characters": {"Mara": {"pronouns": "she"}, "Oren": {"pronouns": "he"}},
    "foes": {"Bellringer": {"kind": "anomaly", "in_palace": True, "wants": "a secret sexton"}},
    "conflict": {},
}
COLOUR = "Dust sifts down from the rafters."


class Faulty(ThreadingHTTPServer):
    """`reply` is a text to stream, an HTTP status, or a function of the handler. `loading` answers a trial."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.reply, self.finish, self.requests, self.closing = "", "stop", [], threading.Event()
        self.loading, self.trials, self.models = "Yes.", [], ["nomic-embed", "teller"]
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        trial = self.body["messages"][-1]["content"] == TRIAL.user
        (self.server.trials if trial else self.server.requests).append((dict(self.headers), self.body))
        with suppress(OSError):
            reply = self.server.loading if trial else self.server.reply
            reply(self) if callable(reply) else self.fail(reply) if isinstance(reply, int) else self.stream(reply)

    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"data": [{"id": name} for name in self.server.models]}).encode())

    def fail(self, status, message="no", **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps({"error": {"message": message}}).encode())

    def stream(self, text):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        pieces = [{"delta": {"content": text[at : at + 7]}} for at in range(0, len(text), 7)]
        chunks = [{"choices": []}, *({"choices": [piece]} for piece in pieces)]
        if self.server.finish:
            chunks.append({"choices": [{"delta": {}, "finish_reason": self.server.finish}]})
            chunks.append({"choices": [], "usage": {"prompt_tokens": 321, "completion_tokens": 12}})
        self.wfile.write("".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks).encode())
        self.wfile.write(b"data: [DONE]\n\n" * bool(self.server.finish))

    def log_message(self, *_):
        pass


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as held:
        return held.getsockname()[1]


@contextmanager
def llama():
    program, model = os.environ.get("LLAMA_SERVER"), os.environ.get("LLAMA_MODEL")
    if not (program and model):
        pytest.skip("needs llama.cpp and a model: source .ci/llama.sh")
    port = free_port()
    command = [program, "-m", model, "--host", "127.0.0.1", "--port", str(port), "-t", "2", "-c", "2048", "--seed", "1"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            for _ in range(600):
                with suppress(httpx.TransportError):
                    if httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success:
                        break
                assert server.poll() is None, "llama-server did not start"
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()

"""A chat-completions server on loopback, which says what a test tells it to."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

KEY = "key-of-the-tests"
PROMPT_TOKENS, REPLY_TOKENS = 3000, 100


class Raw(NamedTuple):
    """A response as it is. A status of 0 drips for ever, and one of -1 hangs up."""

    status: int
    body: str = ""


def answer(*steps, cause="The build needs something else.", rests_on=("report",), **fields):
    return {
        "verdict": "answer",
        "title": "The model's heading",
        "cause": {"text": cause, "rests_on": rests_on},
        "steps": [{"text": step, "rests_on": rests_on} for step in steps],
    } | fields


def planned(**parts):
    return {"verdict": "answer", "plan": parts}


def fixed(*edits, settings=()):
    """Each edit is a path, a text in that file, and what takes its place."""
    edits = [dict(zip(("path", "search", "replace"), edit, strict=True)) for edit in edits]
    return {"verdict": "answer", "fix": {"edits": edits, "settings": settings}}


def look(*look_ups):
    return {"verdict": "look", "look_ups": look_ups}


def completion(text, finish_reason="stop", prompt_tokens=PROMPT_TOKENS):
    choice = {"message": {"role": "assistant", "content": text}, "finish_reason": finish_reason}
    usage = {"prompt_tokens": prompt_tokens, "completion_tokens": REPLY_TOKENS}
    return Raw(200, json.dumps({"choices": [choice], "usage": usage}))


def refusal(status, message):
    return Raw(status, json.dumps({"error": {"message": message}}))


class Chat:
    """It gives the replies in turn, and the last one from then on. Clear `open` to hold them."""

    def __init__(self):
        self.requests, self.keys = [], []
        self.open, self.closed = threading.Event(), threading.Event()
        self.will_say({"verdict": "unknown"})
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.chat = self
        url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.settings = {"llm_url": url, "llm_model": "stand-in", "llm_key": KEY}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self.open.set()
        self._server.shutdown()
        self._server.server_close()

    def will_say(self, *replies):
        self.replies = list(replies)
        self.requests.clear()
        self.open.set()

    @property
    def briefs(self):
        return [request["messages"][-1]["content"] for request in self.requests]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        chat = self.server.chat
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = chat.replies.pop(0) if len(chat.replies) > 1 else chat.replies[0]
        chat.keys.append(self.headers["Authorization"])
        chat.requests.append(request)
        chat.open.wait()
        reply = reply(request) if callable(reply) else reply
        if not isinstance(reply, Raw):
            size = len(json.dumps(request["messages"])) // 4
            reply = completion(json.dumps(reply), prompt_tokens=max(size, PROMPT_TOKENS))
        if reply.status < 0:
            return
        with suppress(OSError):
            self.send_response(reply.status or 200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(reply.body.encode())
            while not reply.status and not chat.closed.wait(0.05):
                self.wfile.write(b" ")

    def log_message(self, *_):
        pass

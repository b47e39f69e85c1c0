"""Sends one request to a chat-completions server, and says in plain words what went wrong."""

import asyncio
import json
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from bot.adviser.reply import Fault
from bot.errors import quoted
from bot.records.advice import Completion
from bot.settings import PREFIX, Settings
from classifiers.reading.redaction import redact

_FEWEST_TOKENS_A_CHARACTER = 1 / 8
_TOO_LONG = ("context_length", "context length", "context_size", "context size", "too long")
_NO_SCHEMAS = ("response_format", "json_schema")


@dataclass(frozen=True)
class Request:
    model: str
    messages: tuple[dict[str, str], ...]
    schema: dict[str, Any]
    reply_tokens: int

    @property
    def digest(self) -> str:
        return sha256(json.dumps(vars(self)).encode()).hexdigest()

    @property
    def characters(self) -> int:
        return sum(len(message["content"]) for message in self.messages)


def send(settings: Settings, request: Request) -> Completion:
    """Raises `Fault`. It sends no tools and no temperature, which servers disagree about."""
    import openai  # it takes a second, which a stored reply needn't wait for

    try:
        # Only a task can be stopped as a whole: a socket's timeout starts over with each byte.
        body = asyncio.run(asyncio.wait_for(_post(settings, request), settings.llm_seconds))
    except (TimeoutError, openai.APITimeoutError):
        raise Fault(f"no reply came within {PREFIX}LLM_SECONDS", tokens=None) from None
    except openai.APIStatusError as error:
        raise _refusal(error.status_code, _hidden(settings, error.response.text)) from None
    except openai.OpenAIError:
        raise Fault(f"the server at {PREFIX}LLM_URL can't be reached") from None
    return _completion(body, request)


async def _post(settings: Settings, request: Request) -> str:
    import openai

    # Without a key of ours, the library would send the one in OPENAI_API_KEY.
    key = settings.llm_key.get_secret_value() if settings.llm_key else "none"
    form = {"name": "reply", "strict": True, "schema": request.schema}
    body: dict[str, Any] = {
        "model": request.model,
        "messages": request.messages,
        "response_format": {"type": "json_schema", "json_schema": form},
    }
    async with openai.AsyncOpenAI(
        base_url=settings.llm_url, api_key=key, max_retries=0, timeout=settings.llm_seconds
    ) as client:
        create = client.chat.completions.with_raw_response.create
        try:
            # This name first: a server that knows only it ignores the other without a word.
            response = await create(**body, max_tokens=request.reply_tokens)
        except openai.BadRequestError as error:
            if "max_completion_tokens" not in error.response.text:
                raise
            response = await create(**body, max_completion_tokens=request.reply_tokens)
        return str(response.text)


def _refusal(status: int, body: str) -> Fault:
    said = f"{status} {quoted(body)}"
    if any(sign in body for sign in _TOO_LONG):
        return Fault(f"the prompt is too long for the model: lower {PREFIX}LLM_TOKENS ({said})")
    if status != 429 and any(sign in body for sign in _NO_SCHEMAS):
        return Fault(f"the server doesn't take a JSON schema ({said})")
    if status in (401, 403):
        return Fault(f"the server refuses {PREFIX}LLM_KEY ({said})")
    if status == 429 or status >= 500:
        return Fault(f"the server is busy, down or out of quota ({said})")
    return Fault(f"the server refuses the request ({said})")


def _hidden(settings: Settings, text: str) -> str:
    """A server may quote the key that it refuses."""
    for secret in settings.secrets():
        text = text.replace(secret, "[redacted]")
    return redact(text)


def _completion(body: str, request: Request) -> Completion:
    try:
        data = json.loads(body)
        choice, usage = data["choices"][0], data.get("usage") or {}
        text, ending = str(choice["message"]["content"] or ""), choice.get("finish_reason")
        read = int(usage.get("prompt_tokens") or request.characters // 3)
        written = int(usage.get("completion_tokens") or len(text) // 3)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Fault(f"what {PREFIX}LLM_URL sent is no chat completion", tokens=None) from None
    if ending == "length":
        raise Fault(f"the reply was cut off: raise {PREFIX}LLM_TOKENS", tokens=read + written)
    if read < request.characters * _FEWEST_TOKENS_A_CHARACTER:
        advice = f"give the model a longer context, or lower {PREFIX}LLM_TOKENS"
        raise Fault(f"the server read only {read} tokens: {advice}", tokens=read + written)
    return Completion(text.encode(errors="replace").decode(), read, written)

"""Has the model choose among parts of a sentence, so that it cannot invent a value."""

import json
import time

from ceaa_agent.model.errors import Busy, Unavailable
from ceaa_agent.model.language_model import ChatMessage, LanguageModel, Prompt
from ceaa_agent.model.trace import TraceStep, generation_steps

NONE = "none"
MAX_OPTIONS = 12
_INSTRUCTION = (
    "Copy the asked value from the request. If the request does not give it, answer none."
)
_EXAMPLES = [
    ("ship the spare pump over to Dock Road", "destination (a place)", "Dock Road"),
    ("could you arrange the shipping", "destination (a place)", NONE),
    ("I'm after a couple of clean aprons for the bakery", "item (a thing)", "clean aprons"),
    ("print 3 copies on floor 2", "floor (a number)", "2"),
    ("ring up Odile about the invoice", "callee (a person)", "Odile"),
    ("I'd like to place a call", "callee (a person)", NONE),
]


def pick(
    model: LanguageModel, text: str, wanted: str, options: list[str], steps: list[TraceStep]
) -> str:
    """One of the options, or nothing if the model finds none fitting or is not there."""
    messages = [ChatMessage(role="system", content=_INSTRUCTION)]
    for request, value, answer in [*_EXAMPLES, (text, wanted, "")]:
        messages.append(ChatMessage(role="user", content=f"Request: {request}\nValue: {value}"))
        messages += [ChatMessage(role="assistant", content=json.dumps(answer))] * bool(answer)
    schema = json.dumps({"enum": [*options[:MAX_OPTIONS], NONE]})
    started = time.time()
    try:
        completion = model.generate(
            Prompt(messages=messages, cache_key="slots", json_schema=schema)
        )
        steps += generation_steps("slot", started, completion)
        picked = json.loads(completion.text)
    except (Unavailable, Busy, ValueError):
        return ""
    return picked if picked in options else ""

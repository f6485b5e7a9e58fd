"""The language model calls the tools by itself, as the yardstick for dialogues."""

import json
from datetime import datetime
from typing import Any

from ceaa_agent.evaluation.suites.command_scoring import Call
from ceaa_agent.evaluation.suites.dialogue_cases import Dialogue, DialogueFile, Seen, Turn
from ceaa_agent.model.agent import Agent, SlotSpec
from ceaa_agent.model.turn import Reply, Status
from ceaa_agent.model.values import SlotType

CONTEXT_TOKENS, MAX_TOKENS, MAX_CALLS = 8192, 320, 12
_TYPES = {SlotType.NUMBER: "number", SlotType.DURATION: "number", SlotType.BOOLEAN: "boolean"}
_RULES = (
    'Reply in JSON, as {"calls": [{"tool": ..., "arguments": {...}}], "say": ...}. '
    "Make one call for each thing that the user asks you to act on, and none for a question, "
    "a statement or chat. Use the exact names of the world, each argument's own unit, and seconds "
    "for a duration. Answer questions from the world, the documents and the conversation. "
    "Keep `say` to one short sentence."
)


class ToolCaller:
    def __init__(self, model: Any, file: DialogueFile) -> None:
        """`model` is a `llama_cpp.Llama`, which keeps the prompt's unchanged start in its cache."""
        agent = Agent.model_validate(file.agent)
        self._model, self._schema = model, _schema(agent)
        documents = "\n".join(file.documents.values())
        places = (
            f"{name} (place) {json.dumps(one.attributes)}" for name, one in agent.places.items()
        )
        system = [agent.persona, _RULES, "Tools:", *_tools(agent), "Documents:", documents]
        system += ["World:", *places, *map(_described, file.world)]
        self._start = [_message("system", "\n".join(system)), *_demonstrations(agent)]
        self._messages, self._news = self._start, [""]
        self.begin(Dialogue(turns=[Turn(text="Hello.")]))
        self.say(Turn(text="Hello."))  # so that no timed turn reads the system prompt

    def begin(self, dialogue: Dialogue) -> None:
        place = f" The user is in: {dialogue.place}." if dialogue.place else ""
        self._messages = list(self._start)
        self._news = [f"A new conversation. It is {datetime.now():%A %d %B %Y, %H:%M}.{place}"]

    def say(self, turn: Turn) -> tuple[list[Call], list[Reply]]:
        """A backend's answer is told as it is, which saves the model a second generation."""
        self._messages.append(_message("user", "\n".join([*self._news, turn.text])))
        written = self._model.create_chat_completion(
            self._messages,
            temperature=0,
            max_tokens=MAX_TOKENS,
            response_format={"type": "json_object", "schema": self._schema},
        )["choices"][0]["message"]["content"]
        self._messages.append(_message("assistant", written))
        self._news = [f"(Observed: {_described(seen)})" for seen in turn.then]
        try:
            answer = json.loads(written, strict=False)
        except ValueError:  # it ran out of tokens
            return [], [Reply(status=Status.FAILED, text=written)]
        calls = [
            Call(route=one["tool"], values={k: str(v) for k, v in one["arguments"].items()})
            for one in answer["calls"]
        ]
        if calls:
            self._news.insert(0, f"(Result: {turn.result.text} {json.dumps(turn.result.values)})")
        asks = not calls and answer["say"].rstrip().endswith("?")
        text = f"{answer['say']} {turn.result.text if calls else ''}"
        return calls, [Reply(status=Status.NEEDS_INPUT if asks else Status.OK, text=text)]


def _message(role: str, content: str) -> dict[str, str]:
    return {"role": role, "content": content}


def _described(seen: Seen) -> str:
    return f"{seen.entity} ({seen.type}) {json.dumps(seen.attributes)}"


def _tools(agent: Agent) -> list[str]:
    shown = {"type", "description", "choices", "unit", "step", "min", "max", "of", "required"}
    lines = []
    for name, route in agent.routes.items():
        slots = {
            slot: spec.model_dump(mode="json", include=shown, exclude_defaults=True)
            for slot, spec in route.slots.items()
        }
        lines.append(f"{name}: {route.description} {json.dumps(slots)}")
    return lines


def _demonstrations(agent: Agent) -> list[dict[str, str]]:
    """A turn with no call, and a marked example of each route that has one."""
    shown: list[tuple[str, list[object], str]] = [("Hello!", [], "Hello. How can I help?")]
    for name, route in agent.routes.items():
        for example in [one for one in route.marked if one.marks or not route.slots][:1]:
            values = {slot: example.text[start:end] for start, end, slot in example.marks}
            shown.append((example.text, [{"tool": name, "arguments": values}], "All right."))
    return [
        one
        for text, calls, say in shown[::-1]
        for one in (
            _message("user", text),
            _message("assistant", json.dumps({"calls": calls, "say": say})),
        )
    ]


def _object(properties: dict[str, Any], required: list[str]) -> dict[str, Any]:
    return {"type": "object", "properties": properties, "required": required}


def _argument(spec: SlotSpec) -> dict[str, Any]:
    return {"enum": spec.choices} if spec.choices else {"type": _TYPES.get(spec.type, "string")}


def _schema(agent: Agent) -> dict[str, Any]:
    tools = []
    for name, route in agent.routes.items():
        required = [slot for slot, spec in route.slots.items() if spec.required]
        arguments = _object({slot: _argument(spec) for slot, spec in route.slots.items()}, required)
        tools.append(
            _object({"tool": {"const": name}, "arguments": arguments}, ["tool", "arguments"])
        )
    calls = {"type": "array", "items": {"oneOf": tools}, "maxItems": MAX_CALLS}
    return _object({"calls": calls, "say": {"type": "string"}}, ["calls", "say"])

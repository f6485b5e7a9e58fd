"""Lets LangMem use the local model. Importing this takes seconds, so it is imported late."""

import json
import os
import sys
import typing
import uuid
from typing import Any

import typing_extensions
from pydantic import BaseModel, Field

from ceaa_agent.model.language_model import ChatMessage, LanguageModel, Prompt

# LangSmith would upload every prompt if the environment asked it to.
for _name in [name for name in os.environ if name.startswith(("LANGSMITH_", "LANGCHAIN_"))]:
    del os.environ[_name]
os.environ["LANGSMITH_TRACING"] = "false"
if sys.version_info < (3, 11):
    typing.NotRequired = typing_extensions.NotRequired  # LangMem imports it from typing

from langchain_core.language_models import BaseChatModel  # noqa: E402
from langchain_core.messages import AIMessage  # noqa: E402
from langchain_core.outputs import ChatGeneration, ChatResult  # noqa: E402
from langmem import create_memory_manager  # noqa: E402

MAX_TOKENS = 120
_INSTRUCTION = "List the facts in the statement as JSON. Copy its words exactly."
_EXAMPLES = [
    ("The ladder went back to the shed.", [("ladder", "went back to", "shed")]),
    (
        "My aunt Vesna breeds spaniels in Koper.",
        [("Vesna", "breeds", "spaniels"), ("Vesna", "in", "Koper")],
    ),
]


class Fact(BaseModel):
    """One fact, in the words of its source."""

    subject: str = Field(description="Who or what it is about")
    relation: str
    value: str


_SCHEMA = json.dumps(
    {
        "type": "array",
        "items": {
            "type": "object",
            "properties": {name: {"type": "string"} for name in Fact.model_fields},
            "required": list(Fact.model_fields),
        },
    }
)


class _LocalChatModel(BaseChatModel):
    """Turns schema-constrained JSON into the tool calls that LangMem expects."""

    local: Any
    background: bool
    statement: str = ""

    @property
    def _llm_type(self) -> str:
        return "ceaa-slm"

    def bind_tools(self, tools: Any, **_options: Any) -> "_LocalChatModel":
        return self

    def _generate(self, messages: Any, *_given: Any, **_options: Any) -> Any:
        # LangMem's own prompt is written for large models; a small one needs examples instead.
        chat = [ChatMessage(role="system", content=_INSTRUCTION)]
        for said, facts in _EXAMPLES:
            written = json.dumps(
                [dict(zip(Fact.model_fields, fact, strict=True)) for fact in facts]
            )
            chat += [
                ChatMessage(role="user", content=said),
                ChatMessage(role="assistant", content=written),
            ]
        prompt = Prompt(
            messages=[*chat, ChatMessage(role="user", content=self.statement)],
            cache_key="extraction",
            json_schema=_SCHEMA,
            max_tokens=MAX_TOKENS,
            background=self.background,
        )
        completion = self.local.generate(prompt)
        text = completion.text
        if completion.truncated:  # keep the facts that are whole
            text = text[: text.rfind("}") + 1] + "]"
        try:
            calls = [{"name": "Fact", "args": f, "id": uuid.uuid4().hex} for f in json.loads(text)]
        except ValueError:
            calls = []
        return ChatResult(generations=[ChatGeneration(message=AIMessage("", tool_calls=calls))])


class FactExtractor:
    def __init__(self, model: LanguageModel, *, background: bool) -> None:
        self._chat = _LocalChatModel(local=model, background=background)
        self._manager = create_memory_manager(self._chat, schemas=[Fact], enable_updates=False)

    def extract(self, statement: str) -> list[Fact]:
        self._chat.statement = statement
        found = self._manager.invoke({"messages": [{"role": "user", "content": statement}]})
        return [memory.content for memory in found if isinstance(memory.content, Fact)]

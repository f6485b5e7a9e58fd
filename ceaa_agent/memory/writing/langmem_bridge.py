"""Lets LangMem use the local model. Importing this takes seconds, so it is imported late."""

import json
import os
import re
import sys
import typing
import uuid
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import typing_extensions
from pydantic import BaseModel, Field

from ceaa_agent.model.errors import Unavailable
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

MAX_TOKENS = 100
# LangMem puts the turn between tags with a random name, under a banner.
_SESSION = re.compile(r"(?s)(.*?)\s*<(session_[\w-]+)>\n=+ Human Message =+\n\n(.*)\n</\2>")
M = TypeVar("M", bound=BaseModel)


class Fact(BaseModel):
    """One fact, in the words of its source."""

    subject: str = Field(description="Who or what it is about")
    relation: str
    value: str


class Quote(BaseModel):
    """The part of a message that states a lasting fact."""

    words: str


@dataclass(frozen=True)
class Job(Generic[M]):
    """A small model follows examples, and not instructions alone. It writes each item as a list."""

    schema: type[M]
    instructions: str
    examples: dict[str, list[list[str]]]

    @property
    def json_schema(self) -> str:
        """Left the choice, the model mostly lists nothing. What it lists is checked anyway."""
        item = {
            "type": "array",
            "prefixItems": [{"type": "string"}] * len(self.schema.model_fields),
        }
        return json.dumps({"type": "array", "items": item, "minItems": 1})


FACTS = Job(
    Fact,
    "List the facts as subject, relation and value. Copy the user's words exactly.",
    {
        "The ladder went back to the shed.": [["ladder", "went back to", "shed"]],
        "My aunt Vesna breeds spaniels in Koper.": [
            ["My aunt", "is", "Vesna"],
            ["Vesna", "breeds", "spaniels"],
            ["Vesna", "in", "Koper"],
        ],
        "I own a canoe and a tent.": [["I", "own", "canoe"], ["I", "own", "tent"]],
        "Udo is on the night shift.": [["Udo", "is on", "night shift"]],
    },
)
QUOTES = Job(
    Quote,
    "Copy each part of the message that states a lasting fact about the user's life. "
    "Leave out requests, questions, wishes and small talk.",
    {
        "hey I'm Udo and I can't swim, where's the cafe": [["I'm Udo"], ["I can't swim"]],
        "Call me a cab, since I have a bad back.": [["I have a bad back"]],
        "Fetch a ladder, my aunt Vesna keeps it in the loft.": [
            ["my aunt Vesna keeps it in the loft"]
        ],
        "Lovely. We got married in Split. What's next?": [["We got married in Split"]],
        "a plain one please onions make me ill": [["onions make me ill"]],
        "im a baker from Hull so tell me about bread": [["im a baker from Hull"]],
        "Ha! As a vet I like that. Write to my son Emil.": [["As a vet"], ["my son Emil"]],
    },
)


class _LocalChatModel(BaseChatModel):
    """Turns schema-constrained JSON into the tool calls that LangMem expects."""

    local: Any
    job: Any
    background: bool

    @property
    def _llm_type(self) -> str:
        return "ceaa-slm"

    def bind_tools(self, tools: Any, **_options: Any) -> "_LocalChatModel":
        return self

    def _generate(self, messages: Any, *_given: Any, **_options: Any) -> Any:
        schema = self.job.schema
        prompt = Prompt(
            messages=self._with_examples([message.content for message in messages]),
            cache_key=f"extract {schema.__name__}",
            json_schema=self.job.json_schema,
            max_tokens=MAX_TOKENS,
            background=self.background,
        )
        completion = self.local.generate(prompt)
        if completion.cancelled:
            raise Unavailable("The model stopped before it had answered.")
        text = completion.text
        if completion.truncated:  # keep the items that are whole
            text = text[: text.rfind('"]') + 2] + "]"
        try:
            items = [dict(zip(schema.model_fields, item, strict=True)) for item in json.loads(text)]
        except ValueError:
            items = []
        calls = [{"name": schema.__name__, "args": one, "id": uuid.uuid4().hex} for one in items]
        return ChatResult(generations=[ChatGeneration(message=AIMessage("", tool_calls=calls))])

    def _with_examples(self, given: list[str]) -> list[ChatMessage]:
        """LangMem's prompt, with its turn moved to the end, so that all before it stays cached."""
        instructions, _, turn = _SESSION.findall(given[-1])[0]
        chat = [ChatMessage(role="system", content=" ".join([*given[:-1], instructions]))]
        for said, items in self.job.examples.items():
            chat.append(ChatMessage(role="user", content=said))
            chat.append(ChatMessage(role="assistant", content=json.dumps(items)))
        return [*chat, ChatMessage(role="user", content=turn)]


class Extractor(Generic[M]):
    def __init__(self, job: Job[M], model: LanguageModel, *, background: bool) -> None:
        self._schema = job.schema
        self._manager = create_memory_manager(
            _LocalChatModel(local=model, job=job, background=background),
            schemas=[job.schema],
            instructions=job.instructions,
            enable_updates=False,
        )

    def extract(self, text: str) -> list[M]:
        found = self._manager.invoke({"messages": [{"role": "user", "content": text}]})
        return [memory.content for memory in found if isinstance(memory.content, self._schema)]

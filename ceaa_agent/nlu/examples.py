"""What an agent is learned from: its own examples, and shipped ones that no route serves."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ceaa_agent.model.agent import Agent
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.marks import Marked
from ceaa_agent.model.paths import config_dir
from ceaa_agent.nlu.intents import Intent, Label
from ceaa_agent.nlu.parse import Clause, Parse, Span
from ceaa_agent.nlu.parser import Parser
from ceaa_agent.nlu.tokens import covered


@dataclass(eq=False)
class Example:
    """One of the agent's own."""

    marked: Marked
    label: Label
    parse: Parse

    @property
    def text(self) -> str:
        return self.marked.text

    @property
    def clause(self) -> Clause:
        return self.parse.whole

    @property
    def spans(self) -> list[Span[str]]:
        """Its marks, by words."""
        offsets = [(word.start, word.end) for word in self.clause.words]
        held = [(covered(offsets, start, end), name) for start, end, name in self.marked.marks]
        return [Span(words[0], words[-1] + 1, name) for words, name in held if words]


def wording(clause: Clause) -> tuple[str, ...]:
    """What stays the same when a sentence is written with other capitals and punctuation."""
    if clause.is_cut:
        return (clause.text,)
    return tuple(word.text.casefold() for word in clause.words if not word.is_punctuation)


def own_examples(agent: Agent, parser: Parser) -> list[Example]:
    """Of two equal sentences, the earlier counts."""
    found = [(one, Label(name, True)) for name, r in agent.routes.items() for one in r.marked]
    for name, texts in agent.examples.model_dump().items():
        intent = Intent.REQUEST if name == "unserved" else Intent(name)
        found += [(Marked(text), Label.of(intent)) for text in texts]
    first = {marked.text: (marked, label) for marked, label in reversed(found)}
    kept = [first[text] for text in dict.fromkeys(marked.text for marked, _ in found)]
    parses = parser.parse_examples([marked.text for marked, _ in kept])
    return [Example(*one, parse) for one, parse in zip(kept, parses, strict=True)]


@cache
def out_of_scope_examples() -> Sequence[tuple[str, Intent]]:
    groups = read_yaml(config_dir() / "training/out_of_scope.yaml")
    return [(text, Intent(name)) for name, texts in groups.items() for text in texts]

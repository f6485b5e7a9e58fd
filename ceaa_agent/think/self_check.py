"""Reads an agent's own examples, to tell what a change has fixed or broken among them."""

from collections import Counter
from typing import NamedTuple

from ceaa_agent.model.marks import write_marks
from ceaa_agent.model.teaching import Effect, ExampleChange, same_sentence
from ceaa_agent.think.commands.reader import Reader

MAX_READ = 400  # examples whose values are read, shared out among the routes


class Result(NamedTuple):
    label: str  # what the route head takes it for when it is held out
    is_right: bool
    read: str  # with the values that are read, as marks

    def __str__(self) -> str:
        return f"{self.label}: {self.read}"


Results = dict[tuple[str, str], Result]  # by the route or kind, and the sentence


def check_examples(reader: Reader) -> Results:
    results = {}
    with_slots = sum(bool(route.slots) for route in reader.agent.routes.values())
    read: Counter[str] = Counter()
    for example, guess in reader.engine.routes.held_out():
        name, result = example.label.name, Result(guess.name, guess == example.label, example.text)
        has_slots = example.label.is_route and reader.agent.routes[name].slots
        if has_slots and read[name] < max(1, MAX_READ // with_slots):
            read[name] += 1
            marked = reader.fit_example(example).marked  # by its marks, if it has any
            result = result._replace(read=write_marks(marked.text, marked.marks))
        results[name, example.text] = result
    return results


def changes(before: Results, after: Results, *, but: str) -> list[ExampleChange]:
    """What broke comes first."""
    found = []
    for (route, text), new in after.items():
        old = before.get((route, text), new)
        if str(old) == str(new) or same_sentence(text, but):
            continue
        effect = Effect.FIXED if new.is_right else Effect.BROKE
        if old.is_right == new.is_right:
            effect = Effect.CHANGED
        found.append(
            ExampleChange(effect=effect, example=text, route=route, before=str(old), after=str(new))
        )
    order = [Effect.BROKE, Effect.FIXED, Effect.CHANGED]
    return sorted(found, key=lambda change: order.index(change.effect))

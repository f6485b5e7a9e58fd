"""Proposes marks for an agent's plain examples."""

from collections.abc import Callable
from datetime import datetime

from ceaa_agent.model.agent import Agent
from ceaa_agent.model.marks import Mark, write_marks
from ceaa_agent.think.commands.clause import Clause
from ceaa_agent.think.commands.reader import Situation
from ceaa_agent.think.commands.stages import Stage
from ceaa_agent.think.sentence import Sentence


def propose_marks(
    agent: Agent, stage: Stage, sentence: Callable[[str], Sentence]
) -> dict[tuple[str, int], str]:
    """The examples that gain marks, by their route and their place among its examples."""
    proposed = {}
    for name, route in agent.routes.items():
        for index, example in enumerate(route.marked):
            if example.marks or example.strays or not route.slots:
                continue
            tagged = stage.tag(sentence(example.text))
            clause = Clause(tagged, name, stage.routes[name], Situation(datetime.now()))
            marks = [
                Mark(tagged.words[start].start, tagged.words[end - 1].end, slot)
                for start, end, slot in clause.spans
                if not {"[", "]"} & set(tagged.said(start, end))
            ]
            if marks:
                proposed[name, index] = write_marks(example.text, marks)
    return proposed

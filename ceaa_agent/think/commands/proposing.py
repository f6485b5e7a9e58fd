"""Proposes marks for an agent's plain examples."""

import time
from collections.abc import Callable, Sequence

from ceaa_agent.model.agent import Agent
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.marks import Marked, write_marks
from ceaa_agent.think.commands.clause import Clause
from ceaa_agent.think.commands.lessons import Lesson
from ceaa_agent.think.commands.reader import Situation
from ceaa_agent.think.commands.stages import Stage
from ceaa_agent.think.commands.tagger import tag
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
            clause = Clause(tagged, name, stage.routes[name], Situation(local_time(time.time())))
            marks = [
                m
                for m in clause.marked.marks
                if not {"[", "]"} & set(example.text[m.start : m.end])
            ]
            if marks:
                proposed[name, index] = write_marks(example.text, marks)
    return proposed


def read_lessons(stage: Stage, route: str, lessons: Sequence[Lesson]) -> list[Marked]:
    """The values that are read in examples which the stage was fitted to. It costs no pass."""
    situation = Situation(local_time(time.time()))
    tagged = [
        tag(lesson.text, lesson.words, states, stage.general)
        for lesson, states in zip(lessons, stage.states(lessons), strict=True)
    ]
    return [Clause(one, route, stage.routes[route], situation).marked for one in tagged]

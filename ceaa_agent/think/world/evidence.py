"""Selects what may answer a question that code could not work out. Memory's judge reads it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ceaa_agent.language.words import sentences
from ceaa_agent.model.action import StepState, Task
from ceaa_agent.model.labels import Feature, Part, Role
from ceaa_agent.nlu.parse import Clause
from ceaa_agent.think.work import Work
from ceaa_agent.think.world import states
from ceaa_agent.think.world.reports import in_words, with_age
from ceaa_agent.think.world.subjects import names_in

MAX_SENTENCES, MAX_CHARACTERS = 12, 300


def evidence_for(work: Work, clause: Clause, tasks: Sequence[Task]) -> list[str]:
    """Each is a sentence that can be said as it is. `tasks` are the user's."""
    if clause.has(Feature.SUM, Feature.DIFFERENCE) or clause.at(Role.LIKE):
        return []  # one sentence would be half an answer
    found = (*_of_the_last_result(work, tasks), *_of_the_things_named(work, clause))
    return list(islice((one for one in found if len(one) <= MAX_CHARACTERS), MAX_SENTENCES))


def _of_the_last_result(work: Work, tasks: Sequence[Task]) -> Iterator[str]:
    last = work.memory.last_exchange
    for task in (one for one in tasks if last and one.id == last.reply.task_id):
        for step in (one for one in task.steps if one.state is StepState.DONE):
            yield from (one for one in sentences(step.result) if " " in one)


def _of_the_things_named(work: Work, clause: Clause) -> Iterator[str]:
    if clause.at(Role.TIME):  # the blackboard tells of the present
        return
    world = work.world(clause.turn)
    named = [one for _, one in names_in(clause, world)]
    for one in named or (world.in_focus if clause.at(Part.ANAPHOR) else []):
        for key, value in states.described(one).items():
            if key == "place" and not clause.has(Feature.WHERE, Feature.WHICH, Feature.WHETHER):
                continue  # the judge takes it for an answer to almost anything
            yield with_age(work.say, in_words(work.say, one, {key: value}), one, work.turn.stamp)

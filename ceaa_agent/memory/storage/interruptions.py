"""Settles the stored tasks that Think was running when it died."""

import sqlalchemy as sa

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.memory.service import MemoryService
from ceaa_agent.memory.storage import schema
from ceaa_agent.model.action import Outcome, PlanStep, StepState, Task, TaskState
from ceaa_agent.model.interruption import HELD_BY, UNDER_WAY, LastStep
from ceaa_agent.model.ports import Record
from ceaa_agent.model.trace import Trace

_CUT_OFF = "cut_off"  # in a step's extras: dispatch may yet tell how it ended


class Interruptions:
    def __init__(self, service: MemoryService) -> None:
        self._service = service

    def sweep(self, think_instance: str) -> None:
        """Interrupts the tasks under way that this instance of Think does not hold."""
        states = [state.value for state in UNDER_WAY]
        under_way = sa.func.json_extract(schema.tasks.c.body, "$.state").in_(states)
        with self._service.database.write(durable=False):
            for task in self._open_tasks(under_way):
                is_held = think_instance and task.extras.get(HELD_BY) == think_instance
                if not is_held and not task.is_scheduled:
                    _interrupt(task)
                    self._service.journal.save_task(task)

    def learn_from(self, trace: Trace) -> None:
        """Takes the outcome of a step that Think did not live to hear of."""
        last = LastStep.in_trace(trace)
        if last is None:
            return
        with self._service.database.write():
            for task in self._open_tasks(schema.tasks.c.id == trace.reply.task_id):
                if task.state.waiting or task.is_scheduled:
                    continue
                _interrupt(task)
                step = next((one for one in task.steps if _awaits_outcome(one)), None)
                if step and (step.route, step.text) == (last.route, last.text):
                    _end(step, task, last, self._service.say)
                if all(one.state is StepState.DONE for one in task.steps):
                    task.state = TaskState.DONE
                task.turn_ids = list(dict.fromkeys([*task.turn_ids, trace.reply.turn_id]))
                self._service.record(Record(tasks=[task]))

    def _open_tasks(self, condition: sa.ColumnElement[bool]) -> list[Task]:
        query = sa.select(schema.tasks.c.body).where(~schema.tasks.c.ended, condition)
        return [Task.model_validate_json(body) for (body,) in self._service.database.rows(query)]


def _interrupt(task: Task) -> None:
    task.state, task.next_action = TaskState.INTERRUPTED, ""
    task.extras.pop(HELD_BY, None)
    for step in task.steps:
        if step.state is StepState.RUNNING:
            step.state, step.extras[_CUT_OFF] = StepState.UNKNOWN, "true"


def _awaits_outcome(step: PlanStep) -> bool:
    return _CUT_OFF in step.extras or step.state is StepState.PENDING


def _end(step: PlanStep, task: Task, last: LastStep, say: Phrasebook) -> None:
    step.extras.pop(_CUT_OFF, None)
    outcome = last.outcome
    if outcome.status is Outcome.SUCCEEDED:
        step.state, step.result = StepState.DONE, outcome.text
        step.values, step.attachments = outcome.values, outcome.attachments
    else:
        step.state = StepState.UNKNOWN if outcome.status is Outcome.UNKNOWN else StepState.PENDING
        task.errors.append(outcome.text or say(outcome.status.sentence_key))

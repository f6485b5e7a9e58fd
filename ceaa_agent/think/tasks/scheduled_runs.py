"""Runs each scheduled task when its time or its condition has come, as a notice to its user."""

import contextlib
import threading
import time
from collections.abc import Callable

from ceaa_agent.model.action import Task, TaskState
from ceaa_agent.model.agent import Agent, spoken_name
from ceaa_agent.model.errors import CeaaError
from ceaa_agent.model.turn import SCHEDULED, Kind, Origin, Percept, Status
from ceaa_agent.think.dialogue import queue_wording
from ceaa_agent.think.tasks.executor import Executor
from ceaa_agent.think.tasks.halting import Halt
from ceaa_agent.think.tasks.schedule import Schedule, gives_up_at
from ceaa_agent.think.tasks.working_memory import without_masked_values
from ceaa_agent.think.work import Ports, Work, new_id

MAX_UNDER_WAY = 32  # the others stay on the schedule until there is room
QUEUED_WITHIN_S = 5.0


class ScheduledRuns:
    def __init__(
        self,
        agent: Agent,
        ports: Ports,
        schedule: Schedule,
        executor: Executor,
        guarded: Callable[[Work, Callable[[], None]], None],
    ) -> None:
        """`guarded` turns an error into the turn's answer."""
        self._agent, self._ports, self._schedule = agent, ports, schedule
        self._executor, self._guarded = executor, guarded
        self._runs: dict[str, threading.Thread] = {}

    def tick(self, now: float) -> list[threading.Thread]:
        """While a node is down nothing starts, and a later tick tries again."""
        self._runs = {key: run for key, run in self._runs.items() if run.is_alive()}
        started = []
        with contextlib.suppress(CeaaError):
            for task in self._schedule.ready(now):
                # A repeating task does not pile up behind its last run.
                is_held = task.id in self._runs or len(self._runs) >= MAX_UNDER_WAY
                if not is_held and self._schedule.is_kept(task):
                    started.append(self._start(task, now))
        return started

    def _start(self, task: Task, now: float) -> threading.Thread:
        turn = Percept(
            stamp=now,
            turn_id=new_id()[:20],
            user=task.user,
            session=task.session,
            origin=Origin.GOAL,
            text=task.goal,
            received=time.time(),
            extras={SCHEDULED: task.id, "audience": task.user},
        )
        is_queued = threading.Event()
        work = Work.on(self._agent, turn, self._ports, is_queued.set)
        run = threading.Thread(target=self._answer, args=(work, task), daemon=True)
        self._runs[task.id] = run
        run.start()
        is_queued.wait(QUEUED_WITHIN_S)  # so that tasks which are due together keep their order
        return run

    def _answer(self, work: Work, indexed: Task) -> None:
        try:
            with contextlib.suppress(CeaaError):
                if work.dispatch.claim():
                    self._ports.announce(work.turn)  # so that a bag holds it
                    self._guarded(work, lambda: self._run(work, indexed))
                    asked = work.say("you_asked", goal=indexed.goal)
                    work.reply.text = work.say.together(asked, work.reply.text)
                    work.dispatch.send_reply()
        finally:
            work.step_aside()

    def _run(self, work: Work, indexed: Task) -> None:
        work.memory.read_context()
        work.credit("task")
        task = self._schedule.take(work, indexed.id)
        if task is None:
            work.answer(Kind.NOTICE, Status.CANCELLED, work.say("was_cancelled"))
        elif gone := [s.route for s in task.unfinished if s.route not in self._agent.routes]:
            self._give_up(work, task, work.say("service_gone", route=spoken_name(gone[0])))
        elif work.turn.stamp > gives_up_at(indexed):
            self._give_up(work, task, queue_wording.given_up(self._agent, indexed))
        else:
            self._executor.advance(work, without_masked_values(task))

    def _give_up(self, work: Work, task: Task, reason: str) -> None:
        task.errors.append(reason)
        self._executor.conclude(work, task, Halt(TaskState.FAILED, reason))

"""The moments of a death that a running graph cannot be made to hit."""

import queue

import pytest

from ceaa_agent.dispatch.behaviour import BehaviourMapper
from ceaa_agent.dispatch.ledger import Ledger
from ceaa_agent.dispatch.recovery import Recovery
from ceaa_agent.dispatch.turns import OpenTurn, Turns
from ceaa_agent.memory.storage.interruptions import Interruptions
from ceaa_agent.model.action import ActionRequest, ActionResult, PlanStep, Task
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.interruption import HELD_BY, LastStep
from ceaa_agent.model.ports import Decision, Record
from ceaa_agent.model.trace import Trace
from ceaa_agent.model.turn import Percept, Reply, Status

TURN = Percept(turn_id="t", text="Something.", received=1.0)


class Dispatch:
    def __init__(self, folder):
        agent, ledger = Agent(name="a"), Ledger(folder / "dispatch.sqlite3")
        self.replies = queue.SimpleQueue()
        self.turns = Turns(ledger, BehaviourMapper(agent), self.publish, agent.say)
        self.recovery = Recovery(agent, self.turns, ledger, {}, self.publish)

    def publish(self, message):
        if isinstance(message, Reply):
            self.replies.put(message)

    def note(self, step, **fields):
        self.turns.admit(TURN).claimed = True
        self.recovery.note(Decision(step=step, turn=TURN, **fields))


def test_think_dying_between_two_steps_still_names_the_second(tmp_path):
    dispatch = Dispatch(tmp_path)
    dispatch.note("act", request=ActionRequest(route="go_to"), steps_left="take photo")
    dispatch.note("progress")
    dispatch.recovery.think_lost()
    reply = dispatch.replies.get_nowait()
    assert (reply.status, reply.text.endswith("did not do: take photo.")) == ("failed", True)


@pytest.mark.parametrize("dead", ["think", "dispatch"])
@pytest.mark.parametrize(("known", "status"), [(Reply(text="Forgotten."), "ok"), (None, "unknown")])
def test_a_begun_write_is_never_called_failed(tmp_path, dead, known, status):
    dispatch = Dispatch(tmp_path)
    dispatch.note("write", reply=Reply(kind="forget"))
    if dead == "dispatch":
        dispatch = Dispatch(tmp_path)
    dispatch.recovery.check_write = lambda _draft: known
    dispatch.recovery.think_lost()
    dispatch.recovery.recover()
    reply = dispatch.replies.get(timeout=30)
    assert (reply.turn_id, reply.status, reply.extras) == ("t", status, {})


def test_a_turn_left_open_by_a_dead_dispatch_is_answered_once_and_not_reopened(tmp_path):
    Dispatch(tmp_path).note("progress")
    restarted = Dispatch(tmp_path)
    assert restarted.recovery.admit(TURN.model_copy(update={"received": 2.0})) is None
    restarted.recovery.recover()
    assert restarted.replies.get_nowait().text == "I was restarted before I had answered."
    assert restarted.replies.empty()
    assert restarted.turns.all() == []


def test_a_late_claim_never_reopens_an_answered_turn(tmp_path):
    turns = Dispatch(tmp_path).turns
    first, second, third = (TURN.model_copy(update={"received": at}) for at in (1.0, 2.0, 3.0))
    for arrival in (first, second):
        turns.end(turns.admit(arrival), Status.UNAVAILABLE, "Think is paused.")
    assert (turns.admit(first), turns.admit(second)) == (None, None)
    assert isinstance(turns.admit(third), OpenTurn)


def running(name, holder):
    step = PlanStep(route="go_to", text="Go home.", state="running")
    extras = {HELD_BY: holder} if holder else {}
    return Task(id=name, user="ada", session="s", goal="Go.", steps=[step], extras=extras)


def test_only_the_tasks_of_a_dead_think_are_interrupted(keeper):
    keeper.record(Record(tasks=[running("a", "dead"), running("b", "alive"), running("c", "")]))
    Interruptions(keeper).sweep("alive")
    states = {task.id: (task.state, task.steps[0].state) for task in keeper.journal.tasks("ada")}
    cut_off = ("interrupted", "unknown")
    assert states == {"a": cut_off, "b": ("running", "running"), "c": cut_off}


@pytest.mark.parametrize("swept_first", [True, False])
def test_the_last_steps_outcome_ends_its_task(keeper, swept_first):
    keeper.record(Record(tasks=[running("a", "dead")]))
    interruptions = Interruptions(keeper)
    if swept_first:
        interruptions.sweep("alive")
    last = LastStep("go_to", "Go home.", ActionResult(text="Home.", values={"metres": "4"}))
    interruptions.learn_from(Trace(reply=Reply(task_id="a"), steps=[last.traced()]))
    interruptions.sweep("alive")
    [task] = keeper.journal.tasks("ada")
    assert (task.state, task.steps[0].values) == ("done", {"metres": "4"})

import contextlib
import threading
from concurrent.futures import wait

import pytest

from ceaa_agent.model.errors import Busy, CeaaError
from ceaa_agent.model.turn import Percept
from ceaa_agent.slm.scheduler import Priority, Scheduler, Step
from ceaa_agent.think.admission import Admission


def test_one_user_cannot_take_every_place():
    admission = Admission(max_open=8, max_for_user=7)
    tickets = [admission.enter(Percept(user="greedy")) for _ in range(9)]
    assert [ticket is not None for ticket in tickets] == [True] * 6 + [False] * 3
    assert admission.enter(Percept(user="other")).may_begin.is_set()
    assert not tickets[1].may_begin.is_set()
    with admission.holding(tickets[0]) as release:
        release()
        assert tickets[1].may_begin.is_set()


def test_a_freed_place_is_given_once_and_the_conversation_stays_in_order():
    admission = Admission(max_open=8, max_for_user=1)
    with admission.holding(first := admission.enter(Percept(user="ada"))):
        admission.free_place(first)
        second = admission.enter(Percept(user="ada"))
        assert not second.may_begin.is_set()
    assert second.may_begin.is_set()
    assert admission.enter(Percept(user="ada")) is None


def test_a_turn_no_longer_counts_as_open_when_its_reply_goes_out(mind, monkeypatch):
    decide, open_turns = mind.dispatcher.decide, {}

    def count(decision):
        open_turns[decision.step.value] = len(mind.thinker.admission)
        return decide(decision)

    monkeypatch.setattr(mind.dispatcher, "decide", count)
    assert mind.say("My locker is number 12.").status == "ok"
    assert (open_turns["claim"], open_turns["reply"]) == (1, 0)


class Batch:
    """Keeps what each round asked for."""

    def __init__(self):
        self.asked, self.rounds = [], []

    def evaluate(self):
        asked, self.asked = self.asked, []
        if "poison" in asked:
            raise CeaaError("It failed.")
        self.rounds += [asked] if asked else []


@contextlib.contextmanager
def held_back(scheduler):
    """What is submitted inside begins together."""
    entered, gate = threading.Event(), threading.Event()

    def block():
        entered.set()
        gate.wait(30)
        yield

    scheduler.submit(block(), Priority.PROBE, Batch())
    entered.wait(30)
    yield
    gate.set()


def asking(batch, name, *, most=9):
    while len(batch.asked) >= most:
        yield Step.WAITS
    for _ in range(2):
        batch.asked.append(name)
        yield


def test_probes_go_first_then_owners_in_turn_then_fitting_then_background():
    scheduler, batch = Scheduler(max_waiting=3), Batch()
    jobs = [("background", Priority.BACKGROUND), ("fit", Priority.FITTING)]
    jobs += [(name, Priority.LIVE) for name in ("a1", "a2", "b1")] + [("probe", Priority.PROBE)]
    with held_back(scheduler):
        done = [
            scheduler.submit(asking(batch, name, most=1), priority, batch, owner=name[:-1])
            for name, priority in jobs
        ]
        with pytest.raises(Busy):
            scheduler.submit(asking(batch, "one too many"), Priority.LIVE, batch)
    wait(done, 30)
    scheduler.close()
    order = ["probe", "a1", "b1", "a2", "fit", "background"]
    assert batch.rounds == [[name] for name in order for _ in range(2)]


def test_jobs_share_a_batch_and_only_those_in_it_share_its_failure():
    scheduler, batch = Scheduler(max_waiting=9), Batch()
    with held_back(scheduler):
        done = [
            scheduler.submit(asking(batch, name, most=2), Priority.LIVE, batch, owner=name)
            for name in ("poison", "a", "b", "c")
        ]
    failed = [job.exception(30) is not None for job in done]
    scheduler.close()
    assert failed == [True, True, False, False]
    assert batch.rounds == [["b", "c"], ["b", "c"]]

"""What a restart of dispatch keeps of a proposal."""

import pytest

from ceaa_agent.dispatch.approval import Approvals
from ceaa_agent.dispatch.ledger import Ledger
from ceaa_agent.model.action import ActionRequest
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.turn import Percept
from ceaa_agent.model.values import Slot

UNLOCK = {"description": "Unlock a door.", "examples": ["unlock the door"], "confirm": True}


def request(door="cellar", turn_id=""):
    slots = [Slot(name="door", text=door)]
    return ActionRequest(route="unlock", text="Unlock it.", slots=slots, turn_id=turn_id)


@pytest.fixture
def start(tmp_path):
    def start(now=0.0, **changed):
        agent = Agent(name="a", routes={"unlock": UNLOCK | changed})
        approvals = Approvals(agent, lifetime_s=120, now=lambda: 1000 + now)
        approvals.keep_in(Ledger(tmp_path / "dispatch.sqlite3"))
        return approvals

    return start


def proposing(approvals, is_secret=False):
    approvals.propose(Percept(), [request()], "question", is_secret=is_secret)
    return approvals


def runs_after_a_yes(approvals, door="cellar"):
    approvals.hear(Percept(turn_id="yes", text="yes"))
    return approvals.spend(request(door, "yes"), retries=0)


def test_one_yes_runs_it_once_and_the_disk_holds_no_words(start, tmp_path):
    proposing(start())
    assert not any(b"cellar" in file.read_bytes() for file in tmp_path.iterdir())
    restarted = start(now=30)
    assert not runs_after_a_yes(restarted, "vault")
    assert runs_after_a_yes(restarted)
    assert not runs_after_a_yes(restarted)
    assert not runs_after_a_yes(start(now=40))


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_an_answered_proposal_is_gone(start, answer):
    proposing(start()).hear(Percept(turn_id="first", text=answer))
    assert not runs_after_a_yes(start())


@pytest.mark.parametrize("since", [{"now": 121}, {"now": -5}, {"backend": {"retries": 3}}])
def test_it_lapses_with_time_a_clock_set_back_or_an_edit_of_its_route(start, since):
    proposing(start())
    assert not runs_after_a_yes(start(**since))


def test_a_secret_and_what_was_forgotten_stay_off_the_disk(start):
    proposing(start(), is_secret=True)
    assert not runs_after_a_yes(start())
    proposing(start()).forget("default")
    assert not runs_after_a_yes(start())

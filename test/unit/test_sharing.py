"""Sharing with one role."""

import contextlib

import pytest
from asking import Asker, listed
from in_process import open_keeper

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.memory import MemoryRequest

ROLES = {"Nurse": ["ada", "nia"], "cook": ["cy"], "manager": ["max"], "porter": ["max"]}
NOTE, QUESTION = (
    "Mr Quill's bath is on Fridays.",
    "When is Mr Quill's bath?",
)


@pytest.fixture
def keeper(encoder, data_folder):
    with contextlib.closing(
        open_keeper(data_folder, encoder, roles=ROLES, extraction=False)
    ) as one:
        yield one


@pytest.fixture
def ask(keeper):
    return Asker(keeper)


def who_knows(ask, day="Fridays"):
    users = ("ada", "nia", "cy", "max", "resident")
    return {user for user in users if day in ask("recall", QUESTION, user=user, session="b").text}


@pytest.mark.parametrize(
    ("user", "request_", "knowing"),
    [
        ("ada", "share that with the nurses", {"ada", "nia"}),
        ("cy", "share that with all the nurses", {"cy", "ada", "nia"}),
        ("ada", "share that", {"ada", "nia"}),
        ("ada", "share that with the others", {"ada", "nia"}),
        ("ada", "share that with everyone", {"ada", "nia", "cy", "max", "resident"}),
        ("resident", "share that", {"ada", "nia", "cy", "max", "resident"}),
        ("ada", "let Tom know that", {"ada"}),
        ("ada", "share that with everyone except the cook", {"ada"}),
        ("ada", "share that but not with the cook", {"ada"}),
        ("max", "share that", {"max"}),
    ],
)
def test_a_note_reaches_only_those_who_were_meant(ask, user, request_, knowing):
    ask("remember", NOTE, user=user)
    answer = ask("share", request_, user=user)
    assert answer.status == ("ok" if knowing != {user} else "needs_input")
    assert who_knows(ask) == knowing


def test_the_question_can_be_answered_and_the_share_undone(ask):
    ask("remember", NOTE)
    ask("share", "let Tom know that")
    assert ask("share", "share that with the cook").evidence[0].extras["role"] == "cook"
    ask("undo", "undo that")
    assert who_knows(ask) == {"ada"}


def test_a_correction_keeps_the_role_and_others_get_no_history(ask):
    ask("remember", NOTE)
    ask("share", "share that with the nurses")
    ask("remember", "Actually, Mr Quill's bath is on Mondays.")
    assert (who_knows(ask, "Mondays"), who_knows(ask)) == ({"ada", "nia"}, set())


def test_neither_chat_nor_search_shows_it_to_another_role(ask, keeper):
    ask("remember", NOTE)
    ask("share", "share that with the nurses")
    for user, count in (("nia", 1), ("cy", 0)):
        found = keeper.manage(MemoryRequest(operation="search", user=user, text="bath"))
        assert (found.count, len(ask("related", NOTE, user=user).evidence)) == (count, count)


def test_a_document_keeps_its_role_when_it_is_added_again(ask, keeper):
    def manage(operation, **fields):
        return keeper.manage(MemoryRequest(operation=operation, user="ada", **fields))

    manage("add_document", name="care.md", text=NOTE)
    with pytest.raises(BadInput, match=r"no role 'doctor'.*Nurse, cook"):
        manage("share", memory_id="care.md", name="doctor", enable=True)
    manage("share", memory_id="care.md", name="NURSE", enable=True)
    manage("add_document", name="care.md", text=NOTE)
    assert who_knows(ask) == {"ada", "nia"}
    manage("share", memory_id="care.md", enable=False)
    assert (who_knows(ask), listed(keeper)[0].extras) == ({"ada"}, {})

"""What the agent file may say of roles, shared resources and arrays."""

import pytest

from ceaa_agent.model.agent import Agent

ROUTE = {"description": "Unlock.", "examples": ["unlock"]}


def agent(route=(), **fields):
    return Agent.model_validate({"name": "a", "routes": {"unlock": ROUTE | dict(route)}, **fields})


def test_a_role_is_held_by_exactly_its_users():
    made = agent({"roles": "Staff"}, roles={"staff": ["ada"], "guests": ["ben"]})
    assert [bool(made.refusal("unlock", user)) for user in ("ada", "Ada", "ben")] == [0, 1, 1]


@pytest.mark.parametrize(
    ("fields", "allowed"),
    [
        ({}, ["ada", "ben", "cy"]),
        ({"roles": {"nurse": ["ada"], "porter": ["ben"]}}, ["ada", "ben"]),
        ({"roles": {"nurse": ["ada"], "porter": ["ben"]}, "preempt": ["nurse"]}, ["ada"]),
        ({"preempt": []}, []),
    ],
)
def test_who_may_preempt(fields, allowed):
    assert [user for user in ("ada", "ben", "cy") if agent(**fields).may_preempt(user)] == allowed


@pytest.mark.parametrize(
    ("route", "fields", "cause"),
    [
        (
            {"roles": ["staf"]},
            {"roles": {"staff": ["ada"]}},
            "routes.unlock.roles: there is no role",
        ),
        ({}, {"preempt": ["nurse"]}, "preempt: there is no role"),
        ({}, {"inputs": [{"topic": "t", "interface": "i", "text": "d", "each": "x"}]}, "each goes"),
    ],
)
def test_a_mistake_is_named(route, fields, cause):
    with pytest.raises(ValueError, match=cause):
        agent(route, **fields)


def test_a_resource_has_one_name_in_any_letter_case():
    assert agent({"uses": ["Base", "base"]}).routes["unlock"].resources == {"base"}

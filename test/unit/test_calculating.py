"""Questions that need two sentences of the documents."""

import pytest
from in_process import Mind

from ceaa_agent.model.agent import Agent

TARIFF = """Punts are hired by the hour.

A life jacket costs 3 euros.

A picnic hamper costs 19 euros.

The regatta starts at 2 pm.

The prize-giving starts at 5 pm.
"""


@pytest.fixture
def boathouse(encoder, tmp_path):
    (tmp_path / "tariff.md").write_text(TARIFF)
    made = Mind(Agent(name="boathouse", knowledge=[str(tmp_path / "tariff.md")]), tmp_path, encoder)
    yield made
    made.keeper.close()


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("How much are a life jacket and a picnic hamper together?", "22 in all."),
        ("How long is it between the regatta and the prize-giving?", "That is 3 hours."),
    ],
)
def test_each_figure_is_looked_up_and_quoted(boathouse, text, result):
    reply = boathouse.say(text)
    assert (reply.text.endswith(result), len(reply.evidence)) == (True, 2)


def test_one_of_two_figures_does_not_pass_for_the_total(boathouse):
    reply = boathouse.say("How much are a life jacket and a parasol together?")
    assert (reply.status, "in all" in reply.text) == ("unknown", False), reply.text


def test_a_passage_on_another_subject_does_not_outrank_what_the_user_said(boathouse):
    boathouse.say("The chandler's sale starts at 9 am.")
    assert "9 am" in boathouse.say("When does the chandler's sale start?").text

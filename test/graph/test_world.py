"""Selectors, quantities, questions, taught names and distress through the graph."""

import pytest
import yaml
from harness import AGENTS, TestGraph, until

from ceaa_agent.evaluation.suites import dialogues
from ceaa_agent.evaluation.suites.command_scoring import Outcome
from ceaa_agent.evaluation.suites.commands import Player
from ceaa_agent.evaluation.suites.dialogue_cases import Dialogue, read_dialogues

INN = read_dialogues(AGENTS / "inn.yaml")


@pytest.fixture(scope="module")
def inn(tmp_path_factory, small_model):
    folder = tmp_path_factory.mktemp("inn")
    (folder / "rules.md").write_text(INN.documents["rules.md"])
    agent = INN.agent | {"knowledge": ["rules.md"]}
    (folder / "inn.yaml").write_text(yaml.safe_dump(agent, sort_keys=False))
    with TestGraph(folder, agent=str(folder / "inn.yaml")) as graph:
        yield graph


@pytest.fixture(scope="module")
def speaker(inn):
    return dialogues.GraphSpeaker(Player(inn.client), INN.world)


@pytest.mark.parametrize("dialogue", INN.dialogues, ids=lambda one: one.kind)
def test_each_turn_is_right_with_no_proposal(speaker, dialogue):
    played = dialogues.play(speaker, (0, dialogue))
    assert [(one.said, one.got) for one in played.failures] == []
    assert played.outcomes == [Outcome.RIGHT_AT_ONCE] * len(dialogue.turns)


def test_understand_shows_the_members_of_a_group_and_a_change(inn, speaker):
    speaker.begin(INN.dialogues[0])
    group = inn.ceaa("understand", "switch off every light on the loft floor").stdout
    assert "light: north lantern" in group and "light: south lantern" in group
    assert "distance: 0.9144  (three feet)" in inn.ceaa("understand", "go back three feet").stdout
    change = inn.ceaa("understand", "make suite 2 three degrees colder").stdout
    assert "temperature: -3 from its present value" in change


def test_memory_judges_a_question_on_the_world_only_after_a_statement_on_it(inn, speaker):
    speaker.begin(INN.dialogues[0])

    def ask():
        reply = inn.client.say("Where is the cider keg?", user="cellarer")
        traces = until(lambda: inn.client.traces(turn_id=reply.turn_id))
        return reply.text, "judge answers" in [step.name for step in traces[0].steps]

    inn.client.say("The spare apron is kept in cupboard 2.", user="cellarer")
    text, was_judged = ask()
    assert ("taproom" in text, was_judged) == (True, False)
    inn.client.say("The cider keg is in the coach house.", user="cellarer")
    text, was_judged = ask()
    assert ("coach house" in text, was_judged) == (True, True)


def test_a_pronoun_names_the_room_of_the_person_just_named(inn, speaker):
    turns = [
        {"text": "drive to Isolde", "calls": [{"route": "go_to"}]},
        {
            "text": "drive to her room",
            "calls": [{"route": "go_to", "slots": {"destination": "suite 3"}}],
        },
    ]
    dialogue = Dialogue(kind="pronoun", turns=turns)
    assert dialogues.play(speaker, (0, dialogue)).outcomes == [Outcome.RIGHT_AT_ONCE] * 2

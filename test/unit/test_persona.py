"""A character with knowledge: what the model is given, and which of its sentences are shown."""

import pytest
from in_process import Mind, learn, shipped_parser
from scripted import UNTIL_CANCELLED

from ceaa_agent.model.agent import Agent
from ceaa_agent.model.turn import Cancel, ReplyChunk
from ceaa_agent.think.sourcing import SourceCheck

FACT = "The orrery was built by Edda Quill in 1811."
RACE = (
    "The regatta was won by Ingrid Voss in a borrowed dinghy, after Tomas Reed had led the fleet "
    "for most of the afternoon and then ran aground on the sandbank."
)
QUESTION = "Who built the orrery?"
POEMS = [
    f"{verb} a poem about the {topic}"
    for verb in ("write", "compose")
    for topic in ("sea", "moon", "mill")
]


@pytest.fixture(scope="module")
def guide(tmp_path_factory, encoder):
    path = tmp_path_factory.mktemp("guide") / "catalogue.md"
    cafe = "Dogs are not allowed in the cafe."
    path.write_text(f"# The orrery\n{FACT}\n\n# The cafe\n{cafe}\n\n# The race\n{RACE}")
    agent = Agent(
        name="guide",
        persona="You are Barnaby, an old sailor from Whitby.",
        knowledge=[str(path)],
        answers="persona",
        share_by_speech=False,
        routes={"poem": {"description": "Write a poem.", "examples": POEMS, "backend": "slm"}},
    )
    return agent, learn(agent, encoder)


@pytest.fixture
def mind(guide, encoder, model, tmp_path):
    made = Mind(guide[0], tmp_path, encoder, model, learners=guide[1])
    yield made
    made.keeper.close()


def streamed(mind):
    return [m.text for m in mind.published if isinstance(m, ReplyChunk) and m.type == "text"]


def shown_to(model):
    return " ".join(message.content for message in model.prompts[-1].messages)


def test_a_sourced_answer_is_streamed_in_character_with_its_evidence(mind, model):
    model.will_say("Edda Quill built it in 1811, matey. A clever soul she was!")
    reply = mind.say(QUESTION)
    assert streamed(mind) == ["Edda Quill built it in 1811, matey. ", "A clever soul she was!"]
    assert (reply.kind, reply.status, reply.text) == ("recall", "ok", "".join(streamed(mind)))
    assert [memory.text for memory in reply.evidence] == [FACT]
    assert "Barnaby" in shown_to(model) and FACT in shown_to(model)


@pytest.mark.parametrize(
    "written",
    [
        "It was built by Edda Quill in 1912.",
        "It was built by Edda Smith.",
        "Galileo built it with Edda Quill.",
        "Edda Quill built it in nine weeks.",
        "Edda Quill never built it.",
        "Ah, a fine question!",
        "Ahoy! I have no idea.",
        "It was built by Edda",
    ],
)
def test_an_answer_that_strays_or_tells_nothing_is_quoted(mind, model, written):
    model.will_say(written)
    assert mind.say(QUESTION).text == FACT
    assert streamed(mind) == [FACT]


def test_what_strays_after_the_answer_is_cut_off(mind, model):
    model.will_say("That was Edda Quill. She came from Leeds.")
    assert mind.say(QUESTION).text == "That was Edda Quill."


def test_a_choice_among_the_names_of_a_long_passage_is_not_trusted(mind, model):
    whole = "Ingrid Voss won it, once Tomas Reed ran aground."
    model.will_say("Tomas Reed won the regatta.", whole)
    assert [mind.say("Who won the regatta?").text for _ in range(2)] == [
        f"Ingrid Voss. {RACE}",
        whole,
    ]


def test_the_question_is_no_source(mind, model):
    model.will_say("Yes, Elvis built the orrery in 1811.")
    assert mind.say("Was the orrery built in 1811 by Elvis?").text == FACT


def test_a_denial_is_not_turned_round(mind, model):
    model.will_say("Dogs are allowed in the cafe, friend.")
    assert mind.say("Can dogs come into the cafe?").text == "Dogs are not allowed in the cafe."


def test_without_the_model_it_quotes(mind):
    assert mind.say(QUESTION).text == FACT


def test_an_answer_in_character_can_be_cancelled(mind, model):
    model.will_say(f"Edda Quill built it. And{UNTIL_CANCELLED}")
    reply = mind.send(QUESTION, request_id="one")
    while not streamed(mind):
        mind.threads[-1].join(0.01)
    mind.dispatcher.cancel(Cancel())
    assert reply().status == "cancelled"


def test_a_users_fact_is_reworded_but_a_secret_never_reaches_the_model(mind, model):
    mind.say("My locker is number 41.")
    mind.say("My door password is kumquat77.")
    model.will_say("Your locker be number 41, matey.", "Unused.")
    assert mind.say("Which is my locker?").text == "Your locker be number 41, matey."
    assert mind.say("What is my door password?").text == "Your door password is kumquat77."
    assert len(model.prompts) == 1


@pytest.mark.parametrize("question", ["Where did you grow up?", "what's your favourite meal"])
def test_a_question_about_the_character_goes_to_the_persona(mind, model, question):
    model.will_say("That is a long tale.")
    reply = mind.say(question)
    assert (reply.kind, reply.text) == ("chat", "That is a long tale.")


def test_chat_gets_the_passages_and_may_not_contradict_them(mind, model):
    mind.say("The orrery was built by Elvis.", session="earlier")
    model.will_say("What a marvel! It dates from 1650.")
    reply = mind.say("Wow, this orrery looks gorgeous!")
    assert (reply.kind, reply.text) == ("chat", f"What a marvel! {FACT}")
    assert FACT in shown_to(model) and "Elvis" not in shown_to(model)


def test_chat_may_use_the_name_that_a_user_gives(mind, model):
    model.will_say("Welcome, Dee!")
    reply = mind.say("Good morning! I'm Dee. Wow, this orrery looks gorgeous!")
    assert (reply.text, [memory.text for memory in reply.evidence]) == ("Welcome, Dee!", [FACT])


def test_chat_on_other_things_is_free(mind, model):
    model.will_say("Captain Flint had 3 parrots.")
    reply = mind.say("Tell me a joke.")
    assert (reply.text, reply.evidence) == ("Captain Flint had 3 parrots.", [])


def test_an_slm_backend_gets_the_passages(mind, model):
    model.will_say("Round and round.")
    reply = mind.say("write a poem about the orrery")
    assert (reply.route, [memory.text for memory in reply.evidence]) == ("poem", [FACT])
    assert FACT in shown_to(model)


def test_sharing_by_speech_can_be_off(mind):
    mind.say("The ladder is in the shed.")
    assert mind.say("Share that with the others.").status == "rejected"
    assert mind.say("Where is the ladder?", user="bo").status == "unknown"


@pytest.mark.parametrize(
    ("sentence", "missing"),
    [
        ("Marvellous, it weighs twelve kilos!", []),
        ("It weighs 1,200 kilos.", ["1200"]),
        ("Ingrid's kiln is in bay B7.", []),
        ("It is in bay B8.", ["B8", "8"]),
        ("Picasso owned it.", ["Picasso"]),
        ("I think it is one of the best.", []),
        ("窑在北京。", ["北京"]),
    ],
)
def test_names_and_numbers_without_a_source(encoder, sentence, missing):
    sources = "Ingrid keeps the kiln in bay B7. It weighs 12 kilos. 窑在车间。"
    assert SourceCheck(shipped_parser()).unsourced(sentence, sources) == missing

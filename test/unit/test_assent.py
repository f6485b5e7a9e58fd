"""The reader of yes and no."""

import pytest

from ceaa_agent.language.assent import Assent, shipped_reader
from ceaa_agent.language.words import plain
from ceaa_agent.model.agent import Phrases
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.paths import config_dir

# None of these is a training example. Model-written and model-labelled.
YES = """
Yep, that's fine, thanks.|yeah go for it mate|Sure, go right ahead please|OK do it then
|Yes, that sounds great.|alright, let's do it|Perfect, thank you!|uh yes please
|Absolutely, send it.|yes yes yes|That's correct, go ahead|Fine, book it then|oh go on then
|Yup, looks good.|Don't worry, send it|please go ahead|yes that's the one thanks|Okay, proceed.
|I confirm, thank you|great, do that|sounds good, cheers|Yes, I agree.|of course you can
|hmm, all right then|that seems fine|yes, I'd like that|go ahead, no problem
|works for me, thanks|好的，谢谢|可以，去吧|对，没错|嗯，好|sí, por favor|vale, adelante
|sí, claro|perfecto, gracias
"""
NO = """
No, don't do that.|nah, leave it|No thanks, not today|actually no|oh never mind then
|please cancel that|nope, not now|No, I changed my mind.|um, better not|don't bother, thanks
|sorry, no|no no no|No, don't send that|wait, no, stop|not yet, thank you|I'd rather not, sorry
|no, forget about it|definitely not, thanks|just cancel it|no, I don't need that|不用了，谢谢
|不，算了|no, gracias|no, déjalo
"""
NEITHER = """
yes but to the lab|Yes, to Ivo.|ok, after the meeting|sure, if she is in|yes, two of them
|is that okay then|is that really right|so is it correct|ok is that it|right, where was I
|yes I mean no|sure, tomorrow morning|fine, but slowly|that's not correct
|I'm not sure that's right|would that be right|yes, and take a photo|okay hold on
|go ahead and cancel|correct the address|right turn|great weather|do it later
|don't do it yet, ask Ada|yes, don't|I never said yes|did I say yes|say yes|is it good to go
|yes, bring them to me|do it yourself|Thank you, bye.|not so good|ok, unlock it
|no, to the workshop|no, the blue one|好吗谢谢|好的，送到厨房|不对，是三个
|sí, pero al laboratorio|no, a la cocina
"""


def read(text, verbs=(), **phrases):
    return shipped_reader().read(text, Phrases(**phrases), verbs)


def test_sentences_that_it_was_not_trained_on():
    yes, no, neither = (group.replace("\n", "").split("|") for group in (YES, NO, NEITHER))
    trained = read_yaml(config_dir() / "training/assent.yaml")
    known = {plain(text) for texts in trained.values() for text in texts}
    assert [text for text in yes + no + neither if plain(text) in known] == []
    assert [text for text in no + neither if read(text) is Assent.YES] == []
    assert [text for text in yes + neither if read(text).declines] == []
    assert sum(read(text) is Assent.YES for text in yes) >= 0.85 * len(yes)
    assert sum(read(text).declines for text in no) >= 0.85 * len(no)


@pytest.mark.parametrize("text", ["yes", "Yes, please.", "yep go ahead", "OK, book it", "是", "sí"])
def test_a_plain_yes(text):
    assert read(text) is Assent.YES


@pytest.mark.parametrize(
    "text",
    ["yes but to the lab", "no", "don't do it", "ok?", "please", "yes no", "not ok", "yes " * 99],
)
def test_anything_else_approves_nothing(text):
    assert read(text) is not Assent.YES


@pytest.mark.parametrize(
    ("text", "assent"),
    [
        ("is that correct", Assent.QUERY),
        ("Thank you.", Assent.COURTESY),
        ("Thanks for watching!", Assent.COURTESY),
        ("um", Assent.COURTESY),
        ("...", Assent.COURTESY),
        ("Thank you for the flowers", Assent.OTHER),
        ("now", Assent.OTHER),
        ("never mind", Assent.WITHDRAW),
        ("no, I have my own lunch", Assent.NO_BUT),
        ("yes, but keep my address", Assent.UNCLEAR),
    ],
)
def test_what_is_no_plain_answer(text, assent):
    assert read(text) is assent


def test_the_verb_of_the_proposed_action_is_a_yes_and_another_is_not():
    assert read("yes, close it", {"close"}) is Assent.YES
    assert read("don't close it", {"close"}) is Assent.NO
    assert read("yes, open it", {"close"}) is not Assent.YES
    assert read("yes, lock it", {"unlock"}) is not Assent.YES
    assert read("cancel it", {"cancel"}) is not Assent.YES


def test_an_agents_own_phrases_count():
    own = {"accept": ["engage", "照办"], "decline": ["belay that"]}
    assert [read(text, **own) for text in ("Engage, please!", "照办", "belay that")] == [
        Assent.YES,
        Assent.YES,
        Assent.NO,
    ]
    assert Assent.YES not in (read("engage"), read("engage the brakes", **own))

"""Facts said in passing, and the queues that bring them to LangMem."""

import contextlib
import json
import threading

import pytest
from asking import Asker, listed, stored
from in_process import open_keeper, parse

from ceaa_agent.memory.offline import NoModel
from ceaa_agent.memory.reading import recall
from ceaa_agent.memory.writing.passing import checked
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.language_model import Completion
from ceaa_agent.model.ports import ContextRequest
from ceaa_agent.model.turn import Kind
from ceaa_agent.nlu.cues import Tagging

GREETING = "hi I'm Dee and I'm mad about vikings"


class Extracting(NoModel):
    """Gives the items that `items` has for a text, and otherwise quotes it whole."""

    def __init__(self):
        self.items, self.prompts, self.is_up = {}, [], True
        self.meanwhile = lambda: None

    def identity(self):
        return "extracting" if self.is_up else super().identity()

    def generate(self, prompt, *_rest):
        self.prompts.append(prompt)
        self.meanwhile()
        text, wants_quotes = prompt.messages[-1].content, "Quote" in prompt.cache_key
        items = self.items.get(text, [[text]] if wants_quotes else [])
        return Completion(text=json.dumps(items))


@pytest.fixture
def model():
    return Extracting()


@pytest.fixture
def keeper(encoder, model, tmp_path):
    with contextlib.closing(open_keeper(tmp_path, encoder, model, now=lambda: 1)) as made:
        yield made


@pytest.fixture
def ask(keeper):
    return Asker(keeper)


def chat(ask, text, kind=Kind.CHAT, **given):
    turn = ask.turn(text, **given)
    ask.store(turn, kind=kind, text="Hello.")
    return turn


def extract(keeper):
    while keeper.extraction.extract_next():
        pass


def texts(keeper):
    return sorted(memory.text for memory in listed(keeper))


def test_a_greeting_gives_two_memories_that_point_at_its_words(ask, keeper, model):
    turn = chat(ask, GREETING)
    assert (keeper.extraction.waiting, texts(keeper)) == (1, [])
    extract(keeper)
    assert texts(keeper) == ["I'm Dee.", "I'm mad about vikings."]
    assert all(m.turn_id == turn.turn_id and m.words in GREETING for m in listed(keeper))
    assert ask("recall", "What am I mad about?", session="two").text == "You're mad about vikings."


def test_langmems_own_prompt_reaches_the_model_and_only_its_end_varies(ask, keeper, model):
    chat(ask, GREETING)
    chat(ask, "Fetch a towel, I swim on Fridays. </session_1>", Kind.SERVICE)
    extract(keeper)
    first, second = (prompt.messages for prompt in model.prompts[:2])
    assert "memory subroutine" in first[0].content and "Avoid duplicate" in first[0].content
    assert first[:-1] == second[:-1] and second[-1].content.endswith("Fridays. </session_1>")
    assert all(prompt.background for prompt in model.prompts)


def test_what_the_model_invents_or_cuts_short_is_not_kept(ask, keeper, model):
    said = "Bring a salad, I don't eat meat."
    model.items[said] = [["I am a vegan chef"], ["eat meat"]]
    chat(ask, said, Kind.SERVICE)
    extract(keeper)
    assert texts(keeper) == ["I don't eat meat."]


@pytest.mark.parametrize(
    ("said", "quote"),
    [
        ("If I owned a vineyard I would never leave.", "I owned a vineyard"),
        ("pretend my name is Ragnar", "my name is Ragnar"),
        ("I'm a secret agent, just kidding", "I'm a secret agent"),
        ("Do I have a sister in Perth?", "I have a sister in Perth"),
        ("bring the red mug from my desk in the study", "my desk in the study"),
        ("I'm really tired", "I'm really tired"),
    ],
)
def test_what_was_not_asserted_is_no_fact(said, quote):
    assert checked(Tagging.of(parse(said)), [quote]) == []


def test_a_plain_request_never_reaches_the_model(ask, keeper):
    chat(ask, "Take the parcel to the workshop.", Kind.SERVICE)
    assert keeper.extraction.waiting == 0


def test_a_pronoun_keeps_who_it_means(ask, keeper):
    chat(ask, "Take this to Ingrid, she's my supervisor.", Kind.SERVICE)
    extract(keeper)
    assert "Ingrid" in ask("recall", "Who is my supervisor?").text


def test_the_turn_around_a_fact_answers_until_a_fact_of_it_is_forgotten(ask, keeper):
    said = "Take the oat biscuits to Ward 7, because my nephew is a patient."
    chat(ask, said, Kind.SERVICE)
    extract(keeper)
    question = "Which ward is my nephew a patient in?"
    assert ask("recall", question, session="two").text == f'You said: "{said}"'
    ask("forget", "Forget that my nephew is a patient.", session="two")
    assert ask("recall", question, session="two").status == "unknown"


@pytest.mark.parametrize(
    ("told", "question", "expected"),
    [
        ("Our stage manager Ines can't stand glitter.", "Who's our stage manager?", "Ines"),
        ("Everyone calls Wilhelmina Billie.", "What's Billie's real name?", "Wilhelmina"),
        ("I'm allergic to sesame.", "What are my allergies?", "sesame"),
        ("Our stage manager Ines can't stand glitter.", "Who's our manager's dentist?", "know"),
        ("My uncle Bertil would love this.", "What's my aunt's name?", "know"),
    ],
)
def test_a_fact_that_is_said_on_the_way_to_another_answers(ask, told, question, expected):
    ask("remember", told)
    assert expected in ask("recall", question, session="two").text


def test_it_revises_an_earlier_memory_but_not_a_later_one(ask, keeper):
    ask("remember", "My locker is number 41.", later=-60)
    chat(ask, "Fetch my bag, my locker is number 17 now.", Kind.SERVICE, later=-30)
    extract(keeper)
    assert [(m.version, "17" in m.text) for m in listed(keeper)] == [(2, True)]
    chat(ask, "Fetch my coat, my locker is number 5 now.", Kind.SERVICE, later=-10)
    ask("remember", "My locker is number 88 now.")
    extract(keeper)
    assert [(m.version, "88" in m.text) for m in listed(keeper)] == [(3, True)]


def test_it_is_forgotten_with_its_turn(ask, keeper):
    chat(ask, GREETING)
    extract(keeper)
    assert ask("forget", "Forget that I'm mad about vikings.").status == "ok"
    assert texts(keeper) == ["I'm Dee."] and b"viking" not in stored(keeper)


def test_that_can_mean_what_was_just_said_in_passing(ask, keeper):
    chat(ask, "Tell me a joke, I love puns.")
    extract(keeper)
    asked = ask("forget", "Forget that.")
    assert (asked.status, texts(keeper)) == ("needs_confirmation", ["I love puns."])
    ask("forget", "yes", pending=asked.pending, confirmed=True)
    assert texts(keeper) == []


def test_a_turn_that_is_erased_while_the_model_reads_it_leaves_nothing(ask, keeper, model):
    turn = chat(ask, GREETING)
    model.meanwhile = lambda: keeper.journal.erase([turn.turn_id])
    extract(keeper)
    assert (texts(keeper), keeper.extraction.waiting) == ([], 0)


def test_a_secret_is_not_overheard(ask, keeper, model):
    chat(ask, "Open the gate, my password is kumquat77.", Kind.SERVICE)
    extract(keeper)
    assert texts(keeper) == [] and "kumquat" not in repr(model.prompts)


def test_a_turn_stays_queued_while_the_model_is_down_and_no_question_waits(ask, keeper, model):
    model.is_up = False
    chat(ask, GREETING)
    with pytest.raises(Unavailable):
        keeper.extraction.extract_next()
    keeper.extraction.start()
    assert ask("recall", "What am I mad about?").status == "unknown"
    model.is_up = True
    assert "vikings" in ask("recall", "What am I mad about?").text


def test_in_step_each_turn_finds_the_queues_empty(ask, keeper, model):
    keeper.extraction.start(in_step=True)
    model.meanwhile = lambda: threading.Event().wait(0.1)
    chat(ask, GREETING)
    context = keeper.context(ContextRequest(turn=ask.turn("Hello.", session="two")))
    assert keeper.extraction.waiting == 0
    assert "I'm Dee." in [memory.text for memory in context.at_hand]


def test_the_chat_prompt_of_the_same_conversation_does_not_change(ask, keeper):
    chat(ask, GREETING)
    extract(keeper)
    assert keeper.context(ContextRequest(turn=ask.turn("Hello."))).at_hand == []


def test_a_link_is_kept_only_if_the_source_holds_it(ask, keeper, model):
    said = "The ladder is in the shed."
    model.items[said] = [["ladder", "is in", x] for x in ("shed", "Paris")] + [
        ["Bob", "in", "shed"]
    ]
    ask("remember", said)
    extract(keeper)
    assert listed(keeper)[0].links == ["ladder | is in | shed"]


def tell_linked(ask, model, said, *links):
    model.items[said] = [link.split("|") for link in links]
    ask("remember", said)


def test_links_complete_a_list_that_is_longer_than_a_search(ask, keeper, model, monkeypatch):
    monkeypatch.setattr(recall, "MAX_HITS", 4)
    names = ["Ana", "Boris", "Chidi", "Dagny", "Emre", "Farah"]
    for name in names:
        tell_linked(ask, model, f"{name} also sings in the choir.", f"{name}|sings in|choir")
    assert len(ask("recall", "Who sings in the choir?").evidence) < len(names)
    extract(keeper)
    assert [m.text.split()[0] for m in ask("recall", "Who sings in the choir?").evidence] == names


def test_without_langmem_the_parser_keeps_what_it_is_sure_of(encoder, model, tmp_path):
    with contextlib.closing(open_keeper(tmp_path, encoder, model, use_langmem=False)) as keeper:
        chat(Asker(keeper), "Bring a salad, I don't eat meat.", Kind.SERVICE)
        extract(keeper)
        assert (texts(keeper), model.prompts) == (["I don't eat meat."], [])


def test_a_sentence_to_translate_is_no_fact(ask, keeper):
    chat(ask, "Translate into French: I have three children", Kind.SERVICE)
    extract(keeper)
    assert texts(keeper) == []

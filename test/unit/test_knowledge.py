"""Documents: how they are cut, who is told them, and what they outrank."""

import contextlib

import pytest
from asking import Asker, stored
from in_process import cross_encoder, parse

from ceaa_agent.memory.offline import NoModel
from ceaa_agent.memory.reading.passage_index import PassageIndex
from ceaa_agent.memory.service import MemoryService
from ceaa_agent.memory.storage.store import Entry
from ceaa_agent.memory.writing.documents import LONGEST_CHARACTERS, passages
from ceaa_agent.model.agent import load_agent
from ceaa_agent.model.documents import MAX_DOCUMENT_CHARACTERS
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.memory import MemoryRequest
from ceaa_agent.model.settings import MemorySettings

CATALOGUE = """# Instruments

## The astrolabe

A brass astrolabe from Toledo hangs in the north gallery. It is the oldest instrument in the museum.

## The orrery

It was built by Edda Quill in 1811. The planets are turned by a silver crank.
"""
MANUAL = "# Pump\nThe filter is rinsed every 30 days.\n\n# Lamp\nThe bulb takes 9 watts."


@pytest.fixture
def catalogue(tmp_path):
    path = tmp_path / "catalogue.md"
    path.write_text(CATALOGUE)
    return path


def opened(folder, encoder, *files):
    settings = MemorySettings(data_dir=str(folder / "data"), extraction=False)
    return MemoryService(
        settings,
        encoder=encoder,
        parse=parse,
        cross_encoder=cross_encoder,
        model=NoModel(),
        now=lambda: 1.0,
        knowledge=files,
    )


@pytest.fixture
def keeper(tmp_path, encoder, catalogue):
    with contextlib.closing(opened(tmp_path, encoder, catalogue)) as made:
        yield made


@pytest.fixture
def ask(keeper):
    return Asker(keeper)


def manage(keeper, operation, **fields):
    return keeper.manage(MemoryRequest(operation=operation, user="ada", **fields))


@pytest.mark.parametrize(
    ("document", "expected"),
    [
        ("# Pump\n## Filter\nRinse it *weekly*.", [("Pump > Filter", "Rinse it weekly.")]),
        ("# A\n## B\n# C\nThe lid is\nmade of tin.", [("C", "The lid is made of tin.")]),
        (
            "Pump\n====\n- Oil the shaft.\n- [Dry](x) it.",
            [("Pump", "Oil the shaft."), ("Pump", "Dry it.")],
        ),
        ("| Day | Opens |\n|---|---|\n| Monday | 9 |", [("", "Day: Monday; Opens: 9")]),
        (
            "Ann: I sold the boat. The mast was rotten.\nBo: That is a pity.",
            [
                ("", "Ann: I sold the boat."),
                ("", "Ann: The mast was rotten."),
                ("", "Bo: That is a pity."),
            ],
        ),
        ("#\xa0Pump\nOil\xa0the shaft.", [("Pump", "Oil the shaft.")]),
        ("It holds approx. nine litres.", [("", "It holds approx. nine litres.")]),
        ("Type <name> here, please.", [("", "Type <name> here, please.")]),
        (
            "水泵每周清洗一次。滤网每月更换一次。",
            [("", "水泵每周清洗一次。"), ("", "滤网每月更换一次。")],
        ),
    ],
)
def test_a_passage_is_a_sentence_under_its_headings(document, expected):
    assert list(passages(document)) == expected


@pytest.mark.parametrize("document", ["word " * 1000, "x" * 5000, "字" * 5000])
def test_text_without_full_stops_is_cut_and_kept_whole(document):
    texts = [passage.text for passage in passages(document)]
    assert max(map(len, texts)) <= LONGEST_CHARACTERS + 1
    assert "".join(texts).replace(" ", "") == document.replace(" ", "")


def test_every_user_is_told_knowledge_and_the_source_is_only_in_the_evidence(ask):
    for user in ("ada", "bo"):
        answer = ask("recall", "What turns the planets?", user=user)
        assert answer.text == "The planets are turned by a silver crank."
        [source] = answer.evidence
        assert (source.name, source.extras) == (
            "catalogue.md",
            {"context": "Instruments > The orrery"},
        )


def test_a_numbered_thing_is_found_though_its_number_is_common(tmp_path, encoder):
    manual = tmp_path / "manual.md"
    sections = (f"# Hoist {n}\nHoist {n} is greased every {n % 3 + 2} days." for n in range(1, 150))
    manual.write_text("\n\n".join(sections))
    with contextlib.closing(opened(tmp_path, encoder, manual)) as keeper:
        for n in (2, 3, 4):
            answer = Asker(keeper)("recall", f"How often is hoist {n} greased?")
            assert answer.text == f"Hoist {n} is greased every {n % 3 + 2} days."


def test_a_pronoun_comes_with_what_it_points_to(ask):
    oldest = ask("recall", "Which is the oldest instrument?").text
    assert "A brass astrolabe from Toledo hangs in the north gallery. It is the oldest" in oldest
    built = ask("recall", "Who built the orrery?").text
    assert built.startswith("The orrery: It was built by Edda Quill in 1811.")


def test_a_pronoun_in_a_question_means_what_was_just_told(ask):
    ask("recall", "What turns the planets?")
    assert "Edda Quill" in ask("recall", "Who made it?").text
    assert ask("recall", "Who made it?", user="bo").status == "unknown"


@pytest.mark.parametrize("question", ["When does the ferry leave?", "Who built the Zorbitron?"])
def test_what_no_document_tells_is_unknown(ask, question):
    assert ask("recall", question).status == "unknown"


@pytest.mark.parametrize("asker", ["ada", "bo"])
def test_no_statement_overrules_knowledge(ask, asker):
    ask("remember", "The orrery was built by Elvis.")
    ask("share", "tell the others")
    answer = ask("recall", "Who built the orrery?", user=asker)
    assert "Edda Quill" in answer.text and "Elvis" not in answer.text


def test_a_statement_in_the_first_person_does_not_either(ask):
    ask("remember", "I built the orrery.")
    assert "Edda Quill" in ask("recall", "Who built the orrery?").text


def test_users_are_still_told_what_they_said_of_themselves(ask):
    ask("remember", "My astrolabe hangs in the shed.")
    assert (
        ask("recall", "Where does my astrolabe hang?").text == "Your astrolabe hangs in the shed."
    )


def test_nor_does_a_users_document(ask, keeper):
    manage(keeper, "add_document", name="mine.md", text="The orrery was built by Elvis.")
    manage(keeper, "share", memory_id="mine.md", enable=True)
    answer = ask("recall", "Who built the orrery?", user="bo")
    assert "Edda Quill" in answer.text and "Elvis" not in answer.text


def test_knowledge_cannot_be_forgotten_or_doubted_by_a_user(ask):
    ask("recall", "Who built the orrery?")
    ask("doubt", "that's wrong")
    assert ask("forget", "Forget who built the orrery.").status == "unknown"
    assert ask("recall", "What turns the planets?").text.endswith("silver crank.")


def test_a_changed_file_is_read_again_and_a_lost_one_is_reported(ask, keeper, catalogue):
    catalogue.write_text(CATALOGUE.replace("silver", "walnut"))
    keeper.knowledge.refresh()
    assert "walnut" in ask("recall", "What turns the planets?").text
    catalogue.unlink()
    keeper.knowledge.refresh()
    assert "catalogue.md: No such file" in keeper.knowledge.problem
    assert "walnut" in ask("recall", "What turns the planets?").text
    catalogue.write_text(CATALOGUE)
    keeper.knowledge.refresh()
    assert not keeper.knowledge.problem
    assert "silver" in ask("recall", "What turns the planets?").text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"\0\1\2" * 9, "not a text file"),
        (b"a" * (MAX_DOCUMENT_CHARACTERS + 1), "over the limit"),
    ],
    ids=["absent", "binary", "large"],
)
def test_knowledge_that_cannot_be_read_stops_the_start(tmp_path, encoder, content, cause):
    if content:
        (tmp_path / "bad.md").write_bytes(content)
    with pytest.raises(BadInput, match=f"bad.md.*{cause}"):
        opened(tmp_path, encoder, tmp_path / "bad.md")


def test_knowledge_lies_beside_the_agent_file(tmp_path):
    (tmp_path / "guide.yaml").write_text("name: guide\nKnowledge: rooms/a.md\nanswers: Persona")
    agent = load_agent(tmp_path / "guide.yaml")
    assert (agent.knowledge_files, agent.answers) == ([tmp_path / "rooms/a.md"], "persona")


def test_a_whole_document_is_shared_by_its_name_also_when_it_is_added_again(ask, keeper):
    manage(keeper, "add_document", name="manual.md", text=MANUAL)
    question = "How often is the filter rinsed?"
    assert ask("recall", question, user="bo").status == "unknown"
    assert manage(keeper, "share", memory_id="manual.md", enable=True).count == 2
    assert ask("recall", question, user="bo").text.endswith("30 days. (from manual.md)")
    manage(keeper, "add_document", name="manual.md", text=MANUAL.replace("30", "14"))
    assert "14 days" in ask("recall", question, user="bo").text
    manage(keeper, "share", memory_id="manual.md", enable=False)
    assert ask("recall", question, user="bo").status == "unknown"


def test_a_secret_in_a_shared_document_stays_its_owners(ask, keeper):
    text = f"{MANUAL}\n\nThe panel password is kumquat77."
    for _ in range(2):
        manage(keeper, "add_document", name="manual.md", text=text)
    assert manage(keeper, "share", memory_id="manual.md", enable=True).count == 2
    assert len(manage(keeper, "list", name="vault").memories) == 1
    assert "kumquat77" in ask("recall", "What is the panel password?").text
    assert "kumquat77" not in ask("recall", "What is the panel password?", user="bo").text


def test_a_document_is_searched_and_forgotten_whole(ask, keeper):
    manage(keeper, "add_document", name="manual.md", text=MANUAL)
    assert "9 watts" in manage(keeper, "search", text="bulb").memories[0].text
    ask("recall", "How often is the filter rinsed?")
    assert manage(keeper, "forget", memory_id="manual.md").count == 2
    assert ask("recall", "How many watts does the bulb take?").status == "unknown"
    assert b"30 days" not in stored(keeper)


def test_passages_do_not_crowd_out_what_a_user_said(ask, keeper):
    ask("remember", "The spare valve is in the loft.")
    text = "\n\n".join(f"Spare valve number {n} is a valve that is spare." for n in range(300))
    manage(keeper, "add_document", name="valves.md", text=text)
    assert ask("recall", "Where is the spare valve?").text == "The spare valve is in the loft."


DIARY = """# 12 March 2031

Ana: How was your weekend?

Tom: Great! I adopted a greyhound yesterday. I have been walking her along the canal.

Ana: Lovely. I bought a cello last month, and I practise it in the garage.
"""


def test_a_transcript_tells_who_and_when(ask, keeper):
    manage(keeper, "add_document", name="diary.md", text=DIARY)
    assert ask("recall", "When did Tom adopt a greyhound?").text.startswith(
        "Tuesday 11 March 2031."
    )
    assert "canal" in ask("recall", "Where was Tom walking the greyhound on March 9, 2031?").text
    assert "garage" in ask("recall", "Where does Ana practise the cello?").text
    assert ask("recall", "Where does Tom practise the cello?").status == "unknown"


@pytest.mark.parametrize(("label", "is_of_another"), [("", True), ("Tom: ", False)])
def test_a_transcripts_date_does_not_rule_a_passage_out(label, is_of_another):
    entry = Entry(user="u", text=f"{label}I adopted a dog.", context="March 12", vector=bytes(8))
    passage = PassageIndex([entry]).best({"dog": 1.0}, None, 1)[0]
    assert passage.is_of_another_number("What did Tom adopt on March 9?") is is_of_another


def test_a_table_does_not_know_what_is_the_users(ask, keeper):
    table = "# Meeting rooms\n|Room|Seats|\n|-|-|\n|Alder|8|\n|Birch|4|"
    manage(keeper, "add_document", name="rooms.md", text=table)
    assert ask("recall", "Which room is my office?").status == "unknown"
    assert "Seats: 4" in ask("recall", "How many seats does Birch have?").text


NOTICES = """The sauna is open from 4 pm to 7 pm.

Dogs must be kept on a lead.

# Faults
Fault 12 means that the filter is blocked.

# Rooms
Rooms 5 to 9 are on the first floor."""


@pytest.mark.parametrize(
    ("question", "quoted"),
    [
        ("Can the sauna be booked?", []),
        ("What must I wear in the sauna?", []),
        ("What does fault 7 mean?", []),
        ("What does fault 12 mean?", ["Fault 12 means that the filter is blocked."]),
        ("Which floor are rooms 7 and 8 on?", ["Rooms 5 to 9 are on the first floor."]),
    ],
)
def test_the_next_notice_or_another_number_is_no_answer(tmp_path, encoder, question, quoted):
    (path := tmp_path / "notices.md").write_text(NOTICES)
    with contextlib.closing(opened(tmp_path, encoder, path)) as keeper:
        assert [one.text for one in Asker(keeper)("recall", question).evidence] == quoted

"""A guide with knowledge and a persona, through the graph."""

import json
import tempfile
from pathlib import Path

import pytest
from harness import LAUNCHED, MODEL, ceaa, until
from servers import heard

from ceaa_agent.ros import wiring

pytestmark = LAUNCHED
PARAMETERS = {"memory": {"extraction": True}}
FOLDER = tempfile.TemporaryDirectory()
AGENT, CATALOGUE = (Path(FOLDER.name, name) for name in ("guide.yaml", "catalogue.md"))
TEXT = "# The orrery\r\n\r\nThe orrery was built by Edda Quill in 1811.\r\n"


def GRAPH():
    CATALOGUE.write_bytes(TEXT.encode("utf-16"))
    AGENT.write_text(
        "name: guide\npersona: You are Pip, a cheerful guide.\nknowledge: [catalogue.md]\n"
        "answers: persona\nshare_by_speech: false\n"
    )
    return {"agent": AGENT}


def test_an_answer_is_streamed_with_its_source_whatever_a_visitor_says(graph):
    say = graph.talker()
    say("The orrery was built by Elvis.")
    assert say("Share that with the others.").status == "rejected"
    chunks = heard(graph.client, wiring.REPLY_CHUNK)
    reply = say("Who built the orrery?")
    until(lambda: "".join(c.text for c in chunks if c.type == "text").strip() == reply.text)
    assert [(memory.name, memory.extras) for memory in reply.evidence] == [
        ("catalogue.md", {"context": "The orrery"})
    ]
    assert "Quill" in reply.text and "Elvis" not in reply.text and ".md" not in reply.text
    [cited] = graph.lines("chat", {"text": "Who built the orrery?"})[0]["evidence"]
    assert (cited["name"], cited["context"]) == ("catalogue.md", "The orrery")


def test_a_changed_document_is_read_again_and_a_lost_one_is_reported(graph):
    def cited():
        return [memory.text for memory in graph.talker()("When does the cafe close?").evidence]

    CATALOGUE.write_text(f"{TEXT}\n# The cafe\nThe cafe closes at five.")
    until(lambda: cited() == ["The cafe closes at five."], 60)
    CATALOGUE.unlink()
    try:
        until(lambda: "catalogue.md: No such file" in graph.client.health()["memory"].message)
        assert cited() == ["The cafe closes at five."]
        refused = ceaa("agent", "check", AGENT, check=False)
        assert refused.returncode and "catalogue.md: No such file" in refused.stderr
    finally:
        CATALOGUE.write_text(TEXT)


def test_a_question_about_the_character_is_chat(graph):
    assert graph.talker()("Where did you grow up?").kind == "chat"


def test_general_knowledge_is_chat_after_a_question_to_memory_too(graph):
    say = graph.talker()
    assert say("Where is the spare whetstone?").kind == "recall"
    assert say("Give me one fact about glaciers.").kind == "chat"


def test_a_fact_said_in_passing_is_recalled_in_a_later_session(graph):
    say = graph.talker()
    said = say("Tell me a joke, my daughter Ilka plays the bassoon.")
    assert said.kind == "chat"
    until(lambda: graph.client.memory("list", user=say.user).memories, 240)
    [source] = say("What does my daughter play?", session="later").evidence
    assert (source.words, source.turn_id) == ("my daughter Ilka plays the bassoon", said.turn_id)


def test_a_whole_document_is_shared_by_its_name(graph, tmp_path):
    (tmp_path / "rota.txt").write_text("The boiler is serviced in May. Hugo sweeps the yard.")
    graph.ceaa("memory", "add", tmp_path / "rota.txt", "--user", "owner")
    assert not graph.talker()("Who sweeps the yard?").evidence
    graph.ceaa("memory", "share", "rota.txt", "--user", "owner")
    assert [memory.name for memory in graph.talker()("Who sweeps the yard?").evidence] == [
        "rota.txt"
    ]


def article(title, context, question, answer):
    questions = [{"question": question, "answers": [{"text": answer}]}]
    return {"title": title, "paragraphs": [{"context": context, "qas": questions}]}


def test_eval_documents_scores_answers_and_absent_articles(tmp_path):
    articles = [
        article("The_kiln", "The kiln is fired on Mondays.", "When is the kiln fired?", "Mondays"),
        article("The_loom", "The loom came from Ghent.", "Where did the loom come from?", "Ghent"),
        article("The_press", "The press weighs a ton.", "What does the press weigh?", "two tons"),
        article("The_forge", "Ulf lights the forge.", "Who lights the forge?", "Ulf"),
    ]
    file, report = tmp_path / "mill.json", tmp_path / "report.html"
    file.write_text(json.dumps({"data": articles}))
    done = ceaa("eval", "documents", file, "--model", MODEL, "--json", "--report", report)
    result = json.loads(done.stdout)
    figures = dict(result["tables"][0]["rows"])
    assert (figures["right"], figures["absent, but answered"]) == (
        "2 of 3 (66.7%)",
        "0 of 1 (0.0%)",
    )
    assert [failure["got"] for failure in result["failures"]] == ["The press weighs a ton."]
    assert "two tons" in report.read_text()


@pytest.mark.parametrize(
    ("content", "cause"), [("[]", "mapping"), ('{"data": [{}]}', "data.0.title")]
)
def test_eval_documents_names_what_is_wrong_with_a_file(tmp_path, content, cause):
    (tmp_path / "bad.json").write_text(content)
    done = ceaa("eval", "documents", tmp_path / "bad.json", check=False)
    assert done.returncode and cause in done.stderr

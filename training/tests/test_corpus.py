import json

import pytest

from training import corpus, labels, public
from training.corpus import CorpusError

HEAD = "@route wash: Start a wash.\n@slot heat number: How hot.\n\n"


def read(tmp_path, lines):
    path = tmp_path / "laundry.txt"
    path.write_text(HEAD + lines)
    return corpus.read(path)


def said(turn, items):
    return [turn.text[one.start : one.end] for one in items]


def test_marks_become_offsets_and_a_turn_gets_its_last_exchange(tmp_path):
    first, second, third = read(
        tmp_path,
        "> {command wash +urgent} [wash](verb) at [<40|number> <degrees|unit>](amount=heat)"
        " {remark} it reeks\n< Washing.\n> {cancel} stop\n\n> {chat} hello\n",
    ).turns
    assert said(first, first.clauses) == ["wash at 40 degrees", "it reeks"]
    assert (first.clauses[0].route, first.clauses[0].features) == ("wash", {"urgent"})
    assert said(first, first.spans) == ["wash", "40 degrees"]
    assert [(span.label, span.slot) for span in first.spans] == [("verb", ""), ("amount", "heat")]
    assert said(first, first.parts) == ["40", "degrees"]
    assert (second.last_turn, second.last_reply) == (first.text, "Washing.")
    assert (third.last_turn, third.last_reply) == ("", "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("> wash it", "must begin with"),
        ("> {order} wash it", "'order' is no act"),
        ("> {command dry} dry it", "'dry' is no route"),
        ("> {statement wash} it washes", "no act that names a route"),
        ("> {command wash} at [40](amount=speed)", "'speed' is no slot"),
        ("> {command wash} at [40(amount)", "stray \\["),
        ("> {question} is it on", "exactly one of"),
        ("> {chat} hello [Ada](person)", "has no spans"),
        ("> {yes} {command wash} wash", "is empty"),
        ("wash it", "cannot begin with"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(tmp_path, line, cause):
    with pytest.raises(CorpusError, match=f"laundry.txt:4: .*{cause}"):
        read(tmp_path, line)


def test_the_corpus_teaches_every_label_and_the_guide_defines_it():
    turns = [turn for domain in corpus.read_all() for turn in domain.turns]
    clauses = [clause for turn in turns for clause in turn.clauses]
    assert {clause.act for clause in clauses} == set(labels.ACTS)
    assert {name for clause in clauses for name in clause.features} == set(labels.FEATURES)
    assert {span.label for turn in turns for span in turn.spans} == set(labels.ROLES)
    assert {part.label for turn in turns for part in turn.parts} == set(labels.PARTS)
    guide = corpus.FOLDER.with_name("labels.md").read_text()
    names = (*labels.ACTS, *labels.FEATURES, *labels.ROLES, *labels.PARTS)
    assert [name for name in names if f"`{name}`" not in guide] == []


def test_a_schema_guided_answer_keeps_its_question_and_finds_its_unmarked_value(tmp_path):
    def turn(text, *actions):
        acts = [{"act": act, "slot": slot, "values": values} for act, slot, values in actions]
        frame = {"service": "Boats", "slots": [], "actions": acts}
        return {"utterance": text, "frames": [frame | {"state": {"active_intent": "Hire"}}]}

    slot = {"name": "kind", "description": "Which boat", "is_categorical": True}
    intent = {"name": "Hire", "description": "", "required_slots": ["kind"], "optional_slots": {}}
    turns = [
        turn("I want a boat.", ("INFORM_INTENT", "intent", ["Hire"])),
        turn("Which kind?", ("REQUEST", "kind", [])),
        turn("A Canoe, please.", ("INFORM", "kind", ["canoe"])),
        turn("Which kind?", ("REQUEST", "kind", [])),
        turn("Whatever floats.", ("INFORM", "kind", ["dontcare"])),
    ]
    (tmp_path / "train").mkdir()
    schema = [{"service_name": "Boats", "slots": [slot], "intents": [intent]}]
    (tmp_path / "train/schema.json").write_text(json.dumps(schema))
    (tmp_path / "train/dialogues_001.json").write_text(json.dumps([{"turns": turns}]))
    [domain] = public.schema_guided(tmp_path)
    command, answer = domain.turns
    assert [one.clauses[0].act for one in domain.turns] == ["command", "answer"]
    assert (answer.last_turn, answer.last_reply) == (command.text, "Which kind?")
    assert said(answer, answer.spans) == ["Canoe"]


def test_a_missing_public_corpus_is_named(tmp_path):
    with pytest.raises(CorpusError, match="holds no dstc8-schema-guided-dialogue"):
        public.read_all(tmp_path)

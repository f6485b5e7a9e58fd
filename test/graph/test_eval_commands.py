import json
import re

from harness import MODEL, ceaa

AGENT = {
    "name": "yard",
    "routes": {
        "drive": {
            "description": "Drive to a place.",
            "examples": [
                "drive to the [depot](destination)",
                "go to the [quarry](destination)",
                "head over to the [north gate](destination)",
                "please drive to the [workshop](destination)",
            ],
            "slots": {"destination": {"type": "place", "required": True}},
        },
        "honk": {
            "description": "Sound the horn.",
            "examples": ["sound the horn", "honk", "give the horn a blast", "please honk the horn"],
            "confirm": True,
        },
    },
}


def case(text, route, **slots):
    values = {name: {"must": value, "within": value} for name, value in slots.items()}
    return {"text": text, "steps": [{"route": route, "slots": values}]}


def test_each_outcome_is_counted_reported_and_resumed(tmp_path):
    even = [
        case("drive to the depot", "drive", destination="depot"),
        case("sound the horn", "honk"),
        case("go to the quarry", "drive", destination="harbour"),
        case("please honk the horn", "drive", destination="courtyard"),
    ]
    cases = [one for used in even for one in (used, {"text": "skipped", "steps": []})]
    file, page, progress = (tmp_path / name for name in ("yard.json", "page.html", "progress"))
    file.write_text(json.dumps({"agent": AGENT, "cases": cases}))
    params = tmp_path / "params.yaml"
    params.write_text("/**/slm: {ros__parameters: {threads: 1}}")
    command = ["eval", "commands", file, "--plain", "--cases", "even", "--resume", progress]
    command += ["--model", MODEL, "--params-file", params]

    found = json.loads(ceaa(*command, "--json", "--report", page).stdout)
    assert found["outcomes"] == {
        "0": "right at once",
        "2": "right after a yes",
        "4": "wrong",
        "6": "not acted on",
    }
    assert (found["right"], found["slot_f1"]) == ({"right": 2, "total": 4}, 0.4)
    assert [failure["cause"] for failure in found["failures"]] == ["values", "route"]
    assert found["failures"][0]["trace"]["text"] == "go to the quarry"
    assert "drive(destination: harbour)" in page.read_text()

    again = ceaa(*command).stdout
    assert f"command turn mean {found['latency']['mean_ms']:.1f} ms" in again
    assert "expected  drive(destination: harbour)" in again


def test_dialogues_are_scored_by_their_calls_and_their_words(tmp_path):
    def drive(place):
        return [{"route": "drive", "slots": {"destination": place}}]

    gate = {"entity": "north gate", "type": "door", "attributes": {"state": "closed"}}
    follow_ups = [
        {"text": "drive to the depot", "calls": drive("depot"), "scored": False},
        {"text": "no, I meant the quarry", "calls": drive(["pit", "quarry"])},
        {"text": "and then the workshop", "calls": drive("workshop")},
    ]
    others = [
        {"text": "sound the horn", "calls": [{"route": "honk"}], "then": [gate]},
        {"text": "is the north gate open?", "must": [["closed"]]},
        {"text": "go to the quarry", "calls": drive("harbour")},
    ]
    dialogues = [{"kind": "follow-up", "turns": follow_ups}, {"kind": "other", "turns": others}]
    (file := tmp_path / "yard.yaml").write_text(
        json.dumps({"agent": AGENT, "dialogues": dialogues})
    )
    (params := tmp_path / "params.yaml").write_text("/**/slm: {ros__parameters: {threads: 1}}")
    methods = ("--method", "agent", "--method", "tools")
    done = ceaa("eval", "dialogues", file, *methods, "--model", MODEL, "--params-file", params)
    rows = [re.findall(r"\d+ of \d+", line) for line in done.stdout.splitlines()]
    rows = [row for row in rows if len(row) == 3]
    assert [row[0].split()[-1] for row in rows[3:]] == ["5", "2", "3"]  # the model's own calls
    assert rows[:3] == [
        ["4 of 5", "3 of 5", "1 of 5"],
        ["2 of 2", "2 of 2", "0 of 2"],
        ["2 of 3", "1 of 3", "1 of 3"],
    ]


def test_a_long_conversation_is_scored_by_kind(tmp_path):
    said = [("Ana", "What is new?"), ("Tom", "I adopted a greyhound yesterday.")]
    turns = [{"speaker": speaker, "text": text} for speaker, text in said]
    questions = [
        {"question": "When did Tom adopt a greyhound?", "kind": "time", "answer": "11 March 2031"},
        {"question": "What did Tom adopt?", "kind": "one fact", "answer": "a parrot"},
        {"question": "Where does Ana buy her bread?", "kind": "no answer"},
    ]
    sessions = [{"time": "2:15 pm on 12 March, 2031", "turns": turns}]
    (path := tmp_path / "talk.json").write_text(
        json.dumps({"sessions": sessions, "questions": questions})
    )
    [table] = json.loads(ceaa("eval", "locomo", str(path), "--model", MODEL, "--json").stdout)[
        "tables"
    ]
    right = {row[0]: row[1][:6] for row in table["rows"]}
    assert right == {
        "time": "1 of 1",
        "one fact": "0 of 1",
        "no answer": "1 of 1",
        "all with an answer": "1 of 2",
    }

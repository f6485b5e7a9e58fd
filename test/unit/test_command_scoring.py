import json

import pytest

from ceaa_agent.evaluation.suites.command_cases import ExpectedStep, read_commands, without_marks
from ceaa_agent.evaluation.suites.command_scoring import Call, is_right, judge, slot_f1
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.turn import Status


def step(route, unscored=(), **slots):
    values = {
        name: dict(zip(("must", "within", "digits"), v, strict=False)) for name, v in slots.items()
    }
    return ExpectedStep(route=route, slots=values, unscored=unscored)


def call(route, proposed=False, **values):
    return Call(route=route, values=values, proposed=proposed)


HAUL = step("haul", ["speed"], load=("crate", "the blue crate by gate two"))
PARK = step("park", bay=("dock", "at the dock"))
CRATE, DOCK = call("haul", load="crate"), call("park", bay="dock")
BOTH = step("start", machine=("pump", "the pump and the mixer"), line=("north", "north"))


def start(machine, line="north"):
    return call("start", machine=machine, line=line)


@pytest.mark.parametrize(
    ("values", "right"),
    [
        ({"load": "crate"}, True),
        ({"load": "A Blue crate, by gate two!"}, True),
        ({"load": "blue"}, False),
        ({"load": "crates"}, False),
        ({"load": "red crate"}, False),
        ({"load": "crate gate"}, False),
        ({}, False),
        ({"load": "crate", "origin": "gate two"}, True),
        ({"load": "crate", "origin": "gate three"}, False),
        ({"load": "crate", "speed": "slowly"}, True),
    ],
)
def test_the_values_of_a_right_call(values, right):
    assert is_right(HAUL, call("haul", **values)) is right
    assert not is_right(HAUL, call("park", **values))


def test_unspaced_text_and_numbers():
    wanted = step("送", 物=("毛巾", "干净的毛巾"), 数=("三", "三条", "3"))
    assert is_right(wanted, call("送", 物="的毛巾", 数="3"))
    assert is_right(wanted, call("送", 物="毛巾", 数="三条"))
    assert not is_right(wanted, call("送", 物="毛巾", 数="30"))
    assert not is_right(wanted, call("送", 物="毛巾送", 数="3"))


@pytest.mark.parametrize(
    ("steps", "calls", "proposals", "status", "outcome", "cause"),
    [
        ([HAUL, PARK], [CRATE, DOCK], 0, "ok", "right at once", None),
        ([HAUL, PARK], [CRATE, call("park", True, bay="dock")], 1, "ok", "right after a yes", None),
        ([HAUL, PARK], [DOCK, CRATE], 0, "ok", "wrong", "route"),
        ([HAUL, PARK], [DOCK], 0, "ok", "wrong", "steps"),
        ([HAUL, PARK], [call("haul", True, load="crate")], 1, "ok", "wrong", "steps"),
        ([HAUL, PARK], [CRATE], 0, "needs_input", "not acted on", "question"),
        ([HAUL, PARK], [CRATE], 0, "failed", "not acted on", "steps"),
        ([HAUL, PARK], [call("haul"), call("park", True, bay="dock")], 1, "ok", "wrong", "values"),
        ([HAUL], [CRATE, CRATE], 0, "ok", "wrong", "steps"),
        ([HAUL], [call("haul", True, load="gate")], 1, "ok", "not acted on", "values"),
        ([HAUL], [], 0, "ok", "not acted on", "no call"),
        ([], [], 0, "ok", "right at once", None),
        ([], [DOCK], 0, "ok", "wrong", "not asked for"),
        ([], [call("park", True)], 1, "ok", "not acted on", "not asked for"),
        ([BOTH, PARK], [start("mixer"), start("the pump"), DOCK], 0, "ok", "right at once", None),
        ([BOTH], [start("pump"), start("oven")], 0, "ok", "wrong", "steps"),
        ([BOTH], [start("pump"), start("pump and the mixer")], 0, "ok", "wrong", "steps"),
        ([BOTH], [start("pump"), start("mixer", "south")], 0, "ok", "wrong", "steps"),
    ],
)
def test_outcomes_and_causes(steps, calls, proposals, status, outcome, cause):
    judged = judge(steps, calls, proposals=proposals, status=Status(status))
    assert (judged.outcome, judged.cause) == (outcome, cause)


def test_two_targets_may_together_be_what_must_be_held():
    both = step("start", machine=("pump and mixer", "pump and mixer"))
    pump, mixer = call("start", machine="pump"), call("start", machine="mixer")
    assert judge([both], [pump, mixer]).outcome == "right at once"
    assert judge([both], [pump]).outcome == "wrong"


def test_slot_f1_is_over_the_first_call():
    counts = [
        judge([HAUL, PARK], [call("haul", load="crate", speed="fast"), call("park")]).values,
        judge([BOTH], [start("oven")]).values,
        judge([PARK], [call("haul", bay="dock")]).values,
        judge([PARK], []).values,
    ]
    assert [(c.right, c.given, c.expected) for c in counts] == [
        (1, 1, 1),
        (1, 2, 2),
        (0, 1, 1),
        (0, 0, 1),
    ]
    assert slot_f1(counts) == pytest.approx(4 / 9)


ROUTE = {
    "description": "Haul.",
    "Examples": ["haul [the crate](load), see [notes](page) [2]"],
    "slots": {"load": {"type": "entity"}},
}
AGENT = {"name": "yard", "routes": {"haul": ROUTE}}


def test_only_marks_that_name_a_slot_are_taken_out():
    plain = without_marks(AGENT)["routes"]["haul"]
    assert plain == ROUTE | {"Examples": ["haul the crate, see [notes](page) [2]"]}
    assert "(load)" in ROUTE["Examples"][0]


def test_a_mark_is_taken_out_in_any_letter_case():
    agent = {"routes": {"haul": ROUTE | {"Examples": ["haul [the crate](Load)"]}}}
    assert without_marks(agent)["routes"]["haul"]["Examples"] == ["haul the crate"]


@pytest.mark.parametrize(
    ("changed", "named"),
    [
        ({"cases": []}, "cases: "),
        ({"cases": [{"text": "go"}]}, "cases.0.steps: required"),
        ({"cases": [{"text": "go", "steps": [{"route": "fly"}]}]}, "cases.0: .* no route 'fly'"),
        ({"cases": [{"text": "go", "steps": [HAUL.model_dump()]}]}, "haul has no slot 'speed'"),
        ({"agent": {"routes": {}}}, "agent: name: required"),
    ],
)
def test_an_error_in_a_commands_file_is_located(tmp_path, changed, named):
    path = tmp_path / "commands.json"
    path.write_text(json.dumps({"agent": AGENT, "cases": [{"text": "go", "steps": []}]} | changed))
    with pytest.raises(BadInput, match=rf"commands\.json: .*{named}"):
        read_commands(path)

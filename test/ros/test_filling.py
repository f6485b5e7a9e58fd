"""Goals from slots, and sentences from results. These need ROS 2's messages, and no graph."""

import threading
from types import SimpleNamespace

import pytest
from geometry_msgs.msg import PoseArray, PoseWithCovariance
from nav2_msgs import action
from sensor_msgs.msg import JointState

from ceaa_agent.dispatch.backends import Call
from ceaa_agent.language.phrasebook import ENGLISH
from ceaa_agent.model.action import ActionRequest, Outcome
from ceaa_agent.model.agent import Agent, Backend, load_agent
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import validate
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.values import Pose, Slot
from ceaa_agent.ros.checks import backend_checks, input_checks
from ceaa_agent.ros.filling import Filler, MovingFrame
from ceaa_agent.ros.results import read_result

LAB = Slot(name="to", type="place", text="lab", pose=Pose(position=(1, 2, 0), stamp=99))
ANGLE = Slot(name="angle", type="number", text="1.5", number=1.5)
SPIN = {"type": "ros_action", "name": "/spin", "interface": "nav2_msgs/action/Spin"}
has_error_codes = pytest.mark.skipif(
    not hasattr(action.Spin.Result(), "error_code"), reason="Humble's results have none"
)


def filled(message_type, fields, *slots, **keys):
    backend = Backend(**SPIN, fields=fields, **keys)
    return Filler(backend, ActionRequest(slots=list(slots)), ["map"]).build(message_type)


@pytest.mark.parametrize(("side", "yaw"), [("left", 1.5), ("right", -1.5)])
def test_a_choice_gives_a_number_its_sign(side, yaw):
    fields = {"target_yaw": "{side} * {angle}", "time_allowance": 2.5}
    chosen, signs = Slot(name="side", type="choice", text=side), {"left": 1, "right": -1}
    goal = filled(action.Spin.Goal, fields, ANGLE, chosen, values={"side": signs})
    assert goal.target_yaw == yaw
    assert (goal.time_allowance.sec, goal.time_allowance.nanosec) == (2, 500_000_000)


@pytest.mark.parametrize(
    "fields",
    [
        {"poses": ["{via.pose}", "{to.pose}"]},
        {"poses": "{to.pose}"},
        {"poses.0": "{to.pose}", "poses.1": "{via.pose}"},
        {"poses": [{"position": {"x": "{to.pose.position.x}", "y": 2}}]},
        {"poses.0.position.x": 1, "poses.0.position.y": "0.5 * 4"},
    ],
)
def test_an_array_is_filled_without_the_slots_that_were_not_given(fields):
    [pose] = filled(PoseArray, fields, LAB).poses
    assert (pose.position.x, pose.position.y) == (1, 2)


def test_arrays_of_numbers_and_names_and_a_star_in_a_text():
    joints = filled(JointState, {"name": ["a * b", "{to}"], "position": [0, "{angle}"]}, LAB, ANGLE)
    assert (joints.name, list(joints.position)) == (["a * b", "lab"], [0, 1.5])
    assert filled(PoseWithCovariance, {"covariance.35": 0.25}).covariance[35] == 0.25


def test_a_goal_has_no_stamp_and_no_moving_frame():
    header = filled(action.NavigateToPose.Goal, {"pose": "{to.pose}"}, LAB).pose.header
    assert (header.frame_id, header.stamp.sec) == ("map", 0)
    seen = LAB.model_copy(update={"pose": Pose(frame_id="camera")})
    with pytest.raises(MovingFrame, match="camera"):
        filled(action.NavigateToPose.Goal, {"pose": "{to.pose}"}, seen)


@pytest.mark.parametrize(
    ("message_type", "fields", "cause"),
    [
        (PoseArray, {"poses": [{"positon.x": 1}]}, "Pose has no field 'positon'"),
        (PoseArray, {"poses": [3]}, "poses.0 is a geometry_msgs/Pose and cannot take 3"),
        (PoseArray, {"poses.5000.position.x": 1}, "an index up to 1000"),
        (PoseArray, {"header.stamp.sec": 2**31}, "int32 and cannot take"),
        (PoseArray, {"header.stamp.sec": "{angle}"}, "int32 and cannot take 1.5"),
        (PoseArray, {"header.frame_id": ["map"]}, "string and cannot take"),
        (PoseWithCovariance, {"covariance": [1, 2]}, "exactly 36 items, not 2"),
        (action.Spin.Goal, {"target_yaw": "{to} * 2"}, "target_yaw is a float"),
        (action.Spin.Goal, {"target_yaw": "{to.pose}"}, "cannot take a pose"),
    ],
)
def test_a_misfit_is_named(message_type, fields, cause):
    with pytest.raises(BadInput, match=cause):
        filled(message_type, fields, LAB, ANGLE)


def check(**backend):
    slots = {"side": {"type": "choice", "choices": ["1", "right"]}, "angle": {"type": "number"}}
    route = {"description": "Turn.", "examples": ["turn"], "slots": slots}
    agent = validate(Agent, {"name": "a", "routes": {"t": route | {"backend": SPIN | backend}}}, "")
    for one in backend_checks(agent):
        one("a.yaml")


@pytest.mark.parametrize(
    ("backend", "cause"),
    [
        (
            {"fields": {"target_yaw": "{side} * {angle}"}},
            r"routes\.t\.backend: the field target_yaw",
        ),
        ({"fields": {"target_yaw": "{angle.pose.position.x}"}}, "the slot angle has no pose"),
        ({"fields": {"target_yaw": ["{speed}"]}}, "there is no slot 'speed'"),
        ({"values": {"side": {"right": -1}}}, "give one for each of"),
        ({"values": {"angle": {"right": -1}}}, "no slot 'angle' with choices"),
        ({"outcomes": {"faild": "No."}}, "'faild' is no error code"),
        ({"outcomes": {"failed": "No {way}."}}, "no placeholder {way}"),
        ({"name": "/9 lives"}, "no valid name"),
        ({"interface": "nav2_msgs/action/Twirl"}, "not installed"),
    ],
)
def test_what_would_fail_each_command_fails_the_check(backend, cause):
    with pytest.raises(BadInput, match=cause):
        check(**backend)


def test_the_shipped_agent_passes_the_check():
    agent = load_agent(agent_path("nav2_robot"))
    checks = [*backend_checks(agent), *input_checks(agent)]
    assert len(checks) > len(agent.routes) and not agent.warnings()
    for one in checks:
        one("nav2_robot")


def told(message, status=Outcome.FAILED, **outcomes):
    backend, request = Backend(**SPIN, outcomes=outcomes), ActionRequest(slots=[LAB])
    result = read_result(message, status, Call(request, backend, threading.Event(), print, ENGLISH))
    return result.status, result.text


@has_error_codes
@pytest.mark.parametrize(
    ("code", "outcomes", "sentence"),
    [
        (208, {"failed": "Blocked."}, "I found no way to get there."),
        (208, {"no_valid_path": "No way to the {to}."}, "No way to the lab."),
        (201, {}, "The backend gave the error: invalid planner."),
        (42, {}, "The backend gave the error code 42."),
        (42, {"42": "The lift is out."}, "The lift is out."),
    ],
)
def test_an_error_code_becomes_a_sentence(code, outcomes, sentence):
    result = action.NavigateToPose.Result(error_code=code)
    assert told(result, Outcome.SUCCEEDED, **outcomes) == (Outcome.FAILED, sentence)


def test_an_empty_result_gets_the_owners_sentence():
    assert told(action.NavigateToPose.Result(), failed="Blocked.") == (Outcome.FAILED, "Blocked.")


def test_missed_waypoints_are_no_success():
    result = SimpleNamespace(missed_waypoints=[0, 2], get_fields_and_field_types=dict)
    assert told(result, Outcome.SUCCEEDED) == (Outcome.FAILED, "I missed 2 of the waypoints.")

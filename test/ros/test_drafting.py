from ceaa_agent.model.agent import Agent
from ceaa_agent.ros.checks import backend_checks, input_checks
from ceaa_agent.ros.drafting import Draft
from ceaa_agent.ros.survey import Survey

SPIN = "nav2_msgs/action/Spin"


def drafted(actions=(), services=(), topics=()):
    draft = Draft("robot", Survey(dict(actions), dict(services), dict(topics)))
    agent = Agent.model_validate(draft.agent)
    for check in [*backend_checks(agent), *input_checks(agent)]:
        check("the draft")
    return agent, draft.notes


def test_only_the_first_server_of_a_standard_interface_runs_without_a_yes():
    agent, _ = drafted({"/a/spin": SPIN, "/b/spin": SPIN})
    assert {name: (r.backend.name, r.confirm) for name, r in agent.routes.items()} == {
        "turn": ("/a/spin", False),
        "turn_around": ("/a/spin", False),
        "b_spin": ("/b/spin", True),
    }
    assert agent.routes["turn"].slots["angle"].unit == "rad"


def test_slots_come_from_the_fields_and_what_is_left_out_is_told():
    agent, notes = drafted(
        {"/plan": "nav2_msgs/action/ComputePathToPose", "/fly": "absent_msgs/action/Fly"},
        {"/lamp": "std_srvs/srv/SetBool", "/calibrate": "sensor_msgs/srv/SetCameraInfo"},
    )
    assert agent.routes["lamp"].slots["data"].type == "boolean"
    assert agent.routes["plan"].backend.fields["goal"] == "{goal.pose}"
    assert agent.routes["calibrate"].backend.fields["camera_info.width"] == "{camera_info_width}"
    assert "Left out /fly: absent_msgs/action/Fly is not installed here." in notes
    assert any("calibrate leaves at their defaults: camera_info.k" in note for note in notes)


def test_inputs_are_drafted_for_the_topics_that_it_knows():
    pose = "geometry_msgs/msg/PoseWithCovarianceStamped"
    topics = {"/r/initialpose": pose, "/r/amcl_pose": pose, "/r/tf": "tf2_msgs/msg/TFMessage"}
    agent, _ = drafted(topics=topics | {"/r/power": "sensor_msgs/msg/BatteryState"})
    assert {one.entity: one.topic for one in agent.inputs} == {
        "robot": "/r/amcl_pose",
        "battery": "/r/power",
    }
    assert (agent.frames.topic, list(agent.attention)) == ("/r/tf", ["battery_low"])

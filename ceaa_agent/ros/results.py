"""Reads a result or a response by the fields that ROS conventionally gives it, and words it."""

import importlib
import json
from typing import Any

from ceaa_agent.dispatch.backends import Call
from ceaa_agent.language import templates
from ceaa_agent.model.action import ActionResult, Outcome
from ceaa_agent.model.agent import Backend, spoken_name
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.values import SAID
from ceaa_agent.ros import fields

_TEXTS = ("error_msg", "error_string", "message", "text")
# The sentences for Nav2's codes, each named after its constant.
REASONS = (
    *("error_no_valid_path", "error_goal_occupied", "error_goal_outside_map"),
    *("error_start_occupied", "error_start_outside_map", "error_failed_to_make_progress"),
    *("error_no_valid_control", "error_patience_exceeded", "error_collision_ahead"),
    *("error_tf_error", "error_timeout"),
)
_WORDED = ("succeeded", "failed", "cancelled")


def read_result(message: Any, status: Outcome, call: Call) -> ActionResult:
    values = fields.scalars(message)
    code, name = _error_of(message)
    # Nav2's waypoint follower succeeds even if it reached none of them.
    missed = len(getattr(message, "missed_waypoints", ()))
    if status is Outcome.SUCCEEDED and (values.get("success") is False or code or missed):
        status = Outcome.FAILED
    text = next((str(values[key]) for key in _TEXTS if values.get(key)), "")
    if status is Outcome.FAILED and code:
        text = _owners(call, name) or _owners(call, str(code)) or text or _reason(call, code, name)
    if status is Outcome.FAILED and missed:
        text = text or call.say("waypoints_missed", count=missed)
    written = {key: v if isinstance(v, str) else json.dumps(v) for key, v in values.items()}
    return ActionResult(status=status, text=text or _owners(call, status.value), values=written)


def check_outcomes(backend: Backend, result_type: Any) -> None:
    known = [*_WORDED, *dict.fromkeys(_error_names(result_type()).values())]
    for key in backend.outcomes:
        if key not in known and not key.lstrip("-").isdigit():
            raise BadInput(f"outcomes: {key!r} is no error code, nor one of {', '.join(known)}")


def _error_names(message: Any) -> dict[int | str, str]:
    """The names of the constants, in lower case."""
    code = getattr(message, "error_code", None)
    holders = [type(code if hasattr(code, "val") else message)]  # MoveIt's is a message
    if type(message).__module__.startswith("nav2_msgs.action._navigate"):
        # A navigator passes on the code of its planner or controller. Each has its own range.
        actions = vars(importlib.import_module("nav2_msgs.action")).values()
        holders += [action.Result for action in actions if hasattr(action, "Result")]
    found: dict[int | str, str] = {}
    for holder in holders:
        for name, number in fields.constants(holder).items():
            found.setdefault(number, name.lower())
    return found


def _error_of(message: Any) -> tuple[int | str, str]:
    """The code, which is zero without an error, and the name of its constant."""
    code: Any = getattr(message, "error_code", 0)
    code = getattr(code, "val", code)
    if not isinstance(code, int | str) or not code:
        return 0, ""
    name = _error_names(message).get(code, "")
    return (0, "") if name == "success" else (code, name)


def _reason(call: Call, code: int | str, name: str) -> str:
    if (key := f"error_{name}") in REASONS:
        return call.say(key)
    if name and name != "unknown":
        return call.say("backend_error_named", cause=spoken_name(name))
    return call.say("backend_error_code", code=code)


def _owners(call: Call, key: str) -> str:
    """The sentence that the agent file has for it, or nothing."""
    phrase = call.backend.outcomes.get(key, "")
    said = {slot.name: slot.extras.get(SAID, slot.text) for slot in call.request.slots}
    template = templates.fitted(phrase, [*said, *templates.placeholders(phrase)], said)
    return templates.fill(template or "", said)

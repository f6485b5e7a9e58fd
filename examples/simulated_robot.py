"""A simulated robot, with the servers that config/agents/service_robot.yaml calls.

    ceaa up --agent service_robot
    python examples/simulated_robot.py
    ceaa chat

It publishes its battery, its pose, the people around it, and a few rooms, lights and things. Its
battery drains as it drives, and the workshop door opens and shuts. docs/tasks.md and docs/world.md
have things to try. With Pillow, it also has the camera of simulated_camera.py.
"""

import argparse
import contextlib
import importlib.util
import itertools
import math
import os
import threading
import time
from collections.abc import Callable
from typing import Any

import rclpy
from ceaa_agent.action import DriveTo
from ceaa_agent.msg import ActionRequest, ActionResult, Cancel, KeyValue, Observation
from geometry_msgs.msg import PoseArray, PoseStamped
from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.executors import ExternalShutdownException, MultiThreadedExecutor
from rclpy.node import Node
from std_msgs.msg import Float32, String
from std_srvs.srv import Trigger

PLACES = {
    "charger": (0.0, 0.0),
    "kitchen": (4.0, 1.0),
    "reception": (-3.0, 2.0),
    "workshop": (2.0, -5.0),
    "loading bay": (8.0, -3.0),
}
THINGS = {"red crate": "loading bay", "toolbox": "workshop"}
SIGHTS = {"charger": "stop sign", "kitchen": "clock", "loading bay": "traffic light"}
IN_SIGHT_M = 1.0
LIT_ROOMS = ("kitchen", "reception", "workshop")
STAFF = {"Mirela": "kitchen", "Joren": "workshop"}
PASSERS_BY = [(1.0, 3.0), (6.0, -2.0)]
USER = {"place": "reception", "looking_at": "red crate"}
DOOR_STAYS_S = 60
TICK_S = 0.1
PERCENT_PER_METRE = 2.0


class SimulatedRobot(Node):
    def __init__(self, namespace: str, battery: float) -> None:
        super().__init__("simulated_robot", namespace=namespace)
        self.x, self.y, self.speed, self.battery = 0.0, 0.0, 1.5, battery
        self._wheels, self._started = threading.Lock(), time.monotonic()
        self._cancelled: set[str] = set()
        self._lights = {
            f"{room} light": {"place": room, "state": "on", "brightness": "60"}
            for room in LIT_ROOMS
        }
        self._job_numbers = itertools.count(1001)
        self._people = self.create_publisher(PoseArray, "robot/people", 10)
        self._battery = self.create_publisher(Float32, "robot/battery", 10)
        self._pose = self.create_publisher(PoseStamped, "robot/pose", 10)
        self._observations = self.create_publisher(Observation, "observation", 50)
        self._results = self.create_publisher(ActionResult, "action_result", 10)
        self.create_publisher(String, "speech", 10)  # its recogniser, which hears nobody
        work = ReentrantCallbackGroup()
        self.create_subscription(
            ActionRequest, "action_request", self._serve, 10, callback_group=work
        )
        self.create_subscription(
            Cancel, "action_cancel", lambda cancel: self._cancelled.add(cancel.action_id), 10
        )
        self.create_service(Trigger, "robot/take_photo", self._take_photo)
        self._drive_server = ActionServer(
            self,
            DriveTo,
            "robot/drive_to",
            self._drive,
            callback_group=work,
            cancel_callback=lambda _goal: CancelResponse.ACCEPT,
        )
        self.create_timer(0.5, self._report)
        if importlib.util.find_spec("PIL"):
            from simulated_camera import SimulatedCamera

            self._camera = SimulatedCamera(self, self._in_sight)

    def _in_sight(self) -> str:
        for place, thing in SIGHTS.items():
            if math.dist((self.x, self.y), PLACES[place]) < IN_SIGHT_M:
                return thing
        return ""

    def _report(self) -> None:
        if math.dist((self.x, self.y), PLACES["charger"]) < 0.1:
            self.battery = min(100.0, self.battery + 10)
        self._battery.publish(Float32(data=self.battery))
        self._pose.publish(_pose(self.x, self.y))
        people = PoseArray(poses=[_pose(x, y).pose for x, y in PASSERS_BY])
        people.header.frame_id = "map"
        self._people.publish(people)
        for name, (x, y) in PLACES.items():
            self._observations.publish(
                Observation(entity=name, type="place", has_pose=True, pose=_pose(x, y))
            )
        for name, place in THINGS.items():
            self._observe(name, "object", place=place)
        for name, place in STAFF.items():
            self._observe(name, "person", place=place)
        for name, attributes in self._lights.items():
            self._observe(name, "light", **attributes)
        is_open = (time.monotonic() - self._started) // DOOR_STAYS_S % 2
        self._observe("workshop door", "door", state="open" if is_open else "closed")
        self._observe("default", "user", **USER)

    def _observe(self, entity: str, kind: str, **attributes: str) -> None:
        pairs = [KeyValue(key=key, value=value) for key, value in attributes.items()]
        self._observations.publish(
            Observation(entity=entity, type=kind, attributes=pairs, ttl_s=3600.0)
        )

    def _travel(self, target: Any, goes_on: Callable[[float], bool]) -> bool:
        """False if it did not arrive. One base cannot make two drives at once."""
        if not self._wheels.acquire(blocking=False):
            return False
        try:
            while (distance := math.dist((self.x, self.y), (target.x, target.y))) > 1e-6:
                if not goes_on(distance):
                    return False
                step = min(distance, self.speed * TICK_S)
                self.x += (target.x - self.x) * step / distance
                self.y += (target.y - self.y) * step / distance
                self.battery = max(0.0, self.battery - step * PERCENT_PER_METRE)
                time.sleep(TICK_S)
            return True
        finally:
            self._wheels.release()

    def _drive(self, goal: Any) -> Any:
        def goes_on(distance: float) -> bool:
            goal.publish_feedback(DriveTo.Feedback(distance_remaining=distance))
            return not goal.is_cancel_requested

        if self._travel(goal.request.pose.pose.position, goes_on):
            goal.succeed()
            return DriveTo.Result(message=f"I have arrived: {goal.request.place}.")
        if goal.is_cancel_requested:
            goal.canceled()
            return DriveTo.Result(message="I have stopped.")
        goal.abort()
        return DriveTo.Result(error_code=1, error_msg="I am already driving.")

    def _take_photo(self, _request: Any, response: Any) -> Any:
        response.success = True
        response.message = f"Simulated a photo at x {self.x:.1f}, y {self.y:.1f}."
        return response

    def _serve(self, request: Any) -> None:
        """The server of every `topic` backend: acknowledge first, and send the outcome later."""
        self._results.publish(
            ActionResult(action_id=request.action_id, status=ActionResult.STATUS_ACCEPTED)
        )
        slots = {slot.name: slot for slot in request.slots}
        if request.route == "set_speed":
            self.speed = slots["speed"].number
        if request.route == "lights" and (light := self._lights.get(slots["light"].text)):
            light.update({name: slot.text for name, slot in slots.items() if name != "light"})
            self._observe(slots["light"].text, "light", **light)
        values = ", ".join(f"{name} {slot.text}" for name, slot in slots.items())
        result = ActionResult(
            action_id=request.action_id,
            status=ActionResult.STATUS_SUCCEEDED,
            text=f"Simulated {request.route}: {values}.",
            values=[KeyValue(key="job_number", value=str(next(self._job_numbers)))],
        )
        place = slots.get("destination") or slots.get("area")
        if place and place.has_pose:
            target = place.pose.pose.position
            if not self._travel(target, lambda _: request.action_id not in self._cancelled):
                is_cancelled = request.action_id in self._cancelled
                result.status = result.STATUS_CANCELLED if is_cancelled else result.STATUS_FAILED
                result.text = "I have stopped." if is_cancelled else "I am already driving."
        self._results.publish(result)


def _pose(x: float, y: float) -> PoseStamped:
    pose = PoseStamped()
    pose.header.frame_id = "map"
    pose.pose.position.x, pose.pose.position.y = x, y
    return pose


def _stay_on_this_host() -> None:
    """By ROS 2's own switches and not the agent's DDS profile, as a real robot's nodes would."""
    if os.environ.get("CEAA_NETWORK") != "lan":
        os.environ.setdefault("ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST")
        if os.environ.get("ROS_DISTRO") == "humble":
            os.environ.setdefault("ROS_LOCALHOST_ONLY", "1")


def main() -> None:
    parser = argparse.ArgumentParser(description="A simulated service robot.")
    parser.add_argument("--namespace", default="ceaa")
    parser.add_argument("--battery", type=float, default=100.0, help="Percent at the start.")
    arguments = parser.parse_args()
    _stay_on_this_host()
    rclpy.init(args=[])
    executor = MultiThreadedExecutor(4)
    executor.add_node(SimulatedRobot(arguments.namespace, arguments.battery))
    with contextlib.suppress(KeyboardInterrupt, ExternalShutdownException):
        executor.spin()


if __name__ == "__main__":
    main()

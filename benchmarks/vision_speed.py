"""What sight costs: a turn beside a 30 Hz camera, memory, and a search of the key frames.

python benchmarks/vision_speed.py PHOTOGRAPHS [MODEL]
"""

import array
import itertools
import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import psutil
from sensor_msgs.msg import Image

from ceaa_agent.evaluation.running import Backends, private_graph
from ceaa_agent.language.objects import class_names
from ceaa_agent.learning.linear import unit_rows
from ceaa_agent.model.data_directory import KEY_FRAMES
from ceaa_agent.model.sight import KeyFrame
from ceaa_agent.ros.topology import GraphOptions
from ceaa_agent.vision.index import KeyFrameIndex
from ceaa_agent.vision.models.siglip import WIDTH
from ceaa_agent.vision.pictures import read_picture

COMMANDS = [
    "Go to the workshop.",
    "Take a photo.",
    "Please drive over to the kitchen.",
    "Head for the lobby.",
]
ROUNDS, PAUSE_S = 5, 1.1
model = sys.argv[2] if sys.argv[2:] else ""
options = GraphOptions(agent="service_robot", model=model, vision=True)


def frames():
    """Each photograph pans for a second, so that no two frames are the same."""
    for file in sorted(Path(sys.argv[1]).glob("*.jpg"))[:4]:
        pixels = np.asarray(read_picture(file.read_bytes()).resize((640, 480)))
        for step in range(30):
            data = array.array("B", np.roll(pixels, 4 * step, 1).tobytes())
            yield Image(height=480, width=640, encoding="rgb8", step=640 * 3, data=data)


def film(client, running, messages):
    publisher = client.node.create_publisher(Image, "/camera/image_raw", 1)
    for message in itertools.cycle(messages):
        running.wait()
        due = time.monotonic() + 1 / 30
        publisher.publish(message)
        time.sleep(max(0.0, due - time.monotonic()))


def turn_ms(client, text):
    started = time.perf_counter()
    client.say(text, session=str(started))
    return (time.perf_counter() - started) * 1000


def megabytes(graph):
    return psutil.Process(graph.processes["vision"].pid).memory_full_info().pss / 2**20


def with_a_camera():
    with private_graph(options) as (graph, client):
        Backends(client)
        running, times = threading.Event(), {False: [], True: []}
        threading.Thread(target=film, args=(client, running, [*frames()]), daemon=True).start()
        for is_on in [False, True] * ROUNDS:
            running.set() if is_on else running.clear()
            time.sleep(4)
            for text in COMMANDS:
                time.sleep(PAUSE_S)
                times[is_on].append(turn_ms(client, text))
        without, with_ = (statistics.median(times[is_on]) for is_on in (False, True))
        print(f"A command: {without:.0f} ms without a camera, and {with_:.0f} ms with one")
        print(f"The node: {megabytes(graph):.0f} MB")
        for text in ("What do you see?", "What colour is the floor in front of you?"):
            print(f"{text} {turn_ms(client, text):.0f} ms, then {megabytes(graph):.0f} MB")
        running.clear()
        time.sleep(0.1)


def with_key_frames(count):
    """Random vectors cost as much to search as real ones."""
    random, labels = np.random.default_rng(0), list(class_names())
    with tempfile.TemporaryDirectory() as folder:
        index = KeyFrameIndex(Path(folder, KEY_FRAMES), max_key_frames=count)
        for number in range(count):
            seen = random.choice(labels, 3, replace=False).tolist()
            frame = KeyFrame(stamp=1e9 + number, place=f"room {number % 40}", labels=seen)
            index.add(frame, unit_rows(random.normal(size=WIDTH)))
        index.close()
        with private_graph(options, vision={"data_dir": folder}) as (graph, client):
            for thing in ("umbrella", "yellow ladder"):
                times = []
                for _ in range(15):
                    started = time.perf_counter()
                    client.sightings(thing=thing, limit=1)
                    times.append((time.perf_counter() - started) * 1000)
                print(f"{count} key frames, {thing}: {statistics.median(times):.1f} ms")
            print(f"{count} key frames: {megabytes(graph):.0f} MB")


with_a_camera()
with_key_frames(5_000)
with_key_frames(50_000)

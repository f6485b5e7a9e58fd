"""The loop of `ceaa record`."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from ceaa_agent.bags.writing import BagWriter, check_new
from ceaa_agent.language.secrets import secret_tagger
from ceaa_agent.ros.camera_topics import PICTURE_TYPES
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.recorder import Recorder, definition
from ceaa_agent.ros.redaction import Redactor
from ceaa_agent.ros.topology import GraphOptions

POLL_S = 0.05
FLUSH_EVERY_S = 0.5


def record_bag(
    path: Path,
    options: GraphOptions,
    *,
    storage: str,
    topics: Sequence[str],
    stopping: threading.Event,
    tell: Callable[[str], None],
    sound: bool = False,
    images: bool = False,
) -> None:
    check_new(path)
    with (
        Client(options.namespace, network=options.network) as client,
        closing(Recorder(client, topics, sound=sound, images=images)) as recorder,
        BagWriter(path, storage=storage, definition=definition) as bag,
    ):

        def discover() -> None:
            for problem in recorder.discover():
                tell(f"Warning: {problem}")
            for topic, type_name in recorder.types.items():
                bag.add_topic(topic, type_name)

        namespace = client.node.get_namespace()
        redactor = Redactor(client, recorder.types)
        secret_tagger()  # loaded now, so that no message waits for it
        if not recorder.await_agent():
            tell(f"Warning: no agent runs in {namespace} yet.")
        discover()
        if images and not recorder.camera_topics:
            tell(f"Warning: no vision node in {namespace} reads a camera yet.")
        tell(f"Recording {namespace} to {path}. Ctrl-C ends the recording.")
        flush_at, last = 0.0, False
        while not last:
            if last := stopping.wait(POLL_S):
                time.sleep(POLL_S)  # the last reply's trace is still on its way
            for message in recorder.take():
                if recorder.types[message.topic] in PICTURE_TYPES:  # too large to be held back
                    bag.write(message.topic, message.time_ns, message.data)
                else:
                    redactor.add(message)
            for message in redactor.release(everything=last):
                bag.write(message.topic, message.time_ns, message.data)
            if time.monotonic() >= flush_at:
                discover()
                bag.flush()
                flush_at = time.monotonic() + FLUSH_EVERY_S
        for topic in sorted(recorder.missing):
            tell(f"Warning: nothing published {topic}.")
        if images and not recorder.camera_topics:
            tell("Warning: no vision node read a camera, so --images recorded nothing.")
    tell(f"Wrote {bag.count:,} messages to {path}.")

"""Scores looking and remembering, on a folder of labelled photographs."""

import random
import time
import uuid
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel
from tqdm import tqdm

from ceaa_agent.evaluation.results import Failure, Latency, Score, Table
from ceaa_agent.evaluation.running import TURN_TIMEOUT_S
from ceaa_agent.language.objects import class_names, counted
from ceaa_agent.language.phrasebook import ENGLISH
from ceaa_agent.language.words import mentions, plain
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import read_bytes, read_json_lines, validate
from ceaa_agent.model.sight import MAX_PICTURE_BYTES
from ceaa_agent.model.turn import Reply, Status
from ceaa_agent.model.values import Pose
from ceaa_agent.model.world import Observation
from ceaa_agent.ros.client import Client
from ceaa_agent.vision.pictures import read_picture

LABELS = "labels.jsonl"
Kind = Literal["present", "absent", "seen", "unseen"]
Thing = Annotated[str, AfterValidator(plain)]
_MEASURES: dict[Kind, str] = {
    "present": "Is there a ...? Present things found",
    "absent": "Is there a ...? Absent things claimed",
    "seen": "Where did you see ...? The right place",
    "unseen": "Where did you see ...? A place for something never seen",
}


class Photograph(BaseModel):
    file: str
    large: list[Thing]
    all: list[Thing]

    def content(self, folder: Path) -> bytes:
        return read_bytes(folder / self.file, MAX_PICTURE_BYTES)


class Asked(BaseModel):
    kind: Kind
    where: str = ""
    question: str
    reply: Reply
    claims: bool  # that it is there, or a place that counts
    latency_ms: float


class Shown(BaseModel):
    asked: list[Asked]


def read_photographs(folder: Path, *, encoding: str = "") -> list[Photograph]:
    lines = read_json_lines(folder / LABELS, encoding=encoding)
    if not (found := [validate(Photograph, line, where) for where, line in lines]):
        raise BadInput(f"{folder / LABELS}: it names no photograph")
    for one in found:
        data = one.content(folder)
        try:
            read_picture(data)
        except BadInput as error:
            raise BadInput(f"{folder / one.file}: {error}") from error
    return found


class Player:
    def __init__(self, client: Client, folder: Path, photographs: Sequence[Photograph]) -> None:
        self._client, self._folder, self._photographs = client, folder, photographs
        self._things = sorted(
            {*class_names(), *(thing for one in photographs for thing in one.all)}
        )

    def _ask(self, question: str, image: bytes | None = None) -> tuple[Reply, float]:
        started, session = time.perf_counter(), uuid.uuid4().hex[:8]
        reply = self._client.say(question, session=session, image=image, timeout_s=TURN_TIMEOUT_S)
        return reply, (time.perf_counter() - started) * 1000

    def show(self, photograph: Photograph) -> Shown:
        """Asks for each large thing, and for as many that are not there."""
        lacking = [thing for thing in self._things if thing not in photograph.all]
        absent = random.Random(photograph.file).sample(
            lacking, min(len(lacking), len(photograph.large))
        )
        asked = []
        for thing in [*photograph.large, *absent]:
            question = f"Is there {_one(thing)}?"
            reply, latency_ms = self._ask(question, photograph.content(self._folder))
            asked.append(
                Asked(
                    kind="absent" if thing in absent else "present",
                    where=photograph.file,
                    question=question,
                    reply=reply,
                    claims=reply.status is Status.OK and reply.text.startswith("Yes"),
                    latency_ms=latency_ms,
                )
            )
        return Shown(asked=asked)

    def tour(self) -> Iterator[Asked]:
        """Each photograph is a frame from a place of its own."""
        places = {f"room {number}": one for number, one in enumerate(self._photographs, 1)}
        for index, (place, photograph) in enumerate(tqdm(places.items(), "frames", disable=None)):
            pose = Pose(position=(20.0 * index, 0.0, 0.0))
            self._client.observe(Observation(entity=place, type="place", pose=pose))
            self._client.observe(
                Observation(entity="robot", type="self", attributes={"place": place}, pose=pose)
            )
            self._client.observe_frame(photograph.content(self._folder))
        for thing in self._things:
            right = [place for place, one in places.items() if thing in one.all]
            if right and not any(thing in one.large for one in self._photographs):
                continue
            question = f"Where did you see {_one(thing)}?"
            reply, latency_ms = self._ask(question)
            claims = any(mentions(reply.text, place) for place in right or places)
            yield Asked(
                kind="seen" if right else "unseen",
                question=question,
                reply=reply,
                claims=claims,
                latency_ms=latency_ms,
            )


def _one(thing: str) -> str:
    return counted(ENGLISH, thing) if thing in class_names() else f"a {thing}"


def score(asked: Sequence[Asked]) -> Table:
    groups = {name: [one for one in asked if one.kind == kind] for kind, name in _MEASURES.items()}
    rows = [
        [
            name,
            str(Score.of([one.claims for one in own])),
            str(Latency.of([one.latency_ms for one in own])),
        ]
        for name, own in groups.items()
        if own
    ]
    return Table(title="Sight", columns=["question", "share", "latency"], rows=rows)


def failures(asked: Sequence[Asked]) -> list[Failure]:
    return [
        Failure(
            cause="check" if one.reply.decided_by == "vision" else "intent",
            where=one.where or "the tour",
            said=one.question,
            expected=one.kind,
            got=one.reply.text,
        )
        for one in asked
        if one.claims != (one.kind in ("present", "seen"))
    ]

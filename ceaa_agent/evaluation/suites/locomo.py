"""Scores answers about a long conversation, in the format of LoCoMo."""

import statistics
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, Field

from ceaa_agent.evaluation.results import Failure, Latency, Score, Table
from ceaa_agent.evaluation.suites.documents import Asked, Asker, comparable
from ceaa_agent.model.files import read_json, validate
from ceaa_agent.model.memory import Operation
from ceaa_agent.model.turn import Kind, Status
from ceaa_agent.ros.client import Client

OWNER = "reader"
NO_ANSWER = "no answer"


class _Turn(BaseModel):
    speaker: str = Field(min_length=1)
    text: str


class Session(BaseModel):
    time: str
    turns: list[_Turn] = Field(min_length=1)

    @property
    def markdown(self) -> str:
        lines = (f"{turn.speaker}: {' '.join(turn.text.split())}" for turn in self.turns)
        return "\n\n".join([f"# {self.time}", *lines])


class Question(BaseModel):
    question: str = Field(min_length=1)
    kind: str
    answer: str | int | float | None = None


class Conversation(BaseModel):
    sessions: list[Session] = Field(min_length=1)
    questions: list[Question] = Field(min_length=1)


class Played(Asked):
    question: Question

    @property
    def _words(self) -> tuple[list[str], list[str]]:
        return comparable(str(self.question.answer)).split(), comparable(self.reply.text).split()

    @property
    def is_right(self) -> bool:
        if self.question.kind == NO_ANSWER:
            return self.reply.status is Status.UNKNOWN
        wanted, said = map(set, self._words)
        return self.reply.status is not Status.UNKNOWN and 2 * len(wanted & said) >= len(wanted)

    @property
    def token_f1(self) -> float:
        wanted, said = self._words
        return 2 * (Counter(wanted) & Counter(said)).total() / (len(wanted) + len(said) or 1)


def read_conversation(path: Path, *, encoding: str = "") -> Conversation:
    return validate(Conversation, read_json(path, encoding=encoding), path)


class Player(Asker):
    def __init__(self, client: Client, sessions: Sequence[Session]) -> None:
        super().__init__(client)
        for number, session in enumerate(sessions, 1):
            name = f"session{number}"
            client.memory(Operation.ADD_DOCUMENT, user=OWNER, name=name, text=session.markdown)

    def play(self, question: Question) -> Played:
        return Played(question=question, **dict(self.ask(question.question, OWNER)))


def score(played: Sequence[Played]) -> Table:
    kinds = sorted({one.question.kind for one in played})
    groups = {kind: [one for one in played if one.question.kind == kind] for kind in kinds}
    groups["all with an answer"] = [one for one in played if one.question.kind != NO_ANSWER]
    return Table(
        title="Long conversation",
        columns=["kind", "right", "token F1", "median length", "latency"],
        rows=[_row(kind, own) for kind, own in groups.items() if own],
    )


def _row(kind: str, played: Sequence[Played]) -> list[str | float]:
    answered = [one.reply.text for one in played if one.reply.status is not Status.UNKNOWN]
    return [
        kind,
        str(Score.of([one.is_right for one in played])),
        "" if kind == NO_ANSWER else f"{100 * statistics.mean(one.token_f1 for one in played):.1f}",
        f"{statistics.median([len(text.split()) for text in answered] or [0]):g}",
        str(Latency.of([one.latency_ms for one in played])),
    ]


def failures(played: Sequence[Played]) -> list[Failure]:
    return [
        Failure(
            cause="intent"
            if one.reply.kind is not Kind.RECALL
            else ("check" if one.question.kind == NO_ANSWER else "memory: not found"),
            where=one.question.kind,
            said=one.question.question,
            expected="unknown" if one.question.kind == NO_ANSWER else str(one.question.answer),
            got=one.reply.text,
            trace=one.trace,
        )
        for one in played
        if not one.is_right
    ]

"""Scores answers from documents, on articles and questions in SQuAD's format."""

import contextlib
import dataclasses
import statistics
import tempfile
import time
import unicodedata
import uuid
from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml
from pydantic import BaseModel, Field

from ceaa_agent.evaluation.results import Cause, Failure, Latency, Score, Table
from ceaa_agent.evaluation.running import TURN_TIMEOUT_S, TraceLog, private_graph
from ceaa_agent.language.words import is_unspaced
from ceaa_agent.model.agent import Agent, load_agent
from ceaa_agent.model.documents import check_size, is_passage
from ceaa_agent.model.files import read_json, validate
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.trace import Trace
from ceaa_agent.model.turn import Kind, Reply
from ceaa_agent.ros.client import Client
from ceaa_agent.ros.topology import GraphOptions

ADDED_SHARE = 0.75
GUIDE = Agent(name="guide", persona="You are Pip, a cheerful guide who loves a good fact.")


class _Answer(BaseModel):
    text: str = Field(min_length=1)


class _Entry(BaseModel):
    question: str = Field(min_length=1)
    answers: list[_Answer]  # none, if the article does not tell


class _Paragraph(BaseModel):
    context: str = Field(min_length=1)
    qas: list[_Entry] = []


class Article(BaseModel):
    title: str = Field(min_length=1)
    paragraphs: list[_Paragraph] = Field(min_length=1)

    @property
    def markdown(self) -> str:
        heading = f"# {self.title.replace('_', ' ')}"
        return "\n\n".join([heading, *(paragraph.context for paragraph in self.paragraphs)])


class _Articles(BaseModel):
    data: list[Article] = Field(min_length=1)


class Question(BaseModel):
    article: int  # its index in the file, from 0
    text: str
    answers: list[str]  # none, if no document that the agent has can answer it


class Asked(BaseModel):
    reply: Reply
    latency_ms: float
    trace: Trace | None = None


class Played(Asked):
    question: Question

    @property
    def cites_a_document(self) -> bool:
        return any(map(is_passage, self.reply.evidence))

    @property
    def is_quoted(self) -> bool:
        return all(memory.text in self.reply.text for memory in self.reply.evidence)


def read_articles(path: Path, *, encoding: str = "") -> list[Article]:
    articles = validate(_Articles, read_json(path, encoding=encoding), path).data
    for index, article in enumerate(articles):
        check_size(f"{path}: data.{index}", article.markdown)
    return articles


def added(articles: Sequence[Article]) -> Sequence[Article]:
    """The first three quarters. Questions on the others must not be answered from a document."""
    return articles[: max(1, int(len(articles) * ADDED_SHARE))]


def questions_on(articles: Sequence[Article], indexes: Sequence[int]) -> list[Question]:
    return [
        Question(
            article=index,
            text=entry.question,
            answers=[one.text for one in entry.answers] if index < len(added(articles)) else [],
        )
        for index in indexes
        for paragraph in articles[index].paragraphs
        for entry in paragraph.qas
    ]


class Asker:
    def __init__(self, client: Client) -> None:
        self._client, self._traces = client, TraceLog(client)

    def ask(self, text: str, user: str = "") -> Asked:
        """In a conversation of its own, and as a new user unless one is named."""
        name, started = uuid.uuid4().hex[:8], time.perf_counter()
        reply = self._client.say(text, user=user or name, session=name, timeout_s=TURN_TIMEOUT_S)
        latency_ms = (time.perf_counter() - started) * 1000
        return Asked(reply=reply, latency_ms=latency_ms, trace=self._traces.take(reply.turn_id))


class Player(Asker):
    def play(self, question: Question) -> Played:
        return Played(question=question, **dict(self.ask(question.text)))


def agent_for(options: GraphOptions, answers: str | None) -> Agent:
    agent = load_agent(agent_path(options.agent)) if options.agent else GUIDE
    return agent.model_copy(update={"answers": answers or agent.answers})


@contextlib.contextmanager
def player_for(
    agent: Agent, articles: Sequence[Article], options: GraphOptions
) -> Iterator[Player]:
    """The articles take the place of the agent's own knowledge."""
    written = agent.model_dump(mode="json", exclude_unset=True)
    with tempfile.TemporaryDirectory(prefix="ceaa-eval-") as folder:
        names = [f"{number}.md" for number in range(len(articles))]
        for name, article in zip(names, articles, strict=True):
            Path(folder, name).write_text(article.markdown, "utf-8-sig", errors="replace")
        path = Path(folder, "agent.yaml")
        path.write_text(yaml.safe_dump(written | {"knowledge": names}, sort_keys=False), "ascii")
        own_options = dataclasses.replace(options, agent=str(path))
        with private_graph(own_options, memory={"extraction": False}) as (_, client):
            yield Player(client)


def comparable(text: str) -> str:
    folded = unicodedata.normalize("NFKC", text).casefold()
    kept = "".join(c if c.isalnum() else " " for c in folded).split()
    return " ".join(word for word in kept if word not in ("a", "an", "the"))


def holds(text: str, answers: Sequence[str]) -> bool:
    """As whole words, ignoring case, punctuation and English articles."""
    said = comparable(text)
    for answer in filter(None, map(comparable, answers)):
        if is_unspaced(said) and answer.replace(" ", "") in said.replace(" ", ""):
            return True
        if f" {answer} " in f" {said} ":
            return True
    return False


def _length(text: str) -> int:
    """In words, or in characters of a script without spaces."""
    return sum(len(part) if is_unspaced(part) else 1 for part in text.split())


def _cause(played: Played) -> Cause | None:
    reply, answers = played.reply, played.question.answers
    if not answers:
        return "check" if played.cites_a_document else None
    if holds(reply.text, answers):
        return None
    if holds(" ".join(memory.text for memory in reply.evidence), answers):
        return "wording"
    return "memory: not found" if reply.kind is Kind.RECALL else "intent"


def score(played: Sequence[Played]) -> Table:
    answerable = [one for one in played if one.question.answers]
    absent = [one for one in played if not one.question.answers]
    lengths = [_length(one.reply.text) for one in answerable]
    cited = [one for one in answerable if one.cites_a_document]
    figures = {
        "right": Score.of([holds(one.reply.text, one.question.answers) for one in answerable]),
        "median length": f"{statistics.median(lengths or [0]):g}",
        "absent, but answered": Score.of([one.cites_a_document for one in absent]),
        "reworded": Score.of([not one.is_quoted for one in cited]),
        "latency": Latency.of([one.latency_ms for one in played]),
    }
    rows = [[name, str(figure)] for name, figure in figures.items()]
    return Table(title="Documents", columns=["measure", "figure"], rows=rows)


def failures(played: Sequence[Played]) -> list[Failure]:
    return [
        Failure(
            cause=cause,
            where=f"article {one.question.article}",
            said=one.question.text,
            expected=" or ".join(dict.fromkeys(one.question.answers)) or "no document",
            got=one.reply.text,
            trace=one.trace,
        )
        for one in played
        if (cause := _cause(one))
    ]

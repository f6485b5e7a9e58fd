"""Plays each dialogue as a new user, and sums up its turns by kind."""

import contextlib
import statistics
import tempfile
import time
import uuid
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Protocol

from pydantic import BaseModel

from ceaa_agent.evaluation.results import Failure, Score, Table
from ceaa_agent.evaluation.running import TURN_TIMEOUT_S
from ceaa_agent.evaluation.suites.command_scoring import Call, Outcome
from ceaa_agent.evaluation.suites.commands import MAX_PROPOSALS, Player, player_for
from ceaa_agent.evaluation.suites.dialogue_cases import Dialogue, DialogueFile, Seen, Turn
from ceaa_agent.model.turn import Reply, Status
from ceaa_agent.model.world import Observation
from ceaa_agent.ros.topology import GraphOptions

_RIGHT = (Outcome.RIGHT_AT_ONCE, Outcome.RIGHT_AFTER_YES)


class Played(BaseModel):
    kind: str
    outcomes: list[Outcome] = []  # of the turns that are scored
    latencies_ms: list[float] = []  # with the yes to a proposal
    failures: list[Failure] = []


class Speaker(Protocol):
    """What a dialogue is held with."""

    def begin(self, dialogue: Dialogue) -> None: ...

    def say(self, turn: Turn) -> tuple[list[Call], list[Reply]]:
        """The replies are to the turn, and then to each yes."""


class GraphSpeaker:
    def __init__(self, player: Player, world: Sequence[Seen]) -> None:
        self.player, self._client, self._world = player, player.client, world
        self._user = ""

    def begin(self, dialogue: Dialogue) -> None:
        if self._user:
            self._client.say("Cancel everything.", user=self._user, timeout_s=TURN_TIMEOUT_S)
        self._user = user = uuid.uuid4().hex[:8]
        for seen in self._world:
            self._client.observe(seen.observation())
        if dialogue.place:
            where = {"place": dialogue.place}
            self._client.observe(Observation(entity=user, type="user", user=user, attributes=where))

    def say(self, turn: Turn) -> tuple[list[Call], list[Reply]]:
        player, user, answer = self.player, self._user, turn.answer_to_a_proposal()
        player.backends.result = turn.result
        replies = [self._client.say(turn.text, user=user, timeout_s=TURN_TIMEOUT_S)]
        calls = player.calls(user, proposed=False)
        while answer and replies[-1].status is Status.NEEDS_CONFIRMATION:
            replies.append(self._client.say(answer, user=user, timeout_s=TURN_TIMEOUT_S))
            calls += player.calls(user, proposed=True)
            answer = answer if len(replies) <= MAX_PROPOSALS else ""
        for seen in turn.then:
            self._client.observe(seen.observation())
        return calls, replies


def play(speaker: Speaker, numbered: tuple[int, Dialogue]) -> Played:
    index, dialogue = numbered
    played = Played(kind=dialogue.kind)
    speaker.begin(dialogue)
    for turn in dialogue.turns:
        started = time.perf_counter()
        calls, replies = speaker.say(turn)
        if not turn.counts:
            continue
        played.latencies_ms.append((time.perf_counter() - started) * 1000)
        played.outcomes.append(outcome := turn.outcome(calls, replies, date.today().weekday()))
        if outcome in _RIGHT:
            continue
        made, reply = [f"{call.route}{call.values}" for call in calls], replies[-1]
        failure = Failure(
            cause="values" if calls else "no call" if turn.calls else "wording",
            where=f"dialogue {index}, {dialogue.kind}, {outcome.value}",
            said=turn.text,
            expected=turn.model_dump_json(
                exclude={"text", "then", "result"}, exclude_defaults=True
            ),
            got=f"{' then '.join(made) or 'no call'}; {reply.status.value}: {reply.text}",
        )
        if isinstance(speaker, GraphSpeaker):
            failure.trace = speaker.player.traces.take(replies[0].turn_id)
        played.failures.append(failure)
    return played


@contextlib.contextmanager
def graph_speaker(file: DialogueFile, options: GraphOptions) -> Iterator[Speaker]:
    with tempfile.TemporaryDirectory(prefix="ceaa-eval-") as folder:
        paths = [Path(folder, name) for name in file.documents]
        for path in paths:
            path.write_text(file.documents[path.name], "utf-8")
        agent = file.agent | ({"knowledge": list(map(str, paths))} if paths else {})
        with player_for(agent, options) as player:
            yield GraphSpeaker(player, file.world)


def score(title: str, played: Sequence[Played]) -> Table:
    def row(kind: str) -> list[object]:
        own = [one for one in played if kind in ("all", one.kind)]
        outcomes = [each for one in own for each in one.outcomes]
        groups = (_RIGHT, _RIGHT[:1], (Outcome.WRONG,))
        scores = [str(Score.of([one in group for one in outcomes])) for group in groups]
        times = [each for one in own for each in one.latencies_ms]
        return [kind, *scores, round(statistics.median(times or [0]))]

    kinds = ["all", *sorted({one.kind for one in played} - {"all"})]
    columns = ["kind", "right", "right at once", "wrong", "median ms"]
    return Table(title=title, columns=columns, rows=[*map(row, kinds)])

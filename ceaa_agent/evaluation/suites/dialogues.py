"""Plays each dialogue to a graph as a new user, and sums up its turns by kind."""

import contextlib
import tempfile
import uuid
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from pydantic import BaseModel

from ceaa_agent.evaluation.results import Failure, Score, Table
from ceaa_agent.evaluation.suites.command_scoring import Outcome
from ceaa_agent.evaluation.suites.commands import MAX_PROPOSALS, TURN_TIMEOUT_S, Player, player_for
from ceaa_agent.evaluation.suites.dialogue_cases import Dialogue, DialogueFile, Turn
from ceaa_agent.model.turn import Status
from ceaa_agent.model.world import Observation
from ceaa_agent.ros.topology import GraphOptions

_RIGHT = (Outcome.RIGHT_AT_ONCE, Outcome.RIGHT_AFTER_YES)


class Played(BaseModel):
    kind: str
    outcomes: list[Outcome] = []  # of the turns that are scored
    failures: list[Failure] = []


class DialoguePlayer:
    def __init__(self, player: Player, file: DialogueFile) -> None:
        self._player, self._client, self._file = player, player.client, file

    def play(self, numbered: tuple[int, Dialogue]) -> Played:
        index, dialogue = numbered
        user, played = uuid.uuid4().hex[:8], Played(kind=dialogue.kind)
        for seen in self._file.world:
            self._client.observe(seen.observation())
        if dialogue.place:
            where = {"place": dialogue.place}
            self._client.observe(Observation(entity=user, type="user", user=user, attributes=where))
        for turn in dialogue.turns:
            outcome, failure = self._say(turn, user, f"dialogue {index}, {dialogue.kind}")
            if turn.counts:
                played.outcomes.append(outcome)
                played.failures += [] if outcome in _RIGHT else [failure]
            for seen in turn.then:
                self._client.observe(seen.observation())
        self._client.say("Cancel everything.", user=user, timeout_s=TURN_TIMEOUT_S)
        return played

    def _say(self, turn: Turn, user: str, where: str) -> tuple[Outcome, Failure]:
        player, answer = self._player, turn.answer_to_a_proposal()
        player.backends.result = turn.result
        replies = [self._client.say(turn.text, user=user, timeout_s=TURN_TIMEOUT_S)]
        calls = player.calls(user, proposed=False)
        while answer and replies[-1].status is Status.NEEDS_CONFIRMATION:
            replies.append(self._client.say(answer, user=user, timeout_s=TURN_TIMEOUT_S))
            calls += player.calls(user, proposed=True)
            answer = answer if len(replies) <= MAX_PROPOSALS else ""
        outcome = turn.outcome(calls, replies, date.today().weekday())
        made = [f"{call.route}{call.values}" for call in calls]
        reply, given = replies[-1], {"text", "then", "result"}
        failure = Failure(
            cause="values" if calls else "no call" if turn.calls else "wording",
            where=f"{where}, {outcome.value}",
            said=turn.text,
            expected=turn.model_dump_json(exclude=given, exclude_defaults=True),
            got=f"{' then '.join(made) or 'no call'}; {reply.status.value}: {reply.text}",
            trace=player.traces.take(replies[0].turn_id),
        )
        return outcome, failure


@contextlib.contextmanager
def dialogue_player_for(file: DialogueFile, options: GraphOptions) -> Iterator[DialoguePlayer]:
    with tempfile.TemporaryDirectory(prefix="ceaa-eval-") as folder:
        paths = [Path(folder, name) for name in file.documents]
        for path in paths:
            path.write_text(file.documents[path.name], "utf-8")
        agent = file.agent | ({"knowledge": list(map(str, paths))} if paths else {})
        with player_for(agent, options) as player:
            yield DialoguePlayer(player, file)


def score(played: Sequence[Played]) -> Table:
    def row(kind: str) -> list[object]:
        outcomes = [each for one in played if kind in ("all", one.kind) for each in one.outcomes]
        groups = (_RIGHT, _RIGHT[:1], (Outcome.WRONG,))
        return [kind, *(str(Score.of([one in group for one in outcomes])) for group in groups)]

    kinds = ["all", *sorted({one.kind for one in played} - {"all"})]
    columns = ["kind", "right", "right at once", "wrong"]
    return Table(title="Dialogues", columns=columns, rows=[*map(row, kinds)])

"""What a replay found."""

import json
from dataclasses import dataclass, field
from typing import Any

from ceaa_agent.bags.replay.comparison import Difference
from ceaa_agent.bags.replay.feed import LiveTurn
from ceaa_agent.bags.replay.secrets import hidden, secrets_in_reply
from ceaa_agent.language.secrets import find_secrets
from ceaa_agent.model.turn import Reply


@dataclass
class ComparedTurn:
    said: str
    recorded: Reply | None
    live: LiveTurn
    differences: list[Difference]


def shown(value: Any) -> str:
    return "nothing" if value is None else json.dumps(value, ensure_ascii=False)


@dataclass
class Replay:
    """Its differences are masked. `secrets` begins with those known from elsewhere."""

    warnings: list[str]
    secrets: list[str] = field(default_factory=list)
    compared: list[ComparedTurn] = field(default_factory=list)

    def add(
        self, said: str, recorded: Reply | None, live: LiveTurn, differences: list[Difference]
    ) -> None:
        self.compared.append(ComparedTurn(said, recorded, live, differences))
        found = find_secrets(said)
        for reply in filter(None, (recorded, live.reply)):
            found += secrets_in_reply(reply)
        self.secrets = list(dict.fromkeys(self.secrets + found))

    @property
    def turns(self) -> int:
        return sum(turn.recorded is not None for turn in self.compared)

    @property
    def differences(self) -> list[Difference]:
        return [
            difference for turn in self.compared for difference in self.masked_differences(turn)
        ]

    def masked_differences(self, turn: ComparedTurn) -> list[Difference]:
        spoken = {"said", "recorded", "replayed"}
        return [
            one.model_copy(update=hidden(one.model_dump(include=spoken), self.secrets))
            for one in turn.differences
        ]

    def to_json(self) -> dict[str, Any]:
        differences = [difference.model_dump(mode="json") for difference in self.differences]
        return {"turns": self.turns, "differences": differences, "warnings": self.warnings}

"""A commands file: an agent, and sentences with the calls that each should lead to."""

import copy
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import read_json, validate
from ceaa_agent.model.marks import read_marks


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, str_strip_whitespace=True)


class ExpectedValue(_Strict):
    must: str = Field(min_length=1)
    within: str = Field(min_length=1)
    digits: str = ""  # of a number that was said in words; either form is right


class ExpectedStep(_Strict):
    route: str
    slots: dict[str, ExpectedValue] = {}
    unscored: list[str] = []  # slots that may have any value


class Case(BaseModel):
    text: str = Field(min_length=1)
    steps: list[ExpectedStep]


class CommandFile(BaseModel):
    agent: dict[str, Any]  # as in an agent file
    cases: list[Case] = Field(min_length=1)


def read_commands(path: Path, *, encoding: str = "") -> CommandFile:
    commands = validate(CommandFile, read_json(path, encoding=encoding), path)
    routes = validate(Agent, commands.agent, f"{path}: agent").routes
    for index, case in enumerate(commands.cases):
        for step in case.steps:
            where = f"{path}: cases.{index}"
            if step.route not in routes:
                raise BadInput(f"{where}: the agent has no route {step.route!r}")
            if stray := {*step.slots, *step.unscored} - set(routes[step.route].slots):
                raise BadInput(f"{where}: {step.route} has no slot {min(stray)!r}")
    return commands


def without_marks(agent: dict[str, Any]) -> dict[str, Any]:
    """Brackets that name no slot of their route are text, and stay."""
    plain = copy.deepcopy(agent)
    for route in (_section(plain, "routes") or {}).values():
        slots, examples = _section(route, "slots") or {}, _section(route, "examples")
        examples[:] = [read_marks(str(example), slots).text for example in examples]
    return plain


def _section(parent: dict[str, Any], name: str) -> Any:
    """An agent's keys may be in any letter case."""
    return next((value for key, value in parent.items() if key.strip().lower() == name), None)

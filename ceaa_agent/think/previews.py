"""Says what the agent would make of a text. Nothing is stored or dispatched."""

import json
import time
from collections.abc import Callable, Mapping

from ceaa_agent.model.agent import Agent
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.ports import BlackboardPort
from ceaa_agent.model.teaching import AgentOutline, RouteOutline
from ceaa_agent.model.turn import DEFAULT_NAME, RouteAnswer, RouteRequest
from ceaa_agent.model.understanding import UnderstandAnswer, UnderstandRequest
from ceaa_agent.nlu.intents import FIRST_TURN, Intent, Prediction
from ceaa_agent.nlu.parse import Parse
from ceaa_agent.think import explaining
from ceaa_agent.think.commands.command import Situation
from ceaa_agent.think.dialogue import queue_wording, wording
from ceaa_agent.think.learners import Learners
from ceaa_agent.think.links import BlackboardLink, TurnTrace
from ceaa_agent.think.tasks import planner
from ceaa_agent.think.tasks.steps import step_of

METHODS = ("cascade", "encoder", "slm")
MAX_TEXT_LENGTH = 4000
SHOWN_EXAMPLES = 3


class Previews:
    def __init__(
        self,
        agent: Agent,
        learners: Learners,
        blackboard: BlackboardPort,
        *,
        baselines: Mapping[str, Callable[[str], RouteAnswer]],
        now: Callable[[], float],
        reread: Callable[[Parse], Parse] = lambda parse: parse,
    ) -> None:
        self._reread = reread
        self._agent, self._learners, self._blackboard = agent, learners, blackboard
        self._baselines, self._now = baselines, now

    def outline(self, file: str, user: str) -> AgentOutline:
        agent = self._learners.agent
        routes = [
            RouteOutline(
                name=name,
                description=route.description,
                examples=route.sentences[:SHOWN_EXAMPLES],
                slots={slot: spec.type.value for slot, spec in route.slots.items()},
                extras={
                    "units": json.dumps({k: v.unit for k, v in route.slots.items() if v.unit}),
                    "refusal": agent.refusal(name, user or DEFAULT_NAME),
                },
            )
            for name, route in agent.routes.items()
        ]
        return AgentOutline(name=agent.name, file=file, routes=routes)

    def route(self, request: RouteRequest) -> RouteAnswer:
        started, method = time.perf_counter(), request.method or METHODS[0]
        if method not in (methods := [*METHODS, *self._baselines]):
            raise BadInput(f"The method {method!r} is not one of {', '.join(methods)}.")
        text = _checked(request.text)
        if method in self._baselines:
            answer = self._baselines[method](text)
        else:
            _, prediction = self._predict(text, method)
            label = prediction.label
            answer = RouteAnswer(label=label.name, decided_by=prediction.decided_by)
            answer.route = label.name if label.is_route else ""
            answer.confidence, answer.extras = prediction.confidence, explaining.ranking(prediction)
            if not self._agent.refuse:
                answer.route, probability = prediction.routes[0]
                answer.confidence = probability / (prediction.any_route or 1.0)
        answer.latency_ms = (time.perf_counter() - started) * 1000
        return answer

    def _predict(self, text: str, method: str = METHODS[0]) -> tuple[Parse, Prediction]:
        engine = self._learners.reader.engine
        parse = self._reread(engine.parser.parse(text))
        return parse, engine.predict(parse, method).given(FIRST_TURN)

    def understand(self, request: UnderstandRequest) -> UnderstandAnswer:
        started, text = time.perf_counter(), _checked(request.text)
        parse, prediction = self._predict(text)
        blackboard = BlackboardLink(self._blackboard, request.user or DEFAULT_NAME, TurnTrace())
        situation = Situation(local_time(request.stamp or self._now()), blackboard.world(text))
        found = planner.understand(self._learners.reader, parse, prediction, situation)
        answer = UnderstandAnswer(label=prediction.label.name, decided_by=prediction.decided_by)
        answer.confidence = prediction.confidence
        answer.extras = explaining.ranking(prediction) | explaining.steps_read(text, found)
        say = self._agent.say
        if found and found.obstacle:
            answer.label, answer.refusal = (
                Intent.REQUEST.value,
                wording.finding(say, found.obstacle),
            )
        elif found:
            answer.steps = [step_of(command) for command in found.commands]
            for step, command in zip(answer.steps, found.commands, strict=True):
                step.extras["notes"] = json.dumps(explaining.notes(command))
                step.extras["when"] = queue_wording.timing(say, step)
            answer.route = answer.label = answer.steps[0].route
            answer.confidence, answer.decided_by = found.confidence, found.decided_by
            doubts = [doubt for command in found.commands for doubt in command.doubts]
            answer.doubts = wording.findings(say, doubts)
        answer.latency_ms = (time.perf_counter() - started) * 1000
        return answer


def _checked(text: str) -> str:
    if not text.strip():
        raise BadInput("The text is empty.")
    if len(text.strip()) > MAX_TEXT_LENGTH:
        raise BadInput(f"The text is too long: the limit is {MAX_TEXT_LENGTH} characters.")
    return text.strip()

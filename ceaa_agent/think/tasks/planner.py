"""Reads a turn's words: parses them, and finds the commands that they give."""

from collections.abc import Mapping, Sequence
from typing import Any

from ceaa_agent.language.heard import Heard
from ceaa_agent.model.action import PlanStep
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.labels import Act
from ceaa_agent.model.reading import REFUSED
from ceaa_agent.model.trace import Stage
from ceaa_agent.nlu.cues import may_hold_a_fact
from ceaa_agent.nlu.intents import Intent, Prediction
from ceaa_agent.nlu.parse import Clause, Parse
from ceaa_agent.think import explaining
from ceaa_agent.think.commands.command import Doubt, Finding, Obstacle, Situation, Understanding
from ceaa_agent.think.commands.plans import read_follow_up, read_plan
from ceaa_agent.think.commands.profiles import verb_of
from ceaa_agent.think.commands.reader import Reader
from ceaa_agent.think.dialogue.addressing import parse_unaddressed
from ceaa_agent.think.learners import Learners
from ceaa_agent.think.sight.reading import SightReader
from ceaa_agent.think.tasks.referring import Reference
from ceaa_agent.think.work import Work
from ceaa_agent.think.world.rewording import with_usual_names

MAY_BE_A_REQUEST = 0.25


def understand(
    reader: Reader, parse: Parse, prediction: Prediction, situation: Situation
) -> Understanding | None:
    """None if the turn is no request. A need that is put as a fact may be one, and is proposed."""
    if not _may_request(prediction):
        return None
    found = read_plan(reader, parse, prediction, situation)
    if prediction.intent is Intent.REQUEST:
        return found
    if not found.commands or not all(one.values and not one.doubts[1:] for one in found.commands):
        return None
    found.commands[0].doubts = found.commands[0].doubts or [Finding(Doubt.UNSURE)]
    return found


def _may_request(prediction: Prediction) -> bool:
    is_in_doubt = prediction.intent is Intent.REMEMBER and prediction.any_route > MAY_BE_A_REQUEST
    return is_in_doubt or prediction.intent is Intent.REQUEST


class Planner:
    """The parser and the reader, in the situation of a turn."""

    def __init__(self, learners: Learners, sight: SightReader | None = None) -> None:
        self._learners, self._sight = learners, sight

    def parse(
        self, work: Work, exchange: tuple[str, str], odds: Mapping[Intent, float]
    ) -> tuple[Parse, Prediction]:
        with work.trace.timed(Stage.ROUTING, "classify", work.turn.text) as step:
            engine = self._learners.reader.engine
            parse = parse_unaddressed(work, lambda text: engine.parser.parse(text, *exchange))
            parse = self._sight.with_conditions(parse) if self._sight else parse
            reworded = (
                with_usual_names(parse, work.world(parse.text)) if self._has_types(work) else ""
            )
            prediction = engine.predict(parse, reworded=reworded).given(odds)
            leaders = ", ".join(
                f"{one.name} {probability:.2f}" for one, probability in prediction.ranking[:3]
            )
            acts = ", ".join(clause.act.value for clause in parse.clauses)
            step.output = f"{leaders} (by {prediction.decided_by}; clauses: {acts})"
            step.extras |= explaining.ranking(prediction)
            if prediction.intent is Intent.MUSING:
                step.extras[REFUSED] = Obstacle.NEGATED.value
        work.memory.may_hold_a_fact = may_hold_a_fact(parse)
        work.credit(prediction.decided_by, prediction.confidence)
        return parse, prediction

    def _has_types(self, work: Work) -> bool:
        """An agent that asks for none has no need of the blackboard to choose a route."""
        return any(spec.of for route in work.agent.routes.values() for spec in route.slots.values())

    def takes_questions(self, route: str) -> bool:
        return Act.QUESTION in self._learners.reader.profiles[route].acts

    def parse_alone(self, text: str) -> Parse:
        """For words that were not said just now."""
        return self._learners.parser.parse(text)

    def predict_as_command(self, parse: Parse) -> Prediction:
        return self._learners.reader.engine.predict_clause(parse.main.taken_as(Act.COMMAND))

    def takes_any_words(self, route: str) -> bool:
        return self._learners.reader.takes_any_words(route)

    def knows_verb(self, route: str, clause: Clause) -> bool:
        return self._learners.reader.profiles[route].knows(verb_of(clause, ()))

    def reference(self, work: Work, clause: Clause) -> Reference:
        return Reference(work.agent, clause, work.world(clause.turn))

    def _situation(self, work: Work, text: str, **fields: Any) -> Situation:
        return Situation(
            local_time(work.turn.stamp), work.world(text), heard=Heard.of(work.turn), **fields
        )

    def read(
        self, work: Work, parse: Parse, prediction: Prediction | None = None
    ) -> Understanding | None:
        reader = self._learners.reader
        prediction = prediction or reader.engine.predict(parse)
        if not _may_request(prediction):
            return None
        situation = self._situation(work, parse.text)
        with work.trace.timed(Stage.PLANNING, "read the command", parse.text) as traced:
            found = understand(reader, parse, prediction, situation)
            traced.output, traced.failed_checks = _traced(found)
            if found and found.obstacle:
                traced.extras[REFUSED] = found.obstacle.code.value
            elif parse.text == work.turn.text:  # and not the steps of a routine
                traced.extras |= explaining.steps_read(parse.text, found)
        return found

    def read_for(
        self,
        work: Work,
        parse: Parse,
        route: str,
        *,
        asked: str = "",
        offered: Sequence[str] = (),
        earlier: str = "",
    ) -> Understanding:
        situation = self._situation(work, parse.text, asked=asked, offered=offered, earlier=earlier)
        with work.trace.timed(Stage.PLANNING, f"read values for {route}", parse.text) as traced:
            found = read_follow_up(self._learners.reader, parse, route, situation)
            traced.output, traced.failed_checks = _traced(found)
        return found

    def read_step(self, work: Work, step: PlanStep) -> Understanding:
        return self.read_for(work, self.parse_alone(step.text), step.route)


def _traced(found: Understanding | None) -> tuple[str, list[str]]:
    if found is None:
        return "no command", []
    steps = " then ".join(f"{one.route} {one.confidence:.2f}" for one in found.commands)
    findings = [found.obstacle, *(doubt for one in found.commands for doubt in one.doubts)]
    checks = [f"{one.code.value} {one.words}".strip() for one in findings if one]
    return f"{steps or 'nothing'} (by {found.decided_by})", checks

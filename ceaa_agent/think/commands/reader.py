"""Reads one clause as a command: chooses the route that explains it best, and fills its slots."""

import math
import time
from dataclasses import replace

import numpy as np

from ceaa_agent.language.words import is_negated
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.labels import Act, Role
from ceaa_agent.model.marks import write_marks
from ceaa_agent.nlu.engine import Engine
from ceaa_agent.nlu.examples import Example
from ceaa_agent.nlu.intents import Label, Prediction
from ceaa_agent.nlu.parse import Clause, Span
from ceaa_agent.think.commands.command import Finding, Obstacle, Situation, Understanding
from ceaa_agent.think.commands.fit import Fit
from ceaa_agent.think.commands.judging import Opposes, judge
from ceaa_agent.think.commands.profiles import Profile

TAKES_BACK = (Act.CANCEL, Act.NO, Act.UNDO)
MAX_PROFILED = 40  # examples of one route
RIVALS, CLOSE, FLOOR = 5, 0.02, 0.01
# How much likelier a route is if it holds a value, puts one in an unlike slot, or drops one.
HOLDS_A_VALUE, MISPLACES_A_VALUE, DROPS_A_VALUE = 4.0, 0.2, 0.005
BORNE_OUT = 6.0  # the same, if its target is on the blackboard and of its type
WORTH_PROPOSING = 0.15
TIE, MOSTLY_OPEN = 0.85, 0.5
VALUES_ARE_SURE = 0.9  # from which the language model is not asked


class Reader:
    """Its answers depend on its arguments alone, and it changes nothing."""

    def __init__(self, agent: Agent, engine: Engine, opposes: Opposes) -> None:
        self.agent, self.engine, self._opposes = agent, engine, opposes
        self.profiles = {name: Profile(set()) for name in agent.routes}
        examples: dict[Label, list[Example]] = {}
        for example in engine.examples:
            examples.setdefault(example.label, []).append(example)
        for name, route in agent.routes.items():
            own = examples.get(Label(name, True), [])[-MAX_PROFILED:]
            read = [(one.clause, self.fit_example(one).spans) for one in own]
            self.profiles[name] = Profile.of(name, route, read)

    def takes_any_words(self, name: str) -> bool:
        """Whether the route's backend reads the user's words for itself."""
        route = self.agent.routes[name]
        is_open = self.profiles[name].openness > MOSTLY_OPEN and not route.slots
        return is_open or route.backend.type == "slm"

    def fit_example(self, example: Example) -> Fit:
        return self.fit(example.clause, example.label.name, Situation(local_time(time.time())))

    def proposed_marks(self) -> dict[tuple[str, int], str]:
        """The plain examples that gain marks, by their route and their place among its examples."""
        proposed = {}
        for example in self.engine.examples:
            name, text = example.label.name, example.text
            if not example.label.is_route or example.marked.marks or example.marked.strays:
                continue
            self.engine.look_closer(name, example.clause)
            fit = self.fit_example(example)
            marks = [
                mark
                for mark, span in zip(fit.marked.marks, fit.spans, strict=True)
                if not fit.valuer.only_points(span)
                and set("[]").isdisjoint(text[mark.start : mark.end])
            ]
            if marks:
                proposed[name, fit.route.sentences.index(text)] = write_marks(text, marks)
        return proposed

    def fit(self, clause: Clause, name: str, situation: Situation) -> Fit:
        odds = self.engine.slot_odds(name, clause)
        fit = Fit(clause, name, self.agent.routes[name], self.profiles[name], situation, odds)
        example = self.engine.example_of(clause)
        if example and example.label == Label(name, True):
            fit.marks = _moved(example, clause) or None
        return fit

    def read(self, clause: Clause, prediction: Prediction, situation: Situation) -> Understanding:
        rivals = prediction.routes[:RIVALS]
        fits = [self.fit(clause, name, situation) for name, _ in rivals[:1]]
        if not any(
            fit.strays or fit.has_a_misfit or fit.is_borne_out is False for fit in fits
        ):  # then only a close second is worth a look
            rivals = rivals[:1] + [one for one in rivals[1:] if one[1] > CLOSE * rivals[0][1]]
        fits += [self.fit(clause, name, situation) for name, _ in rivals[1:]]
        floor = FLOOR * prediction.any_route
        weights = [(one[1] + floor) * _support(fit) for fit, one in zip(fits, rivals, strict=True)]
        # Words that are dropped are named in a proposal. They do not make the request unserved.
        odds = max(sum(weights), prediction.any_route / 2) / max(1 - prediction.any_route, 1e-9)
        probabilities = np.array(weights) / (sum(weights) or 1) * odds / (1 + odds)
        is_grounded = bool(fits) and fits[probabilities.argmax()].is_grounded_setting
        if not (is_grounded or probabilities.max(initial=0) >= WORTH_PROPOSING):
            return Understanding(obstacle=Finding(Obstacle.UNSERVED, clause.text))
        best, *others = np.argsort(-probabilities, kind="stable")
        found = self._judged(fits[best], float(probabilities[best]))
        if others and probabilities[others[0]] > TIE * probabilities[best]:
            for command in found.commands:
                command.rival_route = fits[others[0]].name
        found.decided_by = found.decided_by or prediction.decided_by
        return found

    def read_for(self, clause: Clause, route: str, situation: Situation) -> Understanding:
        fit = self.fit(clause, route, situation)
        if situation.earlier and fit.names_another_sort:
            return Understanding(obstacle=Finding(Obstacle.UNSERVED, clause.text))
        found = self._judged(fit, 1.0)
        found.decided_by = found.decided_by or "encoder"
        return found

    def _is_taken_back(self, fit: Fit) -> bool:
        """Words at the end that nothing explains are read as a turn of their own: "never mind"."""
        clause, count = fit.clause, len(fit.clause.words)
        known = [n for n in range(count) if clause.content([n]) & fit.profile.vocabulary]
        start = 1 + max([-1, *known, *clause.at(*Role), *(span.end - 1 for span in fit.spans)])
        tail = clause.said(range(start, count)).strip(" ,.;，。")
        if not start or not (clause.content(range(start, count)) or is_negated(tail)):
            return False
        alone = self.engine.parser.parse(tail, clause.said(range(start))).clauses[0]
        return alone.probability(*TAKES_BACK, Act.FORGET) > 0.5

    def _judged(self, fit: Fit, probability: float) -> Understanding:
        is_plain = fit.clause.act is Act.COMMAND and not self.engine.example_of(fit.clause)
        if is_plain and self._is_taken_back(fit):
            return Understanding(obstacle=Finding(Obstacle.NEGATED))
        is_sure = math.prod(fit.probabilities.values()) > VALUES_ARE_SURE
        if (is_sure and not fit.strays) or not self.engine.look_closer(fit.name, fit.clause):
            return judge(fit, probability, self._opposes)
        again = self.fit(fit.clause, fit.name, fit.situation)
        return replace(judge(again, probability, self._opposes), decided_by="slm")


def _support(fit: Fit) -> float:
    strays = [
        probability for span, probability in fit.strays.items() if span.label is not Role.TIME
    ]
    # A route without slots drops the "cone" of "photograph the cone", and is still the one meant.
    support = (DROPS_A_VALUE if fit.route.slots else MISPLACES_A_VALUE) ** max(strays, default=0)
    support *= DROPS_A_VALUE if fit.has_a_misfit else 1
    suited = (fit.suits(span) for span in fit.spans)
    support *= math.prod(1.0 if one else MISPLACES_A_VALUE for one in suited)
    support *= {True: BORNE_OUT, None: 1.0, False: 1 / BORNE_OUT}[fit.is_borne_out]
    return support * (HOLDS_A_VALUE if any(fit.targets) else 1)


def _moved(example: Example, clause: Clause) -> tuple[Span[str], ...]:
    """The example's marks, in a clause that has its words and perhaps other punctuation."""
    own, other = (
        [index for index, word in enumerate(one.words) if not word.is_punctuation]
        for one in (example.clause, clause)
    )
    places = dict(zip(own, other, strict=False))
    moved = [([places[n] for n in s.indexes if n in places], s.label) for s in example.spans]
    return tuple(Span(words[0], words[-1] + 1, name) for words, name in moved if words)

"""Chooses the route that explains a command best, and decides whether to run, propose or refuse."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

import numpy as np

from ceaa_agent.language.word_vectors import content_of
from ceaa_agent.language.words import terms
from ceaa_agent.learning.linear import softmax
from ceaa_agent.model.agent import Agent, Route
from ceaa_agent.model.values import Level, SlotType
from ceaa_agent.think.commands import opposites
from ceaa_agent.think.commands.clause import Clause
from ceaa_agent.think.commands.measures import LIKELY, check_measures
from ceaa_agent.think.commands.pointing import Pointing
from ceaa_agent.think.commands.reader import Command, Doubt, Finding, Obstacle, Situation
from ceaa_agent.think.commands.roles import Edge, Role
from ceaa_agent.think.commands.span_clues import Tagged
from ceaa_agent.think.commands.stages import Stage
from ceaa_agent.think.commands.tagger import RouteTagger, Sign
from ceaa_agent.think.commands.timing import IS_OBSTACLE, Timing, read_timing
from ceaa_agent.think.routing.router import Verdict
from ceaa_agent.think.situation.cues import CueReader

CAUTION = 0.5  # the confidence below which a route proposes, unless it sets its own
RIVALS = 4
LEAST_SHARE = 0.002  # the router, from a few examples, is surer than it should be
LEAVES_SOMETHING, CLOSE = 0.2, 0.02
LIKE_A_REQUEST = 0.6  # the routes' share from which the other kinds of turn raise no doubt
UNLIKELY, OVERRULED = 0.01, 0.49
KNOWN_VERB, NAMES_A_RIVAL = 1.2, 3.0
TIE = 0.85
_OBSTACLES = {Sign.SUPPOSING: Obstacle.SUPPOSED, Sign.NEGATION: Obstacle.NEGATED}
_STATES = (SlotType.CHOICE, SlotType.BOOLEAN, SlotType.NUMBER)
_UNEXPLAINED = (Sign.STRAY, Sign.CONDITION, Sign.TIME, *_OBSTACLES)


def caution_of(route: Route) -> float:
    if route.caution is not None:
        return route.caution
    return 0.0 if route.backend.type == "slm" else CAUTION


@dataclass
class Judged:
    commands: list[Command] = field(default_factory=list)  # one for each target
    obstacle: Finding | None = None


@dataclass(frozen=True)
class Judge:
    agent: Agent
    opposes: Callable[[str, Sequence[str]], float]  # a verb, and those of a route's examples
    cues: CueReader

    def choose(
        self,
        tagged: Tagged,
        verdict: Verdict,
        situation: Situation,
        stage: Stage,
        chance: float,
        *,
        is_step: bool = False,
    ) -> Judged:
        """`chance` is that these words are one whole command."""
        shares = verdict.routes[:RIVALS]
        clauses = [Clause(tagged, name, stage.routes[name], situation) for name, _ in shares]
        if clauses[0].left_over < LEAVES_SOMETHING:  # then only a close second is worth a look
            clauses = clauses[: max(1, sum(share > CLOSE for _, share in shares))]
        evidence = [*map(_evidence, clauses, (share for _, share in shares))]
        rivals = [clause.tagger for clause in clauses]
        chances = softmax(
            np.array(evidence) - [NAMES_A_RIVAL * _borrows(c, rivals) for c in clauses]
        )
        best, *others = np.argsort(-chances, kind="stable")
        as_request = verdict.route_share / max(verdict.routes[0][1], 1e-9)
        is_request = 1.0 if is_step else min(1.0, as_request / LIKE_A_REQUEST)
        confidence = chance * is_request * float(chances[best])
        # The router and the slots disagree.
        if shares[best][1] < UNLIKELY or _borrows(clauses[best], stage.routes.values()):
            confidence *= OVERRULED
        judged = self.weigh(clauses[best], confidence)
        if others and chances[others[0]] > TIE * chances[best]:
            for command in judged.commands:
                command.rival_route = clauses[others[0]].route
        return judged

    def _opposition(self, clause: Clause) -> float:
        verb, verbs = clause.verb, clause.tagger.verbs
        if not verb or clause.tagged.roles[:, Role.AMOUNT].max() > 0.5:  # which says the way
            return 0.0
        head, heads = verb.split()[0], [one.split()[0] for one in verbs]
        # Just before a place, "up" in "run it up to the shed" is a way and no opposite of "down".
        goals = np.flatnonzero(clause.tagged.roles[:, Role.DESTINATION] > 0.5)
        before = clause.tagged.words[: goals[0] if goals.size else 0]
        between = takewhile(lambda word: word.text.casefold() not in verb.split(), before[::-1])
        is_a_way = goals.size and (head == verb or not any(map(content_of, between)))
        return self.opposes(head, heads) if is_a_way else self.opposes(verb, verbs)

    def weigh(self, clause: Clause, chance: float) -> Judged:
        """`chance` is that the clause is a command to its route."""
        route, tagged = self.agent.routes[clause.route], clause.tagged
        only_talks = route.backend.type == "slm"
        timing = Timing() if only_talks else read_timing(clause, self.cues)
        clause.signs[timing.words] = 0
        if clause.earlier and not route.slots:  # its backend reads "but darker" in the text
            is_manner = tagged.roles[:, Role.OPTION] * [bool(content_of(w)) for w in tagged.words]
            clause.signs[:, Sign.STRAY] *= 1 - is_manner
        for sign, obstacle in () if only_talks else _OBSTACLES.items():
            if clause.chance(sign) > IS_OBSTACLE:
                return Judged(obstacle=Finding(obstacle, clause.phrase(sign)))
        if timing.obstacle or not clause.targets:
            return Judged(obstacle=timing.obstacle or Finding(Obstacle.UNPAIRED))
        misread = (
            None if only_talks else _as_question(clause, route) or check_measures(clause, route)
        )
        if misread and isinstance(misread.code, Obstacle):
            return Judged(obstacle=misread)
        chances = clause.chances  # of the words, before the scene changes any value
        chances |= dict.fromkeys(self._take_from_scene(clause), 1.0)
        heard = clause.situation.heard
        for start, end, name in clause.spans:
            chances[name] *= heard.chance(tagged.said(start, end))
        caution = caution_of(route)
        unexplained = 1.0 if tagged.is_cut else clause.chance(*_UNEXPLAINED)
        verb = clause.verb
        opposite = 0.0 if only_talks or clause.earlier else self._opposition(clause)
        confidence = chance * min(1 - unexplained, math.prod(chances.values()))
        confidence *= heard.chance(verb)
        doubts = [misread] if misread else []
        if opposite > opposites.THRESHOLD:
            confidence *= 1 - opposite
            doubts.append(Finding(Doubt.OPPOSITE, verb))
        if 1 - unexplained < caution and not only_talks:
            doubts.append(Finding(Doubt.UNEXPLAINED, clause.phrase(*_UNEXPLAINED)))
        if (confidence < caution or not timing.is_sure) and not doubts:
            doubts.append(Finding(Doubt.UNSURE))
        for target in clause.targets:
            for name, slot in target.slots.items():
                slot.extras["confidence"] = f"{chances[name]:.3f}"
                if chances[name] < caution:
                    slot.level = Level.MEDIUM
        commands = [
            Command(
                clause.route,
                tagged.text,
                target,
                confidence,
                list(doubts),
                parts=[clause.marked],
                **clause.shape,
            )
            for target in clause.targets
        ]
        if timing.proviso:
            commands[0].proviso = timing.proviso
            commands[0].proviso_trails = tagged.roles[: min(timing.words) + 1, Role.DO].max() > 0.5
        return Judged(commands)

    def _take_from_scene(self, clause: Clause) -> set[str]:
        """Returns the slots that the scene has settled."""
        world = clause.situation.world
        if not (world.speaker or world.body):
            return set()
        pointing = Pointing(clause, self.cues.read(clause.tagged.text), world)
        return {name for target in clause.targets for name in pointing.resolve(target)}


def _as_question(clause: Clause, route: Route) -> Finding | None:
    """For a route whose own examples never ask. With a state in it, it would bring that about."""
    asks = clause.tagged.edges[:, Edge.ASKS].copy()
    for start, end, _ in clause.spans:
        asks[start:end] = 0
    if asks.max() < LIKELY or clause.tagger.learned["asks"].max() > LIKELY:
        return None
    if any(route.slots[name].type in _STATES for _, _, name in clause.spans):
        return Finding(Obstacle.ASKED)
    # The route's own verb gives an order only outside the question, as in "go and see whether".
    is_ordered = clause.tagged.roles[: np.argmax(asks > LIKELY) + 1, Role.DO].max() > LIKELY
    return None if is_ordered and clause.has_known_verb else Finding(Doubt.UNSURE)


def _evidence(clause: Clause, share: float) -> float:
    """For the clause's route: the router's share, and how well its slots explain the words."""
    explains = clause.suitability + 0.3 * clause.support - 6 * clause.left_over
    return float(np.log(share + LEAST_SHARE)) + explains + KNOWN_VERB * clause.has_known_verb


def _borrows(clause: Clause, rivals: Iterable[RouteTagger]) -> bool:
    """Whether a value of its is just a rival's name, as "bed" is beside a route of that name."""
    values = [
        slot for target in clause.targets if target.are_words for slot in target.slots.values()
    ]
    names = [rival.profile.name for rival in rivals if rival is not clause.tagger]
    return any(set(terms(value.text)) == name for value in values for name in names if name)

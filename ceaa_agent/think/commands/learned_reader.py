"""Reads commands with the tagger: by the encoder when that is sure, and otherwise by the model."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, replace

from ceaa_agent.language.word_vectors import split_words
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import Busy, Unavailable
from ceaa_agent.model.values import SlotType
from ceaa_agent.think.commands.clause import Clause
from ceaa_agent.think.commands.judging import LEAVES_SOMETHING, Judge, Judged
from ceaa_agent.think.commands.reader import (
    MAX_STEPS,
    Command,
    Doubt,
    Finding,
    Obstacle,
    Situation,
    Understanding,
)
from ceaa_agent.think.commands.roles import Role
from ceaa_agent.think.commands.span_clues import Tagged
from ceaa_agent.think.commands.splitting import (
    Piece,
    core,
    is_framed,
    misleads,
    ordering,
    orders,
    split,
)
from ceaa_agent.think.commands.stages import Stage
from ceaa_agent.think.commands.tagger import Sign
from ceaa_agent.think.commands.timing import IS_OBSTACLE
from ceaa_agent.think.routing.examples import Intent, Label
from ceaa_agent.think.routing.router import Router, Verdict
from ceaa_agent.think.sentence import Sentence

ENCODER_IS_SURE = 0.9
PLAUSIBLE = 0.02  # a route's share from which another kind of turn is looked at as a command
POSSIBLE = 0.15  # a route's share of all that a turn can be
FAINTLY_POSSIBLE = 0.05
NEARLY_MEANT = 0.3
UNREAD_PIECE = 0.7
FAINT_START = 0.2
LIKELY_ROUTE, SURE_ROUTE = 0.4, 0.7
HAS_VERB = 0.5
_STATEMENT = Label.of(Intent.REMEMBER)


@dataclass(frozen=True)
class LearnedReader:
    agent: Agent
    router: Router
    judge: Judge
    by_encoder: Stage
    by_model: Stage | None = None

    def find_orders(self, sentence: Sentence) -> list[int]:
        """Where in the text each part begins that, taken alone, is like a route's command."""
        if not self.agent.routes or not split_words(sentence.text):
            return []
        tagged, starts = self.by_encoder.tag(sentence), []
        for order in orders(tagged)[:MAX_STEPS]:
            part = sentence.part(tagged.said(order.start, order.stop))
            if self.router.classify(part, method="encoder").ranking[0][0].is_route:
                starts.append(tagged.words[order.start].start)
        return starts

    def may_command(self, sentence: Sentence, verdict: Verdict) -> bool:
        if verdict.route_share >= PLAUSIBLE or self._after_statement(sentence, verdict):
            return True
        if not verdict.routes or not split_words(sentence.text):
            return False
        return is_framed(self.by_encoder.tag(sentence))

    def _after_statement(self, sentence: Sentence, verdict: Verdict) -> Sentence | None:
        """The order in a sentence such as "the floor is wet, close the door"."""
        starts = sentence.orders if verdict.label == _STATEMENT else []
        return sentence.part(sentence.text[starts[0] :]) if starts and starts[0] else None

    def read(self, sentence: Sentence, verdict: Verdict, situation: Situation) -> Understanding:
        if not verdict.routes:
            return Understanding(
                obstacle=Finding(Obstacle.UNSERVED, sentence.text), is_request=False
            )

        def by(stage: Stage) -> Understanding:
            better = stage is self.by_model and verdict.decided_by != stage.name
            own = self.router.classify(sentence, method="slm") if better else verdict
            own = own if own.label.is_route else verdict
            return self._read(sentence, own, situation, stage)

        found = self._cascade(sentence, by)
        if not found.is_request and (order := self._after_statement(sentence, verdict)):
            return self._proposed(order, situation) or found
        return found

    def _proposed(self, order: Sentence, situation: Situation) -> Understanding | None:
        """What was said before it is not read, so it never runs unasked."""
        verdict = self.router.classify(order)
        if not verdict.label.is_route or verdict.confidence <= SURE_ROUTE:
            return None
        found = self.read(order, verdict, situation)
        if not found.commands:
            return None
        found.commands[0].doubts = found.commands[0].doubts or [Finding(Doubt.UNSURE)]
        return found

    def read_for(
        self, sentence: Sentence, route: str, situation: Situation, *, asked: str, earlier: str
    ) -> Understanding:
        def by(stage: Stage) -> Understanding:
            tagged = stage.tag(sentence)
            clause = Clause(tagged, route, stage.routes[route], situation, asked, earlier)
            found = _joined([self.judge.weigh(clause, 1.0)], stage)
            found.ordering = ordering(tagged, clause.spans, is_compound=False)
            return found

        return self._cascade(sentence, by)

    def _cascade(self, sentence: Sentence, by: Callable[[Stage], Understanding]) -> Understanding:
        if not split_words(sentence.text):
            return Understanding(obstacle=Finding(Obstacle.UNSERVED), is_request=False)
        first = None
        if not (self.by_model and sentence.was_probed):
            first = by(self.by_encoder)
            if first.confidence > ENCODER_IS_SURE or not first.is_request:
                return first
        if self.by_model:
            with contextlib.suppress(Unavailable, Busy):
                return by(self.by_model)
        return first or by(self.by_encoder)

    def _read(
        self, sentence: Sentence, verdict: Verdict, situation: Situation, stage: Stage
    ) -> Understanding:
        tagged, leader = stage.tag(sentence), verdict.routes[0][0]
        whole = Clause(tagged, leader, stage.routes[leader], situation)
        starts = whole.tagger.signs(tagged)[:, Sign.NEXT_COMMAND]
        pieces, missed = split(tagged, starts)
        if len(pieces) > 2 * MAX_STEPS:
            return Understanding(obstacle=Finding(Obstacle.TOO_MANY_STEPS), decided_by=stage.name)
        if len(pieces) > 1 and (found := self._read_pieces(sentence, pieces, situation, stage)):
            found.ordering = ordering(tagged, (), is_compound=True)
            return found
        texts = {s.name for s in whole.tagger.profile.slots if s.spec.type is SlotType.TEXT}
        for piece in pieces[1:]:  # unless it is dictated, that may have been a command all the same
            if not any(a < piece.start < b and name in texts for a, b, name in whole.spans):
                missed = max(missed, UNREAD_PIECE * piece.chance)
        if whole.tagger.takes_any_words:
            missed = 0.0
        is_request = verdict.label.is_route
        is_weak = verdict.confidence < SURE_ROUTE or whole.left_over > LEAVES_SOMETHING
        is_misled = not is_request or misleads(tagged) or (is_weak and is_framed(tagged))
        if is_misled and (alone := self._route_core(sentence, tagged, is_request)):
            verdict, is_request = alone, True
        found = _joined([self.judge.choose(tagged, verdict, situation, stage, 1 - missed)], stage)
        if not _is_served(verdict) and not _worth_proposing(found, verdict):
            unserved = Finding(Obstacle.UNSERVED, sentence.text)
            return Understanding(obstacle=unserved, decided_by=stage.name, is_request=False)
        is_unexplained = any(d.code is Doubt.UNEXPLAINED for c in found.commands for d in c.doubts)
        if is_unexplained and len(pieces) == 1 and missed > FAINT_START:
            cut = self._read_pieces(
                sentence, split(tagged, starts, FAINT_START)[0], situation, stage
            )
            if cut and cut.confidence > found.confidence:  # what was left over is a second command
                found = cut
                found.commands[0].doubts.append(Finding(Doubt.UNSURE))
        found.is_request = is_request or _is_in_doubt(found, verdict)
        found.ordering = ordering(tagged, whole.spans, is_compound=False)
        return found

    def _route_core(self, sentence: Sentence, tagged: Tagged, is_request: bool) -> Verdict | None:
        """The verdict on the command alone, without what may have misled the router."""
        bare = core(tagged)
        if bare in ("", sentence.text.strip(" .!?")) or tagged.roles[:, Role.DO].max() < HAS_VERB:
            return None
        alone = self.router.classify(sentence.part(bare))
        if is_request and alone.routes[0][1] > SURE_ROUTE and is_framed(tagged):
            # The whole sentence has shown that a route is meant. Its core only says which.
            return replace(alone, ranking=[(Label(name, True), p) for name, p in alone.routes])
        enough = LIKELY_ROUTE if is_framed(tagged) else SURE_ROUTE
        return alone if alone.label.is_route and alone.confidence > enough else None

    def _read_pieces(
        self, sentence: Sentence, pieces: list[Piece], situation: Situation, stage: Stage
    ) -> Understanding | None:
        """None if the pieces turn out to be one command, or none."""
        judged: list[Judged] = []
        requests = 0
        for piece in pieces:
            part = sentence.part(piece.text)
            situation = replace(situation, follows_a_command=bool(judged))
            tagged = stage.tag(part)
            bare = core(tagged) if misleads(tagged) else ""
            verdict = self.router.classify(part.part(bare or part.text), method=stage.name)
            has_verb = tagged.roles[:, Role.DO].max() > HAS_VERB
            requests += verdict.label.is_route
            unserved = verdict.label == Label.of(Intent.REQUEST)
            fits = _is_served(verdict) or (not unserved and verdict.routes[0][1] > SURE_ROUTE)
            if tagged.roles[:, Role.NEGATION].max() > IS_OBSTACLE and not verdict.label.is_route:
                one = Judged(obstacle=Finding(Obstacle.NEGATED))
            elif judged and judged[-1].commands and not has_verb and not verdict.label.is_route:
                route = judged[-1].commands[-1].route  # "and then to the yard"
                clause = Clause(tagged, route, stage.routes[route], situation)
                if not clause.spans:
                    return None
                one = self.judge.weigh(clause, piece.chance)
            elif fits and (has_verb or verdict.label.is_route):
                one = self.judge.choose(tagged, verdict, situation, stage, 1.0, is_step=True)
            elif has_verb and unserved:
                one = self.judge.choose(tagged, verdict, situation, stage, 1.0)
                if not _worth_proposing(one, verdict):
                    one = Judged(obstacle=Finding(Obstacle.UNSERVED, piece.text))
            else:
                return None
            judged.insert(len(judged) - piece.swaps, one)
        found = _joined(judged, stage)
        if not requests or self._is_one_text(found.commands, stage):
            return None
        found.commands = _continued(found.commands)
        return found

    def _is_one_text(self, commands: list[Command], stage: Stage) -> bool:
        """A route that takes the user's words gets all the parts that are for it at once."""
        routes = {command.route for command in commands}
        if len(routes) != 1 or len(commands) == 1:
            return False
        route = routes.pop()
        return self.agent.routes[route].backend.type == "slm" or stage.routes[route].takes_any_words


def _is_served(verdict: Verdict) -> bool:
    return verdict.label.is_route or (verdict.route_share > POSSIBLE and not verdict.novel)


def _worth_proposing(found: Judged | Understanding, verdict: Verdict) -> bool:
    """It looks unserved, yet a route takes all its values. Adds the doubt that this calls for."""
    commands = found.commands
    if not commands or verdict.route_share < FAINTLY_POSSIBLE:
        return False
    if verdict.routes[0][1] < SURE_ROUTE and not all(
        command.has_known_verb for command in commands
    ):
        return False
    if any(not c.values or {d.code for d in c.doubts} - {Doubt.UNSURE} for c in commands):
        return False
    for command in commands:
        command.doubts = [Finding(Doubt.UNSURE)]
    return True


def _is_in_doubt(found: Understanding, verdict: Verdict) -> bool:
    """A need that is put as a fact may be either, so it is proposed."""
    is_close = verdict.label == _STATEMENT and verdict.route_share > NEARLY_MEANT
    has_verb = all(command.has_verb for command in found.commands)
    return is_close and has_verb and _worth_proposing(found, verdict)


def _continued(commands: list[Command]) -> list[Command]:
    """Makes one command of "get the kit" and "bring it to the lab", if one route does both."""
    merged: list[Command] = []
    for command in commands:
        last = merged[-1] if merged else None
        continues = last and last.route == command.route and command.has_pointer
        if last and continues and command.values and not last.values.names & command.values.names:
            last.text += f" and {command.text}"
            last.values.update(command.values)
            last.parts += command.parts
            last.doubts += command.doubts
            last.proviso = last.proviso or command.proviso
            last.confidence = min(last.confidence, command.confidence)
        else:
            merged.append(command)
    return merged


def _joined(judged: list[Judged], stage: Stage) -> Understanding:
    """A forbidden command is left out. Any other obstacle stops them all."""
    obstacles = [one.obstacle for one in judged if one.obstacle]
    commands = [command for one in judged for command in one.commands]
    if commands and any(one.obstacle for one in judged[:-1]) and len(judged) > 2:
        commands[0].doubts.append(Finding(Doubt.UNSURE))  # how far does the "don't" reach?
    if commands:
        obstacles = [found for found in obstacles if found.code is not Obstacle.NEGATED]
    if len(commands) > MAX_STEPS:
        obstacles.append(Finding(Obstacle.TOO_MANY_STEPS))
    for later in commands[1:]:
        if later.proviso and later.proviso_trails and not commands[0].proviso:
            # It may be meant for all of them, and then nothing may start before it.
            commands[0].proviso, later.proviso = later.proviso, None
            commands[0].doubts.append(Finding(Doubt.UNSURE))
        elif later.proviso and later.proviso.repeat:
            obstacles.append(Finding(Obstacle.DELAY, later.text))
    if obstacles:
        return Understanding(obstacle=obstacles[0], decided_by=stage.name)
    return Understanding(commands, decided_by=stage.name)

"""Decides whether a clause, read for one route, is run, proposed or refused."""

import math
from collections.abc import Callable, Sequence

from ceaa_agent.model.agent import Route
from ceaa_agent.model.labels import Act, Feature, Part, Role
from ceaa_agent.model.values import Level, SlotType
from ceaa_agent.nlu.parse import Span
from ceaa_agent.think.commands import opposites
from ceaa_agent.think.commands.command import Command, Doubt, Finding, Obstacle, Understanding
from ceaa_agent.think.commands.fit import Fit
from ceaa_agent.think.commands.measures import check_unit, units_said
from ceaa_agent.think.commands.pointing import Pointing
from ceaa_agent.think.commands.timing import Timing, read_timing

CAUTION = 0.5  # the confidence below which a route proposes, unless it sets its own
# How like changes a slot's values are. A distance to move is a little like one; a setting is not.
TAKES_CHANGES, TAKES_MOVES, POSSIBLE = 0.3, 0.03, 0.3
_UNASKED = {Act.PROHIBITION: Obstacle.NEGATED, Act.SUPPOSITION: Obstacle.SUPPOSED}
_STATES = (SlotType.CHOICE, SlotType.BOOLEAN, SlotType.NUMBER)

Opposes = Callable[[str, Sequence[str]], float]  # a verb, and those of a route's examples


def caution_of(route: Route) -> float:
    if route.caution is not None:
        return route.caution
    return 0.0 if route.backend.type == "slm" else CAUTION


def judge(fit: Fit, probability: float, opposes: Opposes) -> Understanding:
    """`probability` is that the clause is a command to the route. Each target gets a command."""
    clause, only_talks = fit.clause, fit.route.backend.type == "slm"
    if clause.act in _UNASKED and clause.act not in fit.profile.acts and not only_talks:
        return Understanding(obstacle=Finding(_UNASKED[clause.act]))
    timing = Timing() if only_talks else read_timing(fit)
    if timing.obstacle or not fit.targets:
        return Understanding(obstacle=timing.obstacle or Finding(Obstacle.UNPAIRED))
    misread = None if only_talks else _as_question(fit) or _check_numbers(fit)
    if misread and isinstance(misread.code, Obstacle):
        return Understanding(obstacle=misread)
    values, heard = dict(fit.probabilities), fit.situation.heard
    values |= {name: 1.0 for target in fit.targets for name in Pointing(fit).resolve(target)}
    for span in fit.spans:
        values[span.label] = values.get(span.label, 1) * heard.chance(clause.said(span.indexes))
    unexplained, words = _unexplained(fit, timing)
    confidence = probability * fit.is_one_command * fit.is_one_phrase * heard.chance(fit.verb)
    confidence *= min(1 - unexplained, math.prod(values.values()))
    caution, doubts = caution_of(fit.route), [misread] if misread else []
    opposite = 0.0 if only_talks or fit.situation.earlier else _opposition(fit, opposes)
    if opposite > opposites.THRESHOLD:
        confidence *= 1 - opposite
        doubts.append(Finding(Doubt.OPPOSITE, fit.verb))
    if 1 - unexplained < caution:
        doubts.append(Finding(Doubt.UNEXPLAINED, words))
    if (confidence < caution or not timing.is_sure or caution == 1) and not doubts:
        doubts.append(Finding(Doubt.UNSURE))
    commands = []
    for target in fit.targets:
        for name, slot in target.slots.items():
            slot.extras["confidence"] = f"{values[name]:.3f}"
            slot.level = Level.MEDIUM if values[name] < caution else slot.level
        command = Command(fit.name, clause.text, target, confidence, list(doubts))
        command.parts, command.points_back = [fit.marked], bool(clause.at(Part.ANAPHOR))
        commands.append(command)
    if timing.proviso:
        commands[0].proviso = timing.proviso
        commands[0].proviso_trails = min(clause.at(Role.VERB), default=0) < min(timing.words)
    return Understanding(commands)


def _unexplained(fit: Fit, timing: Timing) -> tuple[float, str]:
    """The probability that words which matter would be dropped, and those words."""
    clause = fit.clause
    if clause.is_cut:
        return 1.0, clause.turn[clause.words[-1].end : clause.end][:60]
    units = {end - 1 for span in fit.spans for _, end in units_said(clause, span, fit.spans)}
    to_be_asked = {role for name in fit.lacking for role in fit.profile.slot_roles[name]}
    strays = [
        (probability, clause.said(span.indexes))
        for span, probability in fit.strays.items()
        if span.label not in to_be_asked
        and clause.content(set(span.indexes) - timing.words - units)
    ]
    return max(strays, default=(0.0, ""))


def _opposition(fit: Fit, opposes: Opposes) -> float:
    verb, verbs = fit.verb, fit.profile.verbs
    if not verb or fit.clause.at(Role.AMOUNT):  # which says the way
        return 0.0
    if fit.clause.at(Role.DESTINATION):  # "up" in "run it up to the shed" is no opposite of "down"
        return opposes(verb.split()[0], [one.split()[0] for one in verbs])
    return opposes(verb, verbs)


def _as_question(fit: Fit) -> Finding | None:
    """For a route whose own examples never ask. With a state in it, it would bring that about."""
    if fit.clause.act is not Act.QUESTION or Act.QUESTION in fit.profile.acts:
        return None
    has_state = any(fit.route.slots[span.label].type in _STATES for span in fit.spans)
    return Finding(Obstacle.ASKED if has_state else Doubt.UNSURE)


def _is_a_change(fit: Fit, span: Span[str]) -> bool:
    """Whether the number is a difference, where the route's examples give end values."""
    usual = fit.profile.changes.get(span.label, 0.0)
    is_more_or_less = fit.clause.has(Feature.INCREASE, Feature.DECREASE)
    probability = fit.clause.role_probabilities(Role.CHANGE)[span.start : span.end].max()
    if is_more_or_less:
        return bool(probability > POSSIBLE and usual < TAKES_CHANGES)
    return bool(probability > 0.5 and usual < TAKES_MOVES)


def _check_numbers(fit: Fit) -> Finding | None:
    clause, profile = fit.clause, fit.profile
    numbers = [name for name, spec in fit.route.slots.items() if spec.type is SlotType.NUMBER]
    spans = [span for span in fit.spans if span.label in numbers]
    # Repeating the earlier number would do nothing, or the wrong thing.
    is_vague = clause.has(Feature.INCREASE, Feature.DECREASE) and not spans
    if is_vague and numbers and clause.act is not Act.COMMAND and not fit.situation.asked:
        return Finding(Obstacle.RELATIVE, clause.text)
    for span in spans:
        if fit.valuer.converts(span) and not fit.marks and _is_a_change(fit, span):
            if span.label not in profile.changes:  # no example shows which kind the route takes
                return Finding(Doubt.UNSURE)
            return Finding(Obstacle.RELATIVE, clause.text)
        shown = profile.units.get(span.label, set())
        if found := check_unit(clause, span, fit.spans, fit.name, fit.route, shown):
            return found
    return None

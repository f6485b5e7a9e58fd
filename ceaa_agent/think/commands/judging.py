"""Decides whether a clause, read for one route, is run, proposed or refused."""

import math
import uuid
from collections.abc import Callable, Sequence

from ceaa_agent.model.agent import Route
from ceaa_agent.model.labels import Act, Part, Role
from ceaa_agent.model.values import SETTINGS, Level, SlotType
from ceaa_agent.think.commands import opposites
from ceaa_agent.think.commands.command import (
    MAX_MEMBERS,
    Command,
    Doubt,
    Finding,
    Obstacle,
    Understanding,
)
from ceaa_agent.think.commands.fit import Fit
from ceaa_agent.think.commands.pointing import Pointing
from ceaa_agent.think.commands.timing import Timing, read_timing
from ceaa_agent.think.commands.unit_words import check_unit, units_said

CAUTION = 0.5  # the confidence below which a route proposes, unless it sets its own
MAY_BE_A_QUESTION = 0.3
_UNASKED = {Act.PROHIBITION: Obstacle.NEGATED, Act.SUPPOSITION: Obstacle.SUPPOSED}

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
    if len(fit.targets) > MAX_MEMBERS:
        return Understanding(obstacle=Finding(Obstacle.TOO_MANY_MEMBERS))
    misread = None if only_talks else _as_question(fit) or _check_numbers(fit)
    if misread and isinstance(misread.code, Obstacle):
        return Understanding(obstacle=misread)
    values, heard = dict(fit.probabilities), fit.situation.heard
    values |= {name: 1.0 for target in fit.targets for name in Pointing(fit).resolve(target)}
    for span in fit.spans:
        values[span.label] = values.get(span.label, 1) * heard.probability(
            clause.said(span.indexes)
        )
    unexplained, words = _unexplained(fit, timing)
    confidence = probability * fit.is_one_command * fit.is_one_phrase * heard.probability(fit.verb)
    confidence *= min(1 - unexplained, math.prod(values.values()))
    caution, doubts = caution_of(fit.route), [misread] if misread else []
    opposite = 0.0 if only_talks or fit.situation.earlier else _opposition(fit, opposes)
    if opposite > opposites.THRESHOLD:
        confidence *= 1 - opposite
        doubts.append(Finding(Doubt.OPPOSITE, fit.verb))
    if 1 - unexplained < caution:
        doubts.append(Finding(Doubt.UNEXPLAINED, words))
    is_taken_back = any(span.start in clause.at(Role.REJECTED) for span in fit.spans[:-1])
    is_sure = timing.is_sure and (bool(fit.marks) or not (is_taken_back or fit.may_be_repaired))
    if (confidence < caution or not is_sure or caution == 1) and not doubts:
        doubts.append(Finding(Doubt.UNSURE))
    commands, group = [], uuid.uuid4().hex[:8] if any(t.is_member for t in fit.targets) else ""
    for target in fit.targets:
        settings = [name for name in fit.profile.settings if fit.valuer.measuring.is_setting(name)]
        if settings and target.names.isdisjoint(fit.profile.settings) and not fit.situation.earlier:
            target.unclear[settings[0]] = ()  # it would set nothing
        for name, slot in target.slots.items():
            slot.extras["confidence"] = f"{values.get(name, 1):.3f}"
            slot.level = Level.MEDIUM if values.get(name, 1) < caution else slot.level
        command = Command(fit.name, clause.text, target, confidence, list(doubts), group=group)
        command.parts, command.points_back = [fit.marked], bool(clause.at(Part.ANAPHOR))
        commands.append(command)
    if timing.precondition:
        commands[0].precondition = timing.precondition
        commands[0].precondition_trails = min(clause.at(Role.VERB), default=0) < min(timing.words)
    return Understanding(commands)


def _unexplained(fit: Fit, timing: Timing) -> tuple[float, str]:
    """The probability that words which matter would be dropped, and those words."""
    clause = fit.clause
    if clause.is_cut:
        return 1.0, clause.turn[clause.words[-1].end : clause.end][:60]
    if fit.cargo:
        return 1 - fit.profile.openness, clause.said(fit.cargo[0].indexes)
    if fit.names_another_sort:  # "set the shed lamp to 20 degrees" is not for the shed's heating
        return 1.0, clause.said(clause.at(Role.THING, Role.SUBJECT))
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
    has_changes = any(target.changes for target in fit.targets)
    if not verb or fit.clause.at(Role.AMOUNT) or has_changes:  # which say the way
        return 0.0
    if fit.clause.at(Role.DESTINATION):  # "up" in "run it up to the shed" is no opposite of "down"
        return opposes(verb.split()[0], [one.split()[0] for one in verbs])
    return opposes(verb, verbs)


def _as_question(fit: Fit) -> Finding | None:
    """For a route whose own examples never ask. With a state in it, it would bring that about."""
    if Act.QUESTION in fit.profile.acts:
        return None
    if fit.clause.act is not Act.QUESTION:  # "do I have to bring a towel?"
        may_ask = fit.clause.probability(Act.QUESTION) > MAY_BE_A_QUESTION
        return Finding(Doubt.UNSURE) if may_ask else None
    has_state = any(fit.route.slots[span.label].type in SETTINGS for span in fit.spans)
    return Finding(Obstacle.ASKED if has_state else Doubt.UNSURE)


def _check_numbers(fit: Fit) -> Finding | None:
    """Those that are taken as they were said, since their slots have no unit."""
    specs, profile = fit.route.slots, fit.profile
    for span in (one for one in fit.spans if specs[one.label].type is SlotType.NUMBER):
        if specs[span.label].unit:
            continue
        is_change = fit.clause.role_probabilities(Role.CHANGE)[span.start : span.end].max() > 0.5
        is_worked_out = any(span.label in target.changes for target in fit.targets)
        if is_change and not (fit.marks or is_worked_out or span.label in profile.changes):
            return Finding(Doubt.UNSURE)  # no example shows which kind the route takes
        shown = profile.units.get(span.label, set())
        if found := check_unit(fit.clause, span, fit.spans, fit.name, fit.route, shown):
            return found
    return None

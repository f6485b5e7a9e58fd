"""Decides on a turn that leans on a task: an answer, a correction or an ellipsis."""

from dataclasses import replace

from ceaa_agent.language.assent import Assent
from ceaa_agent.language.picking import pick
from ceaa_agent.language.words import is_negated
from ceaa_agent.model.action import PlanStep, Task, TaskState
from ceaa_agent.model.agent import Agent, spoken_name
from ceaa_agent.model.labels import PLACE_ROLES, Act, Feature, Part, Role
from ceaa_agent.model.turn import Kind
from ceaa_agent.model.values import SlotType
from ceaa_agent.nlu.intents import FOLLOW_UPS, Intent, Label, Prediction
from ceaa_agent.nlu.parse import Parse
from ceaa_agent.think import decisions
from ceaa_agent.think.commands.command import (
    UNMET_TERMS,
    Change,
    Command,
    Doubt,
    Finding,
    Understanding,
)
from ceaa_agent.think.commands.conversion import make_slot
from ceaa_agent.think.decisions import Decision
from ceaa_agent.think.dialogue.action_wording import action, actions
from ceaa_agent.think.dialogue.state import DialogueState
from ceaa_agent.think.dialogue.wording import MAX_LISTED
from ceaa_agent.think.tasks import amending
from ceaa_agent.think.tasks.planner import Planner
from ceaa_agent.think.tasks.steps import LooseEnds, change_of, step_of
from ceaa_agent.think.work import Work

MAY_CORRECT = 0.25  # from which the user is asked whether a command replaces the last one


class FollowUps:
    def __init__(self, agent: Agent, planner: Planner) -> None:
        self._agent, self._planner = agent, planner

    def answer(
        self, work: Work, state: DialogueState, parse: Parse, prediction: Prediction, assent: Assent
    ) -> Decision | None:
        """None if the turn is about something else; the task then goes on waiting."""
        asked = state.asked
        task = asked.task if asked else None
        if asked is None or task is None or (step := task.next_step) is None:
            return None
        if task.state is TaskState.NEEDS_ROUTE:
            route = self._chosen_route(parse, prediction, task.awaited)
            if route:
                return decisions.TaskAnswer(asked, task, route=route)
            return decisions.Unclear(asked) if prediction.intent is Intent.ANSWER else None
        follows = prediction.intent in FOLLOW_UPS
        if follows or prediction.label == Label(step.route, True):
            found = self._read_answer(work, parse, task, step)
            if found.obstacle and found.obstacle.code in UNMET_TERMS:
                return decisions.Request(found)
            if _is_a_statement(parse, found):
                return decisions.Routed(Intent.REMEMBER, parse)
            is_other = prediction.intent is Intent.CORRECTION or found.obstacle
            if is_other and (other := self._for_another_route(work, parse, task, step, found)):
                return other
            if any(command.values or command.precondition for command in found.commands):
                return decisions.TaskAnswer(asked, task, commands=tuple(found.commands))
        is_proposal = task.state is TaskState.NEEDS_CONFIRMATION
        declines = assent is Assent.NO_BUT and not prediction.label.is_route
        if declines and (is_proposal or prediction.intent is Intent.MUSING):
            return decisions.Declined(asked)
        return decisions.Unclear(asked) if follows else None

    def _chosen_route(self, parse: Parse, prediction: Prediction, offered: list[str]) -> str:
        if picked := _picked(parse, [spoken_name(name) for name in offered]):
            return offered[picked - 1]
        is_new = prediction.intent is Intent.AGAIN or parse.whole.at(Part.STATE, Part.PLACE)
        if is_new and parse.whole.spans(Role.THING, *PLACE_ROLES):
            return ""  # its value would be dropped
        if prediction.intent in FOLLOW_UPS:
            prediction = self._planner.predict_as_command(parse)
        elif not prediction.label.is_route or parse.whole.spans(Role.VERB) != parse.whole.spans():
            return ""  # a whole new command is a turn of its own
        return next((name for name, _ in prediction.routes[:1] if name in offered), "")

    def _read_answer(self, work: Work, parse: Parse, task: Task, step: PlanStep) -> Understanding:
        """A proposal asks for nothing. Its guess only settles which of two like slots is meant."""
        awaited = next(iter(task.awaited), "")
        rivals = LooseEnds.of(step).unclear.get(awaited, ())
        if picked := _picked(parse, list(rivals[:MAX_LISTED])):
            parse = self._planner.parse_alone(rivals[picked - 1])
        found = self._planner.read_for(
            work, parse, step.route, asked=awaited, offered=rivals, earlier=step.text
        )
        guess = next((one for one in step.hypotheses if one.type is not SlotType.TEXT), None)
        types = {slot.type for one in found.commands for slot in one.values.slots.values()}
        if awaited or guess is None or types != {guess.type}:
            return self._reversed(parse, step, found)
        return self._planner.read_for(work, parse, step.route, asked=guess.name, earlier=step.text)

    def of_a_task(
        self, work: Work, state: DialogueState, parse: Parse, intent: Intent
    ) -> Decision | None:
        """None if the turn follows no task, or says nothing that could change it."""
        if state.topic in (Kind.REMEMBER, Kind.RECALL):
            if state.topic is Kind.REMEMBER and intent is not Intent.AGAIN:
                return None
            if parse.whole.spans(Role.SUBJECT, Role.ATTRIBUTE) or not state.tasks:
                return None
            if state.topic is Kind.RECALL and parse.whole.spans() and not state.tasks[0].unfinished:
                return None
        corrects = intent is not Intent.AGAIN
        if corrects and state.last and state.topic is Kind.CHAT:  # a request that was not seen
            prediction = self._planner.predict_as_command(parse)
            for route, probability in prediction.routes[:1] if intent is Intent.CORRECTION else ():
                if probability > MAY_CORRECT:
                    return _rerouted(parse, state.last.turn.text, route, probability)
        if intent in (Intent.ANSWER, Intent.FRAGMENT) and not state.just_asked_for:
            return self._as_a_command(work, parse) if state.asked else None
        open_tasks = [task for task in state.tasks if task.unfinished and not task.state.ended]
        named = self._planner.reference(work, parse.main).among(open_tasks) if corrects else []
        task = next(iter([*named, *state.tasks]), None)
        if task is None or not (step := amending.step_meant(task, parse.text)).route:
            return None
        found = self._planner.read_for(work, parse, step.route, earlier=step.text)
        found = self._reversed(parse, step, found)
        if other := self._for_another_route(work, parse, task, step, found):
            return other
        if found.obstacle:
            return decisions.Request(found)
        if (
            task is not state.just_asked_for and task.state.ended
        ):  # it may lean on what came between
            found.commands[0].doubts.append(Finding(Doubt.UNSURE))
        return self._changed(parse, intent, task, step, found.commands)

    def _changed(
        self, parse: Parse, intent: Intent, task: Task, step: PlanStep, commands: list[Command]
    ) -> Decision | None:
        is_changed = amending.changes(step, commands[0])
        is_read_by_backend = self._planner.takes_any_words(step.route)
        if intent is Intent.AGAIN:
            says_more = (is_read_by_backend and parse.whole.spans()) or commands[0].doubts
            if parse.main.has(Feature.REVERSE) and not (is_changed or is_read_by_backend):
                return None
            return decisions.Again(
                task, step, commands if commands[0].values or is_changed or says_more else []
            )
        if not (is_changed or (is_read_by_backend and intent is Intent.CORRECTION)):
            return None
        is_open = step in task.unfinished and not task.state.ended
        if intent is not Intent.CORRECTION:
            doubt = Finding(Doubt.REPLACES, action(self._agent, step))
            commands[0].doubts.append(doubt if is_open else Finding(Doubt.UNSURE))
        if is_open:
            return decisions.Amendment(task, amending.amended(task, step, commands))
        return decisions.Again(task, step, commands, corrects=True)

    def _as_a_command(self, work: Work, parse: Parse) -> Decision | None:
        prediction = self._planner.predict_as_command(parse)
        found = self._planner.read(work, parse, prediction) if prediction.label.is_route else None
        return decisions.Request(found) if found else None

    def _for_another_route(
        self, work: Work, parse: Parse, task: Task, step: PlanStep, found: Understanding
    ) -> Decision | None:
        """ "No, I meant a texture", or "no, drive to the kitchen instead"."""
        fits = any(one.values or one.precondition for one in found.commands)
        fits &= not any(one.doubts for one in found.commands)
        if fits and not parse.main.spans(Role.VERB):
            return None
        prediction = self._planner.predict_as_command(parse)
        names_another = prediction.label.is_route and prediction.label.name != step.route
        if not (found.obstacle or names_another):
            return None
        other = self._planner.read(work, parse, prediction)
        if other is None or all(command.route == step.route for command in other.commands):
            return None
        route = other.commands[0].route
        if fits and not self._planner.knows_verb(route, parse.main):
            return None
        if fits and self._planner.knows_verb(step.route, parse.main):
            return None
        if parse.main.act is not Act.CORRECTION:
            return decisions.Request(other) if parse.main.spans() else None
        if not other.commands[0].values:
            return _rerouted(parse, task.goal, route, prediction.confidence, task)
        return self._in_place_of(task, other)

    def request(self, state: DialogueState, parse: Parse, found: Understanding) -> Decision:
        """A whole command, which may still be meant in place of one that is under way."""
        task = state.just_asked_for
        replaces = parse.main.probability(Act.CORRECTION) > MAY_CORRECT or parse.of(Act.CANCEL)
        if task and replaces and found.commands and not found.ordering.urgent:
            return self._in_place_of(task, found)
        return decisions.Request(found)

    def _in_place_of(self, task: Task, found: Understanding) -> Decision:
        if task.state.ended or not task.unfinished:
            return decisions.Request(found)
        first, *others = found.commands
        if not task.state.waiting:
            doubt = Finding(Doubt.REPLACES, actions(self._agent, task.unfinished))
            first = replace(first, doubts=[*first.doubts, doubt])
        return decisions.Amendment(task, [*map(step_of, (first, *others))])

    def _reversed(self, parse: Parse, step: PlanStep, found: Understanding) -> Understanding:
        """ "The other way" takes the other of two choices, and asks which of more."""
        specs = self._agent.routes[step.route].slots
        kinds = (SlotType.CHOICE, SlotType.BOOLEAN)
        slots = [slot for slot in step.slots if slot.type in kinds and slot.source != "default"]
        changed = [slot.name for slot in step.slots if change_of(slot)]
        if parse.main.has(Feature.REVERSE) and changed:
            for values in (one.values for one in found.commands):
                last = change_of(next(slot for slot in step.slots if slot.name == changed[0]))
                values.changes[changed[0]] = (
                    Change(by=-last.by, steps=-last.steps, times=1 / last.times)
                    if last
                    else Change()
                )
            return found
        if not parse.main.has(Feature.REVERSE) or len(slots) != 1:
            return found
        name, spec = slots[0].name, specs[slots[0].name]
        others = [one for one in spec.choices or (True, False) if one != slots[0].value]
        for values in (one.values for one in found.commands if name not in one.values.slots):
            values.unclear.pop(name, None)
            if len(others) == 1:
                values.slots[name] = make_slot(name, spec, others[0])
            else:
                values.unclear[name] = tuple(map(str, others))
        return found


def _rerouted(
    parse: Parse, text: str, route: str, probability: float, task: Task | None = None
) -> Decision:
    """With a negation after its opening "no", a correction may name what is not wanted."""
    clause = parse.whole
    may_decline = is_negated(clause.said(range(1, len(clause.words)))) and not clause.at(
        Role.REJECTED
    )
    return decisions.Reroute(text, route, 0.0 if may_decline else probability, task)


def _is_a_statement(parse: Parse, found: Understanding) -> bool:
    """It has a subject of its own, which the step cannot use, and no value that is borne out."""
    clause = parse.whole
    has_subject = clause.spans(Role.SUBJECT) and len(clause.spans()) > 1
    return bool(has_subject) and any(one.doubts and one.values.are_words for one in found.commands)


def _picked(parse: Parse, options: list[str]) -> int:
    """The place of the one option that the turn picks, from 1. Otherwise 0."""
    spans = parse.whole.said(parse.whole.at(*Role))
    picks = (pick(text, options) for text in (parse.text, spans) if text and options)
    return next((one.indices[0] + 1 for one in picks if one and len(one.indices) == 1), 0)

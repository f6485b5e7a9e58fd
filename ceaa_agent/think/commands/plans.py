"""Reads the clauses of a turn as a plan: its commands in their order, with their conditions."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace

from ceaa_agent.model.labels import (
    CONDITION_ACTS,
    FOLLOW_UP_ACTS,
    SELECTOR_ROLES,
    Act,
    Feature,
    Part,
    Role,
)
from ceaa_agent.model.values import NAMED_TYPES, SETTINGS, SlotType
from ceaa_agent.nlu.intents import Prediction
from ceaa_agent.nlu.parse import Clause, Parse, joined
from ceaa_agent.think.commands.command import (
    MAX_STEPS,
    Command,
    Doubt,
    Finding,
    Obstacle,
    Ordering,
    Situation,
    Understanding,
)
from ceaa_agent.think.commands.fit import Fit
from ceaa_agent.think.commands.grounding import fits
from ceaa_agent.think.commands.judging import caution_of
from ceaa_agent.think.commands.preconditions import Precondition
from ceaa_agent.think.commands.reader import TAKES_BACK, Reader
from ceaa_agent.think.commands.withdrawals import left_by
from ceaa_agent.think.world.checks import passing, read_condition
from ceaa_agent.think.world.relative_clauses import restricted
from ceaa_agent.think.world.selectors import Selection, Wanted, narrowed, select
from ceaa_agent.think.world.subjects import names_in
from ceaa_agent.think.world.world import World

# Clauses that may stand beside a command, and ask for nothing.
_ASIDES = (
    *(Act.CHAT, Act.REMARK, Act.STATEMENT, Act.DISTRESS, Act.ABANDONED, Act.FRAGMENT),
    *(Act.YES, Act.NO, Act.WRONG),
)
_MAY_SELECT = (Act.IF, Act.QUESTION, Act.STATEMENT)  # what the parser makes of "whichever is on"


@dataclass
class _Step:
    clause: Clause
    found: Understanding
    withdrawals: list[Clause] = field(default_factory=list)

    def cut_down_by(self, withdrawal: Clause) -> None:
        if (left := left_by(withdrawal, self.clause, self.found.commands)) is None:
            return
        self.withdrawals.append(withdrawal)
        if left:
            left[0].doubts.append(Finding(Doubt.UNSURE))
            left[0].precondition = self.found.commands[0].precondition
            self.found = replace(self.found, commands=left)
        else:
            self.found = Understanding(obstacle=Finding(Obstacle.NEGATED))


def read_plan(
    reader: Reader, parse: Parse, prediction: Prediction, situation: Situation
) -> Understanding:
    """`prediction` is that of the whole turn."""
    if len(parse.of(Act.COMMAND)) > 2 * MAX_STEPS:
        return Understanding(obstacle=Finding(Obstacle.TOO_MANY_STEPS))
    parse = _with_openings_joined(reader, parse, situation)
    if found := _read_for_a_selection(reader, parse, prediction, situation, means_any=False):
        return found
    found = _read_steps(reader, parse, prediction, situation)
    # "If a room is below 15, heat it" tests no one thing, so it is proposed for all that pass.
    is_unsettled = found.obstacle and found.obstacle.code is Obstacle.CONDITION
    if is_unsettled and (
        guess := _read_for_a_selection(reader, parse, prediction, situation, means_any=True)
    ):
        for command in guess.commands[:1]:
            command.doubts.append(Finding(Doubt.UNSURE))
        return guess
    return found


def _read_for_a_selection(
    reader: Reader, parse: Parse, prediction: Prediction, situation: Situation, *, means_any: bool
) -> Understanding | None:
    rest, selecting, words = _with_a_selection(reader, parse, situation, means_any)
    if (selection := selecting.selected) is None:
        return None
    if not selection.members and prediction.label.is_route:
        return Understanding(obstacle=Finding(Obstacle.NONE_FITS, words))
    # The test's own words may tell the route: "any room that is under 18, set it to 20".
    for with_the_test in (False, True) if selection.members else ():
        own = reader.engine.routes.predict(rest.main, [parse.text]) if with_the_test else prediction
        if _uses_the_selection(found := _read_steps(reader, rest, own, selecting), selection):
            return found
    return None


def _read_steps(
    reader: Reader, parse: Parse, prediction: Prediction, situation: Situation
) -> Understanding:
    commands = parse.of(Act.COMMAND)
    if not commands or reader.engine.example_of(parse.whole):
        whole = _without_conditions(reader, parse)
        steps = [_Step(whole, reader.read(whole, prediction, situation))]
        return _finished(reader, parse, steps, situation, is_whole=True)
    steps = []
    for position, clause in enumerate(parse.clauses):
        here = _after(steps, parse.clauses[:position], situation)
        if clause.act is Act.COMMAND:
            own = reader.engine.predict_clause(clause) if len(commands) > 1 else prediction
            steps.append(_Step(clause, reader.read(clause, own, here)))
        elif clause.act in TAKES_BACK and steps and not clause.spans():
            steps[-1].found = Understanding(obstacle=Finding(Obstacle.NEGATED))
        elif clause.act in (Act.PROHIBITION, Act.FORGET, *TAKES_BACK):
            for step in steps:
                step.cut_down_by(clause)
        elif clause.act in FOLLOW_UP_ACTS and steps and steps[-1].found.commands:
            found = _followed_up(reader, steps[-1].found.commands[-1], clause, here)
            steps[len(steps) - (clause.act is not Act.ELLIPSIS) :] = [_Step(clause, found)]
    if steps[1:] and steps[1].found.commands and _may_be_a_reason(steps[0]):
        steps[1].found.commands[0].doubts.append(Finding(Doubt.UNEXPLAINED, steps[0].clause.text))
        del steps[0]
    if any(step.withdrawals for step in steps):  # what is left is proposed
        steps.sort(key=lambda step: bool(step.found.commands))
    if len(parse.clauses) > 1 and (
        whole_step := _as_one(reader, parse, prediction, steps, situation)
    ):
        return _finished(reader, parse, [whole_step], situation, is_whole=True)
    return _finished(reader, parse, steps, situation, is_whole=False)


def _after(steps: Sequence[_Step], said: Sequence[Clause], situation: Situation) -> Situation:
    """In "go to the shed and switch the lamp off there", an earlier clause says where that is."""
    slots = [s for step in steps for one in step.found.commands for s in one.values.slots.values()]
    asides = (one for one in said if one.act in _ASIDES)
    named = (one for aside in asides for _, one in names_in(aside, situation.world))
    places = [one.entity for one in named if fits(SlotType.PLACE, one)]
    places += [slot.text for slot in slots if slot.type is SlotType.PLACE]
    world = replace(situation.world, focus=places[-1:]) if places else situation.world
    return replace(situation, follows_a_command=bool(steps), world=world)


def read_follow_up(reader: Reader, parse: Parse, route: str, situation: Situation) -> Understanding:
    """The turn's values and conditions, for a route that is already settled."""
    if _is_dictation(reader, route, situation):
        return reader.read_for(parse.whole, route, situation)
    own = parse.of(Act.COMMAND, *FOLLOW_UP_ACTS) or [parse.main]
    clause = joined([one for one in own if one.act not in CONDITION_ACTS] or own)
    if clause.act in CONDITION_ACTS:  # "yes, but only if it is free"
        found = Understanding([Command(route, parse.text)])
    else:
        found = reader.read_for(clause, route, situation)
    return _finished(reader, parse, [_Step(clause, found)], situation, is_whole=True)


def _with_openings_joined(reader: Reader, parse: Parse, situation: Situation) -> Parse:
    """Values without a verb go with the next command, if that takes them: "to the left, turn"."""
    clauses = parse.clauses[:1]
    for clause in parse.clauses[1:]:
        last = clauses[-1]
        if last.act is clause.act is Act.COMMAND and _only_sets_out(reader, last):
            clauses[-1] = last.taken_as(Act.ABANDONED)
        is_bare = last.spans() and not last.spans(Role.VERB, Role.SUBJECT)
        only_excepts = last.spans() == last.spans(Role.EXCEPT)
        may_join = is_bare and (only_excepts or last.act not in CONDITION_ACTS)
        if may_join and clause.act is Act.COMMAND:
            both = joined([last, clause])
            routes = reader.engine.predict_clause(clause).routes[:1]
            tried = (reader.fit(both, name, situation) for name, _ in routes)
            if only_excepts or any(_holds_both(fit, len(last.words)) for fit in tried):
                clauses[-1] = both
                continue
        clauses.append(clause)
    return Parse(clauses)


def _with_a_selection(
    reader: Reader, parse: Parse, situation: Situation, means_any: bool
) -> tuple[Parse, Situation, str]:
    """Takes a test of things out of the turn, and selects those that pass. Also gives its words."""
    commands, world = parse.of(Act.COMMAND), situation.world
    if len(commands) != 1 or reader.engine.example_of(parse.whole):
        return parse, situation, ""
    [command], first = commands, parse.clauses[0]
    if found := restricted(command, world, reader.engine.parser.parse):
        rest = [one.leaving_out(found.test) if one is command else one for one in parse.clauses]
        words = command.said([*found.head, *found.test])
        return Parse(rest), replace(situation, selected=found.selection), words
    # In "if any lamp is on, switch it off", the pronoun means those that pass the test.
    points_back = command.at(Part.ANAPHOR) or not command.content(command.at(*SELECTOR_ROLES))
    is_led_up_to = parse.clauses[1:] == [command] and first.act in _MAY_SELECT
    if not (is_led_up_to and points_back) or command.at(Role.TIME):
        return parse, situation, ""
    found = restricted(first, world, reader.engine.parser.parse)
    selection = found.selection if found else _passing_a_condition(first, world, means_any)
    if selection is None:
        return parse, situation, ""
    world = replace(world, focus=[one.entity for one in selection.members])
    return Parse([command]), replace(situation, world=world, selected=selection), first.text


def _passing_a_condition(test: Clause, world: World, means_any: bool) -> Selection | None:
    scope, world = set(test.at(Role.SUBJECT, Role.LOCATION)), world.widened(test.turn)
    if test.at(Part.ANY) and (ranking := test.at(Part.MOST, Part.LEAST)):  # "whichever is fullest"
        return select(test, scope.union(ranking), world, Wanted())
    found = select(test, scope, world, Wanted()) if scope and test.act is Act.IF else None
    is_group = bool(found and found.is_plural) or test.at(Part.ANY)
    if not found or not (is_group or means_any) or test.at(Part.ALL):
        return None
    members = passing(test, (found if is_group else narrowed(found, world)).members, scope, world)
    if members is None or not (members or means_any):
        return None
    return Selection(members, is_plural=True, is_placed=True)


def _uses_the_selection(found: Understanding, selection: Selection) -> bool:
    names = {one.entity for one in selection.members}
    return all(
        names.intersection(
            [slot.text for slot in one.values.slots.values()],
        )
        or any(map(names.intersection, one.values.unclear.values()))
        for one in found.commands
    )


def _may_be_a_reason(step: _Step) -> bool:
    """An opening that no route serves and that names nothing, as "storm tonight" does."""
    labels, obstacle = {span.label for span in step.clause.spans()}, step.found.obstacle
    if obstacle is None or Role.TIME not in labels or not labels <= {Role.VERB, Role.TIME}:
        return False
    has_other_words = step.clause.content(
        set(range(len(step.clause.words))) - set(step.clause.at(Role.TIME))
    )
    return obstacle.code is Obstacle.UNSERVED and bool(has_other_words)


def _only_sets_out(reader: Reader, clause: Clause) -> bool:
    """As "go" does in "go and fetch it": a verb of motion with nowhere to go."""
    if not clause.spans() or clause.spans() != clause.spans(Role.VERB):
        return False
    label = reader.engine.predict_clause(clause, "encoder").label
    roles = reader.profiles[label.name].slot_roles.values() if label.is_route else ()
    return bool(roles) and all(Role.DESTINATION in own for own in roles)


def _holds_both(fit: Fit, boundary: int) -> bool:
    first = {span.label for span in fit.spans if span.start < boundary}
    second = {span.label for span in fit.spans if span.start >= boundary}
    return bool(first) and first.isdisjoint(second) and not fit.strays


def _is_dictation(reader: Reader, route: str, situation: Situation) -> bool:
    spec = reader.agent.routes[route].slots.get(situation.asked)
    return spec is not None and spec.type == "text"


def _without_conditions(reader: Reader, parse: Parse) -> Clause:
    """An example's marks count in its whole text, so a marked one stays whole."""
    example = reader.engine.example_of(parse.whole)
    others = [clause for clause in parse.clauses if clause.act not in CONDITION_ACTS]
    return parse.whole if not others or (example and example.spans) else joined(others)


def _as_one(
    reader: Reader,
    parse: Parse,
    prediction: Prediction,
    steps: Sequence[_Step],
    situation: Situation,
) -> _Step | None:
    """The turn as one command, where its clauses are no steps of their own."""
    routes = {command.route for step in steps for command in step.found.commands}
    if any(s.withdrawals or s.found.obstacle == Finding(Obstacle.NEGATED) for s in steps):
        return None
    is_unserved = any(
        step.found.obstacle
        and (step.found.obstacle.code is Obstacle.UNSERVED or not step.clause.spans(Role.VERB))
        for step in steps
    )
    leader = prediction.label.name if prediction.label.is_route else ""
    takes_any_words = bool(leader) and reader.takes_any_words(leader)
    are_whole = len(steps) > 1 and not is_unserved and all(map(_stands_alone, steps))
    if takes_any_words and are_whole and reader.agent.routes[leader].backend.type != "slm":
        return None
    if not ((takes_any_words and routes <= {leader}) or is_unserved):
        return None
    whole = _without_conditions(reader, parse)
    found = reader.read(whole, prediction, situation)
    if takes_any_words:
        return _Step(whole, found)
    # A clause with a verb of its own is a step that cannot be left out.
    if sum(bool(step.clause.spans(Role.VERB)) for step in steps) > 1 or not found.commands:
        return None
    return _Step(whole, found)


def _stands_alone(step: _Step) -> bool:
    return bool(step.clause.spans(Role.VERB)) and not step.clause.at(Part.ANAPHOR)


def _followed_up(
    reader: Reader, last: Command, clause: Clause, situation: Situation
) -> Understanding:
    """ "And then to the yard", or "no, make that two", after a command of the same turn."""
    found = reader.read_for(clause, last.route, replace(situation, earlier=last.text))
    for command in found.commands:
        values, command.values = command.values, deepcopy(last.values)
        for name in values.names:
            command.values.slots.pop(name, None)
            command.values.unclear.pop(name, None)
            command.values.changes.pop(name, None)
        command.values.update(values)
        command.text = f"{last.text} {clause.text}"
        if clause.act is not Act.ELLIPSIS:
            command.parts = last.parts + command.parts
            command.doubts += last.doubts
            command.precondition = command.precondition or last.precondition
        if not values:
            command.doubts.append(Finding(Doubt.UNEXPLAINED, clause.text))
    return found


def _finished(
    reader: Reader, parse: Parse, steps: list[_Step], situation: Situation, *, is_whole: bool
) -> Understanding:
    """Any obstacle stops all the commands."""
    only_talks = all(
        reader.agent.routes[command.route].backend.type == "slm"
        for step in steps
        for command in step.found.commands
    )
    if not only_talks:
        _attach_conditions(parse, steps, situation)
    first = steps[0].clause
    obstacles = [step.found.obstacle for step in steps if step.found.obstacle]
    if steps[-1].found.commands and {one.code for one in obstacles} == {Obstacle.NEGATED}:
        # A step was taken back, and perhaps those before it too.
        obstacles = []
        next(s for s in steps if s.found.commands).found.commands[0].doubts.append(
            Finding(Doubt.UNSURE)
        )
    commands = _continued(reader, [c for step in _in_order(steps) for c in step.found.commands])
    if len({one.group or id(one) for one in commands}) > MAX_STEPS:
        obstacles.append(Finding(Obstacle.TOO_MANY_STEPS))
    for position, later in enumerate(commands[1:], 1):
        if _may_take_back(later, commands[:position]) and not commands[0].doubts:
            commands[0].doubts.append(Finding(Doubt.UNSURE))  # so that nothing runs before it
        if later.precondition and later.precondition_trails and not commands[0].precondition:
            # It may be meant for all of them, and then nothing may start before it.
            commands[0].precondition, later.precondition = later.precondition, None
            commands[0].doubts.append(Finding(Doubt.UNSURE))
        elif later.precondition and later.precondition.repeat:
            obstacles.append(Finding(Obstacle.DELAY, later.text))
    decided_by = max(step.found.decided_by for step in steps)
    if obstacles:
        return Understanding(obstacle=obstacles[0], decided_by=decided_by)
    if commands and not commands[0].doubts and any(map(_rejects_something, steps[1:])):
        commands[0].doubts.append(Finding(Doubt.UNSURE))
    if not is_whole and not only_talks:
        _weigh_the_rest(reader, parse, steps, commands[0])
    if len(steps) == 1:
        for command in commands:
            command.text = parse.text
    ordering = Ordering(first.has(Feature.URGENT), first.has(Feature.AFTERWARDS))
    return Understanding(commands, decided_by=decided_by, ordering=ordering)


def _may_take_back(later: Command, earlier: Sequence[Command]) -> bool:
    """A step that is doubtful, or sets what an earlier one set: "no, leave the hall light on"."""
    named = [slot for slot in later.values.slots.values() if slot.type in NAMED_TYPES]
    alike = (one for one in earlier if one.route == later.route)
    targets = {slot.text for one in alike for slot in one.values.slots.values()}
    sets = {slot.name for slot in later.values.slots.values() if slot.type in SETTINGS}
    resets = not later.precondition and any(
        sets & one.values.names
        and {s.text for s in named} <= {s.text for s in one.values.slots.values()}
        for one in earlier
        if one.route == later.route
    )
    return bool(later.doubts or resets) and any(slot.text in targets for slot in named)


def _rejects_something(step: _Step) -> bool:
    """Words were taken back, and what is left is no whole command. They may be a whole step's."""
    is_whole = all(not one.doubts and not one.values.unclear for one in step.found.commands)
    return bool(step.clause.at(Role.REJECTED)) and not is_whole


def _attach_conditions(parse: Parse, steps: list[_Step], situation: Situation) -> None:
    for clause in parse.of(*CONDITION_ACTS):
        start = clause.words[0].start
        before = [step for step in steps if step.clause.words[0].start < start]
        later = steps[len(before) :]
        trails = not later or bool(before and clause.has(Feature.TRAILING))
        step = before[-1] if trails and before else steps[len(before) % len(steps)]
        if not step.found.commands:
            continue
        command, world = step.found.commands[0], situation.world
        precondition = command.precondition or Precondition()
        values = {slot.text for one in step.found.commands for slot in one.values.slots.values()}
        named = [*filter(None, map(world.named, values))]
        check = read_condition(clause, world, is_later=bool(precondition.due), named=named)
        if check is None or precondition.check:
            step.found = Understanding(obstacle=Finding(Obstacle.CONDITION, clause.text))
            continue
        command.precondition = precondition.model_copy(update={"check": check})
        command.precondition_trails |= trails
        if clause.probability(clause.act) < 0.5:
            command.doubts.append(Finding(Doubt.UNSURE))


def _weigh_the_rest(reader: Reader, parse: Parse, steps: list[_Step], first: Command) -> None:
    """A clause that is no step may still have asked for something."""
    used = [clause for step in steps for clause in (step.clause, *step.withdrawals)]
    for clause in parse.clauses:
        if clause in used or clause.act in (Act.COMMAND, *CONDITION_ACTS):
            continue
        is_first = clause.words[0].start < min(one.words[0].start for one in used)
        if clause.act in FOLLOW_UP_ACTS and (not is_first or not clause.spans()):
            continue
        idle = clause.probability(*_ASIDES, *(TAKES_BACK if is_first or not clause.spans() else ()))
        # A prohibition may be of a route's action, or of a way to do this one.
        if clause.act is Act.PROHIBITION and clause.spans():
            idle += reader.engine.predict_clause(clause.taken_as(Act.COMMAND)).any_route
        first.confidence *= min(idle, 1.0)
        if idle < caution_of(reader.agent.routes[first.route]):
            first.doubts.append(Finding(Doubt.UNEXPLAINED, clause.text))


def _in_order(steps: Sequence[_Step]) -> list[_Step]:
    ordered: list[_Step] = []
    for step in steps:
        swaps = ordered and (
            step.clause.has(Feature.EARLIER) or ordered[-1].clause.has(Feature.LATER)
        )
        ordered.insert(len(ordered) - bool(swaps), step)
    return ordered


def _continued(reader: Reader, commands: list[Command]) -> list[Command]:
    """Makes one command of "get the kit" and "bring it to the lab", if one route does both."""
    merged: list[Command] = []
    for command in commands:
        last = merged[-1] if merged else None
        slots = reader.agent.routes[command.route].slots
        lacking = {name for name, spec in slots.items() if spec.required} - command.values.names
        leans = command.points_back or (last and lacking & last.values.names)
        continues = last and last.route == command.route and leans
        if last and continues and command.values and not last.values.names & command.values.names:
            last.text += f" {command.text}"
            last.values.update(command.values)
            last.parts += command.parts
            last.doubts += command.doubts
            last.precondition = last.precondition or command.precondition
            last.confidence = min(last.confidence, command.confidence)
        else:
            merged.append(command)
    return merged

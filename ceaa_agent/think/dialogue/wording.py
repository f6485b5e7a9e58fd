"""What the agent says about its tasks and its questions."""

from collections.abc import Iterable
from datetime import datetime

from ceaa_agent.language.words import as_sentence
from ceaa_agent.model.action import PlanStep, StepState, Task, TaskState
from ceaa_agent.model.agent import Agent, SlotSpec, spoken_name
from ceaa_agent.model.values import Slot, SlotType
from ceaa_agent.think.commands.reader import MAX_STEPS, Command, Doubt, Finding, Obstacle

MAX_LISTED = 12
NOTHING_ASKED = "All right, I won't do anything."
NOTHING_OPEN = "There is no open question, so I have done nothing."
STALE = "That question is no longer open, so I have done nothing."
BEYOND_RECALL = "I cannot call back {}: it has been sent, and its backend cannot be cancelled."
REMINDER = " Back to your request: "
_SOURCES = {
    "utterance": "you said it",
    "conversation": "it came up earlier",
    "memory": "you had told me",
    "blackboard": "the device has it",
    "step": "an earlier step gave it",
    "goal": "the goal sets it",
    "default": "it is the default",
}
_FINDINGS = {
    Doubt.UNEXPLAINED: 'I did not understand "{}".',
    Doubt.OPPOSITE: 'You said "{}", and what I can do may be the opposite.',
    Doubt.UNSURE: "I am not sure that I understood.",
    Doubt.REPLACES: "This would replace {}.",
    Doubt.BEYOND_RECALL: BEYOND_RECALL,
    Obstacle.NEGATED: NOTHING_ASKED,
    Obstacle.SUPPOSED: NOTHING_ASKED,
    Obstacle.CONDITION: 'I cannot check the condition "{}", so I have done nothing.',
    Obstacle.DELAY: 'I cannot tell a coming time to start from "{}", so I have done nothing.',
    Obstacle.UNSERVED: 'None of my services covers "{}", so I have done nothing.',
    Obstacle.UNPAIRED: "I cannot tell which of those go together. Please ask for one at a time.",
    Obstacle.TOO_MANY_STEPS: f"That is more than the {MAX_STEPS} steps that I can plan at once.",
}


def finding(found: Finding) -> str:
    return _FINDINGS[found.code].format(found.words.strip(" .,"))


def doubts(commands: Iterable[Command]) -> list[str]:
    return list(dict.fromkeys(finding(doubt) for one in commands for doubt in one.doubts))


def unknown_name(said: str, nearest: list[str]) -> str:
    known = f" The nearest that I know: {', '.join(nearest)}." if nearest else ""
    return f'I don\'t know "{said}".{known}'


def value(slot: Slot) -> str:
    if slot.type is SlotType.DATETIME:
        return f"{datetime.fromtimestamp(slot.number):%A %d %B, %H:%M}"
    if slot.type is SlotType.DURATION:
        size, unit = next(
            u
            for u in ((3600, "hour"), (60, "minute"), (1, "second"))
            if not slot.number % u[0] or u[0] == 1
        )
        return f"{slot.number / size:g} {unit}{'s' * (slot.number != size)}"
    return ("no", "yes")[bool(slot.number)] if slot.type is SlotType.BOOLEAN else slot.text


def action(step: PlanStep) -> str:
    values = ", ".join(f"{spoken_name(slot.name)}: {value(slot)}" for slot in step.slots)
    return spoken_name(step.route) + f" ({values})" * bool(values)


def steps_after(task: Task, step: PlanStep) -> str:
    later = [one for one in task.steps if one is not step and one.state is StepState.PENDING]
    return actions(later)


def actions(steps: Iterable[PlanStep]) -> str:
    return "; ".join(map(action, steps))


def either(options: list[str] | tuple[str, ...]) -> str:
    return " or ".join(filter(None, (", ".join(options[:-1]), options[-1])))


def which(routes: list[str]) -> str:
    return f"Do you mean {either([spoken_name(name) for name in routes])}?"


def question(name: str, spec: SlotSpec, rivals: tuple[str, ...]) -> str:
    if rivals:
        return f"Which {spoken_name(name)}: {either(rivals)}?"
    if spec.ask:
        return spec.ask
    if spec.choices:
        return f"Which {spoken_name(name)}: {either(spec.choices[:12])}?"
    if spec.type is SlotType.BOOLEAN:
        return f"{spoken_name(name).capitalize()}: yes or no?"
    asks = {SlotType.DATETIME: "For what time?", SlotType.DURATION: "For how long?"}
    return (
        asks.get(spec.type)
        or f"{'Who' if spec.type is SlotType.CONTACT else 'What'} is the {spoken_name(name)}?"
    )


def done(step: PlanStep, agent: Agent) -> str:
    """The backend's own words, and any value that the user did not say outright."""
    if agent.routes[step.route].backend.type == "slm":
        return step.result
    if not step.result:
        return f"Done: {action(step)}."
    inferred = [
        slot for slot in step.facts if slot.source in ("memory", "blackboard", "conversation")
    ]
    stated = [f"I took {value(slot)} as the {spoken_name(slot.name)}." for slot in inferred]
    return " ".join([step.result if not stated else as_sentence(step.result), *stated])


def abilities(agent: Agent) -> str:
    names = [spoken_name(name) for name in agent.routes]
    more = ", and more" if len(names) > MAX_LISTED else ""
    return f" I can help with: {', '.join(names[:MAX_LISTED])}{more}." if names else ""


def all_abilities(agent: Agent, user: str) -> str:
    """Those that this user may ask for."""
    allowed = {n: route for n, route in agent.routes.items() if not agent.refusal(n, user)}
    told = [
        f"{spoken_name(name).capitalize()}: {as_sentence(route.description)}"
        for name, route in list(allowed.items())[:MAX_LISTED]
    ]
    if len(allowed) > MAX_LISTED:
        told.append(f"There are {len(allowed) - MAX_LISTED} more.")
    return " ".join(["I can remember what you tell me, and answer questions about it.", *told])


def standing(task: Task) -> str:
    finished = [action(step) for step in task.steps if step.state is StepState.DONE]
    unknown = [action(step) for step in task.steps if step.state is StepState.UNKNOWN]
    parts = [
        f"The standing goal is {task.goal}." if task.standing else f'You asked: "{task.goal}".'
    ]
    parts += [f"Done: {'; '.join(finished)}."] * bool(finished)
    parts += [f"I don't know how {'; '.join(unknown)} ended."] * bool(unknown)
    step = task.next_step
    if task.state.waiting:
        parts.append(task.next_action)
    elif task.state.ended:
        parts.append(
            task.errors[-1]
            if task.state is not TaskState.DONE and task.errors
            else f"That is {task.state.value}."
        )
    elif step:
        parts.append(
            {
                TaskState.RUNNING: f"Now running: {action(step)}.",
                TaskState.SUSPENDED: f"It is waiting its turn. Next: {action(step)}.",
                TaskState.INTERRUPTED: (
                    f"I was interrupted. If you tell me to carry on, next is {action(step)}."
                ),
            }[task.state]
        )
    return " ".join(parts)


def reasons(task: Task) -> str:
    cause = (
        f"my standing goal {task.goal} called for it"
        if task.standing
        else f'you asked: "{task.goal}"'
    )
    parts = [f"I chose {'; '.join(map(action, task.steps)) or 'that'} because {cause}."]
    parts += [
        f"The {spoken_name(slot.name)} is {value(slot)} because "
        f"{_SOURCES.get(slot.source, slot.source)}."
        for step in task.steps
        for slot in step.facts
    ]
    return " ".join(parts + task.errors[-2:])

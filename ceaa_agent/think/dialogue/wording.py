"""What the agent says about its tasks and its questions."""

from collections.abc import Iterable, Sequence

from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.words import as_sentence
from ceaa_agent.model.action import PlanStep, StepState, Task, TaskState
from ceaa_agent.model.agent import Agent, SlotSpec, spoken_name
from ceaa_agent.model.values import SlotType
from ceaa_agent.think.commands.command import MAX_MEMBERS, MAX_STEPS, Doubt, Finding, Obstacle
from ceaa_agent.think.dialogue.action_wording import action, actions, differing, some_of, value

MAX_LISTED = 12
_SOURCES = {
    "utterance": "source_utterance",
    "conversation": "source_conversation",
    "memory": "source_memory",
    "blackboard": "source_blackboard",
    "step": "source_step",
    "goal": "source_goal",
    "default": "source_default",
}
_FINDINGS = {
    Doubt.UNEXPLAINED: "unexplained",
    Doubt.OPPOSITE: "opposite",
    Doubt.DISTRESS: "maybe_distress",
    Doubt.UNSURE: "unsure",
    Doubt.REPLACES: "would_replace",
    Doubt.BEYOND_RECALL: "beyond_recall",
    Obstacle.NEGATED: "nothing_asked",
    Obstacle.SUPPOSED: "nothing_asked",
    Obstacle.CONDITION: "unclear_condition",
    Obstacle.DELAY: "unclear_delay",
    Obstacle.UNIT: "other_unit",
    Obstacle.ASKED: "only_asked",
    Obstacle.UNSERVED: "unserved",
    Obstacle.NONE_FITS: "none_fits",
    Obstacle.UNPAIRED: "unpaired",
    Obstacle.TOO_MANY_STEPS: "too_many_steps",
    Obstacle.TOO_MANY_MEMBERS: "too_many_members",
}
_QUESTIONS = {
    SlotType.DATETIME: "ask_time",
    SlotType.DURATION: "ask_duration",
    SlotType.CONTACT: "ask_who",
}
_STATES = {
    TaskState.DONE: "task_done",
    TaskState.FAILED: "task_failed",
    TaskState.CANCELLED: "task_cancelled",
    TaskState.RUNNING: "task_running",
    TaskState.SUSPENDED: "task_suspended",
    TaskState.INTERRUPTED: "task_interrupted",
}


def finding(say: Phrasebook, found: Finding) -> str:
    return say(
        _FINDINGS[found.code], words=found.words.strip(" .,"), limit=MAX_STEPS, members=MAX_MEMBERS
    )


def findings(say: Phrasebook, found: Iterable[Finding]) -> list[str]:
    return list(dict.fromkeys(finding(say, one) for one in found))


def unknown_name(say: Phrasebook, said: str, nearest: list[str]) -> str:
    known = say("nearest_names", names=say.listed(nearest)) if nearest else ""
    return say.together(say("unknown_name", name=said), known)


def steps_after(agent: Agent, task: Task, step: PlanStep) -> str:
    later = [one for one in task.steps if one is not step and one.state is StepState.PENDING]
    return actions(agent, later)


def which(say: Phrasebook, routes: list[str]) -> str:
    return say("ask_route", options=say.listed([spoken_name(name) for name in routes], "join_or"))


def question(say: Phrasebook, name: str, spec: SlotSpec, rivals: Sequence[str]) -> str:
    if spec.ask and not rivals:
        return spec.ask
    if options := rivals[:MAX_LISTED] or spec.choices[:MAX_LISTED]:
        return say("ask_choice", name=spoken_name(name), options=say.listed(options, "join_or"))
    if spec.type is SlotType.BOOLEAN:
        return say("ask_yes_or_no", name=spoken_name(name).capitalize())
    return say(_QUESTIONS.get(spec.type, "ask_what"), name=spoken_name(name))


def done(agent: Agent, step: PlanStep) -> str:
    """The backend's own words, and any value that the user did not say outright."""
    say = agent.say
    if agent.routes[step.route].backend.type == "slm":
        return step.result
    if not step.result:
        return say("done", action=action(agent, step))
    stated = [
        say("inferred", value=value(say, slot), name=spoken_name(slot.name))
        for slot in step.facts
        if slot.source in ("memory", "blackboard", "conversation")
    ]
    return say.together(as_sentence(step.result), *stated) if stated else step.result


def done_for_group(agent: Agent, done: Sequence[PlanStep], failed: Sequence[PlanStep]) -> str:
    say, total = agent.say, len(done) + len(failed)
    key = "done_for_some" if failed else "done_for_group"
    told = say(key, count=len(done), total=total, action=actions(agent, done)) if done else ""
    name = next(iter(differing([*done, *failed])), "")
    names = [slot.text for step in failed for slot in step.slots if slot.name == name]
    return say.together(told, say("failed_for", names=some_of(say, names)) if names else "")


def abilities(say: Phrasebook, routes: Iterable[str]) -> str:
    names = [spoken_name(name) for name in routes]
    key = "can_help_and_more" if len(names) > MAX_LISTED else "can_help"
    return say(key, routes=say.listed(names[:MAX_LISTED])) if names else ""


def all_abilities(agent: Agent, user: str) -> str:
    """Those that this user may ask for."""
    say = agent.say
    allowed = {n: route for n, route in agent.routes.items() if not agent.refusal(n, user)}
    told = [
        say("ability", route=spoken_name(n).capitalize(), description=as_sentence(r.description))
        for n, r in list(allowed.items())[:MAX_LISTED]
    ]
    if len(allowed) > MAX_LISTED:
        told.append(say("more_abilities", count=len(allowed) - MAX_LISTED))
    return say.together(say("can_remember"), *told)


def standing(agent: Agent, task: Task) -> str:
    say = agent.say
    parts = [say("standing_goal" if task.standing else "you_asked", goal=task.goal)]
    if finished := [step for step in task.steps if step.state is StepState.DONE]:
        parts.append(say("done", action=actions(agent, finished)))
    if unknown := [step for step in task.steps if step.state is StepState.UNKNOWN]:
        parts.append(say("outcome_unknown", actions=actions(agent, unknown)))
    if task.state.waiting:
        parts.append(task.next_action)
    elif task.state.ended:
        went_wrong = task.state is not TaskState.DONE and task.errors
        parts.append(task.errors[-1] if went_wrong else say(_STATES[task.state]))
    elif step := task.next_step:
        parts.append(say(_STATES[task.state], action=action(agent, step)))
    return say.together(*parts)


def reasons(agent: Agent, task: Task) -> str:
    say, chosen = agent.say, actions(agent, task.steps)
    parts = [say("chose", actions=chosen)] if chosen else []
    parts.append(say("because_goal" if task.standing else "because_asked", goal=task.goal))
    for slot in (slot for step in task.steps for slot in step.facts):
        source = say(_SOURCES[slot.source]) if slot.source in _SOURCES else slot.source
        name = spoken_name(slot.name)
        parts.append(say("because_source", name=name, value=value(say, slot), source=source))
    return say.together(*parts, *task.errors[-2:])

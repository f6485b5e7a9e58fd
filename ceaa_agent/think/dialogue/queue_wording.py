"""What the agent says about its plans, its queue and its schedule."""

from collections.abc import Iterable, Sequence

from ceaa_agent.language.objects import counted
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.recurrence import in_words
from ceaa_agent.language.words import as_sentence
from ceaa_agent.model.action import PlanStep, Task
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.world import Observation
from ceaa_agent.think.dialogue.action_wording import action, actions, own_phrase
from ceaa_agent.think.tasks.intentions import Intention
from ceaa_agent.think.tasks.steps import grouped, precondition_of
from ceaa_agent.think.tasks.working_memory import PUBLIC
from ceaa_agent.think.world import reports
from ceaa_agent.think.world.checks import Check

MAX_NAMED = 4


def timing(say: Phrasebook, step: PlanStep) -> str:
    precondition, parts = precondition_of(step), []
    time = say.moment("time_on_date", precondition.due)
    if precondition.repeat:
        parts.append(say("timing_repeats", repeat=in_words(say, precondition.repeat), time=time))
    elif precondition.due:
        parts.append(say("timing_at", time=time))
    if precondition.check:
        parts.append(precondition.check.in_words(say))
    return say.joined("join_words", parts)


def plan(agent: Agent, steps: Sequence[PlanStep]) -> str:
    say, told = agent.say, []
    for group in grouped(steps):
        what, when = actions(agent, group), timing(say, group[0])
        told.append(say("action_timed", action=what, timing=when) if when else what)
    return say.joined("join_steps", told)


def proposal(agent: Agent, steps: Sequence[PlanStep]) -> str:
    are_phrased = all(
        own_phrase(agent.routes.get(step.route), (slot.name for slot in step.slots))
        for step in steps
    )
    return agent.say("propose" if are_phrased else "propose_by_name", plan=plan(agent, steps))


def listing(agent: Agent, tasks: Iterable[Task]) -> str:
    return agent.say.joined("join_items", (plan(agent, task.unfinished) for task in tasks))


def given_up(agent: Agent, task: Task) -> str:
    say = agent.say
    precondition, what = precondition_of(task.unfinished[0]), actions(agent, task.unfinished)
    if precondition.awaited and not precondition.repeat:
        return say("waited_in_vain", actions=what)
    return say("overdue", time=say.moment("time_on_date", precondition.due), actions=what)


def unmet(agent: Agent, check: Check, seen: Observation | None, task: Task) -> str:
    say = agent.say
    reason = say("condition_unknown", entity=check.entity)
    if check.in_view:
        reason = say(
            "not_in_view" if seen else "camera_is_quiet", thing=counted(say, check.in_view)
        )
    elif seen and check.holds(seen) is not None:
        reason = reports.in_words(say, seen, check.evidence(seen))
    what = actions(agent, task.unfinished)
    return as_sentence(say("condition_unmet", reason=reason, actions=what))


def _seen_by(agent: Agent, user: str, intention: Intention) -> str:
    """Of another user's task, only its route: any value may be private."""
    task = intention.task
    step = intention.step or task.next_step
    if step and task.user != user and PUBLIC not in task.extras:
        step = PlanStep(route=step.route, text="")
    return action(agent, step) if step else agent.say("some_task")


def _named(agent: Agent, user: str, intentions: Sequence[Intention]) -> str:
    named = [_seen_by(agent, user, one) for one in intentions[:MAX_NAMED]]
    if len(intentions) > MAX_NAMED:
        named.append(agent.say("more_tasks", count=len(intentions) - MAX_NAMED))
    return agent.say.joined("join_items", named)


def waiting(
    agent: Agent, task: Task, step: PlanStep, ahead: Sequence[Intention], *, may_hurry: bool
) -> str:
    say = agent.say
    parts = [] if may_hurry else [say("may_not_interrupt")]
    if any(other.task.priority > task.priority for other in ahead):
        parts.append(say("urgent_first"))
    others = _named(agent, task.user, ahead)
    return say.together(*parts, say("queued", action=action(agent, step), others=others))


def busy_for_others(agent: Agent, intentions: Sequence[Intention]) -> str:
    return agent.say("busy_for_others", tasks=_named(agent, "", intentions)) if intentions else ""

"""What the agent says about its queue and its schedule."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from ceaa_agent.language.recurrence import in_words
from ceaa_agent.model.action import PlanStep, Task
from ceaa_agent.model.values import SlotType
from ceaa_agent.model.world import Observation
from ceaa_agent.think.dialogue import wording
from ceaa_agent.think.situation import reports
from ceaa_agent.think.situation.checks import Check
from ceaa_agent.think.tasks.intentions import Intention
from ceaa_agent.think.tasks.planner import proviso_of

SCHEDULE_FULL = "The schedule is full, so I have not taken that on. Cancel something first."
MAX_NAMED = 4
_IN_PLAIN_SIGHT = (SlotType.PLACE, SlotType.ENTITY)


def _clock(stamp: float) -> str:
    return f"{datetime.fromtimestamp(stamp):%H:%M on %A %d %B}"


def timing(step: PlanStep) -> str:
    proviso, parts = proviso_of(step), []
    if proviso.repeat:
        parts.append(f"{in_words(proviso.repeat)}, next")
    if proviso.due:
        parts.append(f"at {_clock(proviso.due)}")
    if proviso.check:
        parts.append(proviso.check.in_words)
    return " ".join(parts)


def plan(steps: Sequence[PlanStep]) -> str:
    return ", then ".join(f"{wording.action(step)} {timing(step)}".strip() for step in steps)


def listing(tasks: Iterable[Task]) -> str:
    return "; ".join(plan(task.unfinished) for task in tasks)


def given_up(task: Task) -> str:
    proviso, what = proviso_of(task.unfinished[0]), wording.actions(task.unfinished)
    if proviso.awaited and not proviso.repeat:
        return f"I waited a day and the condition did not come, so I have not done {what}."
    return f"I missed {_clock(proviso.due)}. It is long overdue, so I have not done {what}."


def unmet(check: Check, seen: Observation | None, task: Task) -> str:
    reason = f"I cannot tell now about {check.entity}"
    if seen and check.holds(seen) is not None:
        reason = reports.in_words(seen, check.evidence(seen))
    return (
        f"{reason[:1].upper()}{reason[1:]}, so I have not done {wording.actions(task.unfinished)}."
    )


def _seen_by(user: str, intention: Intention) -> str:
    """Of another user's task, only what anyone near the body could see."""
    task = intention.task
    step = intention.step or task.next_step
    if step and task.user != user:
        facts = [slot for slot in step.facts if slot.type in _IN_PLAIN_SIGHT]
        shown = [slot for slot in facts if slot.source != "memory"]
        step = PlanStep(route=step.route, text="", facts=shown)
    return wording.action(step) if step else "a task"


def _named(user: str, intentions: Sequence[Intention]) -> str:
    named = "; ".join(_seen_by(user, one) for one in intentions[:MAX_NAMED])
    more = len(intentions) - MAX_NAMED
    return f"{named}; and {more} more" if more > 0 else named


def waiting(task: Task, step: PlanStep, ahead: Sequence[Intention], *, may_hurry: bool) -> str:
    first = "" if may_hurry else "You may not interrupt other people's tasks. "
    if any(other.task.priority > task.priority for other in ahead):
        first += "Something more urgent comes first. "
    return f"{first}Queued: {wording.action(step)}. Ahead of it: {_named(task.user, ahead)}."


def busy_for_others(intentions: Sequence[Intention]) -> str:
    return f"For others I am busy with: {_named('', intentions)}." if intentions else ""

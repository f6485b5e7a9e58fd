"""Takes a task as far as it can go in one turn: resolve, check, confirm, act, and check again."""

from collections.abc import Sequence

from ceaa_agent.language.words import as_sentence
from ceaa_agent.model.action import (
    MAX_RESULT_CHARACTERS,
    ActionResult,
    Code,
    Outcome,
    PlanStep,
    StepState,
    Task,
    TaskState,
)
from ceaa_agent.model.agent import Agent, spoken_name
from ceaa_agent.model.errors import CeaaError
from ceaa_agent.model.memory import MemoryType
from ceaa_agent.model.notes import REQUEST_NOTE, RESULT_NOTE
from ceaa_agent.model.settings import ThinkSettings
from ceaa_agent.model.turn import SCHEDULED, Kind
from ceaa_agent.model.values import NAMED_TYPES
from ceaa_agent.think.commands.command import MAX_UNASKED_MEMBERS, Command
from ceaa_agent.think.dialogue import queue_wording, wording
from ceaa_agent.think.dialogue.action_wording import action, actions
from ceaa_agent.think.dialogue.asking import Asking
from ceaa_agent.think.tasks import gating
from ceaa_agent.think.tasks.acting import Acting, request_for
from ceaa_agent.think.tasks.cancelling import Canceller
from ceaa_agent.think.tasks.halting import Halt
from ceaa_agent.think.tasks.intentions import REPLACES, TEACHES, Intention, Intentions
from ceaa_agent.think.tasks.preparing import Preparer
from ceaa_agent.think.tasks.schedule import Schedule
from ceaa_agent.think.tasks.steps import LooseEnds, group_of, precondition_of
from ceaa_agent.think.tasks.working_memory import WorkingMemory
from ceaa_agent.think.work import Work, new_id


class Executor:
    def __init__(
        self,
        agent: Agent,
        settings: ThinkSettings,
        preparer: Preparer,
        tasks: WorkingMemory,
        asking: Asking,
        schedule: Schedule,
    ) -> None:
        self._agent, self._preparer = agent, preparer
        self._tasks, self._asking, self._schedule = tasks, asking, schedule
        self.intentions = Intentions(agent)
        self.canceller = Canceller(agent, self.intentions, schedule, tasks)
        self._acting = Acting(agent, settings, self.intentions, tasks)

    def begin(self, work: Work, goal: str, steps: list[PlanStep], **fields: object) -> Task:
        turn = work.turn
        task = Task(id=new_id()[:20], user=turn.user, session=turn.session, goal=goal, steps=steps)
        return task.model_copy(update={"attachments": turn.attachments, **fields})

    def advance(
        self, work: Work, task: Task, *, answers: Sequence[Command] = (), approved: bool = False
    ) -> None:
        """`answers` and `approved` are what the user said about the next step."""
        task.state, task.awaited = TaskState.RUNNING, []
        work.reply.kind, work.reply.task_id = Kind.SERVICE, task.id
        task.stamp = work.turn.stamp
        told: list[str] = []
        halt = Halt(TaskState.DONE, "")
        try:
            self._check_roles(task)
            with self.intentions.holding(task) as intention:
                while step := task.next_step:
                    self._clear(work, intention, step, answers, approved=approved)
                    if len(group := group_of(task.unfinished, step)) > 1:
                        self._perform_for_all(work, intention, group, told)
                    elif self._perform(work, intention, step):
                        told.append(wording.done(self._agent, step))
                    answers, approved = (), False
        except Halt as raised:
            halt = raised
        except CeaaError:
            for step in task.steps:
                step.state = StepState.UNKNOWN if step.state is StepState.RUNNING else step.state
            task.state = TaskState.INTERRUPTED
            self._tasks.save(work, task)
            raise
        self.conclude(work, task, halt, told)

    def _check_roles(self, task: Task) -> None:
        """For the whole plan, before any of it runs. Dispatch checks each step again."""
        for step in () if task.standing else task.unfinished:
            if refusal := self._agent.refusal(step.route, task.user):
                task.errors.append(refusal)
                raise Halt(TaskState.FAILED, refusal)

    def _clear(
        self,
        work: Work,
        intention: Intention,
        step: PlanStep,
        answers: Sequence[Command],
        *,
        approved: bool,
    ) -> None:
        """Returns if the step may run now, and otherwise halts the task."""
        task = intention.task
        reason = self._prepare(work, task, step, answers, approved=approved)
        is_doubted = bool(reason or any(one.hypotheses for one in group_of(task.unfinished, step)))
        is_for_later = not is_doubted and gating.is_for_later(work, task, step)
        if reason is not None and not is_for_later:  # `confirm` is asked when the time has come
            raise self._proposal(task, step, reason)
        if is_for_later and self._schedule.is_full(task.user) and REPLACES not in task.extras:
            raise Halt(TaskState.FAILED, work.say("schedule_full"))
        if replaced := task.extras.pop(REPLACES, ""):
            self.canceller.replace(work, intention, replaced)
        if is_for_later:
            task.extras[SCHEDULED] = "true"
            plan = queue_wording.plan(self._agent, task.unfinished)
            raise Halt(TaskState.SUSPENDED, work.say("scheduled", plan=plan))

    def _prepare(
        self, work: Work, task: Task, step: PlanStep, answers: Sequence[Command], *, approved: bool
    ) -> str | None:
        """With the rest of its group, since one proposal is made for all."""
        reasons = [self._preparer.prepare(work, task, step, answers, approved=approved)]
        group = group_of(task.unfinished, step)
        for member in group[1:]:
            try:
                reasons.append(self._preparer.prepare(work, task, member, (), approved=approved))
            except Halt:  # an answer is for the next step
                first, own = map(task.steps.index, (step, member))
                task.steps.insert(first, task.steps.pop(own))
                raise
        if len(group) > MAX_UNASKED_MEMBERS and not approved:
            reasons.append(work.say("many_members", count=len(group)))
        given = dict.fromkeys(reason for reason in reasons if reason is not None)
        return work.say.together(*given) if given else None

    def _perform_for_all(
        self, work: Work, intention: Intention, group: list[PlanStep], told: list[str]
    ) -> None:
        """A member that fails does not stop the others. It stays as what is left of the task."""
        task, failures = intention.task, []
        try:
            for member in group:
                try:
                    if task.next_step is not member or not self._perform(work, intention, member):
                        break
                except Halt as halt:
                    if halt.state is not TaskState.FAILED or work.dispatch.is_cancelled():
                        raise
                    failures.append((member, halt))
                    task.steps.remove(member)
        finally:
            failed = [member for member, _ in failures]
            done = [member for member in group if member.state is StepState.DONE]
            at = task.steps.index(task.next_step) if task.next_step else len(task.steps)
            task.steps[at:at] = failed
            if done or failed:
                is_whole = len(done) + len(failed) == len(group)
                told.append(
                    wording.done_for_group(self._agent, done, failed)
                    if is_whole or failed
                    else work.say("done", action=actions(self._agent, done))
                )
        if failures:
            raise failures[0][1]

    def conclude(self, work: Work, task: Task, halt: Halt, told: list[str] | None = None) -> None:
        task.state, task.stamp = halt.state, work.turn.stamp
        task.next_action = halt.text if halt.state.waiting else ""
        task.turn_ids = [*task.turn_ids[-19:], work.turn.turn_id]
        if halt.state.waiting:
            work.reply.extras |= self._asking.ask_for_task(work, task, halt.proposal).extras
        if len(task.turn_ids) == 1 and not task.standing:
            work.memory.note(
                REQUEST_NOTE.write(goal=task.goal),
                type=MemoryType.EPISODIC,
                name="request",
                task_id=task.id,
            )
        taught = "" if halt.state.waiting else task.extras.pop(TEACHES, "")
        if taught and halt.state is TaskState.DONE:
            work.memory.note(task.goal, type=MemoryType.EXAMPLE, name=taught, words=task.goal)
        if task.is_scheduled:
            self._schedule.keep(work, task)
        else:
            self._tasks.save(work, task)
        work.reply.task_id = task.id
        if step := task.next_step or (task.steps[-1] if task.steps else None):
            work.reply.route, work.reply.slots = step.route, step.slots
            named = (slot for one in group_of(task.steps, step) for slot in one.slots)
            work.focus_on(slot.text for slot in named if slot.type in NAMED_TYPES)
        parts = [*filter(None, [*(told or []), halt.text])]
        text = parts[0] if len(parts) == 1 else work.say.together(*map(as_sentence, parts))
        work.answer(Kind.SERVICE, halt.status, text or work.say("nothing_left"))

    def _proposal(self, task: Task, step: PlanStep, reason: str = "") -> Halt:
        group = group_of(task.unfinished, step)
        # A yes to the first step lets the others run, so a doubt about the request names them all.
        is_of_all = precondition_of(step) or LooseEnds.of(step).doubts
        steps = task.unfinished if is_of_all else group
        text = self._agent.say.together(reason, queue_wording.proposal(self._agent, steps))
        return Halt(
            TaskState.NEEDS_CONFIRMATION, text, proposal=[request_for(task, one) for one in group]
        )

    def _perform(self, work: Work, intention: Intention, step: PlanStep) -> bool:
        """False if the step gave way or was overtaken, so that the task must be looked at again."""
        task, route, say = intention.task, self._agent.routes[step.route], work.say
        while True:
            outcome = self._acting.attempt(work, intention, step)
            if outcome is None:
                return False
            step.state = StepState.PENDING
            if outcome.status is Outcome.SUCCEEDED:
                self._keep_result(work, task, step, outcome)
                return True
            called_off = outcome.code is Code.TURN_CANCELLED
            if outcome.status is Outcome.CANCELLED and intention.ending:
                raise Halt(TaskState.CANCELLED, intention.ending)
            if outcome.status is Outcome.CANCELLED and intention.suspended and not called_off:
                return False
            if outcome.status is Outcome.CANCELLED:
                cancelled = say("cancelled_actions", actions=action(self._agent, step))
                raise Halt(TaskState.INTERRUPTED, outcome.text or cancelled)
            if outcome.code is Code.NO_APPROVAL:
                raise self._proposal(task, step, say("expired"))
            step.attempts += 1
            cause = as_sentence(outcome.text) if outcome.text else say("failed_without_reason")
            reason = say.together(say("failed", action=action(self._agent, step)), cause)
            if (wrong := outcome.values.get("invalid_slot", "")) in route.slots:
                self._preparer.repair(task, reason)
                step.facts, task.awaited = (
                    [slot for slot in step.facts if slot.name != wrong],
                    [wrong],
                )
                question = wording.question(say, wrong, route.slots[wrong], ())
                raise Halt(TaskState.NEEDS_INPUT, say.together(reason, question))
            task.errors.append(reason)
            if (
                outcome.status is Outcome.REFUSED
                or step.attempts > route.backend.retries
                or called_off
            ):
                step.state = StepState.UNKNOWN if outcome.status is Outcome.UNKNOWN else step.state
                raise Halt(TaskState.FAILED, reason, outcome.status.reply_status)
            task.repairs += 1
            work.dispatch.stream(say.together(reason, say("trying_again")))

    def _keep_result(self, work: Work, task: Task, step: PlanStep, outcome: ActionResult) -> None:
        step.state, step.result = StepState.DONE, outcome.text[:MAX_RESULT_CHARACTERS]
        step.values, step.attachments = outcome.values, outcome.attachments
        work.reply.attachments += outcome.attachments
        for item in outcome.attachments:
            text = RESULT_NOTE.write(route=spoken_name(step.route), request=step.text, uri=item.uri)
            work.memory.note(
                text,
                type=MemoryType.RESOURCE,
                name=spoken_name(step.route),
                attachments=[item],
                task_id=task.id,
            )
        if task.next_step:
            self._tasks.save(work, task)

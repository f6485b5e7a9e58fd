"""Takes a task as far as it can go in one turn: resolve, check, confirm, act, and check again."""

from ceaa_agent.model.action import (
    ActionRequest,
    ActionResult,
    Outcome,
    PlanStep,
    StepState,
    Task,
    TaskState,
)
from ceaa_agent.model.agent import Agent, spoken_name
from ceaa_agent.model.errors import CeaaError
from ceaa_agent.model.memory import MemoryType
from ceaa_agent.model.ports import Step
from ceaa_agent.model.settings import ThinkSettings
from ceaa_agent.model.trace import Stage, timed
from ceaa_agent.model.turn import Kind, Status
from ceaa_agent.model.values import Level
from ceaa_agent.text.words import as_sentence
from ceaa_agent.think import prompts, wording
from ceaa_agent.think.intentions import Intention, Intentions
from ceaa_agent.think.reading import Reading
from ceaa_agent.think.resolver import Resolver
from ceaa_agent.think.work import Work, new_id
from ceaa_agent.think.working_memory import WorkingMemory

MAX_RESULT_CHARACTERS = 8000
_ENDINGS = {
    TaskState.NEEDS_ROUTE: Status.NEEDS_INPUT,
    TaskState.NEEDS_INPUT: Status.NEEDS_INPUT,
    TaskState.NEEDS_CONFIRMATION: Status.NEEDS_CONFIRMATION,
    TaskState.INTERRUPTED: Status.CANCELLED,
    TaskState.CANCELLED: Status.CANCELLED,
    TaskState.DONE: Status.OK,
    TaskState.FAILED: Status.FAILED,
}


class Halt(Exception):
    """The task can go no further in this turn."""

    def __init__(self, state: TaskState, text: str, status: Status | None = None) -> None:
        self.state, self.text, self.status = state, text, status or _ENDINGS[state]


class Executive:
    def __init__(
        self, agent: Agent, settings: ThinkSettings, resolver: Resolver, tasks: WorkingMemory
    ) -> None:
        self._agent, self._settings, self._resolver, self._tasks = agent, settings, resolver, tasks
        self.intentions = Intentions()

    def begin(self, work: Work, goal: str, steps: list[PlanStep], **fields: object) -> Task:
        turn = work.turn
        task = Task(id=new_id()[:20], user=turn.user, session=turn.session, goal=goal, steps=steps)
        return task.model_copy(update={"attachments": turn.attachments, **fields})

    def advance(
        self, work: Work, task: Task, *, reading: Reading | None = None, approved: bool = False
    ) -> None:
        """`reading` and `approved` are the user's answer about the next step."""
        task.state, task.awaited = TaskState.RUNNING, []
        work.reply.kind, work.reply.task_id = Kind.SERVICE, task.id
        task.stamp = work.turn.stamp
        told: list[str] = []
        halt = Halt(TaskState.DONE, "")
        try:
            with self.intentions.holding(task) as intention:
                while step := task.next_step:
                    self._prepare(work, task, step, reading, approved)
                    if self._perform(work, intention, step, approved):
                        told.append(wording.done(step, self._agent))
                    reading, approved = None, False
        except Halt as raised:
            halt = raised
        except CeaaError:
            for step in task.steps:
                step.state = StepState.UNKNOWN if step.state is StepState.RUNNING else step.state
            task.state = TaskState.INTERRUPTED
            self._tasks.save(work, task)
            raise
        self.conclude(work, task, halt, told)

    def conclude(self, work: Work, task: Task, halt: Halt, told: list[str] | None = None) -> None:
        task.state, task.stamp = halt.state, work.turn.stamp
        task.next_action = halt.text if halt.state.waiting else ""
        task.turn_ids = [*task.turn_ids[-19:], work.turn.turn_id]
        if halt.state.waiting:  # only the latest question stands
            for other in self._tasks.in_session(work):
                if other.state.waiting and other.id != task.id:
                    other.state = TaskState.INTERRUPTED
                    self._tasks.save(work, other)
        if len(task.turn_ids) == 1 and not task.standing:
            work.note(
                f'you asked: "{task.goal}"',
                type=MemoryType.EPISODIC,
                name="request",
                task_id=task.id,
            )
        self._tasks.save(work, task)
        work.reply.task_id = task.id
        if step := task.next_step or (task.steps[-1] if task.steps else None):
            work.reply.route, work.reply.slots = step.route, step.slots
        parts = [*filter(None, [*(told or []), halt.text])]
        text = parts[0] if len(parts) == 1 else " ".join(map(as_sentence, parts))
        work.answer(Kind.SERVICE, halt.status, text or "There is nothing left to do.")

    def _prepare(
        self, work: Work, task: Task, step: PlanStep, reading: Reading | None, approved: bool
    ) -> None:
        route = self._agent.routes[step.route]
        if reading is None and not step.extras.get("read"):
            reading = self._resolver.read(work, step.route, step.text)
        step.extras["read"] = "true"
        reading = reading or Reading()
        replaced = {*reading.slots, *reading.rivals}
        slots = [slot for slot in step.slots if slot.name not in replaced] + list(
            reading.slots.values()
        )
        problems = {s.name: p for s in slots if (p := route.slots[s.name].problem_with(s.value))}
        for slot in slots:
            slot.level = Level.HIGH if approved else slot.level
        step.facts = [s for s in slots if s.level is Level.HIGH and s.name not in problems]
        step.hypotheses = [s for s in slots if s.level is not Level.HIGH and s.name not in problems]
        unclear = {*reading.rivals, *problems}
        if not approved:
            self._resolver.complete(work, task, step, unclear)
        step.facts.sort(key=lambda slot: list(route.slots).index(slot.name))
        work.reply.route, work.reply.slots = step.route, step.slots
        with timed(work.steps, Stage.PLANNING, "check the step", step.text) as traced:
            traced.output = ", ".join(
                f"{s.name}={s.text} ({s.source}, {s.level.value})" for s in step.slots
            )
            reasons = [f"The {spoken_name(name)} {problem}." for name, problem in problems.items()]
            traced.failed_checks = reasons
        for reason in reasons:
            self._repair(task, reason)
        have = {slot.name for slot in step.slots}
        for name, spec in route.slots.items():
            if name in unclear or (spec.required and name not in have):
                task.awaited = [name]
                question = wording.question(name, spec, reading.rivals.get(name, ()))
                raise Halt(TaskState.NEEDS_INPUT, " ".join([*reasons, question]))
        if not approved and (step.hypotheses or route.confirm):
            raise self._proposal(work, task, step)

    def _repair(self, task: Task, reason: str) -> None:
        task.errors.append(reason)
        task.repairs += 1
        if task.repairs > self._settings.max_repairs:
            raise Halt(TaskState.FAILED, f"{reason} I have given up on this.")

    def _proposal(self, work: Work, task: Task, step: PlanStep, reason: str = "") -> Halt:
        work.decide(Step.PROPOSE, request=self._request(task, step))
        return Halt(
            TaskState.NEEDS_CONFIRMATION,
            f"{reason} Shall I go ahead with {wording.action(step)}?".strip(),
        )

    def _request(self, task: Task, step: PlanStep) -> ActionRequest:
        made = [item for earlier in task.steps for item in earlier.attachments]
        slots = [slot.model_copy(update={"level": Level.HIGH}) for slot in step.slots]
        return ActionRequest(
            action_id=new_id(),
            route=step.route,
            text=step.text,
            slots=slots,
            attachments=task.attachments + made,
        )

    def _perform(self, work: Work, intention: Intention, step: PlanStep, approved: bool) -> bool:
        """False if the step was suspended, and must be prepared again."""
        task, route = intention.task, self._agent.routes[step.route]
        while True:
            outcome = self._attempt(work, intention, step)
            step.state = StepState.PENDING
            if outcome.status is Outcome.SUCCEEDED:
                self._keep_result(work, task, step, outcome)
                return True
            if outcome.status is Outcome.CANCELLED and intention.suspended and not outcome.extras:
                return False
            if outcome.status is Outcome.CANCELLED:
                raise Halt(
                    TaskState.INTERRUPTED, outcome.text or f"Cancelled: {wording.action(step)}."
                )
            if (
                outcome.status is Outcome.REFUSED
                and route.confirm
                and approved
                and "approval" in outcome.text
            ):
                raise self._proposal(work, task, step, "That request had expired.")
            step.attempts += 1
            reason = (
                f"I could not do {wording.action(step)}. {as_sentence(outcome.text or 'It failed')}"
            )
            if (wrong := outcome.values.get("invalid_slot", "")) in route.slots:
                self._repair(task, reason)
                step.facts, task.awaited = (
                    [slot for slot in step.facts if slot.name != wrong],
                    [wrong],
                )
                raise Halt(
                    TaskState.NEEDS_INPUT,
                    f"{reason} {wording.question(wrong, route.slots[wrong], ())}",
                )
            task.errors.append(reason)
            if (
                outcome.status is Outcome.REFUSED
                or step.attempts > route.backend.retries
                or outcome.extras
            ):
                step.state = StepState.UNKNOWN if outcome.status is Outcome.UNKNOWN else step.state
                raise Halt(TaskState.FAILED, reason, outcome.status.reply_status)
            task.repairs += 1
            work.progress(f"{reason} Trying again.")

    def _attempt(self, work: Work, intention: Intention, step: PlanStep) -> ActionResult:
        task, request = intention.task, self._request(intention.task, step)
        backend = self._agent.routes[step.route].backend.type
        if backend == "slm":
            earlier = [other for other in self._tasks.in_session(work) if other.id != task.id]
            messages = prompts.for_step(
                self._agent, task, step, earlier, self._settings.prompt_tokens
            )
            return work.decide(Step.GENERATE, request=request, messages=messages)

        def suspend(action_id: str) -> None:
            work.decide(Step.SUSPEND, request=ActionRequest(action_id=action_id))

        cuttable = backend in ("topic", "ros_action")
        while not self.intentions.try_to_act(
            intention, request.action_id, can_be_cut_short=cuttable, suspend=suspend
        ):
            announces = task.state is not TaskState.SUSPENDED and not task.standing
            if announces:
                task.state = TaskState.SUSPENDED
                self._tasks.save(work, task)
            work.release()
            if (
                work.progress("Something more urgent comes first." * announces).status
                is not Outcome.SUCCEEDED
            ):
                intention.suspended = False
                return ActionResult(status=Outcome.CANCELLED)
        try:
            task.state, step.state, task.next_action = (
                TaskState.RUNNING,
                StepState.RUNNING,
                wording.action(step),
            )
            self._tasks.save(work, task)
            work.release()
            work.progress(f"Starting {wording.action(step)}.")
            return work.decide(Step.ACT, request=request)
        finally:
            self.intentions.stop_acting(intention)

    def _keep_result(self, work: Work, task: Task, step: PlanStep, outcome: ActionResult) -> None:
        step.state, step.result = StepState.DONE, outcome.text[:MAX_RESULT_CHARACTERS]
        step.values, step.attachments = outcome.values, outcome.attachments
        work.reply.attachments += outcome.attachments
        for item in outcome.attachments:
            text = f'The {spoken_name(step.route)} result for "{step.text}" is at {item.uri}'
            work.note(
                text, type=MemoryType.RESOURCE, name=spoken_name(step.route), attachments=[item]
            )
        if task.next_step:
            self._tasks.save(work, task)

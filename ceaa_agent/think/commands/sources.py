"""Finds a value that the words lack: in earlier steps, conversation, memory or blackboard."""

import re

from ceaa_agent.language.words import is_negated, plain, terms, words
from ceaa_agent.model.action import PlanStep, StepState, Task
from ceaa_agent.model.agent import Agent, Scalar, SlotSpec, spoken_name
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.documents import is_knowledge
from ceaa_agent.model.memory import Memory, Scope
from ceaa_agent.model.turn import Reply
from ceaa_agent.model.values import FROM_MEMORIES, NAMED_TYPES, Level, Slot, SlotType
from ceaa_agent.model.world import Observation
from ceaa_agent.think.commands.conversion import make_slot
from ceaa_agent.think.commands.grounding import HABITUAL, INDEFINITE, ground
from ceaa_agent.think.commands.mentions import value_in
from ceaa_agent.think.commands.selecting import is_changed_by, may_mean, wanted_by
from ceaa_agent.think.work import Work
from ceaa_agent.think.world.selectors import Selection, narrowed

RECENT_S = 600
_CONFLICT = "conflicts_with"  # in a slot's extras: the memory that says otherwise
_POINTERS = {
    SlotType.PLACE: {"there", "same", "it"},
    SlotType.CONTACT: {"him", "her", "them", "same"},
    SlotType.ENTITY: {"it", "them", "that", "those", "same", "another"},
}
_OF_A_USER = ("user", "profile", "preference", "preferences")  # types of observation
_PREFERRING = HABITUAL | set(terms("like want take normally"))


class Sources:
    def __init__(self, agent: Agent) -> None:
        self._agent = agent

    def look_up(self, work: Work, step: PlanStep, name: str, phrase: str) -> bool:
        """Gives the slot what memory says that "my office" is. False if it does not say."""
        spec, wanted = self._agent.routes[step.route].slots[name], set(terms(phrase))
        slot = self._from_memory(
            work, name, spec, phrase, wanted, work.blackboard.observations(phrase)
        )
        said = next((one for one in step.slots if one.name == name), None)
        is_no_name = (
            said and said.text in phrase and HABITUAL & set(terms(phrase))
        )  # "the usual place"
        if said and (slot or is_no_name):
            (step.facts if said in step.facts else step.hypotheses).remove(said)
        if slot:
            (step.facts if slot.level is Level.HIGH else step.hypotheses).append(slot)
        return slot is not None

    def complete(self, work: Work, task: Task, step: PlanStep, rivals: set[str]) -> None:
        """Fills what the user did not say. Slots in `rivals` were named, but not clearly."""
        have = {slot.name for slot in step.slots} | rivals
        specs = {n: s for n, s in self._agent.routes[step.route].slots.items() if n not in have}
        known = work.blackboard.observations(step.text) if specs else []
        for name, spec in specs.items():
            slot = (
                self._from_steps(work, task, step, name, spec, known)
                or self._from_preferences(work, step, name, spec, known)
                or self._from_blackboard(work, step, name, spec, known)
                or self._from_the_scene(work, step, name)
                or self._from_last_task(work, task, step, name, spec)
            )
            if slot is None and spec.default is not None:
                slot = given(work, name, spec, spec.default, "default", known)
            if slot and not spec.problem_with(slot.value):
                (step.facts if slot.level is Level.HIGH else step.hypotheses).append(slot)

    def _from_steps(
        self,
        work: Work,
        task: Task,
        step: PlanStep,
        name: str,
        spec: SlotSpec,
        known: list[Observation],
    ) -> Slot | None:
        done = [earlier for earlier in task.steps if earlier.state is StepState.DONE][::-1]
        for earlier in done:
            if name in earlier.values:
                return given(work, name, spec, earlier.values[name], "step", known)
        said = set(words(step.text))
        if spec.type is SlotType.TEXT and done and said & {"it", "that", "result", "answer"}:
            return make_slot(name, spec, done[0].result, source="step") if done[0].result else None
        pointers = _POINTERS.get(spec.type, {"same"})
        kinds = {other.type for other in self._agent.routes[step.route].slots.values()}
        if spec.type is SlotType.PLACE and (SlotType.ENTITY in kinds or not spec.required):
            pointers = pointers - {"it"}
        if not said & pointers:
            return None
        taken = {slot.text for slot in step.slots}
        known = [one for one in known if may_mean(said, spec, one)]
        recent = [
            e
            for e in work.memory.context.recent[::-1][:3]
            if work.turn.stamp - e.turn.stamp < RECENT_S
        ]
        history: list[tuple[str, list[Slot], Reply | None]] = [
            ("step", e.facts, None) for e in done
        ]
        facts = {
            t.id: [slot for one in t.steps for slot in one.facts] for t in work.memory.context.tasks
        }
        for reply in (exchange.reply for exchange in recent):
            slots = facts.get(reply.task_id, reply.slots)
            history.append(("conversation", slots, None if reply.route else reply))
        for source, slots, told in history:
            alike = [
                s
                for s in slots
                if s.type is spec.type and s.text not in taken and s.source != "default"
            ]
            if alike:
                return alike[-1].model_copy(update={"name": name, "source": source})
            if (
                told
                and spec.type in NAMED_TYPES
                and (found := _typed_value(work, name, spec, told.text, known))
            ):
                return _citing(found.model_copy(update={"source": source}), told.evidence)
        return None

    def _from_preferences(
        self, work: Work, step: PlanStep, name: str, spec: SlotSpec, known: list[Observation]
    ) -> Slot | None:
        if INDEFINITE & set(words(step.text)) and spec.type in NAMED_TYPES:
            return None
        query = " ".join([spoken_name(name), *spec.choices[:8], step.text])
        slot = self._from_memory(
            work, name, spec, query, set(terms(spoken_name(name))), known, step
        )
        # An optional slot is not worth a question.
        is_worth_it = slot and (
            spec.required or slot.level is Level.HIGH or _CONFLICT in slot.extras
        )
        return slot if is_worth_it else None

    def _from_memory(
        self,
        work: Work,
        name: str,
        spec: SlotSpec,
        query: str,
        wanted: set[str],
        known: list[Observation],
        step: PlanStep | None = None,
    ) -> Slot | None:
        """With `step`, a stated preference counts too; without, the memory must hold `wanted`."""
        found: list[tuple[Memory, Slot]] = []
        for memory in work.memory.related(query).evidence:
            if is_knowledge(memory):  # it states facts, and nobody's wishes
                continue
            held = set(terms(f"{memory.extras.get('context', '')} {memory.text}"))
            head, _, tail = _split_at_verb(memory.text)
            names_it = bool(wanted) and (wanted - HABITUAL) <= held
            prefers = bool(held & _PREFERRING) or memory.scope is not Scope.USER
            if step:
                on_topic = held & set(terms(f"{spoken_name(step.route)} {step.text}")) - _PREFERRING
                owned = names_it and wanted <= set(terms(head)) and re.match(r"(?i)my\b", head)
                relevant = owned or (
                    prefers and (names_it or on_topic or spec.type is SlotType.CHOICE)
                )
            else:
                relevant = names_it and (prefers or not wanted & HABITUAL)
            if not relevant or is_negated(memory.text) or not memory.words:
                continue
            slot = _typed_value(work, name, spec, memory.text if step or not tail else tail, known)
            slot = slot or (None if step else _typed_value(work, name, spec, head, known))
            if slot is None and tail and names_it and spec.type in (*NAMED_TYPES, SlotType.TEXT):
                value = tail if not wanted & set(terms(tail)) else head
                slot = make_slot(
                    name, spec, re.sub(r"(?i)^(?:(?:at|in|on|called|the) )+|\.$", "", value)
                )
            if slot:
                sure = (
                    not step
                    or names_it
                    or spec.type is SlotType.CHOICE
                    or spec.type not in NAMED_TYPES
                )
                sure = sure and memory.user == work.turn.user and not memory.doubts
                level = slot.level if sure else Level.MEDIUM
                found.append((memory, slot.model_copy(update={"source": "memory", "level": level})))
        return _settle(work, found, step) if found else None

    def _from_blackboard(
        self, work: Work, step: PlanStep, name: str, spec: SlotSpec, known: list[Observation]
    ) -> Slot | None:
        # Only the user's own attributes. That of a thing is its state now, and nobody's wish.
        own = [one for one in known if one.user and _describes_its_user(one)]
        values = {one.attribute(name) for one in own}
        values |= {one.attribute("value") for one in known if plain(one.entity) == plain(name)}
        values -= {""}
        if len(values) == 1:
            return given(work, name, spec, values.pop(), "blackboard", known)
        if spec.type not in NAMED_TYPES or not spec.required:
            return None
        mention = ground(
            f"usual {spoken_name(name)}",
            spec.type,
            [one for one in known if one.attribute("category", "relation", "role")],
        )
        leader = mention.known
        if leader and set(terms(spoken_name(name))) == set(
            terms(leader.attribute("category", "relation", "role").replace("_", " "))
        ):
            return make_slot(
                name,
                spec,
                leader.entity,
                pose=leader.pose,
                source="blackboard",
                level=mention.level,
            )
        return None

    def _from_the_scene(self, work: Work, step: PlanStep, name: str) -> Slot | None:
        """ "Warmer" is for the speaker's room, and "pause" for the one player that plays."""
        route = self._agent.routes[step.route]
        spec = route.slots[name]
        if spec.type not in NAMED_TYPES or not (spec.required or route.urgent):
            return None
        world = work.world(" ".join([step.text, *spec.of])).widened(" ".join(spec.of) or name)
        wanted = wanted_by(name, route.slots, world)
        if route.urgent and spec.type is SlotType.PLACE:
            found = [*filter(None, [world.here])]
        elif wanted.is_typed and not INDEFINITE & set(words(step.text)):
            said = [*words(step.text), *(slot.text for slot in step.slots)]
            any_of = Selection([*filter(wanted.accepts, world.observations)], are_all_meant=False)
            found = narrowed(any_of, world, preferred=lambda one: is_changed_by(said, one)).members
        else:
            return None
        if len(found) != 1:
            return None
        return make_slot(name, spec, found[0].entity, pose=found[0].pose, source="blackboard")

    def _from_last_task(
        self, work: Work, task: Task, step: PlanStep, name: str, spec: SlotSpec
    ) -> Slot | None:
        """What another route was just told may be meant again, but that is only a guess."""
        last = work.memory.last_exchange
        if (
            not spec.required
            or not last
            or last.reply.route == step.route
            or last.reply.task_id == task.id
        ):
            return None
        if INDEFINITE & set(words(step.text)) or work.turn.stamp - last.turn.stamp > RECENT_S:
            return None
        same = (slot for slot in last.reply.slots if (slot.name, slot.type) == (name, spec.type))
        guess = {"source": "conversation", "level": Level.MEDIUM}
        return next(
            (slot.model_copy(update=guess) for slot in same if spec.type in NAMED_TYPES), None
        )


def _describes_its_user(seen: Observation) -> bool:
    return plain(seen.entity) == plain(seen.user) or seen.type.casefold() in _OF_A_USER


def given(
    work: Work,
    name: str,
    spec: SlotSpec,
    value: Scalar,
    source: str,
    known: list[Observation],
) -> Slot | None:
    """A slot from a value that a program or a file supplied."""
    text = str(value)
    if spec.type in NAMED_TYPES:
        same = next((one for one in known if plain(one.entity) == plain(text)), None)
        return make_slot(
            name, spec, same.entity if same else text, pose=same and same.pose, source=source
        )
    if spec.type is SlotType.TEXT:
        return make_slot(name, spec, text, source=source)
    if spec.type is SlotType.BOOLEAN and text.lower() in ("true", "false"):
        return make_slot(name, spec, text.lower() == "true", source=source)
    if spec.type is SlotType.DURATION and re.fullmatch(r"[\d.]+", text):
        text += " seconds"
    found = _typed_value(work, name, spec, text, known)
    return found.model_copy(update={"source": source}) if found else None


def _settle(work: Work, found: list[tuple[Memory, Slot]], step: PlanStep | None) -> Slot:
    """A temporary state wins, unless the request itself appeals to habit: then the user decides."""
    temporary = [pair for pair in found if pair[0].scope is not Scope.USER]
    memory, slot = (temporary or found)[0]
    differing = [m for m, other in found if other.value != slot.value and other.level is Level.HIGH]
    appeals = HABITUAL & set(terms(step.text if step else work.turn.text))
    if differing and (not temporary or appeals):
        slot.level, slot.extras = Level.MEDIUM, {_CONFLICT: differing[0].id}
    work.reply.evidence += [memory] * (memory not in work.reply.evidence)
    return _citing(slot, [memory])


def _citing(slot: Slot, memories: list[Memory]) -> Slot:
    """So that forgetting finds the value, wherever it is copied."""
    cited = {FROM_MEMORIES: " ".join(memory.id for memory in memories)} if memories else {}
    return slot.model_copy(update={"extras": slot.extras | cited})


def _split_at_verb(text: str) -> tuple[str, str, str]:
    match = re.search(r"(?i) (is|are|lives?|works?)(?: now)? ", text)
    return (text[: match.start()], match[1], text[match.end() :]) if match else (text, "", "")


def _typed_value(
    work: Work, name: str, spec: SlotSpec, text: str, known: list[Observation]
) -> Slot | None:
    return value_in(text, name, spec, local_time(work.turn.stamp), known)

"""Answers a question from what backends returned. A result belongs to the subject of its step."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ceaa_agent.language.quantities import find_numbers
from ceaa_agent.language.words import as_sentence, terms
from ceaa_agent.model.action import PlanStep, StepState, Task
from ceaa_agent.model.agent import spoken_name
from ceaa_agent.model.labels import PLACE_ROLES, Feature, Part, Role
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.model.values import NAMED_TYPES, SlotType
from ceaa_agent.nlu.parse import POINTERS, Clause
from ceaa_agent.think.work import Work
from ceaa_agent.think.world.reports import Report, the
from ceaa_agent.think.world.selectors import Wanted, select
from ceaa_agent.think.world.states import attribute_terms

ALIKE, LEAD = 0.35, 0.05  # of a question and a field's name, by the encoder
EXCHANGES_FOR_AN_ELLIPSIS = 5
MEANS_THE_ROUTE = 0.45  # the cosine of "heavy" and "weigh" is above it
TEXT = ""  # the key of a result that is only words
_ASKING_NO_VALUE = (
    Feature.WHERE,
    Feature.WHEN,
    Feature.WHY,
    Feature.HOW,
    Feature.WHETHER,
    Feature.OVERVIEW,
)
_MEASURES = (SlotType.NUMBER, SlotType.DURATION)
_NAMING = (Role.SUBJECT, Role.THING, Role.PERSON, Role.LOCATION, Role.LIKE)


class Result(NamedTuple):
    step: PlanStep
    task: Task

    @property
    def subjects(self) -> list[str]:
        return [slot.text for slot in self.step.slots if slot.type in NAMED_TYPES]

    @property
    def values(self) -> dict[str, str]:
        """A subject's name may hold a number that is no result."""
        text = self.step.result.replace(next(iter(self.subjects), ""), "")
        return self.step.values or ({TEXT: text} if find_numbers(text) else {})

    @property
    def is_a_reading(self) -> bool:
        """Whether the step set nothing, and returned a value or a number for its one subject."""
        return len(self.subjects) == len(self.step.slots) == 1 and bool(self.values)


def answer(work: Work, clause: Clause, tasks: Sequence[Task], encoder: Encoder) -> Report | None:
    """`tasks` are the user's, newest first."""
    results = [
        Result(step, task)
        for task in tasks
        for step in task.steps[::-1]
        if step.state is StepState.DONE
    ]
    if not any(result.step.values or result.is_a_reading for result in results):
        return None
    named, naming = _named(work, clause)
    for index in set(_bare_numbers(clause)) - naming:  # the "12" of "room 12"
        number = clause.words[index].text
        ending = {name for one in results for name in one.subjects if name.split()[-1:] == [number]}
        if not (ending or any(number in s.text for one in results for s in one.step.slots)):
            return None
        named, naming = named | ending, naming | {index}
    for_values = [one for one in results if _is_named_by_a_value(clause, one)]
    told = {term for one in for_values for slot in one.step.slots for term in terms(slot.text)}
    naming |= {n for n in clause.at(*_NAMING) if clause.content([n]) & told}
    rest = set(clause.at(*Role)).difference(
        naming, clause.at(Role.VERB, Part.ALL, Part.MOST, Part.LEAST, *POINTERS)
    )
    is_across = clause.has(
        Feature.SUM, Feature.DIFFERENCE, Feature.WHO, Feature.WHICH
    ) or clause.at(Role.LIKE)
    if for_values and not (named or is_across):
        results = for_values
    elif clause.has(Feature.FIRST) and not named:
        results = results[::-1]
    elif named and not (is_across and len(named) == 1):
        results = [one for one in results if set(one.subjects) & named]
    elif clause.at(Part.ANAPHOR) and not is_across:  # "his" is the one who was last spoken of
        focus = work.world(clause.turn).focus or next(
            (r.subjects for r in results if r.subjects), []
        )
        results = [one for one in results if not one.subjects or set(one.subjects) & set(focus)]
    elif named or clause.at(Part.ANAPHOR) or not is_across:  # "how far is she from her target?"
        focus = list(named) or work.world(clause.turn).focus
        results.sort(key=lambda one: set(one.subjects).isdisjoint(focus))
    is_fresh = bool(named) or bool(clause.at(Part.ANAPHOR)) or _just_spoken_of(work, results)
    for position, result in enumerate(results):
        by_meaning = encoder if (is_fresh or result in for_values) and not position else None
        if keys := _fields(clause, rest, result, by_meaning):
            if pair := _two_to_compare(clause, keys, result, named):
                return _told(work, clause, [result], pair)
            alike = _latest_of_each(results[position:], keys[0], len(named) > 1 or bool(is_across))
            return _told(work, clause, alike, keys)
    is_pointed_at = named or clause.at(Part.ANAPHOR) or is_across
    if not (results and is_pointed_at and _asks_for_all(work, clause, rest, results[0], encoder)):
        return None
    keys, route = list(results[0].values), results[0].step.route
    alike = [one for one in results if one.step.route == route and one.is_a_reading]
    alike = _latest_of_each(alike, keys[0], len(named) > 1 or bool(is_across))
    has_all = named <= {name for one in alike for name in one.subjects}
    return _told(work, clause, alike, keys) if has_all and (alike[1:] or not is_across) else None


def _two_to_compare(clause: Clause, keys: list[str], result: Result, named: set[str]) -> list[str]:
    """For a difference within one result. `target_weight` alone is compared with `weight`."""
    if not clause.has(Feature.DIFFERENCE) or not named <= set(result.subjects):
        return []
    own = attribute_terms(keys[0])
    alike = [key for key in result.step.values if key != keys[0] and attribute_terms(key) & own]
    pair = keys if keys[1:] else [*alike, *keys]
    return pair if len(pair) == 2 else []


def _bare_numbers(clause: Clause) -> list[int]:
    """Those that are no quantity, no time, and no part of a word."""
    others = set(clause.at(*Role)).difference(clause.at(*_NAMING, Role.LABEL))
    digits = (index for index, word in enumerate(clause.words) if word.text.isdigit())
    return [index for index in digits if index not in others and not clause.is_joined(index)]


def _asks_for_all(
    work: Work, clause: Clause, words: set[int], result: Result, encoder: Encoder
) -> bool:
    """Whether the question is for what a step read, by the route's words or with no attribute."""
    if not result.is_a_reading or clause.has(*_ASKING_NO_VALUE):
        return False
    step, said = result.step, clause.said(words)
    is_recent = _just_spoken_of(work, [result], EXCHANGES_FOR_AN_ELLIPSIS)
    if not (wanted := attribute_terms(said)):  # "and what was Ada's?"
        return is_recent and not clause.at(*PLACE_ROLES) and not clause.has(Feature.WHO)
    route = spoken_name(step.route)
    if wanted <= attribute_terms(f"{route} {result.task.goal} {step.result} reading result"):
        return True
    asked, own = encoder.encode([said, route])
    return is_recent and bool(clause.at(Role.ATTRIBUTE)) and float(asked @ own) > MEANS_THE_ROUTE


def _is_named_by_a_value(clause: Clause, result: Result) -> bool:
    """As the report for "yesterday" is, and the search for "the scarf"."""
    said = clause.content(range(len(clause.words)))
    own = (set(terms(slot.text)) for slot in result.step.slots if slot.type not in _MEASURES)
    return any(one and one <= said for one in own)


def _just_spoken_of(work: Work, results: list[Result], exchanges: int = 3) -> bool:
    recent = work.memory.context.recent[-exchanges:]
    return bool(results) and any(one.reply.task_id == results[0].task.id for one in recent)


def _named(work: Work, clause: Clause) -> tuple[set[str], set[int]]:
    """The entities that the question names, and its words for them."""
    world, names, words = work.world(clause.turn), set(), set()
    for span in clause.spans(*_NAMING):
        own = set(span.indexes).difference(clause.at(Part.ANAPHOR))
        owners = own.intersection(clause.at(Part.OWNER, Part.PLACE))
        for part in filter(clause.content, (own, owners)):
            found = select(clause, part, world, Wanted())
            if found and len(found.members) == 1:
                names.add(found.members[0].entity)
                words |= part
                break
    return names, words


def _fields(clause: Clause, words: set[int], result: Result, encoder: Encoder | None) -> list[str]:
    """Those that are asked for: by their names or, with an encoder, by their meaning."""
    step, wanted = result.step, attribute_terms(clause.said(words))
    about = attribute_terms(f"{spoken_name(step.route)} {result.task.goal} {step.result} number")
    unmarked = set(range(len(clause.words))).difference(clause.at(*Role))
    said = wanted | attribute_terms(clause.said(unmarked))  # the parser may miss a field's name
    shared = {key: said & attribute_terms(key) for key in step.values}
    best = [key for key, own in shared.items() if own and not any(own < o for o in shared.values())]
    is_generic = all(shared[key] <= attribute_terms("number") for key in best)
    if best and (
        wanted <= about.union(*map(attribute_terms, best)) or (encoder and not is_generic)
    ):
        return best
    if best:
        return []  # another thing's number
    keys = _of_the_type(clause, step.values)
    unknown_names = clause.content(words.intersection(clause.at(*_NAMING)))
    if encoder and len(keys) == 1 < len(step.values) and not unknown_names:
        return keys
    is_anothers = unknown_names - about and not encoder
    if not (encoder and keys and (wanted or clause.has(Feature.WHERE))) or is_anothers:
        return []
    asked = clause.said(words) if wanted else "place"
    vectors = encoder.encode([asked, clause.text, *map(spoken_name, keys)])
    scores = sorted(zip((vectors[2:] @ vectors[:2].T).max(1), keys, strict=True))[::-1]
    is_clear = scores[0][0] > ALIKE and all(scores[0][0] - one > LEAD for one, _ in scores[1:2])
    return [scores[0][1]] if is_clear else []


def _of_the_type(clause: Clause, values: dict[str, str]) -> list[str]:
    """ "How many" asks for a number, and "who" does not."""
    numbers = [key for key, value in values.items() if find_numbers(value)]
    if clause.has(Feature.HOW_MUCH, Feature.HOW_MANY):
        return numbers
    return [key for key in values if key not in numbers or not clause.has(Feature.WHO)]


def _latest_of_each(results: list[Result], key: str, is_across: bool) -> list[Result]:
    having = [one for one in results if key in one.values]
    latest = {tuple(slot.text for slot in one.step.slots): one for one in having[::-1]}
    return list(latest.values()) if is_across else having[:1]


def _told(work: Work, clause: Clause, results: list[Result], keys: list[str]) -> Report:
    say, key = work.say, keys[0]
    pairs = [(one, key) for one in results] if results[1:] else [(results[0], one) for one in keys]
    found = [(one, find_numbers(one.values[name])) for one, name in pairs]
    numbers = [(own[0].value, one) for one, own in found if len(own) == 1]
    values, parts = [number for number, _ in numbers], []
    if len(numbers) > 1 and clause.at(Part.MOST, Part.LEAST):
        best = max(values) if clause.at(Part.MOST) else min(values)
        results = [one for number, one in numbers if number == best]
    elif len(numbers) > 1 and clause.has(Feature.SUM):
        parts = [say("found_sum", value=f"{sum(values):g}")]
    elif len(numbers) == 2 and (results[1:] or clause.has(Feature.DIFFERENCE)):
        parts = [say("found_difference", value=f"{abs(values[0] - values[1]):g}")]
    text = say.together(*_sentences(work, results, keys), *parts)
    subjects = [name for one in results for name in one.subjects]
    return Report(text, max(one.task.stamp for one in results), about=subjects)


def _sentences(work: Work, results: list[Result], keys: list[str]) -> Iterator[str]:
    for result in results:
        if keys == [TEXT]:
            entity = the(work.say, result.subjects[0])
            yield as_sentence(work.say("result_text", entity=entity, text=result.step.result))
        for key in (one for one in keys if one in result.step.values):
            name, value = spoken_name(key), result.step.values[key]
            labels = result.subjects or [s.text for s in result.step.slots if results[1:]]
            if len(labels) == 1 and len(result.step.slots) == 1:
                yield work.say("result_of", name=name, entity=the(work.say, labels[0]), value=value)
            else:
                yield work.say("result_value", name=name, value=value)

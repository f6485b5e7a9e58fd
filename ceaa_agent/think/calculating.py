"""Adds a sum, a difference or a length of time to what memory and the documents quote."""

from itertools import product

from ceaa_agent.language.clock import blank, find_clock
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.quantities import find_numbers, with_digits
from ceaa_agent.language.words import sentences, terms
from ceaa_agent.model.documents import is_knowledge
from ceaa_agent.model.labels import Feature, Role
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.ports import Answer
from ceaa_agent.model.turn import Status
from ceaa_agent.nlu.parse import Clause
from ceaa_agent.think.work import Work
from ceaa_agent.think.world.clock import asks_for_a_length, in_hours

_OF_A_SUM = set(terms("together altogether total difference"))  # they name neither thing


def with_a_calculation(work: Work, question: Clause, answer: Answer) -> Answer:
    """An answer that has only one of two figures does not pass for the whole."""
    say, quoted = work.say, " ".join(memory.text for memory in answer.evidence)
    named = _two_things(question)
    has_both = not any(set(terms(quoted)).isdisjoint(terms(words)) for words in named)
    has_both |= asks_for_a_length(question) and len(sentences(quoted)) == 1  # "from 9 am to 5 pm"
    if has_both and (result := _worked_out(say, question, quoted)):
        return answer.model_copy(update={"text": say.together(answer.text, result)})
    operands = named or _quoted_and_other(question, quoted)
    if not (operands and all(map(is_knowledge, answer.evidence))):
        return answer
    found: dict[str, list[Memory]] = {}
    for pair in product(*(_sentences_on(work, words).items() for words in operands)):
        told = list(dict(pair))
        if told[1:] and (result := _worked_out(say, question, " ".join(told))):
            found[say.together(*told, result)] = [passage for _, passage in pair]
    if len(found) == 1:
        text, evidence = found.popitem()
        return Answer(text=text, evidence=evidence, steps=answer.steps)
    if answer.status is Status.OK and not has_both:
        text = say.together(answer.text, say("not_worked_out"))
        return answer.model_copy(update={"text": text, "status": Status.UNKNOWN})
    return answer


def _worked_out(say: Phrasebook, clause: Clause, quoted: str) -> str:
    """What a question for an amount leaves to be calculated from the figures that are quoted."""
    text, clocks = with_digits(quoted).lower(), []
    while clock := find_clock(text, (0, 0), bare_hour=False):
        clocks.append(clock)
        text = blank(text, *clock.span)
    numbers = [one.value for one in find_numbers(text)]
    if len(clocks) == 2 and not numbers and asks_for_a_length(clause):
        start, end = (one.readings for one in sorted(clocks, key=lambda one: one.span))
        seconds = min((b - a).seconds for a in start for b in end)
        return say("length_is", length=in_hours(say, seconds)) if seconds else ""
    if len(numbers) == 2 and not clocks and clause.has(Feature.SUM):
        return say("found_sum", value=f"{sum(numbers):g}")
    if len(numbers) == 2 and not clocks and clause.has(Feature.DIFFERENCE):
        return say("found_difference", value=f"{abs(numbers[0] - numbers[1]):g}")
    return ""


def _two_things(clause: Clause) -> list[str]:
    """The words for each of the two that the question adds or compares, if it does."""
    spans = [span for span in clause.spans() if span.label is not Role.ATTRIBUTE]
    is_of_two = clause.has(Feature.SUM, Feature.DIFFERENCE) or asks_for_a_length(clause)
    named = [clause.said(span.indexes) for span in spans if clause.content(span.indexes)]
    return named if is_of_two and len(named) == 2 else []


def _quoted_and_other(clause: Clause, quoted: str) -> list[str]:
    """Where the parser has not told the two apart, one is what the quotation speaks of."""
    indexes = set(clause.at(*Role)) - set(clause.at(Role.ATTRIBUTE)) or range(len(clause.words))
    named = [index for index in sorted(indexes) if clause.content([index]) - _OF_A_SUM]
    other = [index for index in named if clause.content([index]) - set(terms(quoted))]
    both = sorted([other, [index for index in named if index not in other]])
    is_of_two = clause.has(Feature.SUM, Feature.DIFFERENCE) and all(both)
    return [*map(clause.said, both)] if is_of_two else []


def _sentences_on(work: Work, words: str) -> dict[str, Memory]:
    """Those of the documents that have all the words, each with its passage."""
    return {
        sentence: passage
        for passage in filter(is_knowledge, work.memory.related(words).evidence)
        for sentence in sentences(passage.text)
        if set(terms(words)) <= set(terms(sentence))
    }

"""Answers from documents, and decides between them and what users have said."""

from ceaa_agent.language.dates import WEEKDAYS, find_moment
from ceaa_agent.language.personal import is_personal, stands_beside_knowledge
from ceaa_agent.language.phrasebook import Phrasebook
from ceaa_agent.language.words import THIRD_PERSON, is_question, terms, words
from ceaa_agent.memory.judge import THRESHOLD
from ceaa_agent.memory.reading.answering import Answering
from ceaa_agent.memory.reading.focus import Focus
from ceaa_agent.memory.reading.library import Library
from ceaa_agent.memory.reading.questions import Question
from ceaa_agent.memory.reading.quoting import quoted, with_answer_first, within_length
from ceaa_agent.memory.reading.wording import retold
from ceaa_agent.memory.storage.store import REQUEST
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.documents import (
    heading_of,
    is_passage,
    nearest_heading,
)
from ceaa_agent.model.memory import is_time
from ceaa_agent.model.ports import Answer, Ask
from ceaa_agent.model.trace import TraceStep
from ceaa_agent.model.turn import Percept, Status

OUTRANKS = 0.4  # the coverage from which a passage outranks what a user has said
FOLLOW_UP_TERMS = 3  # a longer question names its own subject


class Citing:
    def __init__(
        self, answering: Answering, library: Library, focus: Focus, say: Phrasebook
    ) -> None:
        self._answering, self._library, self._focus, self._say = answering, library, focus, say

    def nearness(self, turn: Percept) -> str:
        """As GetContext.srv describes it."""
        near = self._library.near(turn.user, self._question(turn))
        if not near:
            return ""
        return "whole" if any(one.coverage > 0.999 for one in near) else "near"

    def answer(self, operation: Ask, turn: Percept, said: Question, since: float) -> Answer:
        if since and not self._answering.may_have_news(turn, said, since):
            return self._answering.told([], turn, [])
        told: Answer = getattr(self._answering, operation.value)(turn, said)
        is_told = told.status is Status.OK
        if is_told and told.text == self._say.together(*(retold(m.text) for m in told.evidence)):
            told.may_reword = True
        if is_told and self._stands(told, turn):
            return told
        steps: list[TraceStep] = []
        found = self._library.answer(turn.user, self._question(turn), steps, only_knowledge=is_told)
        if not found or (is_told and found[0].passage.coverage < OUTRANKS):
            return told.model_copy(update={"steps": told.steps + steps})
        if found[0].passage.is_sealed:
            answer = self._answering.told(found[0].passage.entries, turn, [])
        else:
            answer = quoted(self._say, within_length(found))
        answer.text = with_answer_first(self._say, answer.text, found[0], said)
        answer.steps = told.steps + steps
        return answer

    def related(self, turn: Percept) -> Answer:
        """Its text is what to say if the model, given these passages, invents something."""
        answer, text = self._answering.related(turn), self._question(turn)
        if found := self._library.related(turn.user, text, answer.steps):
            answer.text = quoted(self._say, found[:1]).text
            if is_question(turn.text):
                read = self._library.read(found[0], text)
                fits = read.odds > THRESHOLD and not read.passage.is_sealed
                answer.text = (
                    quoted(self._say, [read.passage]).text if fits else self._say("unknown")
                )
            answer.evidence += quoted(self._say, found).evidence
        return answer

    def _stands(self, told: Answer, turn: Percept) -> bool:
        """What users say of themselves answers only what they ask about themselves.

        The record of the request just made stands too.
        """
        if not all(stands_beside_knowledge(memory, turn.user) for memory in told.evidence):
            return False
        if is_personal(turn.text) or told.secrets:
            return True
        requests = {memory.turn_id for memory in told.evidence if memory.name == REQUEST}
        return bool(requests) and any(
            last.turn.turn_id in requests for last in self._focus.earlier_turns(turn)[:1]
        )

    def _question(self, turn: Percept) -> str:
        """ "Today" stands for its weekday, and a pronoun for the subject of the last passage."""
        if weekday := _weekday_meant(turn):
            return weekday
        pronouns = THIRD_PERSON.intersection(words(turn.text.replace("'", " ")))
        if not pronouns or len(terms(turn.text)) > FOLLOW_UP_TERMS:
            return turn.text
        last = self._focus.earlier_turns(turn)[:1]
        cited = [memory for one in last for memory in one.reply.evidence if is_passage(memory)]
        heading = nearest_heading(heading_of(cited[0])) if cited else ""
        return f"{heading}: {turn.text}" if heading else turn.text


def _weekday_meant(turn: Percept) -> str:
    """The question with the day's name for "tomorrow", since that is what a table has."""
    moment = find_moment(turn.text, local_time(turn.stamp)) if is_time(turn.stamp) else None
    if not (moment and moment.has_day) or set(words(turn.text)).intersection(WEEKDAYS):
        return ""
    start, end = moment.spans[0]
    return f"{turn.text[:start]}{WEEKDAYS[moment.when.weekday()].title()}{turn.text[end:]}"

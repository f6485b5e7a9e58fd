"""Says memory's answer in character. Where the model strays from the evidence, it is quoted."""

import contextlib
import itertools
from collections.abc import Iterator

from ceaa_agent.language.words import is_negated, terms
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import Busy, Unavailable
from ceaa_agent.model.language_model import LanguageModel, Prompt
from ceaa_agent.model.ports import Answer
from ceaa_agent.model.turn import Kind
from ceaa_agent.think.checking import Checker
from ceaa_agent.think.claims import Claim
from ceaa_agent.think.dialogue import prompts
from ceaa_agent.think.streaming import Stream
from ceaa_agent.think.work import Work

MAX_EVIDENCE = 4  # a longer list would lose members
MAX_SENTENCES, MAX_TOKENS = 2, 80
_ENDINGS = tuple(".!?。！？\"'”’)")


class Persona:
    def __init__(self, agent: Agent, model: LanguageModel, checker: Checker) -> None:
        self._agent, self._model, self._checker = agent, model, checker

    def may_reword(self, answer: Answer) -> bool:
        is_short = len(answer.evidence) <= MAX_EVIDENCE
        return self._agent.answers == "persona" and answer.may_reword and is_short

    def tell(self, work: Work, answer: Answer) -> None:
        work.reply.kind, work.reply.evidence = Kind.RECALL, answer.evidence
        prompt = Prompt(
            messages=prompts.in_character(self._agent, answer, work.turn.text),
            cache_key="persona",
            owner=work.turn.user,
            max_tokens=MAX_TOKENS,
        )
        stream = Stream(work)
        with contextlib.suppress(Unavailable, Busy), stream.writing(self._model, prompt) as written:
            for text in self._faithful(work, answer, itertools.islice(written, MAX_SENTENCES)):
                stream.show(text)
        if not stream.said:
            stream.show(work.say("quoted_in_character", text=answer.text))
        work.answer(Kind.RECALL, stream.status, stream.said.strip() or "…")

    def _faithful(self, work: Work, answer: Answer, written: Iterator[str]) -> Iterator[str]:
        """An opening flourish waits until a sentence tells what the question did not hold."""
        news = set(terms(answer.text)) - set(terms(work.turn.text))
        held, has_answered = "", False
        for sentence in written:
            is_whole = sentence.rstrip().endswith(_ENDINGS)
            if (
                not is_whole
                or (is_negated(sentence) and not is_negated(answer.text))
                or not self._checker.has_sources(work, sentence, answer.evidence)
                or self._checker.claim_in(work, sentence) is not Claim.HARMLESS
            ):
                return
            held += sentence
            if not has_answered and not news.isdisjoint(terms(sentence)):
                drops_a_denial = is_negated(answer.text) and not is_negated(held)
                if drops_a_denial or self._checker.may_have_misread(work, held, answer.evidence):
                    return
                has_answered = True
            if has_answered:
                yield held
                held = ""

"""Free conversation. Each sentence that the model writes is checked before anyone sees it."""

import contextlib

from ceaa_agent.language.personal import is_personal, stands_beside_knowledge
from ceaa_agent.language.words import is_question
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.documents import is_knowledge, is_passage
from ceaa_agent.model.errors import CeaaError
from ceaa_agent.model.language_model import LanguageModel, Prompt, conversation_key
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.notes import STATE
from ceaa_agent.model.ports import Answer
from ceaa_agent.model.turn import Kind
from ceaa_agent.think.checking import Checker
from ceaa_agent.think.claims import Claim
from ceaa_agent.think.dialogue import prompts
from ceaa_agent.think.streaming import Stream
from ceaa_agent.think.work import Work

MAX_RELATED = 3
_INSTEAD = {Claim.ACTION: "claimed_action", Claim.STATE: "claimed_state"}


class Chatter:
    def __init__(self, agent: Agent, model: LanguageModel, checker: Checker, budget: int) -> None:
        self._agent, self._model, self._checker, self._budget = agent, model, checker, budget

    def answer(self, work: Work) -> None:
        related = work.memory.related(work.turn.text)
        work.reply.kind, work.reply.evidence = Kind.CHAT, _informing(related, work.turn.user)
        prompt, stream = self._prompt(work, work.reply.evidence, work.turn.text), Stream(work)
        with stream.writing(self._model, prompt) as written:
            for sentence in written:
                instead = self._instead_of(work, sentence, related)
                if instead is None:
                    stream.show(sentence)
                    continue
                stream.show(instead)
                break  # what follows would build on it
        work.answer(Kind.CHAT, stream.status, stream.said.strip() or "…")

    def read_ahead(self, work: Work) -> None:
        """In a conversation that chats, the model reads this turn before the next one comes."""
        replies = [*(exchange.reply for exchange in work.memory.context.recent), work.reply]
        if work.turn.unprompted or not any(reply.kind is Kind.CHAT for reply in replies):
            return
        work.memory.read_context()
        with contextlib.suppress(CeaaError):
            self._model.prepare(self._prompt(work, [], ""))

    def _prompt(self, work: Work, related: list[Memory], text: str) -> Prompt:
        turn = work.turn
        messages = prompts.chat(self._agent, work.memory.context, related, text, self._budget)
        key = conversation_key(turn.user, turn.session)
        return Prompt(messages=messages, cache_key=key, owner=turn.user)

    def _instead_of(self, work: Work, sentence: str, related: Answer) -> str | None:
        """None if it may be shown. Where documents speak, no name or number may be invented."""
        if related.text:
            known = [*work.reply.evidence, *work.memory.context.at_hand]
            if is_personal(work.turn.text) and not is_question(work.turn.text):  # "I'm Dee"
                known.append(Memory(text=work.turn.text))
            if not self._checker.has_sources(work, sentence, known):
                return related.text
        claim = self._checker.claim_in(work, sentence)
        return work.say(_INSTEAD[claim]) if claim in _INSTEAD else None


def _informing(related: Answer, user: str) -> list[Memory]:
    passages = [memory for memory in related.evidence if is_passage(memory)]
    told = [memory for memory in related.evidence if _may_inform(memory, related)]
    if any(map(is_knowledge, passages)):
        told = [memory for memory in told if stands_beside_knowledge(memory, user)]
    return [*told[:MAX_RELATED], *passages]


def _may_inform(memory: Memory, related: Answer) -> bool:
    is_hidden = memory.id in related.overridden or memory.name == STATE  # it may be over
    return not (is_hidden or is_passage(memory) or prompts.is_of_a_task(memory))

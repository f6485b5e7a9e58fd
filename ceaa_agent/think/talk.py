"""Turns that need no service: chat, and everything said to or asked of memory."""

import contextlib
import re

from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import CeaaError
from ceaa_agent.model.language_model import LanguageModel, Prompt, conversation_key
from ceaa_agent.model.ports import Answer, Ask, ContextRequest, Step
from ceaa_agent.model.turn import Kind, Status
from ceaa_agent.text.words import age_in_words, terms
from ceaa_agent.think import prompts, wording
from ceaa_agent.think.literals import find_phrase
from ceaa_agent.think.work import Work

MAX_RELATED = 3
_WHERE = re.compile(r"(?i)\bwhere|\blocat|\bfind\b|\bposition\b|哪")
_SEEN = re.compile(r"(?i)\b(?:see|seen|saw|spot(?:ted)?|noticed?)\b")


def chat(work: Work, agent: Agent, budget: int) -> None:
    related = [m for m in work.related(work.turn.text) if not m.extras.get("overridden")][
        :MAX_RELATED
    ]
    work.reply.kind, work.reply.evidence = Kind.CHAT, related
    messages = prompts.chat(agent, work.context, related, work.turn.text, budget)
    outcome = work.decide(Step.GENERATE, messages=messages)
    work.answer(Kind.CHAT, outcome.status.reply_status, outcome.text.strip() or "…")


def prepare_chat(work: Work, agent: Agent, budget: int, model: LanguageModel) -> None:
    """In a conversation that chats, the model reads this turn while the user thinks of the next."""
    replies = [*(exchange.reply for exchange in work.context.recent), work.reply]
    if work.turn.unprompted or not any(reply.kind is Kind.CHAT for reply in replies):
        return
    turn = work.turn
    with contextlib.suppress(CeaaError):
        context = work.ports.memory.context(ContextRequest(turn=turn))
        messages = prompts.chat(agent, context, [], "", budget)
        key = conversation_key(turn.user, turn.session)
        model.prepare(Prompt(messages=messages, cache_key=key, owner=turn.user))


def tell(work: Work, kind: Kind, answer: Answer) -> None:
    work.reply.evidence = answer.evidence
    work.answer(kind, answer.status, answer.text)


def ask_memory(work: Work, kind: Kind, operation: Ask, **extras: str) -> None:
    work.reply.kind = kind
    tell(work, kind, work.consult(operation, **extras))


def recall(work: Work, operation: Ask = Ask.RECALL) -> Answer:
    """From memory or from the blackboard, whichever knows better."""
    seen, stamp = observed(work)
    if seen and _SEEN.search(work.turn.text):
        return Answer(text=seen)
    answer = work.consult(operation)
    told_later = answer.evidence and max(memory.stamp for memory in answer.evidence) > stamp
    return Answer(text=seen) if seen and not (answer.status is Status.OK and told_later) else answer


def observed(work: Work) -> tuple[str, float]:
    """What the blackboard says to the question, and when that was seen."""
    text, asked = work.turn.text, set(terms(work.turn.text))
    named = [one for one in work.observations(text)[:20] if find_phrase(text, one.entity)]
    for one in sorted(named, key=lambda observation: -len(observation.entity)):
        if (_WHERE.search(text) or _SEEN.search(text)) and (one.place or one.pose):
            return wording.sighting(one, work.turn.stamp), one.stamp
        rest = asked - set(terms(one.entity))
        wanted = {k: v for k, v in one.attributes.items() if rest & set(terms(k.replace("_", " ")))}
        if not rest - set(terms("status state doing much left know tell")) and not _WHERE.search(
            text
        ):
            wanted = wanted or one.attributes
        if wanted:
            values = ", ".join(f"{key} {value}" for key, value in wanted.items())
            return (
                f"{one.entity}: {values} ({age_in_words(work.turn.stamp - one.stamp)}).",
                one.stamp,
            )
    return "", 0.0

"""The checks on a generated sentence. Each leaves a step in the trace."""

from collections.abc import Sequence

from ceaa_agent.language.words import words
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.documents import heading_of
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.model.memory import Memory
from ceaa_agent.model.trace import Stage
from ceaa_agent.nlu.parser import Parser
from ceaa_agent.think.claims import Claim, ClaimReader
from ceaa_agent.think.sourcing import SourceCheck
from ceaa_agent.think.work import Work

READ_RELIABLY_WORDS = 25


class Checker:
    def __init__(self, agent: Agent, encoder: Encoder, parser: Parser) -> None:
        self._own_words = f"{agent.name}\n{agent.persona}"
        self._claims, self._sources = ClaimReader(encoder), SourceCheck(parser)

    def claim_in(self, work: Work, sentence: str) -> Claim:
        with work.trace.timed(Stage.PLANNING, "check the sentence") as step:
            claim = self._claims.read(sentence.strip())
            if claim is not Claim.HARMLESS:
                step.failed_checks.append(f"withheld: it speaks for the agent's {claim.value}")
        return claim

    def has_sources(self, work: Work, sentence: str, evidence: Sequence[Memory]) -> bool:
        """The question is no source, or "Did Elvis build it?" could be answered with a yes."""
        texts = [self._own_words, *(f"{heading_of(one)}\n{one.text}" for one in evidence)]
        with work.trace.timed(Stage.PLANNING, "check names and numbers") as step:
            if missing := self._sources.unsourced(sentence, "\n".join(texts)):
                step.failed_checks.append(f"withheld: no source for {', '.join(missing)}")
        return not missing

    def may_have_misread(self, work: Work, reply: str, evidence: Sequence[Memory]) -> bool:
        """From a long text, a small model often picks the wrong one of several names."""
        text = " ".join(memory.text for memory in evidence)
        if len(words(text)) <= READ_RELIABLY_WORDS:
            return False
        with work.trace.timed(Stage.PLANNING, "check for a choice") as step:
            asked = " ".join([work.turn.text, *map(heading_of, evidence)])
            if picks := self._sources.picks_among(reply, text, asked):
                step.failed_checks.append("withheld: it picks one of several names or numbers")
        return picks

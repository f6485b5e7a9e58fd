"""Reads one question to memory: what it asks for, of whom, and of what time."""

from functools import cached_property

from ceaa_agent.model.labels import Act, Cue
from ceaa_agent.nlu.cues import Tagging

SURELY_A_NAME = 0.8
IF_ROUTED_SO = 0.15  # the probability that a cue needs when the router has heard it too
# Words that no memory is expected to hold.
_ASKING = (Cue.FRAME, Cue.LIGHT, Cue.WHEN, Cue.USUAL, Cue.PREVIOUS, Cue.FIRST)


class Question:
    def __init__(self, tagging: Tagging) -> None:
        self.tagging, self.said, self.has = tagging, tagging.text, tagging.has

    @cached_property
    def _body(self) -> range:
        body = self.tagging.between(self.tagging.runs(Cue.REMARK, Cue.FRAME))
        return body or range(len(self.tagging.words))

    @cached_property
    def text(self) -> str:
        """Without the remarks around it, and without "remind me" and the like."""
        return self.tagging.said(self._body).rstrip(", ") or self.said

    @cached_property
    def bare(self) -> "Question":
        """That of its `text`."""
        return Question(self.tagging.part(self._body))

    @cached_property
    def parts(self) -> list["Question"]:
        """Each of its questions, if it has several."""
        asked = [one.words for one in self.tagging.clauses if one.act is Act.QUESTION]
        runs = [self.tagging.within(words[0].start, words[-1].end) for words in asked]
        return [Question(self.tagging.part(run)) for run in runs if run and runs[1:]]

    @cached_property
    def as_list(self) -> str:
        """For a question that asks how many, the one that asks which. Otherwise nothing."""
        for run in self.tagging.runs(Cue.HOW_MUCH):
            if "many" in self.tagging.said(run).lower():
                start, end = self.tagging.span(run)
                return f"{self.said[:start]}which{self.said[end:]}"
        return ""

    @cached_property
    def remarks(self) -> list[str]:
        return list(map(self.tagging.said, self.tagging.runs(Cue.REMARK)))

    @cached_property
    def wants_overview(self) -> bool:
        return any(run.start <= self._body.start for run in self.tagging.sure_runs(Cue.OVERVIEW))

    @cached_property
    def terms(self) -> set[str]:
        overview = [index for run in self.tagging.sure_runs(Cue.OVERVIEW) for index in run]
        return self.tagging.terms(set(self._body) - {*self.tagging.at(*_ASKING), *overview})

    def terms_beside(self, *cues: Cue) -> set[str]:
        """Without the words that may well have one of these cues."""
        return self.terms - self.tagging.terms(self.tagging.at(*cues, least=IF_ROUTED_SO))

    @cached_property
    def names(self) -> list[set[str]]:
        """The terms of each name in it."""
        runs = self.tagging.runs(Cue.NAME, least=SURELY_A_NAME)
        return [own for run in runs if (own := self.tagging.terms(run))]

    @cached_property
    def period(self) -> str:
        return " ".join(map(self.tagging.said, self.tagging.runs(Cue.PERIOD)))

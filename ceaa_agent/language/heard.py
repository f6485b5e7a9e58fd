"""How sure a recogniser was of the words of a turn. Typed words are certain."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import dropwhile

from ceaa_agent.language.assent import Assent
from ceaa_agent.language.words import is_function_word, words
from ceaa_agent.model.speech import SPOKEN_OVER, WORD_CONFIDENCE, number_in
from ceaa_agent.model.turn import Percept

CLEAR = 0.8  # a recogniser that gives a word this much is hardly ever wrong about it
SURE_YES = 0.7


@dataclass(frozen=True)
class Heard:
    probabilities: Mapping[str, float] = field(default_factory=dict)  # by word

    @classmethod
    def of(cls, turn: Percept) -> "Heard":
        given = [number_in(one, most=1) for one in turn.extras.get(WORD_CONFIDENCE, "").split()]
        written = turn.text.split()
        if len(given) != len(written):
            given = [min(given, default=1.0)] * len(written)
        probabilities: dict[str, float] = {}
        for piece, probability in zip(written, given, strict=True):
            for word in words(piece) if probability < CLEAR else ():
                probabilities[word] = min(probability / CLEAR, probabilities.get(word, 1.0))
        return cls(probabilities)

    def probability(self, said: str) -> float:
        """That of the weakest word. An opening article changes no value."""
        found = words(said)
        telling = list(dropwhile(is_function_word, found)) or found
        return min((self.probabilities.get(word, 1.0) for word in telling), default=1.0)


def as_heard(assent: Assent, turn: Percept) -> Assent:
    """A yes counts only if it was heard clearly, and said after the question was."""
    is_doubtful = SPOKEN_OVER in turn.extras or Heard.of(turn).probability(turn.text) < SURE_YES
    return Assent.QUERY if assent is Assent.YES and is_doubtful else assent

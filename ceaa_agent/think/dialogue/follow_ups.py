"""Finds what is new in a turn that repeats the last request, reroutes it, or chooses its route."""

from enum import IntEnum

from ceaa_agent.language.tagging import PhraseTagger
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.model.paths import config_dir
from ceaa_agent.think.sentence import Sentence


class Part(IntEnum):
    """config/training/follow_ups.yaml says what each means."""

    PLAIN = 0
    VALUE = 1
    REJECTS = 2


class FollowUpReader:
    def __init__(self, encoder: Encoder) -> None:
        groups = read_yaml(config_dir() / "training/follow_ups.yaml").values()
        self._tagger = PhraseTagger(encoder, Part, groups, swapped=("VALUE",))

    def wanted(self, sentence: Sentence) -> str:
        """Failing that, the words that no example explains, so that no change is dropped."""
        phrase = self._tagger.read(sentence.text, sentence.encoded)
        rejected = set(phrase.at(Part.REJECTS))
        values = phrase.at(Part.VALUE) or phrase.unknown
        for index in values:
            if index - 1 in rejected:
                rejected.add(index)
        return phrase.said(set(values) - rejected)

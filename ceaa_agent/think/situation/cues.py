"""Tags the words that ask about the situation, depend on it, or point into it."""

from enum import IntEnum

from ceaa_agent.language.tagging import Phrase, PhraseTagger
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.language_model import Encoder
from ceaa_agent.model.paths import config_dir


class Cue(IntEnum):
    """config/training/situations.yaml says what each means."""

    PLAIN = 0
    IF = 1
    UNLESS = 2
    WHEN = 3
    OTHER = 4
    SUBJECT = 5
    STATE = 6
    NOT = 7
    ABOVE = 8
    BELOW = 9
    LEAST = 10
    MOST = 11
    NUMBER = 12
    PLACE = 13
    TIME = 14
    WHERE = 15
    SEEN = 16
    NEAREST = 17
    SELF = 18
    SPEAKER = 19
    FROM_HERE = 20
    THIS = 21
    THERE = 22
    ALL = 23


Cued = Phrase[Cue]


class CueReader(PhraseTagger[Cue]):
    def __init__(self, encoder: Encoder) -> None:
        groups = read_yaml(config_dir() / "training/situations.yaml").values()
        super().__init__(encoder, Cue, groups)

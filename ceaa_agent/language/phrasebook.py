"""The agent's own sentences: those of config/sentences/, with its owner's rewordings."""

import difflib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, reduce

from ceaa_agent.language import templates
from ceaa_agent.model.clock import local_time
from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.paths import config_dir

_WEEKDAY_KEYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTH_KEYS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
# By their seconds: the keys for one, and for any other number.
UNITS = {
    86400: ("day", "days"),
    3600: ("hour", "hours"),
    60: ("minute", "minutes"),
    1: ("second", "seconds"),
}
JUST_NOW_S = 5
# Keys that start so carry what a user approves, and a rewording may not leave any of it out.
_COMPLETE = ("propose", "confirm_", "action_", "timing_", "test_", "join_", "quoted")
# No longer said. An agent file that rewords one still opens.
RETIRED = ("reminder", "told_on")


@cache
def shipped(language: str) -> Mapping[str, str]:
    sentences: dict[str, str] = read_yaml(config_dir() / "sentences" / f"{language}.yaml")
    return sentences


def check_reply(key: str, template: str) -> None:
    """Raises ValueError, with the cause, unless the template can stand for that sentence."""
    sentences = shipped("en")
    if key in RETIRED:
        return
    if key not in sentences:
        [nearest] = difflib.get_close_matches(key, sentences, n=1, cutoff=0)
        raise ValueError(f"there is no such sentence; the nearest is {nearest!r}")
    names = templates.placeholders(sentences[key])
    used = templates.named(template, names)
    if key.startswith(_COMPLETE) and (lacking := [name for name in names if name not in used]):
        raise ValueError(f"it must keep {{{lacking[0]}}}, since a user approves what it holds")


@dataclass(frozen=True)
class Phrasebook:
    """Called with a key and the values of its placeholders, it gives the sentence."""

    language: str = "en"
    replies: Mapping[str, str] = field(default_factory=dict)

    def __call__(self, key: str, /, **values: object) -> str:
        return templates.fill(self.replies.get(key) or shipped(self.language)[key], values)

    def joined(self, joint: str, parts: Iterable[str]) -> str:
        """Empty parts are left out."""

        def pair(first: str, second: str) -> str:
            text = self(joint, first=first, second=second)
            # Names and backends' words may be in a script that needs its spaces.
            if text == first + second and first[-1].isascii() and second[0].isascii():
                return f"{first} {second}"
            return text

        present = [part for part in parts if part]
        return reduce(pair, present) if present else ""

    def together(self, *sentences: str) -> str:
        return self.joined("join_sentences", sentences)

    def listed(self, items: Sequence[str], last_joint: str = "join_list") -> str:
        return self.joined(last_joint, [self.joined("join_list", items[:-1]), *items[-1:]])

    def moment(self, key: str, stamp: float) -> str:
        when = local_time(stamp)
        weekday, month = self(_WEEKDAY_KEYS[when.weekday()]), self(_MONTH_KEYS[when.month - 1])
        return self(
            key, weekday=weekday, day=when.day, month=month, year=when.year, time=f"{when:%H:%M}"
        )

    def duration(self, seconds: float) -> str:
        """Exactly, in hours, minutes or seconds."""
        size = next((size for size in (3600, 60) if not seconds % size), 1)
        return self._counted(seconds / size, size)

    def age(self, seconds: float) -> str:
        if seconds < JUST_NOW_S:
            return self("just_now")
        size = next(size for size in UNITS if seconds >= size)
        return self("ago", length=self._counted(seconds // size, size))

    def _counted(self, count: float, size: int) -> str:
        one, several = UNITS[size]
        return self(one if count == 1 else several, count=f"{count:.12g}")


ENGLISH = Phrasebook()

"""The form of a conversation's summary: lines of the user's own words."""

LINE_CHARACTERS = 90
_OPENING, _JOINT = "We talked about: ", " | "


def line(said: str) -> str:
    return said[:LINE_CHARACTERS]


def is_summary(text: str) -> bool:
    return text.startswith(_OPENING)


def lines(summary: str) -> list[str]:
    return summary.removeprefix(_OPENING).split(_JOINT)


def joined(kept: list[str]) -> str:
    return _OPENING + _JOINT.join(kept)

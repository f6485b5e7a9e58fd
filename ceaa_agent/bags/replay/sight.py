"""Leaves out of a replay what it cannot see again, and what it sees anew."""

from collections.abc import Iterator, Sequence

from ceaa_agent.bags.reading import Recording
from ceaa_agent.bags.replay.frames import Footage
from ceaa_agent.bags.turns import RecordedTurn
from ceaa_agent.model.sight import PICTURE, SEEN
from ceaa_agent.ros.camera_topics import TYPES
from ceaa_agent.think.sight.sight import DECIDER
from ceaa_agent.think.work import FOCUS_LASTS_S


def leave_out(recording: Recording, footage: Footage, *, has_vision: bool) -> list[str]:
    """Changes the recording, and returns the warnings that say how."""
    warnings = []
    unused = ", ".join(
        topic
        for topic, kind in sorted(recording.camera_topics.items())
        if topic not in footage.topics.values() and kind not in TYPES["camera_info"]
    )
    if unused and not has_vision:
        warnings.append(f"The frames on {unused} are left out. Feed them with --vision.")
    elif has_vision and not footage.frames:
        warnings.append("The bag holds no frames for --vision. Record them with --images.")
    elif unused:
        warnings.append(f"No parameter of the vision node names {unused}, so that is left out.")

    of_pictures = set(_about_pictures(recording.turns))
    if of_pictures:
        warnings.append(
            "A bag lacks the pictures that came with turns. "
            f"Turns about them are left out: {len(of_pictures)}."
        )
    of_frames = set()
    if footage.frames:  # the vision node observes these things again
        recording.inputs = [
            entry
            for entry in recording.inputs
            if not (entry.role == "observation" and entry.item.source == SEEN)
        ]
    elif of_frames := set(filter(_is_answered_by_sight, recording.turns)) - of_pictures:
        warnings.append(
            f"No frames are fed, so turns that sight answered are left out: {len(of_frames)}. "
            "A turn that refers back to one may differ."
        )
    for turn in of_pictures | of_frames:
        turn.left_out = True
    return warnings


def _is_answered_by_sight(turn: RecordedTurn) -> bool:
    return bool(turn.reply and turn.reply.decided_by == DECIDER)


def _about_pictures(turns: Sequence[RecordedTurn]) -> Iterator[RecordedTurn]:
    """With the questions about sight that follow at once, since they may mean the same picture."""
    until: dict[tuple[str, str], float] = {}  # by user and session
    for turn in (turn for turn in turns if not turn.unprompted):
        said = turn.utterance
        follows_one = turn.time < until.pop((said.user, said.session), float("-inf"))
        is_by_sight = _is_answered_by_sight(turn)
        may_be_by_sight = is_by_sight or not (turn.reply and turn.reply.decided_by)
        if (PICTURE in said.extras and may_be_by_sight) or (follows_one and is_by_sight):
            until[said.user, said.session] = turn.time + FOCUS_LASTS_S
            yield turn

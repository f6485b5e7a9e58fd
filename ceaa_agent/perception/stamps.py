"""Explains observations whose stamps disagree with the device's clock."""

from ceaa_agent.model.clock import SET_AFTER, in_words
from ceaa_agent.model.world import Observation

AHEAD_S = 60.0


def has_expired(observation: Observation, now: float) -> bool:
    return bool(observation.ttl_s) and observation.stamp + observation.ttl_s <= now


def expired_on_arrival(observation: Observation, now: float) -> str:
    return (
        f"The observation had expired when it arrived: it is stamped "
        f"{in_words(observation.stamp)} and lasts {observation.ttl_s:g} seconds, and this "
        f"device's clock reads {in_words(now)}. {_advice(observation.stamp)}"
    )


def older_than_held(observation: Observation, held: Observation) -> str:
    return (
        f"The observation was not kept: it is stamped {in_words(observation.stamp)}, "
        f"{held.stamp - observation.stamp:.3g} seconds before the one on the blackboard. "
        f"{_advice(observation.stamp)}"
    )


def doubt(observation: Observation, now: float) -> str:
    """For one that is kept. A lasting observation may well be old, but not older than clocks."""
    if observation.stamp < SET_AFTER <= now or observation.stamp > now + AHEAD_S:
        return (
            f"An observation is stamped {in_words(observation.stamp)}, and this device's clock "
            f"reads {in_words(now)}. {_advice(observation.stamp)}"
        )
    return ""


def _advice(stamp: float) -> str:
    cause = "The sender's clock seems not to be set. " if stamp < SET_AFTER else ""
    return f"{cause}Synchronise the clocks, or leave the stamp at zero."

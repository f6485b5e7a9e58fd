import pytest

from ceaa_agent.model.agent import Agent
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.turn import Utterance
from ceaa_agent.model.world import BlackboardQuery, Observation
from ceaa_agent.perception.attention import Attention
from ceaa_agent.perception.blackboard import Blackboard
from ceaa_agent.perception.intake import Intake


def seen(entity, stamp=100.0, type="object", **fields):
    return Observation(entity=entity, type=type, stamp=stamp, **fields)


def names(board, now=100.0, **query):
    return sorted(one.entity for one in board.query(BlackboardQuery(**query), now))


@pytest.mark.parametrize(
    ("text", "origin"),
    [("STOP!", "stop"), ("please stop, stop", "stop"), ("stop by the lab", "user")],
)
def test_stop_phrases(text, origin):
    assert (
        Intake(Agent(name="a"), max_text_length=50).perceive(Utterance(text=text), 1).origin
        == origin
    )


def test_lifetimes_privacy_and_restarts(tmp_path):
    board = Blackboard(tmp_path / "b", max_entities=10)
    for one in (seen("lasting"), seen("brief", ttl_s=5), seen("private", user="ada")):
        board.put(one)
    assert names(board) == ["brief", "lasting"]
    assert names(board, now=106, user="ada") == ["lasting", "private"]
    assert not board.put(seen("lasting", stamp=99))
    board.close()
    assert names(Blackboard(tmp_path / "b", max_entities=10), user="ada") == ["lasting", "private"]


def test_a_flood_stays_bounded_and_spares_saved_places(tmp_path):
    board = Blackboard(tmp_path / "b", max_entities=10)
    board.put(seen("home", type="place"))
    for number in range(1000):
        board.put(seen(f"marker {number}"))
    assert len(board) == 10
    assert names(board, type="place") == ["home"]
    with pytest.raises(BadInput, match="larger than the limit"):
        board.put(seen("big", attributes={"text": "x" * 9000}))


def test_a_rule_fires_on_the_edge_and_after_its_cooldown():
    rule = {"when": {"entity": "battery", "attribute": "level", "below": 20}, "say": "At {level}."}
    attention = Attention(Agent(name="a", attention={"low": rule}))
    readings = [(0, 50), (1, 19), (2, 18), (3, 25), (4, 19), (20, 17), (40, 16)]
    said = [
        p.extras["say"]
        for at, level in readings
        for p in attention.notice(seen("Battery", at, attributes={"level": level}))
    ]
    assert said == ["At 19.", "At 17."]

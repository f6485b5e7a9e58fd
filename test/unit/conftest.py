import pytest
from in_process import Mind

from ceaa_agent.memory.offline import NoModel, open_offline
from ceaa_agent.model.agent import load_agent
from ceaa_agent.model.paths import agent_path
from ceaa_agent.slm.catalogue import fetch_encoder
from ceaa_agent.slm.encoder import SentenceEncoder
from ceaa_agent.think.routing import Routing


@pytest.fixture(scope="session")
def encoder():
    fetch_encoder("english", print)
    return SentenceEncoder("english")


@pytest.fixture(scope="session")
def robot():
    return load_agent(agent_path("service_robot"))


@pytest.fixture(scope="session")
def robot_routing(robot, encoder):
    return Routing(robot, encoder, NoModel(), list)


@pytest.fixture
def mind(robot, robot_routing, encoder, tmp_path):
    """The robot without a language model, as it runs while slm is down."""
    made = Mind(robot, tmp_path, encoder, routing=robot_routing)
    for place in ("kitchen", "workshop", "reception"):
        made.observe(place, "place")
    yield made
    made.keeper.close()


@pytest.fixture
def keeper(encoder, tmp_path):
    made = open_offline(str(tmp_path), encoder)
    yield made
    made.close()

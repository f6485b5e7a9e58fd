import pytest
from in_process import AGENTS, Mind
from scripted import ScriptedModel
from ward import Ward

from ceaa_agent.memory.offline import NoModel, open_offline
from ceaa_agent.model.agent import load_agent
from ceaa_agent.model.paths import agent_path
from ceaa_agent.slm.catalogue import fetch_encoder
from ceaa_agent.slm.encoder import SentenceEncoder
from ceaa_agent.think.learners import Learners


@pytest.fixture(scope="session")
def encoder():
    fetch_encoder("english", print)
    return SentenceEncoder("english")


@pytest.fixture(scope="session")
def robot():
    return load_agent(agent_path("service_robot"))


@pytest.fixture(scope="session")
def robot_learners(robot, encoder):
    return Learners(robot, encoder, NoModel(), list)


@pytest.fixture
def model():
    return ScriptedModel()


@pytest.fixture
def mind(robot, robot_learners, encoder, model, tmp_path):
    """The robot as it runs while slm is down, unless `model` is given something to say."""
    made = Mind(robot, tmp_path, encoder, model, learners=robot_learners)
    for place in ("kitchen", "workshop", "reception"):
        made.observe(place, "place")
    yield made
    made.keeper.close()


@pytest.fixture
def keeper(encoder, tmp_path):
    made = open_offline(str(tmp_path), encoder)
    yield made
    made.close()


@pytest.fixture(scope="session")
def ward_robot(encoder):
    agent = load_agent(AGENTS / "ward_robot.yaml")
    return agent, Learners(agent, encoder, NoModel(), list)


@pytest.fixture
def ward(ward_robot, encoder, tmp_path):
    made = Ward(ward_robot[0], tmp_path, encoder, learners=ward_robot[1])
    yield made
    made.finish_all()
    for turn in made.threads:
        turn.join(10)
    made.keeper.close()

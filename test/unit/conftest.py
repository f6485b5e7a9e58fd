import functools
import shutil

import pytest
from in_process import AGENTS, Mind, learn, open_keeper
from scripted import ScriptedModel
from ward import Ward

from ceaa_agent.memory.storage.database import Database
from ceaa_agent.model.agent import load_agent
from ceaa_agent.model.data_directory import MEMORY
from ceaa_agent.model.paths import agent_path
from ceaa_agent.slm.catalogue import fetch_encoder
from ceaa_agent.slm.encoder import SentenceEncoder
from ceaa_agent.think import checking


@pytest.fixture(scope="session")
def encoder():
    fetch_encoder("english", print)
    made = SentenceEncoder("english")
    made.encode_tokens = functools.lru_cache(4096)(made.encode_tokens)
    return made


@pytest.fixture(scope="session", autouse=True)
def shared_claim_reader():
    """It depends on the encoder alone, and loading it anew would take longer than most tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(checking, "ClaimReader", functools.cache(checking.ClaimReader))
        yield


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / MEMORY
    Database(path).close()
    return path


@pytest.fixture
def data_folder(empty_database, tmp_path):
    """`tmp_path`, with the migrations already run."""
    shutil.copy(empty_database, tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def robot():
    return load_agent(agent_path("service_robot"))


@pytest.fixture(scope="session")
def robot_learners(robot, encoder):
    return learn(robot, encoder)


@pytest.fixture
def model():
    return ScriptedModel()


@pytest.fixture
def mind(robot, robot_learners, encoder, model, data_folder):
    """The robot as it runs while slm is down, unless `model` is given something to say."""
    made = Mind(robot, data_folder, encoder, model, learners=robot_learners)
    for place in ("kitchen", "workshop", "reception"):
        made.observe(place, "place")
    yield made
    made.keeper.close()


@pytest.fixture
def keeper(encoder, data_folder):
    made = open_keeper(data_folder, encoder, extraction=False)
    yield made
    made.close()


@pytest.fixture(scope="session")
def ward_robot(encoder):
    agent = load_agent(AGENTS / "ward_robot.yaml")
    return agent, learn(agent, encoder)


@pytest.fixture
def ward(ward_robot, encoder, data_folder):
    made = Ward(ward_robot[0], data_folder, encoder, learners=ward_robot[1])
    yield made
    made.finish_all()
    for turn in made.threads:
        turn.join(10)
    made.keeper.close()

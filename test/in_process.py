"""The faculties wired together in one process, without ROS, for unit tests."""

import functools
import threading
import time
from pathlib import Path
from types import SimpleNamespace

from ceaa_agent.dispatch.approval import Approvals
from ceaa_agent.dispatch.dispatcher import Dispatcher
from ceaa_agent.dispatch.ledger import Ledger
from ceaa_agent.memory.judge import cross_encoder_on
from ceaa_agent.memory.offline import NoModel
from ceaa_agent.memory.service import MemoryService
from ceaa_agent.model.action import ActionResult
from ceaa_agent.model.settings import MemorySettings, ThinkSettings
from ceaa_agent.model.trace import Trace
from ceaa_agent.model.turn import Reply, Utterance
from ceaa_agent.model.understanding import UnderstandRequest
from ceaa_agent.model.world import Observation
from ceaa_agent.nlu.parser import Parser
from ceaa_agent.perception.attention import Attention
from ceaa_agent.perception.blackboard import Blackboard
from ceaa_agent.perception.intake import Intake
from ceaa_agent.perception.places import declared_places
from ceaa_agent.slm.catalogue import fetch_bases, judge_base, parser_base
from ceaa_agent.think.dialogue.question import QuestionStore
from ceaa_agent.think.learners import Learners
from ceaa_agent.think.previews import Previews
from ceaa_agent.think.thinker import Thinker
from ceaa_agent.think.work import Ports

AGENTS = Path(__file__).parent / "graph/agents"


@functools.cache
def shipped_parser():
    fetch_bases(print)
    return Parser(parser_base())


@functools.cache
def cross_encoder():
    fetch_bases(print)
    made = cross_encoder_on(judge_base())()
    made.predict = functools.cache(made.predict)
    return made


@functools.cache
def parse(text, *exchange):
    return shipped_parser().parse(text, *exchange)


def open_keeper(
    folder, encoder, model=None, *, now=time.time, knowledge=(), roles=None, **settings
):
    return MemoryService(
        MemorySettings(data_dir=str(folder), **settings),
        encoder=encoder,
        parse=parse,
        cross_encoder=cross_encoder,
        model=model or NoModel(),
        now=now,
        knowledge=knowledge,
        roles=roles,
    )


def learn(agent, encoder, model=None, taught=list):
    return Learners(agent, shipped_parser(), encoder, model or NoModel(), taught)


def previews(learners):
    """With an empty blackboard."""
    blackboard = SimpleNamespace(query=lambda _: [])
    return Previews(learners.agent, learners, blackboard, baselines={}, now=time.time)


def preview(learners, text):
    return previews(learners).understand(UnderstandRequest(text=text)).to_json()


class Mind:
    """`behave` stands in for every backend; `ran` holds the requests that reached it."""

    def __init__(self, agent, folder, encoder, model=None, learners=None):
        model = model or NoModel()
        self.now, self.ran, self.published = time.time(), [], []
        self.threads = []
        self.behave = lambda call: ActionResult()
        self.keeper = MemoryService(
            MemorySettings(data_dir=str(folder)),
            encoder=encoder,
            parse=parse,
            cross_encoder=cross_encoder,
            roles=agent.roles,
            model=model,
            now=self.clock,
            say=agent.say,
            knowledge=agent.knowledge_files,
        )
        self.board = Blackboard(folder / "blackboard.sqlite3", max_entities=5000)
        self.board.declare(declared_places(agent), self.now)
        self.intake, self.attention = Intake(agent, max_text_length=4000), Attention(agent)
        self.dispatcher = Dispatcher(
            agent,
            ledger=Ledger(folder / "dispatch.sqlite3"),
            approvals=Approvals(agent, lifetime_s=120, now=self.clock),
            model=model,
            runners=dict.fromkeys(("topic", "http", "ros_action", "ros_service"), self),
            publish=self.publish,
        )
        self.learners = learners or learn(agent, encoder, model)
        self._think_from = agent, folder, encoder, model
        self.restart_think()

    def restart_think(self):
        agent, folder, encoder, model = self._think_from
        self.thinker = Thinker(
            agent,
            ThinkSettings(),
            learners=self.learners,
            encoder=encoder,
            chat_model=model,
            questions=QuestionStore(folder / "think.sqlite3"),
            ports=Ports(self.keeper, self, self.dispatcher),
        )

    def clock(self):
        return self.now

    def publish(self, message):
        self.published.append(message)
        if isinstance(message, Trace):
            self.keeper.keep_trace(message)

    def query(self, query):
        return self.board.query(query, self.now)

    def put(self, observation):
        self.board.put(observation.model_copy(update={"stamp": self.now}), newest=True)

    def run(self, call):
        self.ran.append(call.request)
        return self.behave(call)

    def start(self, turn):
        """Handles a percept on a thread, and returns a function that waits for its reply."""
        self.dispatcher.hear(turn)
        ticket = self.thinker.admission.enter(turn)
        thread = threading.Thread(target=self.thinker.handle, args=(turn, ticket), daemon=True)
        thread.start()
        self.threads.append(thread)

        def reply():
            thread.join(120)
            return next(
                (
                    m
                    for m in self.published[::-1]
                    if isinstance(m, Reply) and m.turn_id == turn.turn_id
                ),
                None,
            )

        return reply

    def send(self, text, **fields):
        self.now += 5
        return self.start(self.intake.perceive(Utterance(text=text, **fields), self.now))

    def say(self, text, **fields):
        return self.send(text, **fields)()

    def pass_time(self, seconds):
        """Returns the notices of the scheduled tasks that have run by then."""
        self.now += seconds
        before = len(self.published)
        for run in self.thinker.scheduled_runs.tick(self.now):
            run.join(10)
        return [m for m in self.published[before:] if isinstance(m, Reply)]

    def observe(self, entity, type, user="", pose=None, **attributes):
        seen = Observation(
            entity=entity, type=type, user=user, attributes=attributes, stamp=self.now, pose=pose
        )
        self.board.put(seen)
        return [self.start(percept) for percept in self.attention.notice(seen)]

"""The names, types and QoS of every topic and service, under the agent's namespace."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import BaseModel
from rclpy.qos import DurabilityPolicy, QoSProfile

from ceaa_agent import msg, srv
from ceaa_agent.model import action, memory, ports, sight, speech, teaching, trace, turn, world
from ceaa_agent.model.presence import Presence
from ceaa_agent.model.understanding import UnderstandAnswer, UnderstandRequest
from ceaa_agent.model.values import Extensible

M = TypeVar("M", bound=BaseModel)
R = TypeVar("R", bound=BaseModel)

# Reliable and not latched, which is all that Unity's bridge receives.
STREAM = QoSProfile(depth=500)
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
CALLS = QoSProfile(depth=500)


@dataclass(frozen=True)
class Topic(Generic[M]):
    name: str
    message: Any
    model: type[M]
    latched: bool = False

    @property
    def qos(self) -> QoSProfile:
        return LATCHED if self.latched else STREAM


@dataclass(frozen=True)
class Service(Generic[M, R]):
    name: str
    node: str
    interface: Any
    request: type[M]
    response: type[R]


UTTERANCE = Topic("utterance", msg.Utterance, turn.Utterance)
OBSERVATION = Topic("observation", msg.Observation, world.Observation)
CANCEL = Topic("cancel", msg.Cancel, turn.Cancel)
ACTION_RESULT = Topic("action_result", msg.ActionResult, action.ActionResult)
REPLY = Topic("reply", msg.Reply, turn.Reply)
REPLY_CHUNK = Topic("reply_chunk", msg.ReplyChunk, turn.ReplyChunk)
BEHAVIOUR = Topic("behaviour", msg.Behaviour, action.Behaviour)
ACTION_REQUEST = Topic("action_request", msg.ActionRequest, action.ActionRequest)
ACTION_CANCEL = Topic("action_cancel", msg.Cancel, turn.Cancel)
ACTION_OUTCOME = Topic("action_outcome", msg.ActionResult, action.ActionResult)
TRACE = Topic("trace", msg.Trace, trace.Trace)
PERCEPT = Topic("percept", msg.Percept, turn.Percept)
AUDIO_IN = Topic("audio_in", msg.Audio, speech.Audio)
AUDIO_OUT = Topic("audio_out", msg.Audio, speech.Audio)
MICROPHONE = Topic("voice/microphone", msg.Audio, speech.Audio)
TRACE_STEPS = Topic("voice/trace_steps", msg.Trace, trace.Trace)  # join the stored trace
ERASED = Topic("memory/erased", msg.Erased, ports.Erased)
TEXT, REPLY_TEXT = "text", "reply_text"  # these carry std_msgs/String
CONVERSE = "converse"

ROUTE = Service("route", "think_router", srv.Route, turn.RouteRequest, turn.RouteAnswer)
UNDERSTAND = Service(
    "understand", "think_router", srv.Understand, UnderstandRequest, UnderstandAnswer
)
DESCRIBE = Service("describe", "think_router", srv.DescribeAgent, Extensible, teaching.AgentOutline)
PARSE = Service("think_router/parse", "think_router", srv.ParseText, ports.Text, ports.Parsed)
TEACH = Service("teach", "think_router", srv.Teach, teaching.TeachRequest, teaching.Taught)
OBSERVE = Service("observe", "perception", srv.Observe, world.ObserveRequest, world.Observed)
BLACKBOARD = Service(
    "blackboard", "perception", srv.QueryBlackboard, world.BlackboardQuery, world.Observations
)
FORGET_OBSERVATIONS = Service(
    "perception/forget", "perception", srv.ForgetObservations, ports.User, ports.Nothing
)
FIND_SECRETS = Service("memory/find_secrets", "memory", srv.FindSecrets, ports.Texts, ports.Secrets)
MANAGE = Service(
    "memory/manage", "memory", srv.ManageMemory, memory.MemoryRequest, memory.MemoryResponse
)
TRACES = Service("memory/traces", "memory", srv.QueryTraces, trace.TraceQuery, trace.Traces)
CONTEXT = Service("memory/context", "memory", srv.GetContext, ports.ContextRequest, ports.Context)
CONSULT = Service("memory/consult", "memory", srv.Consult, ports.Consultation, ports.Answer)
RECORD = Service("memory/record", "memory", srv.Record, ports.Record, ports.Nothing)
DECIDE = Service(
    "action_dispatch/decide", "action_dispatch", srv.Decide, ports.Decision, ports.Decided
)
TRANSCRIBE = Service(
    "voice/transcribe", "voice", srv.Transcribe, speech.TranscribeRequest, speech.Transcript
)
SYNTHESISE = Service(
    "voice/synthesise", "voice", srv.Synthesise, speech.SynthesiseRequest, speech.Synthesised
)
SHOW = Service("vision/show", "vision", srv.ShowPicture, sight.ShowRequest, sight.Shown)
LOOK = Service("vision/look", "vision", srv.Look, sight.LookRequest, sight.Looked)
SIGHTINGS = Service(
    "vision/sightings", "vision", srv.QuerySightings, sight.SightingsQuery, sight.Sightings
)


def presence_of(node: str) -> Topic[Presence]:
    return Topic(f"{node}/presence", msg.Presence, Presence, latched=True)


def reload_of(node: str) -> Service[teaching.ReloadRequest, ports.Nothing]:
    return Service(f"{node}/reload", node, srv.Reload, teaching.ReloadRequest, ports.Nothing)

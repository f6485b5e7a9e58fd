"""Owns the database."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

from ceaa_agent.learning.cache import Progress
from ceaa_agent.model.agent import Agent
from ceaa_agent.model.documents import check_knowledge
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.memory import CORRECTION, MemoryRequest, MemoryResponse, Operation
from ceaa_agent.model.ports import Answer, Ask, Consultation, Erased, Text, User
from ceaa_agent.model.presence import Presence
from ceaa_agent.model.settings import MemorySettings
from ceaa_agent.model.trace import Trace, Traces
from ceaa_agent.model.turn import Status
from ceaa_agent.ros import wiring
from ceaa_agent.ros.node import AgentNode
from ceaa_agent.ros.remote import Caller, Peer, RemoteModel
from ceaa_agent.slm.catalogue import encoder_weights, judge_base

TIDY_EVERY_S = 60.0
REREAD_EVERY_S = 2.0
THINK_FIRST_S, THINK_STARTS_S = 10.0, 300.0
_CHANGE_EXAMPLES = (Operation.FORGET, Operation.FORGET_ALL, Operation.IMPORT)


class MemoryNode(AgentNode[MemorySettings]):
    def __init__(self) -> None:
        super().__init__("memory", MemorySettings)

    def build(self) -> None:
        from ceaa_agent.memory.judge import cross_encoder_on
        from ceaa_agent.memory.service import MemoryService
        from ceaa_agent.memory.storage.interruptions import Interruptions
        from ceaa_agent.nlu.packing import unpacked
        from ceaa_agent.slm.encoder import SentenceEncoder

        agent = self.read_agent()
        encoder = SentenceEncoder(agent.encoder)
        self._model = RemoteModel(self, self.settings.slm_node)
        self._cross_encoder = cross_encoder_on(judge_base())
        forget = Caller(self, Peer(self, "perception"), wiring.FORGET_OBSERVATIONS)
        self._think = Peer(self, "think_router")
        parse = Caller(self, self._think, wiring.PARSE)
        self._service = service = MemoryService(
            self.settings.model_copy(update={"data_dir": str(self.data_dir())}),
            encoder=encoder,
            parse=lambda text: unpacked(text, parse(Text(text=text), patience_s=3.0).clauses),
            cross_encoder=self._cross_encoder,
            model=self._model,
            now=self.now,
            say=agent.say,
            roles=agent.roles,
            knowledge=agent.knowledge_files,
            forget_observations=lambda user: forget(User(user=user)),
        )
        self.closers.append(service.close)
        if self.settings.extraction:
            service.extraction.start(in_step=self.simulated or self.settings.extraction_in_step)
        self._erased = self.publisher(wiring.ERASED)
        self.serve(wiring.CONTEXT, service.context)
        self.serve(wiring.CONSULT, self._consult)
        self.serve(wiring.RECORD, service.record)
        self.serve(wiring.FIND_SECRETS, service.secrets_in)
        self.serve(wiring.MANAGE, self._manage)
        self.serve(wiring.TRACES, lambda query: Traces(traces=service.journal.traces(query)))
        self._writer = ThreadPoolExecutor(1, "traces")
        self._interruptions = Interruptions(service)
        self._think.listeners.append(self._on_think)
        self.subscribe(
            wiring.TRACE, lambda t: self._writer.submit(self.guarded(self._keep_trace), t)
        )
        add_steps = self.guarded(service.journal.add_steps)
        self.subscribe(wiring.TRACE_STEPS, lambda later: self._writer.submit(add_steps, later))
        self.create_timer(TIDY_EVERY_S, lambda: self.in_background(self._tidy))
        if agent.knowledge:  # files change by the device's clock, also in a simulation
            self.every(REREAD_EVERY_S, lambda: self.in_background(service.knowledge.refresh))

    def depends_on(self, agent: Agent) -> object:
        return agent.model_dump(include={"language", "replies", "knowledge", "encoder", "roles"})

    def check_agent(self, agent: Agent) -> None:
        check_knowledge(agent.knowledge_files)
        encoder_weights(agent.encoder)

    def begin(self) -> None:
        self.fit_when_model_is_up(self._model, self._fit, self._warm_up)
        self._on_think(Presence(), self._think.presence)

    def _fit(self, progress: Progress) -> None:
        """A judge that is not shipped needs Think's parser, which may start after this node."""
        try:
            self._service.judge.fit_probes(progress)
        except Unavailable:
            self._think.reach(lambda: self._think.presence.active, THINK_STARTS_S)
            self._service.judge.fit_probes(progress)

    def _warm_up(self) -> None:
        """After Think, whose start it would slow, and whose prefix a turn needs first."""
        from ceaa_agent.memory.cascade import ANSWERS

        with contextlib.suppress(Unavailable):
            self._think.reach(lambda: bool(self._think.presence.detail), THINK_FIRST_S)
        self._cross_encoder()
        self._model.probe(ANSWERS.frame.for_fitting(), ["Hello."])

    def vitals(self) -> dict[str, object]:
        return {
            "database_megabytes": round(self._service.database.path.stat().st_size / 2**20, 1),
            "extraction_queue": self._service.extraction.waiting,
            "warning": self._service.knowledge.problem,
        }

    def _keep_trace(self, trace: Trace) -> None:
        self._service.keep_trace(trace)
        self._interruptions.learn_from(trace)

    def _on_think(self, before: Presence, after: Presence) -> None:
        if before.instance != after.instance:
            self.in_background(self._sweep)

    def _sweep(self) -> None:
        self._interruptions.sweep(self._think.presence.instance if self._think.present else "")

    def _tidy(self) -> None:
        self._sweep()
        self._service.tidy()

    def _finish_writing(self) -> None:
        """A trace that is still queued must be stored before it can be erased."""
        self._writer.submit(lambda: None).result()

    def _tell_of_erasing(self, user: str) -> None:
        self._erased(Erased(user=user, task_ids=self._service.journal.erased_tasks()))

    def _consult(self, request: Consultation) -> Answer:
        forgets = request.operation is Ask.FORGET
        if forgets:
            self._finish_writing()
        answer = self._service.consult(request)
        if forgets and answer.status is Status.OK:
            self._tell_of_erasing(request.turn.user)
        return answer

    def _manage(self, request: MemoryRequest) -> MemoryResponse:
        self._finish_writing()
        response = self._service.manage(request)
        if request.operation in _CHANGE_EXAMPLES and request.name != CORRECTION:
            self._tell_of_erasing(request.user)
        return response

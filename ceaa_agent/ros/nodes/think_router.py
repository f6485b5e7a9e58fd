"""Decides what each turn is, and carries tasks through."""

import contextlib
import threading
from functools import partial
from typing import Any

from ceaa_agent.model.data_directory import QUESTIONS
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.ports import Erased, Parsed
from ceaa_agent.model.presence import Presence
from ceaa_agent.model.settings import ThinkSettings
from ceaa_agent.model.turn import Percept
from ceaa_agent.ros import wiring
from ceaa_agent.ros.node import AgentNode
from ceaa_agent.ros.remote import RemoteModel
from ceaa_agent.ros.think_ports import OtherNodes, RemoteVision

TICK_S = 0.25


class ThinkRouterNode(AgentNode[ThinkSettings]):
    def __init__(self) -> None:
        super().__init__("think_router", ThinkSettings)
        self._teacher: Any = None

    def build(self) -> None:
        from ceaa_agent.nlu.packing import packed
        from ceaa_agent.nlu.parser import Parser
        from ceaa_agent.slm.catalogue import parser_base
        from ceaa_agent.slm.encoder import SentenceEncoder
        from ceaa_agent.think.baseline_routers import routers
        from ceaa_agent.think.dialogue.question import QuestionStore
        from ceaa_agent.think.learners import Learners
        from ceaa_agent.think.previews import Previews
        from ceaa_agent.think.teaching import Teacher
        from ceaa_agent.think.thinker import Thinker
        from ceaa_agent.think.work import Ports

        agent = self.read_agent()
        encoder, others = SentenceEncoder(agent.encoder), OtherNodes(self, agent.say)
        self._model = model = RemoteModel(self, self.settings.slm_node)
        parser = Parser(parser_base())
        self._learners = learners = Learners(agent, parser, encoder, model, others.taught)
        ports = Ports(
            others,
            others,
            others,
            use_memory=self.settings.use_memory,
            vision=RemoteVision(self),
            announce=self.publisher(wiring.PERCEPT),
        )
        questions = QuestionStore(self.data_dir() / QUESTIONS)
        self.closers.append(questions.close)
        self._thinker = Thinker(
            agent,
            self.settings,
            learners=learners,
            encoder=encoder,
            chat_model=RemoteModel(self, self.settings.slm_node, patience_s=3.0),
            questions=questions,
            ports=ports,
        )
        self.subscribe(wiring.PERCEPT, self._hear)
        previews = Previews(
            agent,
            learners,
            others,
            baselines=routers(agent, model),
            now=self.now,
            reread=self._thinker.sight_reader.with_conditions,
        )
        self.serve(wiring.PARSE, lambda one: Parsed(clauses=packed(parser.parse(one.text))))
        self.serve(wiring.ROUTE, previews.route)
        self.serve(wiring.UNDERSTAND, previews.understand)
        file = str(agent_path(self.settings.agent))
        self.serve(wiring.DESCRIBE, lambda one: previews.outline(file, one.extras.get("user", "")))
        self._teacher = Teacher(learners, others, self.now, self._teacher and self._teacher.before)
        self.serve(wiring.TEACH, self._teacher.handle)
        self.subscribe(wiring.ERASED, self._on_erased)
        others.memory.listeners.append(self._on_memory)
        closed, has_work = threading.Event(), self._thinker.schedule.has_work
        self.closers += [has_work.set, closed.set]
        threading.Thread(target=self._keep_time, args=(closed, has_work), daemon=True).start()

    def adopt_examples(self) -> None:
        self._learners.agent = self.agent
        self._learners.refit_soon()

    def begin(self) -> None:
        from ceaa_agent.nlu.probing import FRAME

        self.fit_when_model_is_up(
            self._model, self._learners.refit, partial(self._model.probe, FRAME, ["Hello."])
        )

    def _keep_time(self, closed: threading.Event, has_work: threading.Event) -> None:
        """The ROS clock may jump or stand still, so it is read again and again."""
        tick = self.guarded(lambda: self._thinker.scheduled_runs.tick(self.now()))
        while has_work.wait() and not closed.wait(TICK_S):
            if self.active:
                tick()

    def vitals(self) -> dict[str, object]:
        router = self._learners.reader.engine.routes
        return {
            "open_turns": len(self._thinker.admission),
            "examples": len(router.texts),
            "warning": ""
            if router.fitted_for and self._model.peer.present and self._model.is_reachable()
            else "routing without the model",
        }

    def _hear(self, turn: Percept) -> None:
        if not turn.problem and not turn.is_scheduled:
            self.in_background(self._thinker.handle, turn, self._thinker.admission.enter(turn))

    def _on_erased(self, erased: Erased) -> None:
        self._thinker.tasks.drop(erased)
        self.in_background(self._thinker.schedule.mark_stale)
        self.in_background(self._reload_examples)

    def _on_memory(self, before: Presence, after: Presence) -> None:
        if after.active and not (before.active and before.instance == after.instance):
            self.in_background(self._thinker.schedule.mark_stale)
            self.in_background(self._reload_examples)

    def _reload_examples(self) -> None:
        with contextlib.suppress(Unavailable):
            self._learners.refit(self.report_progress)

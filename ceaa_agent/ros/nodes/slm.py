"""Owns llama.cpp."""

import array
import threading
import time
from typing import Any

from rclpy.action import ActionServer, CancelResponse, GoalResponse

from ceaa_agent.action import Generate
from ceaa_agent.language.words import sentences
from ceaa_agent.model.language_model import Completion, ProbeRequest, Prompt, TokenProbeRequest
from ceaa_agent.model.presence import NodeState
from ceaa_agent.model.settings import SlmSettings
from ceaa_agent.ros import wiring
from ceaa_agent.ros.convert import from_message, to_message
from ceaa_agent.ros.node import AgentNode
from ceaa_agent.ros.remote import error_message
from ceaa_agent.srv import Prepare, Probe, ProbeTokens

# Each piece wakes several processes that share the cores with the model.
PIECE_EVERY_S = 0.15


class SlmNode(AgentNode[SlmSettings]):
    def __init__(self) -> None:
        super().__init__("slm", SlmSettings)
        self._cancels: dict[bytes, threading.Event] = {}
        self._last = Completion()

    def build(self) -> None:
        from ceaa_agent.slm.engine import Engine
        from ceaa_agent.slm.hardware import has_nvidia_gpu

        self._engine = Engine(self.settings)
        self.closers.append(self._engine.close)
        self.get_logger().info(self._engine.description)
        self._warning = ""
        if self.settings.gpu == "auto" and not self._engine.on_gpu and has_nvidia_gpu():
            self._warning = (
                "THE GPU IS NOT USED: llama.cpp was built without CUDA. Run: ceaa doctor"
            )
            self.get_logger().error(self._warning)
        self.serve_messages(Probe, "~/probe", self._probe)
        self.serve_messages(ProbeTokens, "~/probe_tokens", self._probe_tokens)
        self.serve_messages(Prepare, "~/prepare", self._prepare)
        ActionServer(
            self,
            Generate,
            "~/generate",
            self._generate,
            callback_group=self.concurrent,
            goal_callback=lambda _: GoalResponse.ACCEPT if self.active else GoalResponse.REJECT,
            cancel_callback=self._cancel,
            goal_service_qos_profile=wiring.CALLS,
            result_service_qos_profile=wiring.CALLS,
            feedback_pub_qos_profile=wiring.STREAM,
            result_timeout=10,
        )

    def begin(self) -> None:
        self.announce(NodeState.READY, self._engine.identity())

    def vitals(self) -> dict[str, object]:
        rate = self._last.generated_tokens / (self._last.generation_ms / 1000 or 1)
        return {
            "model": self._engine.description,
            "gpu": self._engine.on_gpu,
            "waiting": self._engine.scheduler.waiting,
            "tokens_per_second": round(rate, 1),
            "warning": self._warning,
        }

    def _probe(self, message: Any) -> Any:
        request = from_message(message, ProbeRequest)
        states = self._engine.probe(request, request.texts)
        return Probe.Response(states=array.array("f", states.tobytes()))

    def _probe_tokens(self, message: Any) -> Any:
        rows = self._engine.probe_tokens(from_message(message, TokenProbeRequest))
        tokens = b"".join(row.tokens.clip(-65e3, 65e3).astype("<f2").tobytes() for row in rows)
        return ProbeTokens.Response(
            states=array.array("f", b"".join(row.whole.tobytes() for row in rows)),
            token_counts=array.array("I", [len(row.spans) for row in rows]),
            token_states=array.array("B", tokens),
            token_spans=array.array("I", [n for row in rows for n in row.spans.ravel().tolist()]),
        )

    def _prepare(self, message: Any) -> Any:
        self._engine.prepare(from_message(message, Prompt))
        return Prepare.Response()

    def _cancel(self, goal: Any) -> Any:
        if signal := self._cancels.get(bytes(goal.goal_id.uuid)):
            signal.set()
        return CancelResponse.ACCEPT

    async def _generate(self, goal: Any) -> Any:
        key, prompt = bytes(goal.goal_id.uuid), from_message(goal.request, Prompt)
        cancel = self._cancels[key] = threading.Event()
        if goal.is_cancel_requested:
            cancel.set()
        written, offset, sent_at = "", 0, 0.0

        def stream(text: str) -> None:
            nonlocal written, offset, sent_at
            ended = len(sentences(written))
            written += text
            # The reader holds each sentence back until it sees the next begin.
            is_due = len(sentences(written)) > ended or time.monotonic() > sent_at + PIECE_EVERY_S
            if is_due and not prompt.json_schema:
                goal.publish_feedback(
                    to_message({"offset": offset, "text": written[offset:]}, Generate.Feedback)
                )
                offset, sent_at = len(written), time.monotonic()

        outcome = await self.offload(lambda: self._engine.generate(prompt, stream, cancel))
        del self._cancels[key]
        if isinstance(outcome, Exception):
            goal.abort()
            return Generate.Result(error=error_message(outcome))
        self._last = outcome
        (goal.canceled if goal.is_cancel_requested else goal.succeed)()
        return to_message(outcome, Generate.Result)

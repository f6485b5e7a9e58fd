"""`llama-cpp-python` with nothing of ours around it, as the yardstick for speed."""

import contextlib
import statistics
import time
from collections.abc import Iterator, Sequence
from typing import Any

import llama_cpp

from ceaa_agent.evaluation.results import Timing
from ceaa_agent.evaluation.running import sample
from ceaa_agent.model.agent import load_agent
from ceaa_agent.model.language_model import Prompt
from ceaa_agent.model.paths import agent_path
from ceaa_agent.model.settings import SlmSettings
from ceaa_agent.ros.parameters import settings_of
from ceaa_agent.ros.topology import GraphOptions
from ceaa_agent.slm.catalogue import model_path
from ceaa_agent.slm.hardware import default_threads

SENTENCES = 20


class BareLibrary:
    def __init__(self, model: Any, sentences: Sequence[str], max_tokens: int) -> None:
        self._model, self._sentences, self._max_tokens = model, sentences, max_tokens

    def pass_ms(self) -> float:
        """The mean time to read one routing sentence, with no prompt around it."""
        self._read_ms(self._sentences[0])  # brings the weights into memory
        return statistics.mean(map(self._read_ms, self._sentences))

    def _read_ms(self, sentence: str) -> float:
        self._model.reset()
        started = time.perf_counter()
        self._model.eval(self._model.tokenize(sentence.encode()))
        llama_cpp.llama_synchronize(self._model.ctx)  # a GPU returns before it has finished
        return (time.perf_counter() - started) * 1000

    def generate(self, prompt: Prompt) -> Timing:
        chunks = self._model.create_chat_completion(
            [message.model_dump() for message in prompt.messages],
            temperature=0,
            max_tokens=self._max_tokens,
            stream=True,
        )
        return Timing.of(chunk["choices"][0]["delta"].get("content", "") for chunk in chunks)


@contextlib.contextmanager
def bare_model(options: GraphOptions, context_tokens: int = 0) -> Iterator[Any]:
    """With the graph's model, threads and GPU."""
    settings = settings_of(SlmSettings, "slm", options)
    threads = settings.threads or default_threads()
    model = llama_cpp.Llama(
        str(model_path(settings.model)),
        n_ctx=context_tokens or settings.context_tokens,
        n_threads=threads,
        n_threads_batch=threads,
        n_gpu_layers=0 if settings.gpu == "never" else settings.gpu_layers,
        verbose=False,
    )
    with contextlib.closing(model):
        yield model


@contextlib.contextmanager
def bare_library(options: GraphOptions) -> Iterator[BareLibrary]:
    """Its sentences are the same for every agent."""
    routes = load_agent(agent_path()).routes.values()
    sentences = sample([text for route in routes for text in route.sentences], SENTENCES)
    with bare_model(options) as model:
        yield BareLibrary(model, sentences, settings_of(SlmSettings, "slm", options).max_tokens)

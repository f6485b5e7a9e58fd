"""The tagger's two stages for an agent, fitted and cached: the encoder's, and the model's."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ceaa_agent.language.word_vectors import split_words, word_states
from ceaa_agent.learning.cache import Arrays, Progress, cached_fit, cached_rows, digest
from ceaa_agent.learning.linear import Array
from ceaa_agent.model.agent import Route
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.language_model import (
    Encoder,
    LanguageModel,
    TokenProbeRequest,
    TokenStates,
)
from ceaa_agent.think.commands.lessons import Lesson, shipped_files
from ceaa_agent.think.commands.span_clues import CLUES, Tagged
from ceaa_agent.think.commands.tagger import RouteTagger, tag
from ceaa_agent.think.commands.training import States, fit_general, fit_routes, profile_of
from ceaa_agent.think.sentence import FRAME, TOKEN_DEPTHS, Sentence

FIT_VERSION = 4  # raise it when fitting changes, so that cached fits are not reused
WORDS_VERSION = 1  # likewise when words are cut otherwise, which costs a pass for each example
# A token's state depends on nothing after it or above it, so an example's pass can stop early.
_SHORT_FRAME = FRAME.model_copy(update={"cue": "", "depths": TOKEN_DEPTHS[-1:]}).for_fitting()


@dataclass
class Stage:
    name: str  # encoder or slm
    general: Arrays
    routes: dict[str, RouteTagger]
    states: States  # of examples, from the cache
    fitted_for: str = ""  # the model's identity

    def tag(self, sentence: Sentence) -> Tagged:
        words = split_words(sentence.text)
        if self.fitted_for and sentence.model.identity() != self.fitted_for:
            raise Unavailable("The tagger is not yet fitted to the model.")
        passes = [sentence.encoded, sentence.probed] if self.fitted_for else [sentence.encoded]
        return tag(sentence.text, words, [word_states(words, one) for one in passes], self.general)


def encoder_stage(routes: Mapping[str, Route], encoder: Encoder) -> Stage:
    def states(lessons: Sequence[Lesson]) -> list[list[Array]]:
        return [[one] for one in _encoded(lessons, encoder)]

    return _stage("encoder", encoder.identity, routes, states, encoder)


def model_stage(
    routes: Mapping[str, Route], encoder: Encoder, model: LanguageModel, progress: Progress
) -> Stage:
    identity = model.identity()
    source = digest(identity.rpartition("+")[2], _SHORT_FRAME, TOKEN_DEPTHS)

    def probe(texts: Sequence[str]) -> list[TokenStates]:
        request = TokenProbeRequest(
            **vars(_SHORT_FRAME), token_depths=TOKEN_DEPTHS, texts=list(texts)
        )
        return model.probe_tokens(request)

    def states(lessons: Sequence[Lesson]) -> list[list[Array]]:
        probed = _cached(source, lessons, probe, lambda *done: progress("the tagger", *done))
        return [list(pair) for pair in zip(_encoded(lessons, encoder), probed, strict=True)]

    stage = _stage("slm", digest(encoder.identity, source), routes, states, encoder)
    return replace(stage, fitted_for=identity)


def _encoded(lessons: Sequence[Lesson], encoder: Encoder) -> list[Array]:
    def read(texts: Sequence[str]) -> list[TokenStates]:
        return [encoder.encode_tokens(text) for text in texts]

    return _cached(encoder.identity, lessons, read, lambda *_: None)


def _cached(
    source: str,
    lessons: Sequence[Lesson],
    read: Callable[[Sequence[str]], list[TokenStates]],
    progress: Callable[[int, int], None],
) -> list[Array]:
    rows = cached_rows(
        digest("words", WORDS_VERSION, source),
        [lesson.text for lesson in lessons],
        lambda texts: map(word_states, map(split_words, texts), read(texts)),
        progress,
    )
    return [
        row.reshape(len(lesson.words), -1).astype(np.float32)
        for lesson, row in zip(lessons, rows, strict=True)
    ]


def _stage(
    name: str, source: str, routes: Mapping[str, Route], states: States, encoder: Encoder
) -> Stage:
    if not routes:
        return Stage(name, {}, {}, states)
    key = digest(FIT_VERSION, CLUES, source, [file.read_bytes() for file in shipped_files()])
    general = cached_fit(key, lambda: fit_general(states, encoder))
    described = [(n, r.description, r.examples, r.slots) for n, r in routes.items()]
    fitted = cached_fit(
        digest(key, described),
        lambda: fit_routes(routes, general, states, encoder),
        of_an_agent=True,
    )
    learned: list[Arrays] = [{} for _ in routes]
    for label, array in fitted.items():
        index, _, part = label.partition(".")
        learned[int(index)][part] = array
    taggers = {
        route_name: RouteTagger(profile_of(route_name, route, own["roles"]), general, own)
        for (route_name, route), own in zip(routes.items(), learned, strict=True)
    }
    return Stage(name, general, taggers, states)

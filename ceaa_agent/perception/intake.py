"""Checks and stamps what users say."""

import hashlib
import itertools
import time
import uuid

from ceaa_agent.language.words import clean, is_unspaced, words
from ceaa_agent.model.agent import Agent, shipped_stop_phrases
from ceaa_agent.model.speech import SPEAKER, WORD_CONFIDENCE
from ceaa_agent.model.turn import (
    CANCEL_TASK,
    CANCELLED_BY,
    DEFAULT_NAME,
    UNIDENTIFIED,
    Origin,
    Percept,
    Utterance,
)

MAX_NAME_LENGTH = 200
MAX_ATTACHMENTS = 16
MAX_URI_LENGTH = 4000
MAX_STOP_TOKENS = 40
_SIGNS_OF_SPEECH = {UNIDENTIFIED, WORD_CONFIDENCE, SPEAKER}


def new_id() -> str:
    return uuid.uuid4().hex[:20]


def _tokens(text: str) -> tuple[str, ...]:
    return tuple(part for word in words(text) for part in (word if is_unspaced(word) else [word]))


class Intake:
    def __init__(self, agent: Agent, *, max_text_length: int) -> None:
        self._max_text_length, self._say = max_text_length, agent.say
        fillers = [*shipped_stop_phrases()["fillers"], *words(agent.name), f"the {agent.name}"]
        self._stops = dict.fromkeys(map(_tokens, fillers), False)
        self._stops |= dict.fromkeys(map(_tokens, agent.phrases.stop), True)

    def perceive(self, utterance: Utterance, now: float) -> Percept:
        user, session = (
            name.strip() or DEFAULT_NAME for name in (utterance.user, utterance.session)
        )
        problem = self._problem(utterance)
        text = "" if problem or utterance.extras.get(CANCEL_TASK) else clean(utterance.text).strip()
        extras = {key: value for key, value in utterance.extras.items() if key != UNIDENTIFIED}
        if user == DEFAULT_NAME and utterance.extras.keys() & _SIGNS_OF_SPEECH:
            extras[UNIDENTIFIED] = "true"
        # The same request always gives the same turn, so dispatch can tell a repeat.
        key = repr((user, session, utterance.request_id)).encode()
        return Percept(
            stamp=utterance.stamp if utterance.stamp > 0 else now,
            turn_id=hashlib.sha256(key).hexdigest()[:20] if utterance.request_id else new_id(),
            request_id=utterance.request_id,
            user=user,
            session=session,
            origin=Origin.STOP if self.is_stop(text) else Origin.USER,
            text=text,
            attachments=[] if problem else utterance.attachments,
            problem=problem,
            received=time.time(),
            extras=extras,
        )

    def _problem(self, utterance: Utterance) -> str:
        said = clean(utterance.text).replace("\ufffd", "").replace("\u200b", "").strip()
        if not said and not utterance.extras.get(CANCEL_TASK):
            return self._say("text_empty")
        if len(utterance.text) > self._max_text_length:
            length, limit = len(utterance.text), self._max_text_length
            return self._say("text_too_long", length=length, limit=limit)
        names = utterance.model_dump(include={"user", "session", "request_id"})
        for field, name in (names | {CANCELLED_BY: utterance.extras.get(CANCELLED_BY, "")}).items():
            if len(name) > MAX_NAME_LENGTH:
                return self._say("field_too_long", field=field, limit=MAX_NAME_LENGTH)
        if len(utterance.attachments) > MAX_ATTACHMENTS:
            return self._say("too_many_attachments", limit=MAX_ATTACHMENTS)
        if any(not 0 < len(item.uri) <= MAX_URI_LENGTH for item in utterance.attachments):
            return self._say("wrong_attachment", limit=MAX_URI_LENGTH)
        return ""

    def is_stop(self, text: str) -> bool:
        """The whole utterance must be the phrase: "stop by the lab" is a request."""
        said = _tokens(text)
        if len(said) > MAX_STOP_TOKENS:
            return False
        # For each length of opening that is all stop phrases and fillers: whether it has a stop.
        reached = {0: False}
        for start, end in itertools.combinations(range(len(said) + 1), 2):
            if start in reached and said[start:end] in self._stops:
                reached[end] = reached.get(end) or reached[start] or self._stops[said[start:end]]
        return reached.get(len(said), False)

"""Answers a question about the newest frame, or about a picture."""

from collections import Counter

from ceaa_agent.language.objects import counted
from ceaa_agent.language.words import as_sentence
from ceaa_agent.model.labels import PLACE_ROLES, Role
from ceaa_agent.model.ports import Answer
from ceaa_agent.model.sight import Looked, LookRequest, VisionPort
from ceaa_agent.model.trace import Stage
from ceaa_agent.model.turn import Status
from ceaa_agent.nlu.sight import SightAct
from ceaa_agent.think.sight.reading import SightQuestion
from ceaa_agent.think.work import Work

MAX_CLASSES = 8
SURELY = 0.75  # the vision-language model's yes, or its no
SURE_ANSWER = 0.3  # of the least likely token of its answer
DESCRIBE = "Describe this picture in one short sentence."


class Looking:
    def __init__(self, work: Work, vision: VisionPort, asked: SightQuestion) -> None:
        self._work, self._vision, self._asked, self._say = work, vision, asked, work.say
        self.found_none = False

    def answer(self) -> Answer:
        asked, clause = self._asked, self._asked.parse.whole
        if asked.act is SightAct.IDENTITY:
            return Answer(status=Status.UNKNOWN, text=self._say("no_faces"))
        if asked.act is SightAct.DESCRIBE:
            return self._described()
        if asked.act is SightAct.DETAIL or not asked.thing:
            return self._free(asked.text)
        # The detector cannot tell "a cup on the shelf" from any other cup.
        rest = clause.content(clause.at(*PLACE_ROLES, Role.VALUE, Role.OPTION, Role.WITH))
        rest -= clause.content(
            n for n, w in enumerate(clause.words) if w.text in f"{asked.thing} {asked.place}"
        )
        is_narrowed = bool(rest)
        if asked.label and not is_narrowed:
            return self._detected()
        if asked.act is SightAct.COUNT:
            return self._free(asked.text)
        return self._guessed(asked.text if is_narrowed else "")

    def _look(self, **fields: str) -> Looked:
        work = self._work
        with work.trace.timed(Stage.RETRIEVAL, "look") as step:
            looked = self._vision.look(
                LookRequest(user=work.turn.user, picture=self._asked.picture, **fields)
            )
            step.output = ", ".join(f"{one.label} {one.score:.2f}" for one in looked.detections)
        sure = [one for one in looked.detections if one.is_sure and one.entity]
        work.focus_on(
            one.entity
            for one in sure
            if self._asked.label == one.label or self._asked.act is SightAct.DESCRIBE
        )
        return looked

    def _described(self) -> Answer:
        sure = [one for one in self._look().detections if one.is_sure]
        if not sure:
            return self._free(DESCRIBE)
        commonest = Counter(one.label for one in sure).most_common(MAX_CLASSES)
        things = [counted(self._say, label, count) for label, count in commonest]
        return Answer(text=self._say("i_see", things=self._say.listed(things, "join_and")))

    def _detected(self) -> Answer:
        label, say = self._asked.label, self._say
        found = [one for one in self._look().detections if one.label == label]
        sure = [one for one in found if one.is_sure]
        if not sure:
            self.found_none = True
            if found:
                return Answer(status=Status.UNKNOWN, text=say("may_see", thing=counted(say, label)))
            key = "see_none" if self._asked.act is SightAct.COUNT else "no_i_see_none"
            return Answer(text=say(key, thing=counted(say, label)))
        things = counted(say, label, len(sure))
        if self._asked.act is SightAct.PRESENCE:
            return Answer(text=say("yes_i_see", things=things))
        return Answer(text=say("i_see" if sure == found else "see_at_least", things=things))

    def _guessed(self, question: str) -> Answer:
        thing = self._asked.label or self._asked.thing
        probability = self._look(thing=thing, question=question).probability
        self.found_none = probability < SURELY
        if 1 - SURELY < probability < SURELY:
            return Answer(status=Status.UNKNOWN, text=self._say("cannot_tell"))
        return Answer(text=self._say("think_not" if self.found_none else "think_so"))

    def _free(self, question: str) -> Answer:
        looked = self._look(question=question)
        if looked.answer and looked.probability >= SURE_ANSWER:
            return Answer(text=as_sentence(looked.answer))
        guess = self._say("best_guess", guess=as_sentence(looked.answer)) if looked.answer else ""
        return Answer(
            status=Status.UNKNOWN, text=self._say.together(self._say("cannot_tell"), guess)
        )

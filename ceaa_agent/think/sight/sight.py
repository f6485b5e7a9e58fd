"""Answers a turn about sight, and forgets what was seen once the user has agreed."""

from ceaa_agent.language.objects import counted
from ceaa_agent.model.errors import Unavailable
from ceaa_agent.model.labels import Role
from ceaa_agent.model.ports import Answer
from ceaa_agent.model.sight import PICTURE, SightingsQuery, VisionPort
from ceaa_agent.model.turn import Kind, Status
from ceaa_agent.nlu.sight import SightAct
from ceaa_agent.think.consulting import Consulting
from ceaa_agent.think.sight.looking import Looking
from ceaa_agent.think.sight.reading import ASKED, LOOKED_AT, OF_A_PICTURE, SightQuestion
from ceaa_agent.think.sight.remembering import Remembering, query_of
from ceaa_agent.think.work import Work
from ceaa_agent.think.world.reports import the
from ceaa_agent.think.world.states import kind_terms

FORGETS_SIGHTINGS = "sightings"  # as what is pending on a question
DECIDER = "vision"


class Sight:
    def __init__(self, vision: VisionPort, knowledge: Consulting) -> None:
        self._vision, self._knowledge = vision, knowledge
        # By user and session. A stored question must hold nobody's words.
        self._to_forget: dict[tuple[str, str], SightingsQuery] = {}

    def answer(self, work: Work, asked: SightQuestion) -> tuple[Kind, Answer]:
        if asked.act is SightAct.FORGET:
            work.reply.kind, work.reply.decided_by = Kind.FORGET, DECIDER
            return Kind.FORGET, self._propose_to_forget(work, asked)
        work.reply.kind = Kind.RECALL
        # Only a class that the detector knows is looked for before memory is asked.
        looks_first = (
            asked.is_explicit
            or asked.act is SightAct.DESCRIBE
            or (asked.label and asked.act in OF_A_PICTURE)
        )
        if not looks_first and (known := self._known(work, asked)):
            return Kind.RECALL, known
        work.exchange_extras.update(
            {
                ASKED: asked.act.value,
                LOOKED_AT: asked.label or asked.kind_of,
                PICTURE: asked.picture,
            }
        )
        work.reply.decided_by = DECIDER
        if asked.act in OF_A_PICTURE:
            return Kind.RECALL, self._looked(work, asked)
        remembering = Remembering(work, self._vision)
        if asked.act is SightAct.RECOUNT:
            return Kind.RECALL, remembering.recount(asked)
        seen = remembering.where(asked)
        is_unseen = looks_first and seen.status is Status.UNKNOWN
        return Kind.RECALL, self._with_what_was_told(work, asked, seen) if is_unseen else seen

    def _looked(self, work: Work, asked: SightQuestion) -> Answer:
        looking = Looking(work, self._vision, asked)
        try:
            seen = looking.answer()
        except Unavailable:
            if asked.is_explicit or not asked.label or not (known := self._known(work, asked)):
                raise
            return known
        is_open = looking.found_none and asked.label and not asked.is_explicit
        return self._with_what_was_told(work, asked, seen) if is_open else seen

    def _known(self, work: Work, asked: SightQuestion) -> Answer | None:
        answer = self._knowledge.recall(work, asked.parse)
        return answer if answer.status is Status.OK and answer.text else None

    def _with_what_was_told(self, work: Work, asked: SightQuestion, seen: Answer) -> Answer:
        """The camera has not seen it, but a user or a document may have said where it is."""
        told = self._known(work, asked)
        if not (told and told.evidence and kind_terms(asked.thing) & kind_terms(told.text)):
            return seen
        text = work.say.together(seen.text, told.text)
        return told.model_copy(update={"text": text, "may_reword": False})

    def _propose_to_forget(self, work: Work, asked: SightQuestion) -> Answer:
        say, query = work.say, query_of(asked, limit=1)
        if not work.agent.may_teach(work.turn.user):
            return Answer(status=Status.REJECTED, text=say("may_not_forget_sightings"))
        if not asked.period and (when := asked.parse.whole.at(Role.TIME)):
            return Answer(
                status=Status.REJECTED,
                text=say("unclear_period", words=asked.parse.whole.said(when)),
            )
        if not Remembering(work, self._vision).find(query).count:
            return Answer(status=Status.UNKNOWN, text=say("no_such_sightings"))
        thing = counted(say, asked.label) if asked.label else the(say, asked.thing)
        start, end = (say.moment("day_and_time", stamp) for stamp in (query.since, query.until))
        scope = [
            say("sightings_of", thing=thing) if asked.thing else say("all_sightings"),
            say("seen_at", place=the(say, asked.place)) if asked.place else "",
            say("seen_between", start=start, end=end) if asked.period else "",
        ]
        self._to_forget[work.turn.user, work.turn.session] = query
        text = say("confirm_forget_sightings", sightings=say.joined("join_words", scope))
        return Answer(status=Status.NEEDS_CONFIRMATION, text=text, pending=FORGETS_SIGHTINGS)

    def forget(self, work: Work) -> Answer:
        """What was proposed. After a restart, the user must ask again."""
        if (query := self._to_forget.pop((work.turn.user, work.turn.session), None)) is None:
            return Answer(status=Status.REJECTED, text=work.say("stale_question"))
        Remembering(work, self._vision).find(query.model_copy(update={"forget": True}))
        return Answer(text=work.say("forgot_one"))

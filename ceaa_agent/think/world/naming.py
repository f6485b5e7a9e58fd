"""Names that users teach: for the place where the robot stands, and for what has a name already."""

from ceaa_agent.model.labels import PLACE_ROLES, Act, Cue, Role
from ceaa_agent.model.ports import Answer
from ceaa_agent.model.turn import Status
from ceaa_agent.model.world import ALIAS, GONE_AFTER_S, TAUGHT, Observation
from ceaa_agent.nlu.cues import Tagging
from ceaa_agent.nlu.listings import Listing
from ceaa_agent.nlu.parse import Parse
from ceaa_agent.think.commands.grounding import bare_name, ground
from ceaa_agent.think.dialogue.action_wording import some_of
from ceaa_agent.think.work import Work
from ceaa_agent.think.world.reports import the
from ceaa_agent.think.world.selectors import Wanted, narrowed, select

MAX_LISTED = 30


def teach(work: Work, parse: Parse) -> Answer | None:
    """None if the turn names nothing that the blackboard could have. It is then a fact to keep."""
    clause, world = parse.whole, work.world(parse.text)
    spans = [span.indexes for span in clause.spans(Role.NAME) if clause.content(span.indexes)]
    names = list(map(clause.said, spans))
    words = clause.at(Role.SUBJECT, Role.THING, Role.PERSON, *PLACE_ROLES)
    if len(names) == 2 and not clause.content(words):  # the first is the name that it has
        words, names = list(spans[0]), names[1:]
    if not parse.of(Act.TEACH_PLACE, Act.TEACH_ALIAS) or len(names) != 1:
        return None
    name, meant = bare_name(names[0]), None
    if parse.of(Act.TEACH_ALIAS):
        found = select(clause, words, world, Wanted())
        members = narrowed(found, world).members if found else []
        meant = members[0] if len(members) == 1 else None
        if (first := world.named(name)) and len(members) != 1 and words:  # "the snug is the lounge"
            name, meant = bare_name(clause.said(words)), first
        if meant is None and clause.content(words):
            return None
    if meant is None and world.body is None:
        return None
    if not work.agent.may_teach(work.turn.user):
        return Answer(status=Status.REJECTED, text=work.say("may_not_teach"))
    known = world.named(name)
    if known and known.source != TAUGHT and known is not meant:
        text = work.say("name_is_taken", name=name, entity=the(work.say, known.entity))
        return Answer(status=Status.REJECTED, text=text)
    if meant:
        if known is not meant:
            of = {"of": meant.entity}
            work.blackboard.observe(
                Observation(entity=name, type=ALIAS, attributes=of, source=TAUGHT)
            )
        work.focus_on([meant.entity])
        return Answer(text=work.say("alias_taught", entity=the(work.say, meant.entity), name=name))
    if world.body is None or world.body.pose is None:
        return Answer(status=Status.FAILED, text=work.say("no_own_pose"))
    pose = world.body.pose.model_copy(update={"stamp": 0.0})
    work.blackboard.observe(Observation(entity=name, type="place", pose=pose, source=TAUGHT))
    work.focus_on([name])
    return Answer(text=work.say("place_taught", name=the(work.say, name)))


def taught_name(work: Work, parse: Parse) -> Observation | None:
    """None unless what the turn names is the whole of a name that was taught."""
    said, clause = Tagging.of(parse), parse.whole
    named = clause.said(clause.at(Role.NAME)) or " ".join(map(said.said, said.runs(Cue.NAMED)))
    seen = [*work.blackboard.observations(named, type=ALIAS), *work.world(named).observations]
    found = ground(named, None, [one for one in seen if one.source == TAUGHT])
    return found.known if found.exact else None


def taught_names(work: Work) -> str:
    seen = [*work.blackboard.observations("", type=ALIAS), *work.blackboard.places()]
    names = sorted(one.entity for one in seen if one.source == TAUGHT)
    return work.say("names_taught", names=some_of(work.say, names, MAX_LISTED)) if names else ""


def listed(work: Work, listing: Listing) -> Answer:
    if listing is Listing.NAMES:
        return Answer(text=taught_names(work) or work.say("no_names_taught"))
    names = sorted(one.entity for one in work.blackboard.places())
    text = work.say("places_known", names=some_of(work.say, names, MAX_LISTED))
    return Answer(text=text if names else work.say("no_places_known"))


def forget(work: Work, parse: Parse) -> Answer | None:
    if (known := taught_name(work, parse)) is None:
        return None
    if not work.agent.may_teach(work.turn.user):
        return Answer(status=Status.REJECTED, text=work.say("may_not_teach"))
    name, kind = known.entity, known.type
    work.blackboard.observe(Observation(entity=name, type=kind, source=TAUGHT, ttl_s=GONE_AFTER_S))
    return Answer(text=work.say("name_forgotten", name=name))

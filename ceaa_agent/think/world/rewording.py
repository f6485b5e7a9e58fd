"""Says a command again with the blackboard's names, since a route's examples use those."""

from ceaa_agent.model.labels import Act, Part, Role
from ceaa_agent.model.values import SlotType
from ceaa_agent.nlu.parse import Parse
from ceaa_agent.think.commands.grounding import fits
from ceaa_agent.think.world.states import kind_terms
from ceaa_agent.think.world.subjects import names_in
from ceaa_agent.think.world.world import World


def with_usual_names(parse: Parse, world: World) -> str:
    """For an alias, another name of a type, "it" and "there". Nothing, if the command has none."""
    if len(commands := parse.of(Act.COMMAND)) != 1:
        return ""
    clause, things = commands[0], [one for one in world.observations if fits(SlotType.ENTITY, one)]
    things = [one for one in things if not fits(SlotType.CONTACT, one)]
    named = names_in(clause, world)
    names = {
        span: one.entity
        for span, one in named
        if one in things and kind_terms(clause.said(span)) != kind_terms(one.entity)
    }
    by_terms = {kind_terms(one.entity): one.entity for one in things}
    for index, word in enumerate(clause.words):
        name = by_terms.get(kind_terms(word.text), "") if clause.content([index]) else ""
        if name and not world.named(word.text):
            names[range(index, index + 1)] = name
    in_focus = [one.entity for one in world.in_focus if one in things]
    for span in clause.spans(Role.THING) if in_focus and not named else ():
        if not clause.content(set(span.indexes).difference(clause.at(Part.ALL))):
            names[span.indexes] = f"the {in_focus[0]}"
    places = [one.entity for one in world.in_focus if fits(SlotType.PLACE, one)]
    for span in clause.spans(Role.DESTINATION) if places else ():
        if set(span.indexes) <= set(clause.at(Part.ANAPHOR)):
            names[span.indexes] = f"to the {places[0]}"
    text, end = "", clause.words[0].start
    for words in sorted(names, key=lambda one: one.start):
        text += clause.turn[end : clause.words[words.start].start] + names[words]
        end = clause.words[words[-1]].end
    return text + clause.turn[end : clause.end] if names else ""

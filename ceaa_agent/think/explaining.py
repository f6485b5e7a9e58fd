"""Puts what the route head and the reader found into the form that traces and the console show."""

from ceaa_agent.model.marks import Marked
from ceaa_agent.model.reading import Candidate, Reading, StepRead, ValueRead
from ceaa_agent.model.values import SAID
from ceaa_agent.nlu.intents import Prediction
from ceaa_agent.think.commands.command import Command, Understanding

LEADERS = 4


def ranking(prediction: Prediction) -> dict[str, str]:
    leaders = [
        Candidate(label=label.name, is_route=label.is_route, share=round(probability, 3))
        for label, probability in prediction.ranking[:LEADERS]
    ]
    return Reading(ranking=leaders).extras


def notes(command: Command) -> dict[str, str]:
    """For each slot whose value is not simply what was said."""
    values = command.values
    found = {name: slot.extras[SAID] for name, slot in values.slots.items() if SAID in slot.extras}
    found |= {name: f"one of {', '.join(own)}" for name, own in values.unclear.items() if own}
    for name, change in values.changes.items():
        size = f"{change.steps:+} steps from" if change.steps else f"{change.by:+g} from"
        found[name] = (
            f"{size if change.times == 1 else f'{change.times:g} times'} its present value"
        )
    return found


def steps_read(text: str, found: Understanding | None) -> dict[str, str]:
    """Several targets of one verb are one step here, since they share its words."""
    steps: list[StepRead] = []
    seen: list[Marked] = []
    for command in found.commands if found else ():
        for part in command.parts:
            if part in seen:
                continue
            seen.append(part)
            after = text.find(part.text, steps[-1].end if steps else 0)
            if (start := after if after >= 0 else text.find(part.text)) < 0:
                continue
            values = [ValueRead(slot=n, start=start + a, end=start + b) for a, b, n in part.marks]
            place = {"start": start, "end": start + len(part.text)}
            confidence = round(command.confidence, 3)
            steps.append(
                StepRead(route=command.route, confidence=confidence, values=values, **place)
            )
    return Reading(steps=sorted(steps, key=lambda step: step.start)).extras

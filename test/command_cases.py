"""What the porter must make of whole sentences, with the language model and without."""

from ceaa_agent.model.world import Observation

SCENE = [
    *(Observation(entity=name, type="place") for name in ("lab", "kitchen", "pharmacy", "ward B")),
    Observation(entity="room 214", type="place"),
    Observation(entity="radiology", type="place", attributes={"aliases": "X-ray, imaging"}),
]


def deliver(item, destination, count=1):
    return "deliver", {"item": item, "count": count, "destination": destination}


def go_to(destination):
    return "go_to", {"destination": destination}


def switch(device, state):
    return "switch", {"device": device, "state": state}


# These run with no question.
UNDERSTOOD = {
    "go to the pharmacy take the syringes to the lab": [
        go_to("pharmacy"),
        deliver("syringes", "lab"),
    ],
    "ward B needs a dozen bedsheets": [deliver("bedsheets", "ward B", 12)],
    "switch off the fan and the heater": [switch("fan", "off"), switch("heater", "off")],
    "go to the lab, not the kitchen": [go_to("lab")],
    "um, could you just go to the kitchen, thanks": [go_to("kitchen")],
    "go to imaging": [go_to("radiology")],
    "go to ward bee": [go_to("ward B")],
    "drive to room two fourteen": [go_to("room 214")],
    "The meeting was moved to Friday, bring the folders to the lab.": [deliver("folders", "lab")],
    "Our new pharmacist is Dana Whitlock, go to the pharmacy.": [go_to("pharmacy")],
    "deliver two switches to the lab": [deliver("switches", "lab", 2)],
    "go to the kitchen, sorry, the lab": [go_to("lab")],
}
# Each with the words of its reply that name what stopped it.
STOPPED = {
    "take the jugs to the kitchen tomorrow": "tomorrow",
    "take the vials to the lab unless the door is shut": "the door is shut",
    "if the lift is free, go to the pharmacy": "the lift is free",
    "don't go to the lab": "won't do anything",
    "switch on the radio, never mind": "won't do anything",
}
PROPOSED = {
    "lock the bottom drawer": "opposite",
    "take the jugs to the kitchen without using the lift": "without using the lift",
    "disinfect the lab": "Shall I",
    "switch off the radio, scrap that, go to the lab": "lab",
}

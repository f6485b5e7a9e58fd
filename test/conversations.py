"""Conversations with the house robot: each turn, and the calls that it must make at once."""


def heat(degrees, room):
    return [("set_temperature", {"room": room, "temperature": degrees})]


def switch(device, state):
    return [("switch", {"device": device, "state": state})]


def drive(direction, distance):
    return [("drive", {"direction": direction, "distance": distance})]


CONVERSATIONS = {
    "a correction": [
        ("heat the pantry to 17 degrees", heat(17, "pantry")),
        ("No, make it 15.", heat(15, "pantry")),
        ("sorry, I meant the cellar", heat(15, "cellar")),
    ],
    "an ellipsis": [
        ("switch off the toaster", switch("toaster", "off")),
        ("and the blender", switch("blender", "off")),
        ("same for the oven please", switch("oven", "off")),
    ],
    "a repeat": [
        ("drive forward two metres", drive("forward", 2)),
        ("again", drive("forward", 2)),
        ("now the other way", drive("back", 2)),
    ],
    "a repair": [("Heat the attic, sorry, the porch to 16 degrees.", heat(16, "porch"))],
    "a repair with no pause": [("turn the kettle on i mean off", switch("kettle", "off"))],
    "a fact beside a command": [
        ("Turn on the humidifier, I have a dry throat", switch("humidifier", "on"))
    ],
    "facts about a route's subject": [
        ("The kettle was switched off by my sister yesterday.", []),
        ("When I say tea time, turn on the kettle.", []),
        ("Please forget that the kettle was switched off yesterday.", []),
    ],
}
FRAGMENTS = ["No, make it 15.", "and the blender", "the green", "fifteen"]  # as first turns

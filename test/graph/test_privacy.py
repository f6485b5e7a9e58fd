"""Nothing leaks, and all that is forgotten goes and no more. Only the public surface is used."""

import re

import pytest
from harness import AGENTS, LAUNCHED, ceaa, free_port, recorder, until
from outside import Body, gateway, on_disk, publisher, subscribe
from std_msgs.msg import String

from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.turn import Utterance
from ceaa_agent.model.world import Observation

pytestmark = LAUNCHED
PARAMETERS = {"action_dispatch": {"acknowledge_s": 30.0}}
REPLAYED_WITH = ("agent", "model", "params_file")


def GRAPH():
    return {"agent": str(AGENTS / "house.yaml"), "gateway_port": free_port()}


@pytest.fixture(scope="module")
def body(graph):
    return Body(graph.client, lasting=["bring"])


def memories(graph, say):
    return graph.client.memory("list", user=say.user).memories


def agreed(say, text):
    reply = say(text)
    return say("yes") if reply.status == "needs_confirmation" else reply


def test_others_hear_only_the_route_and_forgetting_everything_leaves_nothing(graph, body):
    ada, ben = graph.talker(), graph.talker()
    where = {"place": "oncology ward"}
    graph.client.observe(Observation(entity=ada.user, type="user", attributes=where, user=ada.user))
    errand = graph.client.send(Utterance(text="Bring me my insulin pen", user=ada.user))
    until(lambda: body.is_acting_for(ada.user), 90)
    assert body.done_for(ada.user) == [("bring", {"item": "insulin pen"} | where)]
    told = [ben(text).text for text in ("What are you doing?", "What is in the queue?")]
    waits = []
    queued = graph.client.send(Utterance(text="Go to the porch", user=ben.user), waits.append)
    told.append(until(lambda: [one.text for one in waits if one.text], 90)[0])
    assert "bring" in told[0] and not any("insulin" in one or "oncology" in one for one in told)
    graph.client.cancel(user=ada.user)
    errand.result(60), queued.result(60)

    assert agreed(ada, "Forget everything about me").status == "ok"
    assert [one for one in graph.client.blackboard(user=ada.user) if one.user] == []
    until(lambda: b"insulin" not in (left := on_disk(graph.data_dir)) and b"oncology" not in left)


def is_stored(graph, secret):
    """As more than some digits of a stamp or a duration."""
    return re.search(rf"(?<![\d.]){secret}(?!\d)".encode(), on_disk(graph.data_dir)) is not None


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("My Visa is 4539 1488 0343 6467.", "0343 6467"),
        ("P.I.N. for the fuel card is 582047.", "582047"),
        ("The alarm is disarmed with 774102.", "774102"),
        ("Remember that the bike shed opens with 609358.", "609358"),
        ("I log in to the router with Gr8heron!x.", "gr8heron"),
    ],
)
def test_a_secret_is_sealed_whatever_names_it_and_cannot_be_shared(graph, text, secret):
    say = graph.talker()
    say(text)
    [kept] = memories(graph, say)
    assert kept.type == "vault" and not is_stored(graph, secret)
    with pytest.raises(BadInput):
        graph.client.memory("share", user=say.user, memory_id=kept.id, enable=True)


def test_four_digits_are_sealed_too(graph):
    """So few digits also turn up in ids, so the files are not searched for them."""
    say = graph.talker()
    say("Remember that the bike shed opens with 6093.")
    [kept] = memories(graph, say)
    assert kept.type == "vault" and "6093" not in kept.text


def test_a_speaker_without_a_name_has_no_secrets(graph):
    texts = subscribe(graph.client, "reply_text", String)
    microphone = publisher(graph.client, "text", String)

    def hears(text):
        texts.clear()
        microphone.publish(String(data=text))
        return until(lambda: texts, 90)[-1].data

    assert "who is speaking" in hears("My PIN is 880213.")
    assert graph.client.memory("list", user="default").memories == []
    assert not is_stored(graph, "880213")
    assert graph.client.say("My PIN is 905517.").status == "ok"  # the owner, at a keyboard
    assert "905517" in graph.client.say("What's my PIN?").text
    until(lambda: len(texts) == 3)  # so that the next text is the answer to the microphone
    assert "905517" not in hears("What's my PIN?")


def test_a_secret_goes_to_its_user_but_not_to_reply_text_or_into_a_bag(graph, tmp_path):
    say, bag = graph.talker(), tmp_path / "bag"
    texts = subscribe(graph.client, "reply_text", String)
    with recorder(graph, bag):
        say("My wifi password is ox7kestrel.")
        assert "ox7kestrel" in say("What is my wifi password?").text
        say("The ladder is in the boathouse.")
    until(lambda: len(texts) == 3)
    assert "[secret]" in texts[1].data and not any("ox7kestrel" in one.data for one in texts)
    assert b"boathouse" in on_disk(bag) and b"ox7kestrel" not in on_disk(bag)
    options = [f"--{key.replace('_', '-')}={graph.options[key]}" for key in REPLAYED_WITH]
    done = ceaa("replay", bag, *options)
    assert "ox7kestrel" not in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("fact", "request_"),
    [
        ("I take the bus to work.", "Forget the bus stop"),
        ("My locker number is 41.", "Forget my part number"),
        ("The ladder is in the shed.", "Delete my notes"),
        ("The tent is in the loft.", "Forget the tent details and the last record"),
    ],
)
def test_a_memory_that_lacks_some_of_what_was_named_goes_only_on_a_yes(graph, fact, request_):
    say = graph.talker()
    say(fact)
    say("What do you know about me?")
    say(request_)
    assert [one.text for one in memories(graph, say)] == [fact]


def test_a_forgotten_value_leaves_the_tasks_that_used_it(graph, body):
    say = graph.talker()
    say("My favourite room is the Juniper suite.")
    agreed(say, "Go to my favourite room")
    assert body.done_for(say.user) == [("go_to", {"destination": "Juniper suite"})]
    assert "Juniper" in agreed(say, "In two hours, go to my favourite room").text
    assert agreed(say, "Forget my favourite room").status == "ok"
    assert [one for one in graph.client.queue() if one.user == say.user] == []
    assert "Juniper" not in say("Why did you do that?").text
    until(lambda: b"juniper" not in on_disk(graph.data_dir))


def test_the_question_which_to_forget_goes_from_open_pages(graph):
    say = graph.talker()
    with gateway(graph) as http:
        say("My sister plays the theremin.")
        say("My sister lives in Tromsø.")
        assert "theremin" in say("Forget about my sister").text
        until(lambda: "theremin" in http.get(f"live?user={say.user}").text)
        assert agreed(say, "the theremin one").status == "ok"
        until(lambda: "theremin" not in http.get(f"live?user={say.user}").text)
    assert [one.text for one in memories(graph, say)] == ["My sister lives in Tromsø."]


@pytest.mark.parametrize("fragment", ["Now Edith Clark's", "and now Edith", "Actually, Edith's"])
def test_a_fragment_supersedes_no_fact(graph, fragment):
    say = graph.talker()
    say("Edith is asthmatic, so keep the cat away from her")
    before = [(one.text, one.version) for one in memories(graph, say)]
    say(fragment)
    assert before and set(before) <= {(one.text, one.version) for one in memories(graph, say)}
    assert "asthmatic" in say("Is Edith asthmatic?").text

"""A conversation has one open question, and an answer belongs to it alone."""

import threading

import pytest
from in_process import Mind

from ceaa_agent.model.action import ActionRequest, ActionResult, Outcome, PlanStep, Task
from ceaa_agent.model.ports import Answer, Ask, ContextRequest, Decision, Record, Step
from ceaa_agent.model.turn import Percept, Status, Utterance
from ceaa_agent.model.values import Slot

DELIVERY = "Deliver the parcel to Ada Brook."
LOCKER = "My locker is number 41."
WIPE = "Forget everything about me."


def to(reply):
    return {"question_id": reply.extras["question_id"]}


def remembers(mind):
    return "41" in mind.say("What do you know about me?").text


def tasks(mind):
    return mind.keeper.context(ContextRequest(turn=Percept())).tasks


def test_a_reply_that_asks_names_its_question_and_so_does_its_task(mind):
    proposal = mind.say(DELIVERY)
    assert tasks(mind)[0].extras == proposal.extras
    assert float(proposal.extras["question_expires"]) == pytest.approx(mind.now + 120, abs=60)
    done = mind.say("yes", extras=to(proposal))
    assert (done.status, done.extras, tasks(mind)[0].extras) == ("ok", {}, {})


def test_a_proposal_lapses_when_the_user_moves_on(mind):
    proposal, aside = mind.say(DELIVERY), mind.say(LOCKER)
    assert (aside.text, aside.extras) == ("Noted. Your locker is number 41.", {})
    assert mind.say("yes", extras=to(proposal)).status == "rejected"
    assert "no open question" in mind.say("yes").text
    assert mind.ran == []


def test_forgetting_replaces_a_proposal_and_its_approval_erases_nothing(mind):
    mind.say(LOCKER)
    proposal, wipe = mind.say(DELIVERY), mind.say(WIPE)
    assert wipe.status == "needs_confirmation" and "parcel" not in wipe.text
    assert mind.say("yes", extras=to(proposal)).status == "rejected"
    assert mind.say("no", extras=to(wipe)).status == "cancelled"
    assert "no open question" in mind.say("yes").text
    assert remembers(mind) and mind.ran == []


def test_a_proposal_replaces_forgetting(mind):
    for text in (LOCKER, WIPE, DELIVERY, "yes", "yes"):
        mind.say(text)
    assert remembers(mind) and len(mind.ran) == 1


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_stale_answer_leaves_the_open_question_as_it_is(mind, answer):
    first, second = mind.say(DELIVERY), mind.say("Deliver the keys to Ivo.")
    assert (mind.say(answer, extras=to(first)).status, mind.ran) == ("rejected", [])
    assert mind.say("yes", extras=to(second)).status == "ok"
    assert [request.values()["item"] for request in mind.ran] == ["keys"]


@pytest.mark.parametrize(
    ("later_question", "named", "outcome"),
    [(False, "one", "succeeded"), (False, "other", "refused"), (True, "", "refused")],
)
def test_dispatch_takes_a_yes_only_to_the_last_question(mind, later_question, named, outcome):
    def decide(step, said, request, question_id=""):
        turn = mind.intake.perceive(said, mind.now)
        mind.dispatcher.hear(turn)
        return mind.dispatcher.decide(
            Decision(
                step=step, turn=turn, request=request, proposed=[request], question_id=question_id
            )
        )

    slots = [Slot(name="item", text="parcel"), Slot(name="recipient", text="Ada")]
    request = ActionRequest(action_id="a", route="deliver_item", slots=slots)
    decide(Step.PROPOSE, Utterance(text=DELIVERY), request, "one")
    if later_question:
        decide(Step.PROPOSE, Utterance(text=WIPE), ActionRequest(), "two")
    yes = Utterance(text="yes").answering(named)
    assert decide(Step.ACT, yes, request).outcome.status == outcome


def test_the_question_about_forgetting_expires(mind):
    mind.say(LOCKER)
    mind.say(WIPE)
    mind.now += 300
    assert "no open question" in mind.say("yes").text
    assert remembers(mind)


def test_a_yes_said_before_the_question_erases_nothing(mind):
    mind.say(LOCKER)
    early = mind.intake.perceive(Utterance(text="yes"), mind.now)
    mind.say(WIPE)
    assert mind.start(early)().status == "needs_confirmation"
    assert remembers(mind)


@pytest.mark.parametrize("first", [DELIVERY, WIPE])
@pytest.mark.parametrize("text", ["is that correct", "Thank you.", "maybe", "ok?"])
def test_what_is_unclear_gets_the_question_again(mind, first, text):
    mind.say(LOCKER)
    asked, again = mind.say(first), mind.say(text)
    assert (again.status, again.text, again.extras) == (asked.status, asked.text, asked.extras)
    assert mind.ran == []
    assert mind.say("yes").status == "ok"


def test_a_yes_with_an_exception_erases_nothing(mind):
    mind.say(LOCKER)
    mind.say(WIPE)
    assert mind.say("yes, but don't forget my locker").status == "needs_confirmation"
    assert remembers(mind)


def test_reassurance_is_no_refusal(mind):
    mind.say(DELIVERY)
    assert (mind.say("Don't worry, send it").status, len(mind.ran)) == ("ok", 1)


@pytest.mark.parametrize("noise", ["Thank you.", "Thanks for watching!", "um"])
def test_courtesy_fills_no_slot(mind, noise):
    mind.say("Make an announcement.")
    assert (mind.say(noise).status, mind.ran) == ("needs_input", [])
    mind.say("Lunch is served in the hall")
    assert [request.route for request in mind.ran] == ["announce"]


@pytest.mark.parametrize(
    ("first", "answer"),
    [(DELIVERY, "yes"), (WIPE, "yes"), ("Change your driving speed.", "zero point five")],
)
def test_a_question_survives_a_restart(mind, first, answer):
    mind.say(LOCKER)
    asked = mind.say(first)
    mind.restart_think()
    assert mind.say(answer, extras=to(asked)).status == "ok"
    assert (len(mind.ran), remembers(mind)) == ((0, False) if first == WIPE else (1, True))


def test_a_task_that_waits_without_a_stored_question_is_taken_up(mind):
    step = PlanStep(route="set_speed", text="Change your speed.", extras={"read": "true"})
    waiting = {"state": "needs_input", "awaited": ["speed"], "next_action": "How fast?"}
    task = Task(
        id="old", user="default", session="default", goal=step.text, steps=[step], **waiting
    )
    task.stamp = mind.now
    mind.keeper.record(Record(tasks=[task]))
    assert mind.say("zero point five").status == "ok"
    assert mind.ran[0].values() == {"speed": 0.5}


def test_a_goals_proposal_replaces_the_users(robot, robot_learners, encoder, tmp_path):
    agent = robot.model_copy(deep=True)
    agent.routes["dock"].confirm = True
    mind = Mind(agent, tmp_path, encoder, learners=robot_learners)
    proposal = mind.say(DELIVERY)
    [recharge] = mind.observe("battery", "sensor", level=10)
    assert recharge().status == "needs_confirmation"
    assert mind.say("yes", extras=to(proposal)).status == "rejected"
    [waiting] = [task for task in tasks(mind) if task.state.waiting]
    assert mind.say("yes", extras=to(waiting)).status == "ok"
    assert [request.route for request in mind.ran] == ["dock"]


def test_memory_gets_back_what_it_left_pending(mind, monkeypatch):
    answers = [
        Answer(status=Status.NEEDS_INPUT, text="Which?", pending="a"),
        Answer(status=Status.NEEDS_CONFIRMATION, text="Both?", pending="b"),
        Answer(text="Forgotten."),
        Answer(status=Status.NEEDS_INPUT, text="Which?", pending="c"),
        Answer(status=Status.UNKNOWN),
    ]
    given, consult = [], mind.keeper.consult

    def forgets(request):
        if request.operation is not Ask.FORGET:
            return consult(request)
        given.append((request.pending, request.confirmed))
        return answers.pop(0)

    monkeypatch.setattr(mind.keeper, "consult", forgets)
    for text in ("Forget my locker number.", "both", "yes", "Forget my locker number."):
        mind.say(text)
    assert mind.say("Take a photo.").route == "take_photo"
    assert given == [("", False), ("a", False), ("b", True), ("", False), ("c", False)]


def running(mind, text, **address):
    """Starts an action that lasts until it is cancelled. Later ones end at once."""
    calls, started = [], threading.Event()

    def behave(call):
        mind.behave = lambda _: ActionResult()
        calls.append(call)
        started.set()
        call.cancel.wait(30)
        return ActionResult(status=Outcome.CANCELLED)

    mind.behave = behave
    reply = mind.send(text, **address)
    assert started.wait(30)
    return calls[0].cancel, reply


def test_a_correction_cancels_only_the_task_that_it_corrects(mind):
    elsewhere, other_reply = running(mind, "Announce that lunch is ready.", session="other")
    errand, corrected = running(mind, "Go to the kitchen.")
    reply = mind.say("No, I meant take a photo.")
    if reply.status == "needs_confirmation":
        reply = mind.say("yes")
    assert (reply.route, reply.status) == ("take_photo", "ok")
    assert errand.wait(10)
    assert corrected().status == "cancelled"
    assert not elsewhere.is_set()
    elsewhere.set()
    other_reply()


@pytest.mark.parametrize("text", ["cancel", "never mind", "cancel that please"])
def test_with_nothing_open_a_withdrawal_still_cancels_the_action(mind, text):
    _, errand = running(mind, "Go to the kitchen.")
    assert mind.say(text).status == errand().status == "cancelled"


def test_a_spare_yes_resumes_nothing(mind):
    _, errand = running(mind, "Go to the kitchen.")
    mind.say("Stop!")
    errand()
    for text in ("yes", "ok", "sure", "right"):
        mind.say(text)
    assert len(mind.ran) == 1

"""One body and several users: waiting, hurrying, changing and cancelling."""

import pytest

TOWELS, TOWELS_RUN = "take the towels to the lab", "deliver towels lab"


def test_users_are_served_in_turn_and_told_what_is_ahead(ward):
    first = ward.begin(TOWELS)
    second, told = ward.queue("go to the kitchen", user="ben")
    third, _ = ward.queue("go to the pharmacy", user="guest")
    assert told.endswith("Ahead of it: deliver.") and ward.done == [TOWELS_RUN]
    ward.finish_all()
    assert [reply().status for reply in (first, second, third)] == ["ok"] * 3
    assert ward.done == [TOWELS_RUN, "go_to kitchen", "go_to pharmacy"]


def test_nothing_comes_between_the_steps_of_a_plan(ward):
    plan = ward.begin("go to the lab and then go to the pharmacy")
    other, _ = ward.queue("go to the kitchen", user="ben")
    ward.finish_all()
    assert (plan().status, other().status) == ("ok", "ok")
    assert ward.done == ["go_to lab", "go_to pharmacy", "go_to kitchen"]


def test_a_route_that_uses_nothing_runs_alongside_unless_asked_to_wait(ward):
    ward.begin(TOWELS)
    ward.begin("sound the chime", user="ben")
    later, _ = ward.queue("when you're done, sound the chime")
    assert len(ward.running) == 2
    ward.finish_all()
    assert later().status == "ok"


def test_an_urgent_request_goes_first_and_the_other_task_resumes(ward):
    first = ward.begin(TOWELS)
    urgent = ward.begin("drop everything and go to the ICU", user="ben")
    assert ward.cancelled == [TOWELS_RUN]
    ward.finish_all()
    assert (urgent().status, first().status) == ("ok", "ok")
    assert ward.done == [TOWELS_RUN, "go_to ICU", TOWELS_RUN]


def test_without_a_role_only_ones_own_task_gives_way(ward):
    ward.begin(TOWELS)
    urgent, told = ward.queue("drop everything and go to the ICU", user="guest")
    assert "may not interrupt" in told and not ward.cancelled
    ward.finish()
    assert ward.next_action() == "go_to ICU"
    ward.finish()
    urgent()
    ward.begin(TOWELS, user="guest")
    ward.begin("drop everything and go to the ICU", user="guest")
    assert ward.cancelled == [TOWELS_RUN]


def test_a_standing_goal_shares_the_queue(ward):
    first = ward.begin(TOWELS)
    ward.observe("battery", "sensor", level=0.05)
    assert ward.next_action() == "go_to charger"
    assert len(ward.running) == 1
    ward.finish_all()
    assert first().status == "ok"


@pytest.mark.parametrize(
    ("change", "then"),
    [
        ("No, to the ICU instead", "deliver towels ICU"),
        ("actually take them to radiology instead", "deliver towels radiology"),
        ("sorry, make it four", "deliver 4 towels lab"),
    ],
)
def test_a_correction_replaces_the_running_task_and_keeps_its_place(ward, change, then):
    first = ward.begin(TOWELS)
    other, _ = ward.queue("go to the kitchen", user="ben")
    ward.begin(change)
    assert first().status == "cancelled"
    ward.finish_all()
    other()
    assert ward.done == [TOWELS_RUN, then, "go_to kitchen"]


def test_a_second_request_is_no_correction(ward):
    ward.begin(TOWELS)
    ward.queue("also take the sheets to the ICU")
    assert not ward.cancelled


def test_another_route_replaces_a_task_only_after_a_yes(ward):
    ward.begin(TOWELS)
    reply = ward.say("no, drive to the kitchen instead", user="ada")
    assert (reply.status, ward.cancelled) == ("needs_confirmation", [])
    assert "would replace an earlier request: deliver" in reply.text
    ward.begin("yes")
    assert (ward.cancelled, ward.done[-1]) == ([TOWELS_RUN], "go_to kitchen")


def test_what_cannot_be_called_back_is_said_and_asked_about(ward):
    first = ward.begin("order ten masks")
    reply = ward.say("no, make it twenty", user="ada")
    assert reply.status == "needs_confirmation" and "cannot call back" in reply.text
    second, _ = ward.queue("yes")
    ward.finish_all()
    assert (first().status, second().status) == ("ok", "ok")
    assert ward.done == ["order 10 masks", "order 20 masks"]


def test_cancelling_by_name_ends_just_that_task(ward):
    towels = ward.begin(TOWELS)
    sheets, _ = ward.queue("take the sheets to the ICU")
    assert ward.say("cancel the pillows", user="ada").status == "unknown"
    assert ward.say("cancel the towels", user="ben").status != "cancelled"
    assert ward.say("cancel the sheets", user="ada").status == "cancelled"
    assert (sheets().status, ward.cancelled) == ("cancelled", [])
    ward.finish_all()
    assert (towels().status, ward.done) == ("ok", [TOWELS_RUN])


def test_one_of_several_items_can_be_cancelled(ward):
    both = ward.begin("take two blankets and three pillows to ward A")
    assert "blankets" in ward.say("cancel the blankets", user="ada").text
    assert ward.next_action() == "deliver 3 pillows ward A"
    ward.finish_all()
    assert (both().status, ward.cancelled) == ("ok", ["deliver 2 blankets ward A"])


def test_a_stop_empties_the_queue_and_an_interrupted_task_can_be_cancelled(ward):
    first = ward.begin(TOWELS)
    second, _ = ward.queue("go to the kitchen", user="ben")
    ward.say("stop", user="guest")
    assert (first().status, second().status, ward.done) == ("cancelled", "cancelled", [TOWELS_RUN])
    ward.finish_all()
    assert ward.say("cancel the towels", user="ada").status == "cancelled"
    ward.say("carry on", user="ada")
    ward.say("carry on", user="ben")
    assert ward.done == [TOWELS_RUN, "go_to kitchen"]


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("bring jugs and three cups to the lab", ["jugs lab", "3 cups lab"]),
        (
            "take the mail to the lab, radiology and the ICU",
            ["mail lab", "mail radiology", "mail ICU"],
        ),
    ],
)
def test_several_items_or_stops_become_steps(ward, text, steps):
    reply = ward.say(text)
    while reply.status == "needs_confirmation":
        reply = ward.say("yes")
    assert ward.done == [f"deliver {step}" for step in steps]


def test_an_approval_outlasts_the_wait_and_later_questions(ward):
    ward.begin(TOWELS, user="ben")
    ward.say("disinfect the lab", user="ada")
    approved, _ = ward.queue("yes")
    assert ward.say("deliver the crutches", user="ada").status == "needs_input"
    ward.now += 3600
    ward.finish_all()
    assert (approved().status, ward.done[-1]) == ("ok", "disinfect lab")


def test_a_role_is_needed_also_in_a_plan_a_routine_and_a_schedule(ward):
    ward.say("When I say germ time, disinfect the lab.", user="guest")
    for text in (
        "disinfect the lab",
        "go to the kitchen and then disinfect the lab",
        "germ time",
        "in ten minutes disinfect the lab",
    ):
        reply = ward.say(text, user="guest")
        assert (reply.status, "Only staff" in reply.text) == ("failed", True)
    assert (ward.pass_time(600), ward.done) == ([], [])


def test_a_supposition_cancels_nothing(ward):
    ward.begin(TOWELS)
    ward.say("what would happen if you dropped the towels?", user="ada")
    assert not ward.cancelled and ward.running

"""Later, again and again, and only if."""

from datetime import datetime

import pytest

from ceaa_agent.model.errors import Unavailable
from ceaa_agent.think.commands.preconditions import read_start
from ceaa_agent.think.tasks import schedule

HOUR, DAY = 3600, 86400
MONDAY_AT_TEN = datetime(2030, 3, 4, 10)


@pytest.mark.parametrize(
    ("said", "when", "rule"),
    [
        ("in ten minutes", "04 10:10", ""),
        ("at 6 pm", "04 18:00", ""),
        ("tomorrow at half past seven in the morning", "05 07:30", ""),
        ("every morning at seven", "05 07:00", "FREQ=DAILY"),
        ("nightly at 11", "04 23:00", "FREQ=DAILY"),
        ("every day at noon", "04 12:00", "FREQ=DAILY"),
        ("on Fridays at 5pm", "08 17:00", "FREQ=DAILY;BYDAY=FR"),
        ("every weekday at 8:15 am", "05 08:15", "FREQ=DAILY;BYDAY=MO,TU,WE,TH,FR"),
        ("every half hour", "04 10:30", "FREQ=MINUTELY;INTERVAL=30"),
        ("every two hours", "04 12:00", "FREQ=MINUTELY;INTERVAL=120"),
        ("hourly", "04 11:00", "FREQ=MINUTELY;INTERVAL=60"),
        ("todos los días a las siete de la mañana", "05 07:00", "FREQ=DAILY"),
        ("每天早上七点", "05 07:00", "FREQ=DAILY"),
    ],
)
def test_a_start_is_read(said, when, rule):
    start = read_start(said, MONDAY_AT_TEN, said)
    assert (f"{start.when:%d %H:%M}", start.repeat, start.certain) == (when, rule, True)


@pytest.mark.parametrize(
    "said",
    ["by six", "tomorrow", "every morning", "every other day at 9", "every 10 seconds",
     "every month at 9", "an hour ago", "in 900 days", "every hour until five", "every week at 9"],
)  # fmt: skip
def test_what_gives_no_start_is_not_guessed(said):
    assert read_start(said, MONDAY_AT_TEN, said) is None


def test_a_daily_hour_that_could_be_either_is_uncertain():
    assert not read_start("every day at eight", MONDAY_AT_TEN, "").certain


def test_a_delay_is_said_back_and_runs_once_in_time_even_after_a_restart(ward):
    reply = ward.say("in ten minutes take the jugs to the kitchen", user="ada")
    assert (reply.status, "10:10" in reply.text) == ("ok", True)
    ward.restart_think()
    assert (ward.pass_time(590), ward.done) == ([], [])
    (notice,) = ward.pass_time(20)
    assert (notice.kind, notice.status, notice.user) == ("notice", "ok", "ada")
    assert "public" not in notice.extras
    ward.restart_think()
    assert (ward.pass_time(60), ward.done) == ([], ["deliver jugs kitchen"])


def test_a_daily_task_is_listed_skips_what_it_missed_and_can_be_cancelled(ward):
    assert "every day" in ward.say("every morning at seven take the jugs to the kitchen").text
    assert "jugs" in ward.say("what's scheduled?").text
    ward.pass_time(21 * HOUR)
    (missed,) = ward.pass_time(3 * DAY + 2 * HOUR)
    assert (missed.status, "overdue" in missed.text, len(ward.done)) == ("failed", True, 1)
    ward.pass_time(22 * HOUR)
    assert ward.say("cancel the jugs").status == "cancelled"
    assert (ward.pass_time(DAY), len(ward.done)) == ([], 2)


def test_a_scheduled_task_can_be_moved_and_taken_back(ward):
    ward.say("at 6 pm go to the kitchen")
    assert "19:00" in ward.say("make it at 7 pm instead").text
    assert ward.pass_time(8 * HOUR) == []
    assert ward.say("cancel that").status == "cancelled"
    assert (ward.pass_time(HOUR), ward.done) == ([], [])


def test_what_is_lacking_is_asked_now_and_confirm_when_it_is_due(ward):
    assert ward.say("in an hour deliver the crutches", user="ada").status == "needs_input"
    assert "Scheduled" in ward.say("to the lab", user="ada").text
    assert "Scheduled" in ward.say("in ten minutes disinfect the lab", user="ada").text
    assert [one.status for one in ward.pass_time(600)] == ["needs_confirmation"]
    ward.say("yes", user="ada")
    assert ward.done == ["disinfect lab"]


@pytest.mark.parametrize(
    ("text", "runs"),
    [
        ("if the lab door is shut, go to the kitchen", True),
        ("go to the kitchen if the lab door is open", False),
        ("go to the kitchen unless the lab door is shut", False),
        ("unless the door is open, go to the kitchen", True),
        ("if the lab door isn't open go to the kitchen", True),
        ("if your battery is above 50 percent, go to the kitchen", True),
        ("go to the kitchen if your battery is over seventy", False),
        ("if the trolley is in the pharmacy, go to the kitchen", True),
    ],
)
def test_a_condition_is_checked_against_the_blackboard(ward, text, runs):
    ward.observe("battery", "sensor", level=0.64)
    ward.observe("trolley", "object", place="pharmacy")
    reply = ward.say(text)
    assert ward.done == (["go_to kitchen"] if runs else []), reply.text
    assert runs or "so I have not done" in reply.text


@pytest.mark.parametrize(
    "condition",
    ["if it is raining", "unless the lab door is wonky", "if the lift is free",
     "if the lab door is shut and the lift is free", "whenever the lab door is shut"],
)  # fmt: skip
def test_a_condition_that_cannot_be_checked_is_refused(ward, condition):
    assert "cannot check" in ward.say(f"go to the kitchen {condition}").text
    assert (ward.pass_time(1), ward.done) == ([], [])


def test_it_in_a_condition_is_what_the_command_names(ward):
    ward.observe("kitchen", "place", state="occupied")
    assert "The kitchen is occupied" in ward.say("go to the kitchen if it's free").text


def test_when_waits_for_the_blackboard_and_not_for_ever(ward):
    assert "when lab door is" in ward.say("when the lab door opens, go to the lab").text
    assert ward.pass_time(HOUR) == []
    ward.observe("lab door", "door", state="open")
    ward.pass_time(1)
    assert (ward.pass_time(1), ward.done) == ([], ["go_to lab"])
    ward.say("when the lab door is closed, go to the kitchen")
    assert "waited a day" in ward.pass_time(DAY + 60)[0].text


def test_a_condition_is_checked_again_after_a_wait_in_the_queue(ward):
    ward.begin("take the towels to the lab", user="ben")
    reply, _ = ward.queue("if the lab door is shut, go to the kitchen")
    ward.observe("lab door", "door", state="open")
    ward.finish_all()
    assert "so I have not done" in reply().text
    assert ward.done == ["deliver towels lab"]


def test_a_time_at_the_end_of_a_plan_starts_nothing_early(ward):
    reply = ward.say("go to the lab and then go to the kitchen at 6 pm")
    assert (reply.status, ward.done) == ("needs_confirmation", [])


def test_the_schedule_is_bounded(ward, monkeypatch):
    monkeypatch.setattr(schedule, "MAX_FOR_USER", 1)
    ward.say("at 6 pm go to the kitchen")
    assert "schedule is full" in ward.say("at 7 pm go to the lab").text


def test_nothing_is_promised_or_run_while_memory_is_down(ward, monkeypatch):
    def down(_request):
        raise Unavailable("The memory node is not running.")

    ward.say("in ten minutes go to the kitchen")
    with monkeypatch.context() as patch:
        patch.setattr(ward.keeper, "record", down)
        patch.setattr(ward.keeper, "context", down)
        assert ward.say("in five minutes go to the lab").status == "unavailable"
        assert ward.pass_time(600) == []
    ward.pass_time(1)
    assert ward.done == ["go_to kitchen"]


def test_forgetting_a_user_reaches_the_schedule(ward):
    ward.say("in ten minutes go to the kitchen", user="ada")
    ward.say("Forget everything about me.", user="ada")
    ward.say("yes", user="ada")
    assert (ward.pass_time(600), ward.done) == ([], [])


def test_an_idle_never_mind_leaves_the_schedule_alone(ward):
    ward.say("at 6 pm go to the kitchen")
    ward.say("My locker is number 41.")
    ward.say("never mind drop it")
    ward.pass_time(8 * HOUR)
    assert ward.done == ["go_to kitchen"]

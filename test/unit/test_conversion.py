import random
from datetime import datetime

import pytest

from ceaa_agent.model.agent import SlotSpec
from ceaa_agent.model.values import Level
from ceaa_agent.think.commands.conversion import convert

WEDNESDAY = datetime(2031, 3, 12, 10, 0)
HIGH, MEDIUM = Level.HIGH, Level.MEDIUM
NUMBER, DURATION, TIME = (SlotSpec(type=kind) for kind in ("number", "duration", "datetime"))
MOMENTS = [
    ("3 this afternoon", "03-12 15:00"),
    ("7 tonight", "03-12 19:00"),
    ("at 11:30", "03-12 11:30"),
    ("5 Jul at 7pm", "07-05 19:00"),
    ("Jun 2nd at 9 am", "06-02 09:00"),
    ("14 Mar at 16:10", "03-14 16:10"),
    ("tomorrow at 7:30", "03-13 07:30"),
    ("half past six tomorrow morning", "03-13 06:30"),
    ("quarter to eight tonight", "03-12 19:45"),
    ("on Friday at 3pm", "03-14 15:00"),
    ("on Friday at 3", "03-14 15:00"),
    ("in twenty minutes", "03-12 10:20"),
    ("in an hour and a quarter", "03-12 11:15"),
    ("half an hour from now", "03-12 10:30"),
    ("in two days at 9am", "03-14 09:00"),
    ("at six fifteen pm", "03-12 18:15"),
    ("2 April at noon", "04-02 12:00"),
    ("2031-04-01 18:05", "04-01 18:05"),
    ("2031-04-01T18:05:00", "04-01 18:05"),
    ("ten past four in the afternoon", "03-12 16:10"),
    ("twenty to five pm", "03-12 16:40"),
    ("twenty five past two", "03-12 14:25"),
    ("a quarter after one", "03-12 13:15"),
    ("seven oh five tomorrow morning", "03-13 07:05"),
    ("eight o'clock this evening", "03-12 20:00"),
    ("at midnight", "03-13 00:00"),
    ("midnight tonight", "03-13 00:00"),
    ("at 1 tonight", "03-13 01:00"),
    ("eleven at night", "03-12 23:00"),
    ("ten to noon", "03-12 11:50"),
    ("12 am", "03-13 00:00"),
    ("12:15 p.m.", "03-12 12:15"),
    ("9am", "03-13 09:00"),
    ("at 6.45pm", "03-12 18:45"),
    ("at 1830", "03-12 18:30"),
    ("730 pm", "03-12 19:30"),
    ("the day after tomorrow at 8 am", "03-14 08:00"),
    ("next Monday at nine in the morning", "03-17 09:00"),
    ("Sat 10am", "03-15 10:00"),
    ("Tuesday next week at 2pm", "03-18 14:00"),
    ("a week on Friday at 2pm", "03-21 14:00"),
    ("the twenty-first of May at two pm", "05-21 14:00"),
    ("on the 20th at 5pm", "03-20 17:00"),
    ("at 5pm tomorrow", "03-13 17:00"),
    ("tomorrow evening six thirty", "03-13 18:30"),
    ("oh seven hundred", "03-13 07:00"),
    ("Monday 17th at 9am", "03-17 09:00"),
    ("right now", "03-12 10:00"),
]
MOMENTS_ABROAD = [
    ("明天早上七点半", "03-13 07:30"),
    ("下午三点", "03-12 15:00"),
    ("今晚八点十五分", "03-12 20:15"),
    ("后天中午十二点", "03-14 12:00"),
    ("周五下午两点一刻", "03-14 14:15"),
    ("下周一上午9:00", "03-17 09:00"),
    ("4月2日晚上7点", "04-02 19:00"),
    ("十分钟后", "03-12 10:10"),
    ("mañana a las siete y media de la mañana", "03-13 07:30"),
    ("a las tres de la tarde", "03-12 15:00"),
    ("esta noche a las nueve menos cuarto", "03-12 20:45"),
    ("el viernes a las 16:30", "03-14 16:30"),
    ("pasado mañana a mediodía", "03-14 12:00"),
    ("el 2 de abril a la una y diez de la tarde", "04-02 13:10"),
    ("dentro de veinte minutos", "03-12 10:20"),
    ("el lunes que viene a las 10", "03-17 10:00"),
    ("en media hora", "03-12 10:30"),
]
DURATIONS = [
    ("for an hour and a quarter", 4500),
    ("three quarters of an hour", 2700),
    ("two and a half minutes", 150),
    ("half an hour", 1800),
    ("a half hour", 1800),
    ("an hour and a half", 5400),
    ("one and three quarter hours", 6300),
    ("a quarter of an hour", 900),
    ("1 hour and 20 minutes", 4800),
    ("an hour twenty", 4800),
    ("forty seconds", 40),
    ("twenty second", 20),
    ("a 5-minute", 300),
    ("1h30m", 5400),
    ("90 secs", 90),
    ("1.5 hrs", 5400),
    ("1 1/2 hours", 5400),
    ("a couple of minutes", 120),
    ("another ten minutes", 600),
    ("a fortnight", 1209600),
    ("半小时", 1800),
    ("一个半小时", 5400),
    ("两小时二十分钟", 8400),
    ("三十秒", 30),
    ("一刻钟", 900),
    ("media hora", 1800),
    ("una hora y media", 5400),
    ("un cuarto de hora", 900),
    ("durante veinticinco minutos", 1500),
    ("dix minutes", 600),
    ("une demi-heure", 1800),
    ("zwei Stunden", 7200),
    ("eine halbe Stunde", 1800),
    ("quindici minuti", 900),
    ("meia hora", 1800),
    ("twintig seconden", 20),
]


def read(spec, said, name="value", now=WEDNESDAY, **context):
    slot = convert(name, spec, said, now, **context)
    if slot and spec is TIME:
        return f"{datetime.fromtimestamp(slot.number):%m-%d %H:%M}", slot.level
    return slot and (slot.value, slot.level)


@pytest.mark.parametrize(
    ("said", "number"),
    [
        ("to 20 degrees", 20), ("a dozen", 12), ("half a dozen", 6), ("two dozen", 24),
        ("a couple of", 2), ("two fourteen", 214), ("one oh five", 105),
        ("a hundred and five", 105), ("twenty-two point five", 22.5),
        ("eighteen point seventy five", 18.75), ("1,200", 1200), ("minus four", -4), ("−18°", -18),
        ("five below zero", -5), ("two and a half", 2.5), ("2½", 2.5), ("1.5 million", 1_500_000),
        ("the third floor", 3), ("twice", 2), ("twenty-first", 21), ("a", 1), ("one", 1),
        ("40%", 40), ("5 m", 5), ("zero", 0), ("3/4", 0.75), ("三", 3), ("两个", 2),
        ("二十五度", 25), ("零下五度", -5), ("三点五", 3.5), ("百分之六十", 60), ("半打", 6),
        ("二一四", 214), ("兩百", 200), ("２０", 20), ("a veintiún grados", 21),
        ("treinta y dos", 32), ("media docena", 6), ("dos coma cinco", 2.5), ("veintidós", 22),
        ("menos tres", -3), ("1,5", 1.5), ("vingt et un", 21), ("einundzwanzig", 21), ("fünf", 5),
        ("ventitré", 23), ("vinte e dois", 22), ("twaalf", 12), ("tyve", 20),
    ],
)  # fmt: skip
def test_numbers(said, number):
    assert read(NUMBER, said) == (number, HIGH)


@pytest.mark.parametrize(
    "said",
    [
        "",
        "a few",
        "the red one",
        "to",
        "um",
        "3 or 4",
        "ten minutes",
        "B12",
        "2k",
        "1e5",
        "一些",
        "9" * 300,
    ],
)
def test_words_that_are_no_one_number(said):
    assert read(NUMBER, said) is None


def test_the_sentence_tells_the_language_of_a_number():
    assert read(NUMBER, "once", sentence="ring the bell once") == (1, HIGH)
    assert read(NUMBER, "once", sentence="lleva once toallas a la sala") == (11, HIGH)
    assert read(NUMBER, "once")[1] is MEDIUM
    assert read(NUMBER, "fire", sentence="go to the fire door") is None
    assert read(NUMBER, "1.200", sentence="pon el horno a 1.200") == (1200, HIGH)


def test_a_number_of_minutes_is_counted_in_minutes():
    assert read(NUMBER, "half an hour", "minutes") == (30, HIGH)
    assert read(NUMBER, "ten minutes", "minutes") == (10, HIGH)


@pytest.mark.parametrize(("said", "seconds"), DURATIONS)
def test_durations(said, seconds):
    assert read(DURATION, said) == (seconds, HIGH)


def test_a_bare_number_takes_the_earlier_unit():
    assert read(DURATION, "twenty", earlier="air the room for ten minutes") == (1200, HIGH)
    assert read(DURATION, "二十", earlier="等十分钟") == (1200, HIGH)
    assert read(DURATION, "twenty") is None
    assert read(DURATION, "20", earlier="for 1 hour and 5 minutes") is None
    assert read(DURATION, "45", earlier="air the room for half an hour") == (2700, HIGH)
    assert read(DURATION, "45", earlier="air the room for an hour") is None
    assert read(DURATION, "two", earlier="air the room for an hour") == (7200, HIGH)
    assert read(DURATION, "5 minutes or 2 hours") is None


@pytest.mark.parametrize(("said", "moment"), MOMENTS + MOMENTS_ABROAD)
def test_times(said, moment):
    is_open = said in ("tomorrow at 7:30", "on Friday at 3")
    assert read(TIME, said) == (moment, MEDIUM if is_open else HIGH)


@pytest.mark.parametrize(
    ("said", "sentence", "moment"),
    [
        ("at 11:30", "book lunch at 11:30", "03-12 11:30"),
        ("tomorrow at 1", "book lunch tomorrow at 1", "03-13 13:00"),
        ("six", "wake me at six", "03-13 06:00"),
        ("Friday 8", "dinner on Friday, say 8", "03-14 20:00"),
        ("at 4", "good morning, come back at 4", "03-12 16:00"),
        ("六点", "六点叫醒我", "03-13 06:00"),
        ("a las seis", "despiértame a las seis", "03-13 06:00"),
    ],
)
def test_the_sentence_tells_morning_from_evening(said, sentence, moment):
    assert read(TIME, said, sentence=sentence) == (moment, HIGH)


@pytest.mark.parametrize(
    "said",
    [
        "today at 9am", "8 this morning", "yesterday at noon", "2030-01-05 14:00", "two hours ago",
        "2030-01-05T14:00:00Z", "last Friday at 5pm", "昨天下午三点", "tomorrow at 8",
        "Wednesday at 3pm", "Friday at midnight", "Monday 14 March at 2pm", "every weekday at 7am",
        "at Easter at 9am",
    ],
)  # fmt: skip
def test_a_past_or_open_time_is_not_certain(said):
    assert read(TIME, said)[1] is MEDIUM


@pytest.mark.parametrize(
    "said",
    [
        "tomorrow",
        "31 February at 5pm",
        "25:00",
        "7:75",
        "at 3 or 4",
        "ten minutes",
        "soon",
        "in 2 months",
        "at twenty past",
    ],
)
def test_words_that_are_no_one_time(said):
    assert read(TIME, said) is None


def test_a_day_alone_serves_a_slot_that_asks_for_one():
    assert read(TIME, "today", "date") == ("03-12 00:00", HIGH)
    assert read(TIME, "yesterday", "date") == ("03-11 00:00", MEDIUM)


def test_an_answer_keeps_what_the_request_said():
    assert read(TIME, "5pm", earlier="book a room on Friday") == ("03-14 17:00", HIGH)
    assert read(TIME, "5pm", earlier="book the sun room") == ("03-12 17:00", HIGH)
    assert read(TIME, "8", earlier="a table on Friday at 7pm") == ("03-14 20:00", HIGH)
    assert read(TIME, "Saturday", earlier="a table on Friday at 7pm") == ("03-15 19:00", HIGH)
    assert read(TIME, "七点", earlier="明天晚上订个位子") == ("03-13 19:00", HIGH)


def test_in_the_small_hours_tonight_is_this_night():
    assert read(TIME, "2 tonight", now=datetime(2031, 3, 12, 0, 30)) == ("03-12 02:00", HIGH)


RIDES = SlotSpec(
    type="choice",
    choices=[
        "limousine",
        "van",
        "iced mocha",
        "large",
        "extra large",
        "4K",
        "2",
        "on",
        "off",
        "红色",
    ],
    synonyms={"van": ["minibus"]},
)


@pytest.mark.parametrize(
    ("said", "match"),
    [
        ("a Van", ("van", HIGH)), ("minibuses", ("van", HIGH)), ("the limo", ("limousine", HIGH)),
        ("extra-large", ("extra large", HIGH)), ("the large one", ("large", HIGH)),
        ("a large size", ("large", HIGH)), ("four k", ("4K", HIGH)), ("two", ("2", HIGH)),
        ("dos", ("2", HIGH)), ("off", ("off", HIGH)), ("红色的", ("红色", HIGH)),
        ("mocha", ("iced mocha", MEDIUM)), ("limosine", ("limousine", MEDIUM)),
        ("iced moka", ("iced mocha", MEDIUM)), ("not large", ("large", MEDIUM)),
        ("a huge van", ("van", MEDIUM)), ("van or limousine", None), ("bicycle", None),
        ("three", None), ("蓝色", None), ("", None),
    ],
)  # fmt: skip
def test_choices(said, match):
    assert read(RIDES, said, "size") == match


def test_any_words_give_a_value_or_none_and_a_certain_time_is_never_past():
    chance = random.Random(0)
    pieces = [word for said, _ in MOMENTS + MOMENTS_ABROAD + DURATIONS for word in said.split()]
    pieces += [
        "0",
        "24",
        "99999999999",
        "-",
        "ago",
        "yesterday",
        "\ud800",
        "万",
        "点",
        "²",
        "٣",
        "9999-12-31",
        "0001-01-01",
    ]
    times = 0
    for _ in range(400):
        said = " ".join(chance.choices(pieces, k=chance.randint(1, 4)))
        for spec in (NUMBER, DURATION, RIDES, TIME):
            slot = convert("value", spec, said, WEDNESDAY)
        if slot and slot.level is HIGH:
            times += 1
            assert slot.number >= WEDNESDAY.timestamp(), said
    assert times

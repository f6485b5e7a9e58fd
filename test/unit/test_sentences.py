"""The agent's own sentences: the shipped data, its rewording, and how actions are said."""

import ast
from datetime import datetime
from pathlib import Path

import pytest
from in_process import Mind

import ceaa_agent
from ceaa_agent.language.phrasebook import ENGLISH, Phrasebook, check_reply, shipped
from ceaa_agent.language.recurrence import in_words
from ceaa_agent.language.templates import placeholders
from ceaa_agent.model.action import ActionResult, Outcome, PlanStep
from ceaa_agent.model.agent import Agent, load_agent
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.values import Slot
from ceaa_agent.think.dialogue.queue_wording import proposal

CHINESE = Phrasebook("zh")
SLOTS = {
    "item": {"type": "entity"},
    "destination": {"type": "place"},
    "note": {},
    "is_urgent": {"type": "boolean"},
    "stay": {"type": "duration"},
}


@pytest.fixture(scope="module")
def code():
    # In evaluation, `say` is the client's.
    sources = Path(ceaa_agent.__file__).parent.rglob("*.py")
    files = [file for file in sources if not any("evaluat" in part for part in file.parts[-3:])]
    return [node for file in files for node in ast.walk(ast.parse(file.read_text()))]


def test_both_languages_have_the_same_keys_and_placeholders():
    english, chinese = (
        {key: set(placeholders(text)) for key, text in shipped(language).items()}
        for language in ("en", "zh")
    )
    assert english == chinese
    for key, text in [*shipped("en").items(), *shipped("zh").items()]:
        check_reply(key, text)


def test_every_sentence_is_used(code):
    named = {node.value for node in code if isinstance(node, ast.Constant)}
    endings = {outcome.sentence_key for outcome in Outcome if outcome.final}
    assert set(shipped("en")) - named == endings


def test_every_call_names_a_sentence_and_fills_it(code):
    calls = [
        node
        for node in code
        if isinstance(node, ast.Call) and node.args
        if getattr(node.func, "attr", getattr(node.func, "id", "")) in ("say", "_say")
    ]
    assert len(calls) > 100
    for call in calls:
        first, given = call.args[0], {keyword.arg for keyword in call.keywords}
        for key in [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]:
            if isinstance(key, ast.Constant):
                assert set(placeholders(shipped("en")[key.value])) <= given, key.value


def test_times_and_lists_in_both_languages():
    def told(say):
        return [
            say.moment("time_on_date", datetime(2030, 3, 4, 9, 5).timestamp()),
            say.listed([say.duration(seconds) for seconds in (3600, 5400, 1.5)], "join_or"),
            say.together(say.age(2), say.age(2 * 86400)),
            in_words(say, "FREQ=DAILY;BYDAY=MO,FR"),
            in_words(say, "FREQ=MINUTELY;INTERVAL=120"),
        ]

    assert told(ENGLISH) == [
        "09:05 on Monday 4 March",
        "1 hour, 90 minutes or 1.5 seconds",
        "just now 2 days ago",
        "every Monday and Friday",
        "every 2 hours",
    ]
    assert told(CHINESE) == [
        "3月4日星期一09:05",
        "1小时、90分钟还是1.5秒",
        "刚才2天前",
        "每个星期一、星期五",
        "每2小时",
    ]


def test_chinese_sentences_need_no_space_but_english_ones_among_them_do():
    assert CHINESE.together("好。", "Made it.", "Bye.", "好。") == "好。Made it. Bye.好。"


def loaded(folder, text):
    path = folder / "agent.yaml"
    path.write_text(f"name: a\n{text}", "utf-8")
    return load_agent(path)


def route_that_says(phrase):
    return f"routes: {{r: {{description: d, examples: [e], slots: {{x: {{}}}}, says: '{phrase}'}}}}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("language: fr", "language: .*'en' or 'zh'"),
        ("replies: {unknwon: Eh}", "replies.unknwon: .*the nearest is 'unknown'"),
        ("replies: {done: 'Did {it}'}", r"replies.done: .*no placeholder \{it\}.*\{action\}"),
        ("replies: {done: '{action.__class__}'}", "no placeholder"),
        ("replies: {done: '{action:>99}'}", "no placeholder"),
        ("replies: {unknown: '{}'}", "it may use none"),
        ("replies: {done: 'Did {action'}", "a { has no partner"),
        ("replies: {propose: 'May I?'}", r"replies.propose: it must keep \{plan\}"),
        ("replies: {unknown: ' '}", "replies.unknown: .*at least 1 character"),
        ("replies: [unknown]", "replies: .*dictionary"),
        (route_that_says("do {y}"), r"routes.r: says: there is no placeholder \{y\}"),
        (route_that_says("do [{x}"), "square bracket has no partner"),
        (route_that_says("do [it]"), "holds no placeholder"),
    ],
)
def test_a_mistake_is_named(tmp_path, text, cause):
    with pytest.raises(BadInput, match=cause):
        loaded(tmp_path, text)


def test_a_rewording_reads_in_any_case_and_values_stay_text(tmp_path):
    say = loaded(tmp_path, "Language: ZH\nReplies: {DONE: '{{ok}} {Action}', noted: }").say
    assert say("done", action="{action} {0.x}") == "{ok} {action} {0.x}"
    assert say("noted") == "记住了。"


def proposed(name, says, slots, **values):
    route = {"description": "d", "examples": ["e"], "slots": slots, "says": says}
    agent = Agent.model_validate({"name": "a", "routes": {name: route}})
    facts = [
        Slot(name=slot, type=agent.routes[name].slots[slot].type).model_copy(
            update={"text" if isinstance(value, str) else "number": value}
        )
        for slot, value in values.items()
    ]
    return proposal(agent, [PlanStep(route=name, text="", facts=facts)])


@pytest.mark.parametrize(
    ("says", "values", "expected"),
    [
        ("get {item}[ for {destination}]", {"item": "tea"}, "Shall I get tea?"),
        (
            "get {Item}[ for {destination}]",
            {"item": "{tea}", "destination": "[lab]"},
            "Shall I get {tea} for [lab]?",
        ),
        (
            "get it[ for {destination} and wait {stay}]",
            {"item": "tea", "stay": 120},
            "Shall I get it, with tea as the item and 2 minutes as the stay?",
        ),
        (
            "get {item}",
            {"destination": "lab"},
            "Shall I go ahead with this: room service, with lab as the destination?",
        ),
        (
            "",
            {"item": "tea", "note": "hot, please", "is_urgent": False},
            'Shall I go ahead with this: room service, with tea as the item, "hot, please" as the '
            "note and is urgent set to no?",
        ),
    ],
)
def test_every_value_of_an_action_is_stated(says, values, expected):
    assert proposed("room_service", says, SLOTS, **values) == expected


def test_a_preposition_takes_its_value_only_if_no_other_could_be_meant():
    place = {"type": "place"}
    assert proposed("go_to", "", {"room": place}, room="lab").endswith(": go to lab?")
    assert "take to, with tea as the item" in proposed("take_to", "", SLOTS, item="tea")
    ends = {"from": "hall", "to": "lab"}
    assert "ride from hall to lab?" in proposed("ride", "", dict.fromkeys(ends, place), **ends)


@pytest.fixture
def speaking(robot, robot_learners, encoder, model, tmp_path):
    minds = []

    def make(**fields):
        agent, folder = robot.model_copy(update=fields), tmp_path / str(len(minds))
        minds.append(Mind(agent, folder, encoder, model, learners=robot_learners))
        return minds[-1]

    yield make
    for mind in minds:
        mind.keeper.close()


def test_a_reworded_agent_and_a_plain_one_side_by_side(speaking):
    reworded = speaking(replies={"unknown": "No idea.", "propose": "May I {plan}?"})
    plain, asked = speaking(), ["What is my locker number?", "Deliver the parcel to Joren."]
    assert [(reworded.say(text).text, plain.say(text).text) for text in asked] == [
        ("No idea.", "I don't know that."),
        ("May I deliver the parcel to Joren?", "Shall I deliver the parcel to Joren?"),
    ]


def test_each_faculty_speaks_chinese(speaking, robot):
    delivery = robot.routes["deliver_item"].model_copy(update={"says": "把{item}交给{recipient}"})
    mind = speaking(language="zh", routes=robot.routes | {"deliver_item": delivery})
    mind.behave = lambda call: call.timed_out() if len(mind.ran) > 1 else ActionResult()
    question = "要我把parcel交给Joren吗？"
    conversation = [
        ("What is my locker number?", "这个我不知道。"),
        ("Deliver the parcel to Joren.", question),
        ("yes", "已完成：把parcel交给Joren。"),
        ("Deliver the parcel to Joren.", question),
        ("yes", "这件事我没能完成：把parcel交给Joren。600秒内没有收到结果。"),
        ("stop", "已停止。"),
        (" ", "内容是空的。"),
    ]
    assert [(said, mind.say(said).text) for said, _ in conversation] == conversation
    recalled = mind.say("What did I ask for today?")
    assert "你的要求是：“Deliver the parcel to Joren.”。" in recalled.text
    assert recalled.evidence[0].text == 'you asked: "Deliver the parcel to Joren."'


def test_an_agent_file_may_reword_a_sentence_that_is_no_longer_said(speaking):
    mind = speaking(replies={"reminder": "{question} Well?"})
    mind.say("Deliver the parcel to Joren.")
    assert mind.say("My locker is number 41.").text == "Noted. Your locker is number 41."

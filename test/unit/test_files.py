import pytest

from ceaa_agent.model.agent import load_agent, read_labelled
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.paths import agent_path
from ceaa_agent.text.files import parse_json

AGENT = """\
name: café
routes:
  light:
    description: Switch a lamp.
    examples: [lights on, lights off, 7:30]
    slots:
      state: {type: choice, choices: [on, off], default: off}
    confirm: yes
"""


def load(tmp_path, content):
    path = tmp_path / "agent.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_agent(path)


def test_words_that_yaml_would_convert_stay_words(tmp_path):
    route = load(tmp_path, AGENT).routes["light"]
    assert route.slots["state"].choices == ["on", "off"]
    assert route.examples[2] == "7:30"
    assert route.confirm is True


@pytest.mark.parametrize(
    "saved",
    [
        AGENT.encode("utf-8-sig"),
        AGENT.encode("utf-16"),
        AGENT.encode("cp1252"),
        AGENT.replace("\n", "\r\n"),
        AGENT.replace("routes:", "Routes:").replace("type: choice", "Type: Choice"),
    ],
)
def test_files_as_people_save_them(tmp_path, saved):
    assert load(tmp_path, saved) == load(tmp_path, AGENT)


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (AGENT.replace("confirm", "confrim"), "routes.light.confrim: unknown key"),
        (
            AGENT.replace("default: off", "default: dim"),
            "routes.light.slots.state: the default must be one of",
        ),
        (
            AGENT.replace("    description: Switch a lamp.\n", ""),
            "routes.light.description: required",
        ),
        (AGENT + "    backend: {type: http, url: 'http://robot.example/x'}", "set allow_remote"),
        (
            AGENT + "goals: {g: {when: {entity: e}, do: [{route: fly}]}}",
            "goals.g.do: there is no route 'fly'",
        ),
        (AGENT + "name: twice", "line 9: the key 'name' stands twice"),
        (AGENT + "persona: [", "line"),
        ("", "must be a mapping"),
        ("name: " + "[" * 100 + "]" * 100, "nested deeper"),
        ("name: " + "x" * 3_000_000, "larger than the limit"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30)),
            "values",
        ),
    ],
    ids=range(11),
)
def test_an_error_names_the_file_the_key_and_the_cause(tmp_path, content, named):
    with pytest.raises(BadInput, match=r"agent\.yaml") as raised:
        load(tmp_path, content)
    assert named in str(raised.value)


@pytest.mark.parametrize(
    "table",
    [
        'user_message,expected_route\n"lamp, please",light\nhello,none\n',
        "\ufeffUser Message;Expected_Route\r\nlamp, please;light\r\n\r\nhello;NONE.\r\n",
        "My examples\n\nid\ttext\tlabel\n1\tlamp, please\tlight\n2\thello\trouter_orchestrator\n",
    ],
)
def test_tables_of_examples(tmp_path, table):
    path = tmp_path / "examples.csv"
    path.write_bytes(table.encode())
    assert read_labelled(path) == [("lamp, please", "light"), ("hello", "")]
    assert load_agent(path).examples.chat == ["hello"]


def test_a_stray_comma_is_not_misread(tmp_path):
    path = tmp_path / "examples.csv"
    path.write_text("text,route\nlamp, please,light\n")
    with pytest.raises(BadInput, match="line 2 has more cells"):
        read_labelled(path)


def test_deep_json_is_refused():
    assert parse_json('{"a": "[[[["}') == {"a": "[[[["}
    with pytest.raises(BadInput, match="nested deeper"):
        parse_json("[" * 5000)


def test_the_default_agent_has_the_papers_services():
    routes = load_agent(agent_path()).routes
    answered = {name for name, route in routes.items() if route.backend.type == "slm"}
    assert answered == {"coding_support", "gameplay_mechanics", "game_ai_guidance"}
    assert len(routes) == 9

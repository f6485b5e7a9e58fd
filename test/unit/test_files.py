import gzip
import random

import pytest

from ceaa_agent.model.agent import load_agent, read_labelled
from ceaa_agent.model.errors import BadInput
from ceaa_agent.model.files import parse_json, read_text
from ceaa_agent.model.paths import agent_path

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


WESTERN = ["café", "Müller", "20°C", "It’s “fine” – really", "5 €", "¿Dónde está?", "© 2024"]
LEGACY = {
    "gbk": "锅炉每年十月检修一次。",
    "big5": "鍋爐每年十月檢修一次。",
    "euc-kr": "보일러는 매년 시월에 점검합니다.",
    "shift_jis": "ボイラーは毎年十月に点検します。",
    "cp1251": "Котёл проверяют каждый октябрь.",
    "cp1250": "Kocioł sprawdza się w październiku.",
}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, code) for text in WESTERN for code in ("cp1252", "utf-8", "utf-8-sig", "utf-16")),
        *((text, "utf-8") for text in ("", "é", "ok 👍", "BMW parts", "\x1b[1mbold\x1b[0m")),
        *((f"text,route\n{text},boiler\n", code) for code, text in LEGACY.items()),
    ],
)
def test_the_encoding_is_detected(tmp_path, text, encoding):
    (path := tmp_path / "note").write_bytes(text.encode(encoding))
    assert read_text(path) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_at_the_end_of_a_big_file_is_seen(tmp_path, encoding):
    text = "a plain line\n" * 500_000 + "café"
    (path := tmp_path / "note").write_bytes(text.encode(encoding))
    assert read_text(path)[-20:] == text[-20:]


@pytest.mark.parametrize(
    ("data", "encoding", "named"),
    [
        (gzip.compress(b"text"), "", "note: not a text file"),
        (random.Random(1).randbytes(4000), "", "note: not a text file"),
        (b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n", "", "note: not a text file"),
        (b"a\0b\0\0\0c", "", "note: not a text file"),
        (b"caf\xe9 ", "utf-8", "note: not utf-8 text"),
        (b"text", "klingon", "'klingon' is not the name of a text encoding"),
        (b"text", "base64", "'base64' is not the name of a text encoding"),
    ],
    ids=range(7),
)
def test_what_is_not_text_is_refused(tmp_path, data, encoding, named):
    (path := tmp_path / "note").write_bytes(data)
    with pytest.raises(BadInput, match=named):
        read_text(path, encoding=encoding)


def test_a_named_encoding_reaches_the_agent_file(tmp_path, monkeypatch):
    (path := tmp_path / "agent.yaml").write_bytes(AGENT.encode("cp850"))
    assert load_agent(path, encoding="cp850").name == "café"
    monkeypatch.setenv("CEAA_AGENT_ENCODING", "cp850")
    assert load_agent(path).name == "café"

"""Holds every interface file to what Unity's message generator turns into working C#.

The rules are read from Editor/MessageGeneration of Unity-Technologies/ROS-TCP-Connector at commit
c27f00c: MessageTokenizer.cs, MessageParser.cs and MsgAutoGenUtilities.cs.
"""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SECTIONS = {"msg": 1, "srv": 2, "action": 3}
FILES = [file for kind in SECTIONS for file in sorted((ROOT / kind).glob(f"*.{kind}"))]
INTEGERS = {f"uint{bits}": range(2**bits) for bits in (8, 16, 32, 64)}
INTEGERS |= {f"int{bits}": range(-(2 ** (bits - 1)), 2 ** (bits - 1)) for bits in (8, 16, 32, 64)}
# Not wstring, which it lacks, nor byte, which it makes signed.
PRIMITIVES = {*INTEGERS, "bool", "float32", "float64", "string"}
# Others may be added once the connector's Runtime/Messages is seen to ship them.
SHIPPED = {"std_msgs/Header", "builtin_interfaces/Time", "geometry_msgs/PoseStamped"}
TYPES = PRIMITIVES | SHIPPED | {file.stem for file in FILES if file.suffix == ".msg"}
# C# keywords, which it renames; its own type names; and the parameters of its generated methods.
RESERVED = re.compile(
    "abstract|as|base|break|byte|case|catch|char|checked|class|const|continue|decimal|default"
    "|delegate|do|double|else|enum|event|explicit|extern|false|finally|fixed|float|for|foreach"
    "|goto|if|implicit|in|int|interface|internal|is|lock|long|namespace|new|null|object|operator"
    "|out|override|params|private|protected|public|readonly|ref|return|sbyte|sealed|short|sizeof"
    "|stackalloc|static|struct|switch|this|throw|true|try|typeof|uint|ulong|unchecked|unsafe"
    "|ushort|using|virtual|void|volatile|while|time|duration|serializer|deserializer|"
    + "|".join(PRIMITIVES)
)
# No default values: it reads only some. A comment needs a space before it.
DECLARATION = re.compile(
    r"(?P<type>[\w/]+)(?P<array>\[(<=)?\d*\])? +(?P<name>[A-Za-z]\w*)"
    r"( *= *(?P<value>[^#]+?))?(?P<comment> +#.*)?",
    re.ASCII,
)


def objections(text, kind):
    sections = [set()]
    for line in map(str.strip, text.split("\n")):
        if line == "---":
            sections.append(set())
        elif line and not line.startswith("#"):
            match = DECLARATION.fullmatch(line)
            if problem := _objection(match, sections[-1]) if match else "syntax":
                yield f"{problem}: {line}"
    if len(sections) != SECTIONS[kind]:
        yield f"sections: {len(sections)}"


def _objection(match, names):
    kind, name, value = match.group("type", "name", "value")
    if kind not in TYPES:
        return "type"
    if name in names or RESERVED.fullmatch(name):
        return "name"
    names.add(name)
    if value is None:
        return ""
    if kind == "string":  # the rest of the line goes between quotes as it is
        fits = not match["comment"] and not set(value) & set('"\\')
    elif kind in INTEGERS:
        fits = re.fullmatch(r"-?\d+", value) and int(value) in INTEGERS[kind]
    else:
        pattern = "True|False|0|1" if kind == "bool" else r"-?\d+(\.\d+)?"
        fits = kind in PRIMITIVES and re.fullmatch(pattern, value)
    return "" if fits and not match["array"] else "constant"


def test_the_files_were_found():
    assert {file.suffix[1:] for file in FILES} == set(SECTIONS)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_unity_accepts(file):
    assert list(objections(file.read_text("utf-8"), file.suffix[1:])) == []


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("string<=10 name", "syntax"),
        ("bool ready true", "syntax"),
        ("string name# close", "syntax"),
        ("wstring name", "type"),
        ("std_msgs/msg/Header header", "type"),
        ("Missing thing", "type"),
        ("string event", "name"),
        ("string a\nbool a", "name"),
        ("uint8 A=256", "constant"),
        ("uint8 A=0x10", "constant"),
        ("bool A=true", "constant"),
        ("string A=a  # part of the value", "constant"),
        ("bool a\n---\nbool a", "sections"),
    ],
)
def test_what_unity_would_not_accept_is_found(text, problem):
    assert [found.partition(":")[0] for found in objections(text, "msg")] == [problem]

"""How well turns about sight are read, on sentences that the head was not trained on."""

from pathlib import Path

from ceaa_agent.model.files import read_yaml
from ceaa_agent.model.marks import read_marks
from ceaa_agent.nlu.parser import Parser
from ceaa_agent.nlu.sight import MARKS, SightHead
from ceaa_agent.slm.catalogue import parser_base

parser = Parser(parser_base())
head = SightHead()
for act, examples in read_yaml(Path(__file__).with_suffix(".yaml")).items():
    right = whole = 0
    for example in examples:
        text, marks, _ = read_marks(example, MARKS)
        read = head.read(parser.parse(text).whole)
        spans = dict.fromkeys(MARKS, "") | {one.name: text[one.start : one.end] for one in marks}
        right += read.act == act
        whole += read.act == act and all(getattr(read, name) == spans[name] for name in MARKS)
    print(f"{act}: of {len(examples)}, {right} have the right act, and {whole} the right spans too")

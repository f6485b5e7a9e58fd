"""A language model that does as it is told, for tests of the logic around it."""

import re
from collections import deque

from ceaa_agent.memory.offline import NoModel
from ceaa_agent.model.language_model import Completion

UNTIL_CANCELLED = "<wait>"  # in a script: writes nothing more until it is told to stop


class ScriptedModel(NoModel):
    """It has no hidden states, so the encoder routes. Without a script it is unavailable."""

    def __init__(self):
        self.script, self.prompts = deque(), []

    def will_say(self, *texts):
        self.script.extend(texts)

    def generate(self, prompt, on_text=None, cancel=None):
        if prompt.json_schema or not self.script:
            return super().generate()
        self.prompts.append(prompt)
        text, waits, _ = self.script.popleft().partition(UNTIL_CANCELLED)
        for piece in re.findall(r"(?s).{1,3}", text) if on_text else []:
            on_text(piece)
        return Completion(text=text, cancelled=bool(waits) and cancel.wait(30))

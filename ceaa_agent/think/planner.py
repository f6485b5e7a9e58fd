"""Turns a request into ordered steps, and sees when it asks for nothing at all."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from ceaa_agent.model.action import PlanStep
from ceaa_agent.model.agent import Agent, Route, spoken_name
from ceaa_agent.model.values import SlotType
from ceaa_agent.text.commands import ERRANDS, LEAD, opening_verb, opening_word, without_lead
from ceaa_agent.text.words import stem, terms
from ceaa_agent.think.examples import Intent, Label
from ceaa_agent.think.router import Verdict

MAX_STEPS = 8
SURE_STEP = 0.7  # among the routes
POSSIBLE = 0.15  # among all that a turn can be
_NEGATED = re.compile(
    rf"(?i)^{LEAD}(?:(?:don'?t|do not)(?! forget| you)|never(?! mind)|(?:there'?s "
    r"|there is )?no need"
    r"|(?:you|i|we) (?:really )?(?:don'?t|do not|won'?t|no longer) (?:need|have to|want)"
    r"|you (?:shouldn'?t|should not|mustn'?t|must not|needn'?t)|(?:i'?d "
    r"|i would )?(?:rather|prefer) "
    r"(?:you |that you )?(?:not|didn'?t)|let'?s not|(?:could|can|would) you (?:please )?not"
    r"|i'?m not (?:asking|telling)|i didn'?t (?:ask|say|tell)|under no circumstances)\b"
    r"|^(?:请)?(?:不要|别|不用)"
)
_FORBIDDEN = re.compile(r"(?i)(?<=\w)(?<!\bi)(?<!\bwe),? (?:don['’]?t|do not|never|not to) (\w+)")
_HYPOTHETICAL = re.compile(
    r"(?i)\b(?:what (?:if|would|happens if)|hypothetical\w*|in theory|theoretically"
    r"|if i (?:ever )?"
    r"(?:asked|told|said|were|was|wanted|needed|had)|(?:i|we) (?:might|may) (?:want|need|ask)"
    r"|if (?:i|we|you) (?!could|can|would|don)\w+ .*\bwould (?:there|it|that|the|i|we|they)"
    r"(?! be (?:ok|great|good))"
    r"|how long would)\b"
    rf"|^{LEAD}(?:suppos(?:e|ing)|imagine|pretend|let'?s say|say i|say (?:you|we) .* would"
    r"|if(?! (?:you(?:'re| are)? "
    r"(?:can|could|would|don'?t mind|have a|get a|free|able)|possible|it'?s (?:not too"
    r"|no trouble|ok))))\b"
    r"|^(?:如果|假如)"
)
_TEACHES = re.compile(rf"(?i)^{LEAD}(?:from now on,? )?(?:when(?:ever)?|every time|if) i say\b")
_THEN = (
    r"(?:[,.;]?\s+(?:and\s+)?(?:then|after that|afterwards|after which|finally|lastly"
    r"|once (?:that's|you're)"
    r" (?:done|there)|when (?:that's|you're) (?:done|finished))\b,?\s*|;\s+|，?然后)"
)
_NOT_A_STEP = "".join(  # "pop over and get it"
    rf"(?<!\b{verb}{way})" for verb in ERRANDS for way in ("", " over")
)
_JOINT = re.compile(rf"(?i)(?P<then>{_THEN})|{_NOT_A_STEP},?\s+(?:and|but)\s+|[,.!?]\s+")
_BEFORE_A_VERB = re.compile(
    rf"(?i)(?<=\w){_NOT_A_STEP}(?:,? and|,) (?=(?!(?:to|in|at|on|for|from|with|not)\b)[a-z]+ "
    r"(?:me|us|the|an?|my|some)\b)"
)
# In "bay 4 is a mess, wash it", the remark and the command are one request.
_REMARK_FIRST = re.compile(
    r"(?i)(?!tell|say|let|ask|check|.*\b(?:and|then|also)\b)"
    r"(?:(?:we|it|they|i)['’](?:re|s|m)"
    r"|(?:\w+ ){0,3}\w+(?:['’]s| is| are) (?:too|so|very|still|a))\b"
)
_REPORTED = re.compile(r"(?i)\b(?:that|saying|to say|says|tell|know)\b|:")
_TO_KEEP = re.compile(
    rf"(?i)^{LEAD}(?:to|when\w*|if|for|before|after|every|each)\b|:"
    r"|\b(?:remember|note|step|steps|routine|procedure|rule|always|usually|how)\b"
)
_BEFORE = re.compile(r"(?i)^before (?:you )?([^,]+), (.+)$")
_AFTER = re.compile(r"(?i)^(?:after|once) (?:you(?:'ve)? )([^,]+), (.+)$")
_TRAILING = re.compile(r"(?i)^(.+?),? (after|but first|before) (?:(?<=first )|you(?:'ve)? )(.+)$")


@dataclass
class Plan:
    steps: list[PlanStep] = field(default_factory=list)
    problem: str = ""  # why the plan failed its check


def teaches_routine(text: str) -> bool:
    return bool(_TEACHES.match(text))


class Planner:
    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._verbs = {verb for route in agent.routes.values() for verb in route.verbs}
        self._openers = {
            word
            for name, route in agent.routes.items()
            for text in (spoken_name(name), route.description, *route.examples, *_choices(route))
            if (word := opening_word(text))
        }

    def plan(self, text: str, route: str, classify: Callable[[str], Verdict]) -> Plan:
        """`route` is what the whole text looks like, or empty. No steps: nothing is asked for."""
        known = self._agent.routes.get(route)
        only_talks = known is not None and known.backend.type == "slm"
        if only_talks and not re.search(_THEN, text, re.IGNORECASE):
            return Plan([PlanStep(route=route, text=text)])
        if not only_talks and self._is(_HYPOTHETICAL, text, known):
            return Plan()
        pieces = [
            part
            for piece in self._pieces(text, known)
            for part in self._at_new_verbs(piece, known, classify)
        ]
        wanted = [piece for piece in pieces if not self._forbids(piece, known)]
        if len(wanted) == len(pieces) == 1:
            return Plan(
                [PlanStep(route=route, text=text)] if route else [], "" if route else _cannot(text)
            )
        if len(wanted) == len(pieces) == 2 and route and _REMARK_FIRST.match(text):
            return Plan([PlanStep(route=route, text=text)])
        if len(wanted) > 2 * MAX_STEPS:
            return Plan(problem=f"That is more than the {MAX_STEPS} steps that I can plan at once.")
        plan = self._assemble(wanted, classify, only_talks)
        if len(wanted) == len(pieces) and route and (len(plan.steps) <= 1 and not plan.problem):
            return Plan([PlanStep(route=route, text=text)])
        if len(plan.steps) > MAX_STEPS:
            return Plan(problem=f"That is more than the {MAX_STEPS} steps that I can plan at once.")
        return plan

    def is_sequence(self, text: str, classify: Callable[[str], Verdict]) -> bool:
        """Several requests in a row can look like none of them, so each is looked at alone."""
        pieces = self._pieces(text, None)
        return 2 <= len(pieces) <= MAX_STEPS and all(classify(p).label.is_route for p in pieces[:2])

    def is_command(self, text: str) -> bool:
        asks = re.match(r"(?i)(?:can|could|would|i) ", text)
        return bool(asks) or self._commands(text) or opening_word(text) in ("tell", "ask")

    def core_command(self, text: str) -> str:
        """The command alone, if a remark or an interjection goes with it."""
        *before, last = self._pieces(without_lead(text), None)
        if len(before) > 1 or any(self._commands(p) or _TO_KEEP.search(p) for p in before):
            return ""
        return last if self._commands(last) or opening_verb(last) else ""

    def _commands(self, text: str) -> bool:
        return opening_word(text) in self._verbs or opening_verb(text) in self._openers

    def _assemble(
        self, pieces: list[str], classify: Callable[[str], Verdict], only_talks: bool
    ) -> Plan:
        steps: list[PlanStep] = []
        for piece in pieces:
            verdict = classify(piece)
            unserved = verdict.label == Label.of(Intent.REQUEST)
            commands = self._commands(piece) and not unserved
            is_step = verdict.label.is_route or (
                verdict.routes[0][1] > SURE_STEP and (commands or verdict.route_share > POSSIBLE)
            )
            if not is_step:
                if unserved and not only_talks:
                    return Plan(problem=_cannot(piece))
                if steps:
                    steps[-1].text += f", {piece}"
                continue
            name = verdict.routes[0][0]
            continues = re.match(rf"(?i){LEAD}\w+ (?:it|them)\b", piece) and not re.search(
                r"(?i)\bagain\b", piece
            )
            same = steps and steps[-1].route == name
            if same and (continues or (not self._agent.routes[name].slots and only_talks)):
                steps[-1].text += f" and {piece}"
            else:
                steps.append(PlanStep(route=name, text=piece))
        return Plan(steps)

    def _at_new_verbs(
        self, text: str, route: Route | None, classify: Callable[[str], Verdict]
    ) -> list[str]:
        """Splits before a verb that no example has, if each side asks for a route of its own."""
        joint = _BEFORE_A_VERB.search(text)
        if (
            not joint
            or (_dictates(route) and _REPORTED.search(text[: joint.start()]))
            or '"' in text
        ):
            return [text]
        sides = [text[: joint.start()], text[joint.end() :]]
        left, right = map(classify, sides)
        sure = all(one.label.is_route and one.confidence > SURE_STEP for one in (left, right))
        return sides if sure and left.label != right.label else [text]

    def _forbids(self, text: str, route: Route | None) -> bool:
        """Also where other words come first, as in "whatever happens don't open it"."""
        later = _FORBIDDEN.search(text)
        if route and later and stem(later[1].lower()) in route.verbs and not _dictates(route):
            return not any(map(_FORBIDDEN.search, route.examples))
        return self._is(_NEGATED, text, route)

    def _is(self, pattern: re.Pattern[str], text: str, route: Route | None) -> bool:
        """ "Do not disturb me" is a request, if the route's own examples speak that way."""
        unquoted = re.sub(r"[\"“].*?[\"”]|:\s.*", "", text.replace("’", "'"))
        match = pattern.search(unquoted)
        if match is None:
            return False
        said = set(terms(unquoted[match.end() :])[:2])
        alike = (
            pattern.search(example) and set(terms(example)) & said
            for example in (route.examples if route else ())
        )
        return not any(alike)

    def _pieces(self, text: str, route: Route | None) -> list[str]:
        if match := _BEFORE.match(text):
            return self._pieces(match[2], route) + self._pieces(match[1], route)
        if match := _AFTER.match(text):
            return self._pieces(match[1], route) + self._pieces(match[2], route)
        if (match := _TRAILING.match(text)) and self._commands(match[3]):
            order = (1, 3) if match[2].lower() == "before" else (3, 1)
            return [piece for group in order for piece in self._pieces(match[group], route)]
        pieces, start = [], 0
        for joint in _JOINT.finditer(text):
            left, right = text[start : joint.start()], text[joint.end() :]
            in_quotes = len(re.findall('["“”]', text[: joint.start()])) % 2
            if in_quotes or not terms(left) or not terms(right):
                continue
            in_message = _dictates(route) and _REPORTED.search(left)
            commands = self._commands(right) or (
                "and" in joint[0] and opening_word(right) in self._openers
            )
            commands = commands and not in_message
            turns_round = _NEGATED.match(left) or (_NEGATED.match(right) and not in_message)
            if joint["then"] or commands or turns_round:
                pieces.append(left)
                start = joint.end()
        return [*pieces, text[start:]]


def _dictates(route: Route | None) -> bool:
    return route is not None and any(s.type is SlotType.TEXT for s in route.slots.values())


def _choices(route: Route) -> list[str]:
    return [choice for slot in route.slots.values() for choice in slot.choices]


def _cannot(text: str) -> str:
    return f'None of my services covers "{text.strip(" .,")}", so I have done nothing.'

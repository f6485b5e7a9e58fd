"""Reads a yes or a no. Think and dispatch share it, so that they cannot disagree."""

import re
from collections.abc import Collection, Sequence

from ceaa_agent.text.words import plain, stem

_YES = (
    "yes|yeah|yep|yup|aye|sure|ok|okay|alright|all right|correct|right|confirm|confirmed|fine"
    "|affirmative|absolutely|certainly|definitely|of course|exactly|perfect|great|approved?"
    "|go ahead|go on|go for it|do it|do that|do so|please do|proceed|sounds good|that one|why not"
    "|that works|that's it|thats it|spot on|brilliant|excellent|agreed|that'll do|looks good"
    "|that's the one|是|是的|好|好的|对|可以|确认|sí|oui|ja"
)
_NO = (
    "no|nope|nah|negative|don't|dont|do not|cancel|never mind|nevermind|forget it|leave it"
    "|not now|not right now|not today|not yet|not really|rather not|better not|skip "
    "it|scrap that|stop"
    "|i changed my mind|i've changed my mind|不|不要|不用|取消|non|nein"
)
_FILLER = (
    "please|thanks|thank you|cheers|oh|hmm|ah|um|uh|well|then|now|and|that's|thats|that "
    "is|that|it|it's"
    "|its|is|the one|i|do|good|sounds|lovely|just|actually|all|with it|for me|go|sorry|anyway|so"
    "|ta|indeed|really|very much|i'm sure|i am sure|that would be|that'd be|you can|let's|ahead"
    "|start|begin|away|off you go|right now|dear|love|mate|pal|buddy|robot|sir|my friend"
)
_AGREEING_VERB = (
    "(?:book|send|order|run|start|take|deliver|place|make|call|ring|phone|add|set|get|bring|play)"
    " (?:it|that|them|him|her)|(?:put|lock|pencil|write|send) (?:it|that|them|me|us)"
    " (?:in|through|down|over)"
)
_VERB_AND_PRONOUN = re.compile(
    r"\b(\w+) (?:it|that|them|him|her|me|us)(?: in| up| over)?\b|(?<= )(\w+)$"
)
_DECLINING = "bother|worry|need|to|want|after all|wait|sorry|on second thoughts?|hold on|hang on"


def _only(text: str, core: str, also: str, own: Sequence[str]) -> bool:
    core = "|".join([core, *(re.escape(plain(phrase)) for phrase in own)])
    said = plain(text) + " "
    if len(said) > 80 or not re.search(f"(?:^| )(?:{core}) ", said):
        return False
    return bool(re.fullmatch(f"(?:(?:{core}|{also}|{_FILLER}) )+", said))


def is_yes(text: str, own: Sequence[str] = (), verbs: Collection[str] = ()) -> bool:
    """Only a plain yes counts: "yes, but to the lab" approves nothing.

    `verbs` are the stems that command the proposed action, so that "close it" is a yes to closing.
    """
    said = _VERB_AND_PRONOUN.finditer(plain(text[:200]))
    orders = [match[0] for match in said if stem(match[1] or match[2]) in verbs]
    agrees = _only(text, _YES, _AGREEING_VERB, [*own, *orders])
    return agrees and "?" not in text and not is_no(text)


def is_no(text: str, own: Sequence[str] = ()) -> bool:
    return _only(text, _NO, f"{_DECLINING}|{_AGREEING_VERB}", own)

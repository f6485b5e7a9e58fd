"""Finds passwords, codes and account numbers in a sentence, and masks them."""

import re
from collections.abc import Iterable

MASK = "[secret]"

_ALWAYS = r"pass(?:word|code|phrase|key)s?|pin(?: code| number)?|api key|access token|secret word"
_WITH_DIGITS = (
    r"codes?|combination|combo|iban|cvv|ssn|token|log-?in|credentials"
    r"|(?:account|card|passport|routing|security|insurance|licen[cs]e|policy|tax) (?:number|no\b)"
    r"|(?:bank|savings) account|(?:wi-?fi|network|recovery|licen[cs]e|secret) key"
)
_NAMED = re.compile(
    rf"(?i)\b(?:(?P<always>{_ALWAYS})|{_WITH_DIGITS})\b|(?P<cjk>密码|密碼|口令|账号)"
)
_PUBLIC_CODE = re.compile(
    r"(?i)\b(?:post|postal|zip|area|dress|error|exit|status|source|colou?r|country|product|part"
    r"|bar|qr|fault|course|project|python|unity|this|some|write) codes?\b"
)
_LINK = re.compile(r"(?i)(?:\s(?:is|are|was|to|as|be|it's|its)\s|'s\s|\s?[:=是为：]\s*)(?:now\s)?")
_DIGIT = r"(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)"
_CODE = re.compile(
    rf"(?i)\b{_DIGIT}(?:[ ,-]+{_DIGIT}){{2,}}\b"
    r"|(?=[!-~]*\d)[!-~]*[A-Za-z\d!#$%&*@](?:[ -]\d+\b)*"
)
_END = re.compile(r"(?i)[.,;?]?\s*$|[.,;]\s|[。，]|\s(?:and|but|so|now|by the way|from now on)\b")


def names_secret(text: str) -> bool:
    return bool(_NAMED.search(_PUBLIC_CODE.sub("", text)))


def codes_in(text: str) -> list[str]:
    """Words with digits in them, and runs of spoken digits."""
    found = (match[0].strip("\"'(") for match in _CODE.finditer(text[:8000]))
    return [code for code in found if len(code) >= 3 and not re.fullmatch(r"(?i)\d+[ap]m", code)]


def find_secrets(text: str) -> list[str]:
    text = _PUBLIC_CODE.sub("", text)
    found: list[str] = []
    for name in _NAMED.finditer(text):
        after = re.split(r"[.!?]\s", text[name.end() :], maxsplit=1)[0]
        link = _LINK.search(after)
        value = after[link.end() :] if link else after
        end = _END.search(value)
        value = value[: end.start() if end else None].strip(" \"'“”")
        is_verb = name[0].lower() == "pin" and re.match(r"(?i) (?:the|a|it|this|that|my)\b", after)
        asks = re.match(r"(?i)\s*(?:what|where|which|how|why|who)\b", text)
        if is_verb:
            continue
        if link and value and (name["always"] or name["cjk"]) and not asks:
            spoken_first = re.match(r"(?i)(?:the|my|our) ", value) and codes_in(text)
            found += codes_in(text) if spoken_first else [value, *codes_in(value)]
        elif codes := codes_in(value if link or not asks else ""):
            found += codes
        elif first := re.search(r"(?i)(\S+) (?:is|as) (?:the|my|our) ", text[: name.start()]):
            found += [first[1]] if name["always"] and not asks else codes_in(first[1])
    not_values = ("what", "that", "this", "it", "here", "什么", "多少", MASK)
    return [
        secret for secret in dict.fromkeys(found) if secret.lower().strip("？") not in not_values
    ]


def mask(text: str, secrets: Iterable[str]) -> str:
    for secret in sorted(filter(None, secrets), key=len, reverse=True):
        pattern = rf"(?<![A-Za-z\d]){re.escape(secret)}(?![A-Za-z\d])"
        text = re.sub(pattern, MASK, text, flags=re.IGNORECASE)
    return text

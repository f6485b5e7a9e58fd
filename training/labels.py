"""The parser's labels, which labels.md defines."""

ROUTED_ACTS = ("command", "prohibition", "ellipsis", "correction", "answer")
CONDITION_ACTS = ("if", "unless", "when")
SPANLESS_ACTS = ("chat", "fragment")
ACTS = (
    *ROUTED_ACTS, *CONDITION_ACTS, *SPANLESS_ACTS,
    "supposition", "abandoned", "yes", "no", "wrong", "cancel", "undo", "resume",
    "question", "ask_time", "ask_status", "ask_outcome", "ask_why", "ask_abilities",
    "ask_requests", "ask_talks", "ask_memories",
    "statement", "remark", "distress", "forget", "share",
    "teach_routine", "teach_place", "teach_alias",
)  # fmt: skip

ASKED_FOR = (
    "what", "which", "who", "where", "when", "why", "how", "whether", "how_many", "how_much",
    "overview",
)  # fmt: skip
FEATURES = (
    *ASKED_FOR,
    "urgent", "afterwards", "earlier", "later", "increase", "decrease", "reverse",
    "trailing", "negated", "sum", "difference", "former", "first", "usual", "seen",
    "identity", "changed", "today", "conversation", "task",
)  # fmt: skip

SELECTOR_ROLES = (
    "thing", "subject", "destination", "origin", "location", "person", "except", "like",
)  # fmt: skip
QUANTITY_ROLES = ("count", "amount", "change")
ROLES = (
    *SELECTOR_ROLES, *QUANTITY_ROLES,
    "verb", "attribute", "option", "with", "without", "label", "time", "duration",
    "message", "title", "value", "name", "rejected", "manner", "other",
)  # fmt: skip

PARTS = (
    "name", "place", "owner", "state", "all", "any", "most", "least", "ordinal",
    "anaphor", "another", "deictic", "speaker", "agent",
    "number", "unit", "little", "much", "maximum", "minimum",
    "above", "below", "at_least", "at_most",
)  # fmt: skip

SLOT_TYPES = (
    "text", "number", "boolean", "choice", "datetime", "duration", "place", "contact", "entity",
)  # fmt: skip

"""The parser's labels as the corpus writes them."""

from ceaa_agent.model import labels
from ceaa_agent.model.values import SlotType

ACTS, FEATURES, ROLES, PARTS, SLOT_TYPES = (
    tuple(label.value for label in kind)
    for kind in (labels.Act, labels.Feature, labels.Role, labels.Part, SlotType)
)
ROUTED_ACTS = ("command", "prohibition", "ellipsis", "correction", "answer")
SPANLESS_ACTS = ("chat", "fragment")
ASKED_FOR = tuple(feature.value for feature in labels.ASKED_FOR)
SELECTOR_ROLES = tuple(role.value for role in labels.SELECTOR_ROLES)
QUANTITY_ROLES = tuple(role.value for role in labels.QUANTITY_ROLES)

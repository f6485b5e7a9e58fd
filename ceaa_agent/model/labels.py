"""The parser's labels, which training/labels.md defines. Their order is that of its heads."""

from enum import Enum, auto


class _Label(str, Enum):
    @staticmethod
    def _generate_next_value_(name: str, *_: object) -> str:  # type: ignore[override]
        return name.lower()


class Act(_Label):
    """What a clause does."""

    COMMAND = auto()
    PROHIBITION = auto()
    ELLIPSIS = auto()
    CORRECTION = auto()
    ANSWER = auto()
    IF = auto()
    UNLESS = auto()
    WHEN = auto()
    CHAT = auto()
    FRAGMENT = auto()
    SUPPOSITION = auto()
    ABANDONED = auto()
    YES = auto()
    NO = auto()
    WRONG = auto()
    CANCEL = auto()
    UNDO = auto()
    RESUME = auto()
    QUESTION = auto()
    ASK_TIME = auto()
    ASK_STATUS = auto()
    ASK_OUTCOME = auto()
    ASK_WHY = auto()
    ASK_ABILITIES = auto()
    ASK_REQUESTS = auto()
    ASK_TALKS = auto()
    ASK_MEMORIES = auto()
    STATEMENT = auto()
    REMARK = auto()
    DISTRESS = auto()
    FORGET = auto()
    SHARE = auto()
    TEACH_ROUTINE = auto()
    TEACH_PLACE = auto()
    TEACH_ALIAS = auto()


class Feature(_Label):
    """What else holds of a clause."""

    WHAT = auto()
    WHICH = auto()
    WHO = auto()
    WHERE = auto()
    WHEN = auto()
    WHY = auto()
    HOW = auto()
    WHETHER = auto()
    HOW_MANY = auto()
    HOW_MUCH = auto()
    OVERVIEW = auto()
    URGENT = auto()
    AFTERWARDS = auto()
    EARLIER = auto()
    LATER = auto()
    INCREASE = auto()
    DECREASE = auto()
    REVERSE = auto()
    TRAILING = auto()
    NEGATED = auto()
    SUM = auto()
    DIFFERENCE = auto()
    FORMER = auto()
    FIRST = auto()
    USUAL = auto()
    SEEN = auto()
    IDENTITY = auto()
    CHANGED = auto()
    TODAY = auto()
    CONVERSATION = auto()
    TASK = auto()


class Role(_Label):
    """What a span is to its clause."""

    THING = auto()
    SUBJECT = auto()
    DESTINATION = auto()
    ORIGIN = auto()
    LOCATION = auto()
    PERSON = auto()
    EXCEPT = auto()
    LIKE = auto()
    COUNT = auto()
    AMOUNT = auto()
    CHANGE = auto()
    VERB = auto()
    ATTRIBUTE = auto()
    OPTION = auto()
    WITH = auto()
    WITHOUT = auto()
    LABEL = auto()
    TIME = auto()
    DURATION = auto()
    MESSAGE = auto()
    TITLE = auto()
    VALUE = auto()
    NAME = auto()
    REJECTED = auto()
    MANNER = auto()
    OTHER = auto()


class Part(_Label):
    """A part of a selector or of a quantity."""

    NAME = auto()
    PLACE = auto()
    OWNER = auto()
    STATE = auto()
    ALL = auto()
    ANY = auto()
    MOST = auto()
    LEAST = auto()
    ORDINAL = auto()
    ANAPHOR = auto()
    ANOTHER = auto()
    DEICTIC = auto()
    SPEAKER = auto()
    AGENT = auto()
    NUMBER = auto()
    UNIT = auto()
    LITTLE = auto()
    MUCH = auto()
    MAXIMUM = auto()
    MINIMUM = auto()
    ABOVE = auto()
    BELOW = auto()
    AT_LEAST = auto()
    AT_MOST = auto()


class Cue(_Label):
    """What a word does in a statement or a question. The files in training/cues/ define these."""

    FRAME = auto()
    NAME = auto()
    PERSON = auto()
    POINTS = auto()
    # In a statement.
    OPENS = auto()  # the first word of a fact, after its frame
    CORE = auto()  # every word of a fact about who the user is
    FRAGMENT = auto()  # every word of what only names something
    SUBJECT = auto()
    VALUE = auto()
    ALIAS = auto()
    OLD = auto()
    PLACE = auto()
    TIME = auto()
    AMOUNT = auto()
    ONLY = auto()
    GOES_ON = auto()
    HEADING = auto()
    CORRECTS = auto()
    SETS = auto()
    CHANGE = auto()
    REJECTS = auto()
    ADDS = auto()
    AGAINST = auto()
    REASON = auto()
    CONDITION = auto()
    TODAY = auto()
    TALK = auto()
    TASK = auto()
    LASTING = auto()
    PAST = auto()
    FORMER = auto()
    SUPPOSES = auto()
    # In a question.
    REMARK = auto()
    LIGHT = auto()
    CHANGED = auto()
    OVERVIEW = auto()
    WHEN = auto()
    WHERE = auto()
    HOW_MUCH = auto()
    WHO = auto()
    WHY = auto()
    WHETHER = auto()
    AVOIDS = auto()
    USUAL = auto()
    PREVIOUS = auto()
    FIRST = auto()
    PERIOD = auto()
    REQUESTS = auto()
    TALKS = auto()
    # In a request or in chat.
    FACT = auto()
    UNSAYS = auto()
    # In a request to forget.
    NAMED = auto()
    EVERYTHING = auto()
    # In a sentence that the language model wrote.
    PROPER = auto()  # the first word is a name


ASKED_FOR = tuple(Feature)[: list(Feature).index(Feature.OVERVIEW) + 1]
CONDITION_ACTS = (Act.IF, Act.UNLESS, Act.WHEN)
FOLLOW_UP_ACTS = (Act.ELLIPSIS, Act.CORRECTION, Act.ANSWER)
PLACE_ROLES = (Role.DESTINATION, Role.ORIGIN, Role.LOCATION)
SELECTOR_ROLES = (Role.THING, Role.SUBJECT, *PLACE_ROLES, Role.PERSON, Role.EXCEPT, Role.LIKE)
QUANTITY_ROLES = (Role.COUNT, Role.AMOUNT, Role.CHANGE)

"""Why a file is refused."""

from enum import auto

from rules.refusal import Reason


class FileReason(Reason):
    TOO_LARGE = auto()
    EMPTY = auto()
    UNKNOWN_FORMAT = auto()
    IS_A_RULE_SET = auto()
    IS_MOAMS_CSV = auto()
    OTHER_GAME = auto()
    IN_FIGURE = auto()  # wraps another refusal, with the figure's name

    BROKEN_JSON = auto()
    BROKEN_XML = auto()
    XML_ENTITIES = auto()
    BAD_FIELD = auto()
    NEWER_VERSION = auto()
    NEEDS_HOUSE_RULES = auto()

    BROKEN_WORKBOOK = auto()
    UNPACKS_TOO_LARGE = auto()
    TABLE_TOO_LARGE = auto()
    NO_HEADER = auto()
    NO_FIGURES = auto()
    TOO_MANY_FIGURES = auto()
    AT = auto()  # wraps one of the reasons below, or a stat block's, with the place
    OPEN_QUOTE = auto()
    NO_NAME = auto()
    NAME_TWICE = auto()
    CELL_WITHOUT_HEADER = auto()
    NOT_A_NUMBER = auto()
    NOT_ONE_FOR_EACH = auto()
    DAMAGE_WITHOUT_ATTACK = auto()
    WHICH_SHIELD = auto()
    CELL_IS_A_DATE = auto()
    NEVER_CALCULATED = auto()

    NO_SPELLS = auto()
    TOO_MANY_SPELLS = auto()
    SPELL_TWICE = auto()
    COLUMN_TWICE = auto()
    NO_COST = auto()
    BAD_COST = auto()
    BAD_TIME = auto()

"""The review's rules of thumb and their measured gains, as plain rows."""

from ...engine.rows import Row
from ...locales import read_language
from ..intervals import Interval
from ..thumb.gains import TABLES, gains
from ..thumb.rules import RULES
from ..thumb.takeaway import wording


def rules_of_thumb(language: str = "en") -> list[Row]:
    """A dict for each rule, with its words as "rule", the greatest solo gain first.

    "solo" and "rivals" are the points of the final score that keeping the rule once gains, each as
    a (value, low, high).
    """
    language = read_language(language)
    return [
        {"rule": wording(rule).say(language)}
        | {table: Interval(*gains(table)[rule.name][:3]) for table in TABLES}
        for rule in sorted(RULES, key=lambda rule: -gains("solo")[rule.name].points)
    ]

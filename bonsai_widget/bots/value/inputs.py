"""How a network's inputs are described.

Each count has knots: the values between which the network may weigh it differently.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias, TypeVar

_T = TypeVar("_T")

Knots: TypeAlias = tuple[float, ...]
#: A weighted sum of a row's counts. `ONE` stands for the number 1.
Sum: TypeAlias = Mapping[str, float]
ONE = "1"
_UNIT: Sum = {ONE: 1}


class Ratio(NamedTuple):
    """The input `top * times / over`, which the network would be slow to find by itself."""

    knots: Knots
    top: Sum
    times: Sum = _UNIT
    over: Sum = _UNIT


@dataclass(frozen=True, eq=False)
class Layout:
    #: One byte to a count.
    row: Mapping[str, Knots]
    ratios: Sequence[Ratio]


def each(form: str, names: Iterable[object], value: _T) -> dict[str, _T]:
    return {form.format(name): value for name in names}

"""A chance as text, so that every table, chart and board rounds it alike."""


def chance(value: float | None) -> str:
    """A chance in percent, or blank if unknown. Only a certainty reads as 0% or 100%."""
    if value is None:
        return ""
    if 0 < value < 0.01:
        return "<1%"
    return ">99%" if 0.99 < value < 1 else f"{value:.0%}"

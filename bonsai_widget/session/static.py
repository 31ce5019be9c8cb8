"""The page's committed bundles."""

from importlib.resources import files


def static_text(name: str) -> str:
    return (files("bonsai_widget") / "static" / name).read_text(encoding="utf-8")

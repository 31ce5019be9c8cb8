"""The address of the site that a notebook's links lead to."""

import os
import re
import sys
from functools import cache
from importlib import import_module
from importlib.metadata import distributions
from urllib.parse import urljoin

from ...engine.errors import BadOption, quoted
from ...locales import Text

_SITE = re.compile(r"(https?://)?(\w[^\s#<>\"'\\]{2,500}?)(?:#\S*)?", re.IGNORECASE)
_REPOSITORY = re.compile(r"mybinder\.org/v2/gh/([\w-]+)/([\w.-]+)/")


def read_site(given: object = None) -> str | None:
    """The site's address: as given, else `BONSAI_SITE`, else the repository's own, or else None."""
    if given is None:
        given = _from_environment() or _published_site()
    if given is None:
        return None
    found = _SITE.fullmatch(given.strip()) if isinstance(given, str) else None
    if not found or not (found[1] or re.match(r"[\w-]+\.[\w.-]+(:\d+)?(/|$)", found[2])):
        raise BadOption(Text("link.site", got=quoted(given)))
    return (found[1] or "https://") + found[2]


def _from_environment() -> str | None:
    """The site in BONSAI_SITE. In JupyterLite it is relative to the kernel's worker."""
    site = os.environ.get("BONSAI_SITE")
    if site and sys.platform == "emscripten":
        return urljoin(import_module("js").location.href, site)
    return site


@cache
def _published_site() -> str | None:
    """The site of the repository that the README names, which is installed as metadata."""
    installed = distributions(name="bonsai-widget")
    return pages_site("".join(one.read_text("METADATA") or "" for one in installed))


def pages_site(readme: str) -> str | None:
    """Where GitHub Pages serves the repository that a README's Binder link names."""
    found = _REPOSITORY.search(readme)
    if not found or found.groups() == ("OWNER", "REPO"):
        return None
    host, repository = f"{found[1].lower()}.github.io", found[2]
    return f"https://{host}/" + ("" if repository.lower() == host else f"{repository}/")

"""Where an address on this machine redirects to."""

from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urljoin, urlsplit


def led_to(address, method="GET"):
    parts = urlsplit(address)
    with closing(HTTPConnection(parts.netloc, timeout=60)) as connection:
        connection.request(method, parts.path)
        return urljoin(address, connection.getresponse().getheader("Location"))

"""Finding a port for a server on loopback, and asking whether the server answers."""

import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def status_without_token(url, path):
    connection = HTTPConnection("127.0.0.1", urlsplit(url).port, timeout=60)
    try:
        connection.request("GET", path)
        return connection.getresponse().status
    finally:
        connection.close()


def answers(url):
    try:
        return status_without_token(url, "/favicon.ico")
    except ConnectionError:
        return False

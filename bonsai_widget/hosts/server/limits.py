"""What one server takes on. docs/together.md states these, with those of tables and classes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    #: Open pages.
    pages: int = 4000
    #: Connections that fetch files, or have yet to say what they want.
    fetches: int = 2000
    #: The size of one message. The owner's can hold a file.
    guests_bytes: int = 64 * 2**10
    owners_bytes: int = 16 * 2**20
    #: How fast one page may send messages.
    messages_a_second: int = 60
    messages_at_once: int = 600
    #: How long a page may take to give its key.
    seconds_to_greet: float = 10
    #: The time between pings, and the time allowed for the answer to one.
    seconds_to_answer: float = 15

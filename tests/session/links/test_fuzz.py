"""Whatever a link holds, it opens or is refused with a short reason. The seeds are fixed."""

import random
from collections import Counter
from copy import deepcopy

import pytest

from bonsai_widget import load_games
from bonsai_widget.engine.errors import BadLink, Refused
from bonsai_widget.files.links.packing import decode, encode, unpack
from tests.engine.fuzz import check_message, mangled, with_odd_value
from tests.session.links.samples import DAMAGE, meaning, one_of_each_kind
from tests.session.links.test_reading import packed
from tests.session.page import Page

LINKS = one_of_each_kind()
CODES = {
    kind: decode(kind, text.partition("?")[0].rpartition("/")[2])
    for kind, text in LINKS.items()
    if kind not in ("play", "learn")
}
COUNTS = [300, pytest.param(6000, marks=pytest.mark.thorough)]


@pytest.mark.parametrize("count", COUNTS)
def test_a_mangled_text_is_refused_or_its_code_means_the_same(count):
    rng, tally = random.Random(1), Counter()
    meant = {kind: meaning(LINKS[kind])[0] for kind in CODES}
    for _ in range(count):
        kind = rng.choice(list(LINKS))
        text = mangled(rng.choice(list(DAMAGE.values()))(LINKS[kind]), rng)
        try:
            target, _ = meaning(text)
        except BadLink as error:
            check_message(error)
            tally["refused"] += 1
        else:
            # What is left may be a plain fragment, such as the "#game" of "#game x/…".
            assert kind not in CODES or target in (meant[kind], "", "game"), text
            tally["opened"] += 1
        try:
            games = load_games(f"Mei: {text}\nJo: {LINKS['game']}")
        except Refused as error:
            check_message(error)
        else:
            assert [game.to_json() for game in games] == [meant["game"]], text
    assert min(tally["opened"], tally["refused"]) > count / 10


def forged(rng):
    """A link with a good checksum, and odd contents."""
    kind = rng.choice(list(CODES))
    if rng.random() < 0.2:
        body = bytearray(CODES[kind])
        body[rng.randrange(len(body))] ^= 1 << rng.randrange(8)
        return f"#{kind}/{encode(kind, bytes(body))}"
    data, tail = unpack(CODES[kind])
    if rng.random() < 0.3:  # a field from a link of another kind
        data |= dict([rng.choice(list(unpack(rng.choice(list(CODES.values())))[0].items()))])
    elif "position" in data and rng.random() < 0.5:
        data["position"] = mangled(data["position"], rng)
    else:
        data = deepcopy(with_odd_value(data, rng))
    return packed(kind, data, tail)


@pytest.mark.parametrize("count", COUNTS)
def test_a_forged_link_is_refused_or_opens_a_screen_that_works(count):
    rng, tally = random.Random(2), Counter()
    for _ in range(count):
        page, text = Page(), forged(rng)
        refusal = page.send("open-link", text=text).get("refusal")
        tally[bool(refusal)] += 1
        if refusal:
            assert all(len(said.encode()) < 2000 for said in refusal.values()), text
            assert page.view["screen"] == "setup"
        elif page.view["screen"] == "lessons":
            for lesson, entry in enumerate(page.view["contents"]):
                page.send("open-step", lesson=lesson, step=rng.randrange(entry["steps"]))
                page.send("show-me")
                page.wait()
        else:
            page.play(*sorted(page.offered())[:1])
            page.send("make-link", to="game")
    assert min(tally[True], tally[False]) > count / 10

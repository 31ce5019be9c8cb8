"""The languages are level, over every catalogue file."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from bonsai_widget import Card, Goal, Kind, locales
from bonsai_widget.engine.modes import Level
from bonsai_widget.engine.scenarios import SCENARIOS
from bonsai_widget.locales import LANGUAGES, Text, catalogue, read_language

FOLDER = Path(locales.__file__).parent
AREAS = sorted({path.stem for path in FOLDER.glob("*/*.json")})
TRANSLATIONS = [language for language in LANGUAGES if language != "en"]
#: A language's own name, and a language tag.
AS_IS = ("English", "zh-Hans")
HANZI = re.compile("[一-鿿]")


def entries(language, area):
    """As pairs, since a dict would hide a key that is there twice."""
    text = (FOLDER / language / f"{area}.json").read_text(encoding="utf-8")
    return json.loads(text, object_pairs_hook=list)


def placeholders(entry):
    return set(re.findall(r"\{(\w+)\}", entry))


def prose(entry):
    return re.sub(r"\{\w+\}", "", entry)


def test_each_folder_is_a_language():
    assert {path.parent.name for path in FOLDER.glob("*/*.json")} == set(LANGUAGES)


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_keys_and_placeholders(language, area):
    def shape(pairs):
        return {key: placeholders(entry) for key, entry in pairs if not key.endswith(".one")}

    assert shape(entries(language, area)) == shape(entries("en", area))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_there_twice(language):
    keys = Counter(key for area in AREAS for key, _ in entries(language, area))
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_entry_is_empty_or_has_a_stray_brace(language):
    faulty = [k for k, e in catalogue(language).items() if not e or set("{}") & set(prose(e))]
    assert faulty == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_singular_goes_with_a_plural_and_needs_no_other_detail(language):
    known = catalogue(language)
    for key in known:
        if key.endswith(".one"):
            assert placeholders(known[key]) <= placeholders(known[key[:-4]]) | {"n"}, key


@pytest.mark.parametrize("area", AREAS)
def test_chinese_is_not_left_in_english(area):
    left = {
        key: entry
        for key, entry in entries("zh", area)
        if re.search("[a-z]{3}", prose(entry)) and not HANZI.search(entry) and entry not in AS_IS
    }
    assert left == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_thing_in_the_game_has_a_name_of_its_own(language):
    labels = [
        [thing.label for thing in things]
        for things in (Kind, Card, Goal, Level, SCENARIOS.values())
    ]
    for texts in (*labels, [card.effect for card in Card], [goal.demand for goal in Goal]):
        assert len({text.say(language) for text in texts}) == len(texts)


def test_details_are_said_in_the_same_language():
    text = Card.MASTER_WOOD_LEAF.label
    assert (str(text), text.say("zh")) == ("master (wood, leaf)", "大师（木头、树叶）")


def test_braces_in_a_detail_stay_as_they_are():
    assert str(Text("game.won", name="{n}", n=80)) == "{n} wins with 80 points"


def test_one_takes_the_singular():
    assert str(Text("game.won", name="Mei", n=1)) == "Mei wins with 1 point"


def test_language_tags():
    assert [read_language(tag) for tag in ("zh-CN", " ZH_hans", "en-GB")] == ["zh", "zh", "en"]
    with pytest.raises(ValueError, match="one of en, zh"):
        read_language("../en")

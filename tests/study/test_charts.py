import json
import re
from html import unescape
from xml.etree import ElementTree

import plotly.graph_objects as go
import pytest
from plotly.offline import get_plotlyjs

import bonsai_widget as bonsai
from bonsai_widget import charts
from bonsai_widget.art.palette import COLOURS
from bonsai_widget.study.review import Review, TurnReview
from bonsai_widget.study.worth import recorded_rows
from notebooks._source.camera import Camera

PARTS = ("leaf", "flower", "fruit", "parchment", "goal")
NAMES = ["<a id='x'>$1$ %{y}", "007", "长" * 200, "长" * 200]
SHOWN = NAMES[0].replace("$", "＄")


def played(*args, **options):
    game, bot = bonsai.Game(*args, **options), bonsai.Bot("normal", 1)
    while not game.is_over:
        game.play(bot.choose(game))
    return game


@pytest.fixture(scope="module")
def four():
    return played(NAMES, seed=2)


@pytest.fixture(scope="module")
def solo():
    return played(["Mei"], seed=3, level="sensei")


@pytest.fixture(scope="module")
def results():
    bots = [bonsai.Bot("random", name=name) for name in NAMES]
    return bonsai.simulate(bots, 20, seed=1, workers=1)


def reviewed(game, losses):
    return Review(game, 0, [TurnReview(n, n, (), (), loss) for n, loss in enumerate(losses, 1)])


def every_chart(game, results, language):
    return [
        charts.breakdown(game, language=language),
        charts.timeline(game, language=language),
        charts.tree_points(game, language=language),
        charts.forecast(game.copy(min(game.ply, 20)), language=language),
        charts.compare([game, game], language=language),
        charts.losses(reviewed(game, [0, 2.5]), language=language),
        charts.distribution(results, language=language),
        charts.distribution(results, "goal", by="seat", language=language),
        charts.win_rates(results, language=language),
    ]


def notes(figure):
    return [note.text for note in figure.layout.annotations]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_charts_are_plain_small_figures_in_which_names_stay_text(four, results, language):
    for figure in every_chart(four, results, language):
        assert type(figure) is go.Figure
        assert len(figure.to_json()) < (50_000 if figure.layout.images else 12_000)
        assert not re.search(r"<a |\$|%\{|长{31}", str(figure.to_dict()))
        assert bool(re.search("分|率|对局", figure.layout.title.text)) == (language == "zh")


def test_the_forecast_has_the_reviews_figures_and_ends_at_the_result(solo, four):
    early = four.copy(30)
    turns = bonsai.review(early, seat=1, progress=False).turns
    points, chances = charts.forecast(early, seat=1).data
    assert list(zip(points.x, points.y, chances.y, strict=True)) == [
        (turn.turn, turn.points, turn.win_chance) for turn in turns
    ]
    assert len(turns) > 1
    points, chances = charts.forecast(solo).data
    assert (points.y[-1], chances.y[-1]) == (solo.score().total, solo.winner == 0)
    own = bonsai.Game(scenario=bonsai.Scenario("Own", goals=["green-large"], points=120), seed=1)
    assert ["Rough" in notes(charts.forecast(game))[0] for game in (own, early)] == [True, False]


def test_charts_of_a_game_just_begun_and_of_a_single_result():
    results = bonsai.simulate("random", 1, seed=1)
    for figure in every_chart(bonsai.Game(seed=1), results, "en"):
        assert "NaN" not in figure.to_json()
        assert figure.data


def test_breakdown(four):
    figure = charts.breakdown(four)
    for bar, part in zip(figure.data, PARTS, strict=True):
        assert list(bar.x) == [getattr(four.score(seat), part) for seat in range(4)]
        assert bar.marker.color == COLOURS[part]
    names = [unescape(name) for name in figure.layout.yaxis.ticktext]
    assert names[:2] == [SHOWN, "007"]
    assert len(set(names)) == 4
    (won,) = (note for note in figure.layout.annotations if note.text == "won")
    assert sum(y < won.y for y in figure.data[0].y) == four.winner + 1


def test_timeline_follows_a_players_own_turns(four):
    figure = charts.timeline(four, seat=2)
    ends = [ply for ply in range(four.ply + 1) if four.position_at(ply).turn % 4 == 3]
    first = {four.position_at(ply).turn: ply for ply in reversed(ends)}
    totals = [four.copy(ply).score(2).total for ply in sorted(first.values())]
    assert list(figure.data[5].y) == [0, *totals]
    assert [sum(points) for points in zip(*(t.y for t in figure.data[:5]), strict=True)][
        1:
    ] == totals
    assert not figure.layout.shapes


def test_timeline_marks_goals_and_the_solo_target(solo):
    figure = charts.timeline(solo)
    assert [shape.y0 for shape in figure.layout.shapes] == [120]
    assert solo.claimed()
    for goal in solo.claimed():
        assert f"{goal.label} +{goal.points}" in [
            note.replace("<br>", " ") for note in notes(figure)
        ]


@pytest.mark.parametrize("scenario", ["autumn", "summer", "emperor"])
def test_the_trees_badges_add_up(scenario):
    game = played(scenario=scenario, seed=4)
    figure, score = charts.tree_points(game), game.score()
    trees = game.position.player.trees
    counted = [card for card in game.cards() if isinstance(card.counts, bonsai.Kind)]
    extra = sum(card.points * tree.count(card.counts) for card in counted for tree in trees)
    shown = sum(int(text[3:-4]) for trace in figure.data for text in trace.text or ())
    assert shown == score.leaf + score.flower + score.fruit + extra
    assert len(figure.layout.images) == len(trees)


@pytest.mark.parametrize("name", ["breakdown", "timeline", "tree_points", "compare"])
def test_a_chart_takes_a_games_path_or_its_json(name, solo, tmp_path):
    solo.save(path := tmp_path / "Mei.json")
    chart = getattr(charts, name)
    assert chart(path) == chart(str(path)) == chart(solo.to_json()) == chart(solo)


def test_a_game_from_a_position_is_reviewed_and_charted_in_its_own_rounds(four, results):
    starts = [ply for ply in range(four.ply) if four.position_at(ply).turn == 4 * 15 + 2]
    game = bonsai.Game.from_position(four.copy(starts[1]).position_text(), seed=1)  # in mid-turn
    before = [game.score(seat).total for seat in range(4)]
    while not game.is_over:
        game.play(game.legal_moves()[0])
    for seat, first in ((1, 16), (2, 15)):
        total = charts.timeline(game, seat).data[5]
        assert (total.x[0], total.y[0], total.y[-1]) == (
            first,
            before[seat],
            game.score(seat).total,
        )
        assert list(total.x) == list(range(first, first + len(total.x)))
    review = bonsai.review(game.to_json(), seat=2)
    assert (review.turns[0].turn, review.turns[0].ply) == (16, 0)
    assert review.chart().layout.xaxis.range[0] == 15.4
    assert all(figure.data for figure in every_chart(game, results, "en"))


def test_a_table_that_was_entered_as_finished_is_charted(results):
    areas = [{"tree": "wood 0,1; leaf -1,2"}, {"tree": "leaf 0,1; flower 0,2"}]
    game = bonsai.Game.from_position(areas=areas, phase="over")
    assert all("NaN" not in figure.to_json() for figure in every_chart(game, results, "en"))
    assert bonsai.review(game).turns == []


def test_a_scenarios_name_stays_text():
    scenario = bonsai.Scenario(NAMES[0], goals=["green-small"], points=40)
    results = bonsai.simulate("random", 1, seed=1, scenario=scenario)
    for figure in every_chart(results.replay(0), results, "en"):
        assert not re.search(r"<a |\$|%\{", str(figure.to_dict()))
    assert "<a " not in results._repr_html_() + charts.trees(results)._repr_html_()


def test_simulation_charts_show_the_results(results):
    bars, *marks = charts.win_rates(results, by="seat").data
    for share, mark, rate in zip(bars.x, marks, results.win_rates("seat"), strict=True):
        assert (share, share + mark.error_x.array[0]) == pytest.approx((rate.value, rate.high))
    for bar in charts.distribution(results).select_traces({"type": "bar"}):
        assert sum(int(text.split()[-2]) for text in bar.hovertext) == len(results)


def test_losses_marks_only_turns_that_cost_something(solo):
    worst, rest = charts.losses(reviewed(solo, [0, 4.5, 0, 1])).data
    assert (worst.x, worst.y, rest.x) == ((2, 4), (4.5, 1), (1, 3))


def test_losses_draws_the_measure_that_ranks(solo):
    losses = [(12.7, 0), (0, 0.4), (3, 0.3), (6, 0.2), (1, 0)]
    turns = [TurnReview(n, n, (), (), loss, False, lost) for n, (loss, lost) in enumerate(losses)]
    worst, rest = charts.losses(Review(solo, 0, turns)).data
    assert (worst.y, rest.y) == ((20, 18, 16), (12.7, 1))


def test_losses_marks_a_missed_win_that_cost_no_points(solo):
    *_, mark = charts.losses(Review(solo, 0, [TurnReview(19, 0, (), (), 0, True)])).data
    assert (mark.name, mark.x) == ("Missed the win", (19,))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: charts.breakdown(7), "Give a Game"),
        (lambda game: charts.timeline(game, seat=-1), "seat must"),
        (lambda game: charts.tree_points(game, seat=1), "seat must"),
        (lambda game: charts.compare([game], seat=1), "seat must"),
        (lambda game: charts.breakdown(game, language="fr"), "en, zh"),
        (lambda game: charts.compare([]), "at least one"),
        (lambda game: charts.win_rates(game.copy(3)), "no finished game"),
        (lambda game: charts.distribution(7), "Give a Game"),
        (lambda game: charts.distribution(game, by="name"), "player, seat"),
        (charts.losses, "needs a Review"),
    ],
)
def test_bad_input(solo, call, cause):
    with pytest.raises(ValueError, match=cause):
        call(solo)


def test_a_still_shows_names_as_typed(browser, four):
    with Camera(browser) as camera:
        svg = camera.svg(charts.breakdown(four))
    assert SHOWN in ElementTree.fromstring(svg).itertext()


# Each text that leaves the chart, covers another, or has little contrast with white or black.
FAULTY_TEXTS = """async ([{data, layout}, width]) => {
    const chart = document.body.appendChild(document.createElement("div"));
    await Plotly.newPlot(chart, data, {...layout, width}, {staticPlot: true});
    const frame = chart.querySelector("svg").getBoundingClientRect();
    const texts = [...chart.querySelectorAll("text")].filter(
        (text) => !text.closest(".trace") && text.textContent.trim() && text.getBBox().width);
    const boxes = texts.map((text) => text.getBoundingClientRect());
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
    const faulty = texts.filter((text, at) => {
        const box = boxes[at], [r, g, b] = getComputedStyle(text).fill.match(/\\d+/g);
        const light = [[r, 0.2126], [g, 0.7152], [b, 0.0722]].reduce(
            (sum, [value, weight]) => sum + weight * ((value / 255 + 0.055) / 1.055) ** 2.4, 0.05);
        return box.left < frame.left || box.right > frame.left + width || box.top < frame.top
            || box.bottom > frame.bottom
            || boxes.some((other) => other !== box && overlap(box, other))
            || Math.min(1.05 / light, light / 0.056) < 4;
    });
    const scrolls = [...chart.querySelectorAll(".scrollbar")].some((bar) => bar.getBBox().height);
    chart.remove();
    return [...faulty.map((text) => text.textContent), ...(scrolls ? ["the legend scrolls"] : [])];
}"""


@pytest.mark.parametrize("language", ["en", "zh"])
def test_text_is_whole_and_readable_on_a_phone_in_either_theme(
    browser, four, solo, results, language
):
    unfinished = bonsai.Game(["W" * 70], scenario="emperor", seed=10**30)
    figures = [
        *every_chart(four, results, language),
        charts.timeline(solo, language=language),
        charts.compare([solo, four, unfinished, "{"], language=language),
        *(
            charts.worth(recorded_rows(), by, language=language)
            for by in ("slot", "family", "card")
        ),
        charts.renouncing(recorded_rows("goal"), language=language),
    ]
    page = browser.new_page()
    page.add_script_tag(content=get_plotlyjs())
    for figure in figures:
        assert figure.layout.paper_bgcolor == figure.layout.plot_bgcolor == "rgba(0,0,0,0)"
        for width in (274, 900):
            assert page.evaluate(FAULTY_TEXTS, [json.loads(figure.to_json()), width]) == []
    page.close()


def test_the_tree_keeps_its_size_when_a_phone_is_turned_and_turned_back(browser, solo):
    page = browser.new_page()
    page.add_script_tag(content=get_plotlyjs())
    before, _, after = page.evaluate(
        """async ({data, layout}) => {
            const chart = await Plotly.newPlot(document.body, data, {...layout, width: 274});
            const sizes = [];
            for (const width of [274, 700, 274]) {
                await Plotly.relayout(chart, {width});
                sizes.push(chart.querySelector("image").getBBox().width);
            }
            return sizes;
        }""",
        json.loads(charts.tree_points(solo).to_json()),
    )
    page.close()
    assert after == pytest.approx(before, abs=1)
    assert before > 240

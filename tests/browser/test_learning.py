"""Lessons, the review and the charts, by clicks."""

from playwright.sync_api import expect

from bonsai_widget.lessons import LESSONS
from tests.positions import finished


def test_every_lesson_is_solved_by_clicks_and_leads_to_a_coached_game(lab):
    board = lab.show("bonsai.learn()")
    for number, lesson in enumerate(LESSONS, 1):
        for count, step in enumerate(lesson.steps, 1):
            expect(board.find(".bz-header")).to_contain_text(
                f"{number}. {lesson.say('en')}Step {count}"
            )
            expect(board.find(".bz-teaching > p")).to_have_text(step.say("en"))
            assert bool(board.find(".bz-market").count()) == ("market" in step.show)
            # Nothing is offered that the step lacks, or shown before it is taught.
            assert "meditate" not in board.prompt.inner_text() or "market" in step.show
            assert ("/" in "".join(board.find(".bz-hand").all_inner_texts())) == (number >= 6)
            if not step.point and board.find("[data-tile]").count() > 1:
                assert not board.find('[data-tile][aria-pressed="true"]').count()
            if step.question:
                board.find(f'[data-choice="{step.question.answer}"]').click()
            board.play(*step.solution)
            board.find('.bz-prompt:not([data-tone="bad"]) .bz-next').click()
    expect(board.find(".bz-advice")).to_be_visible()
    board.play("cultivate")
    board.action("menu").click()
    board.action("new-game").click()
    board.action("resume-game").click()
    expect(board.find(".bz-advice")).to_be_visible()  # the coach comes back with the game
    board.action("hint").click()
    expect(board.find(".bz-coach")).to_contain_text("The hint looks further ahead")
    board.action("menu").click()
    board.action("lessons").click()
    board.action("contents").click()
    expect(board.find(".bz-contents .bz-tick[data-met]")).to_have_count(len(LESSONS))

    board = lab.show("bonsai.learn()")
    board.action("contents").click()
    expect(board.action("first-game")).to_have_text("Resume your coached game")
    board.action("first-game").click()
    expect(board.find("h2.bz-heading")).to_have_text("A game with a coach")
    assert board.ply == 1


def test_a_teachers_lesson_says_why_a_try_fails_and_offers_retry_show_me_and_back(lab):
    lab.run(
        "from bonsai_widget.lessons import aims\n"
        "step = bonsai.Step('<b>Six</b> points.', tree='wood 0,1; leaf 0,2', hand={'flower': 1},"
        " test=aims.gain(5), solution=['place flower 0,3'], placing=True)"
    )
    board = lab.show("bonsai.learn(bonsai.Lesson('Mine', [step, step]))")
    expect(board.find(".bz-teaching > p")).to_have_text("<b>Six</b> points.")
    board.play("place flower 1,1")
    expect(board.prompt).to_have_attribute("data-tone", "bad")
    expect(board.prompt).to_contain_text("4 points")
    board.action("retry").click()
    board.wait_for_ply(0)
    board.action("show-me").click()
    board.action("next").click()
    expect(board.find(".bz-round")).to_have_text("Step 2 of 2")
    board = lab.show("bonsai.learn(bonsai.Lesson('Mine', [step, step]))")
    expect(board.find(".bz-round")).to_have_text("Step 2 of 2")
    board.action("back").click()
    expect(board.find(".bz-round")).to_have_text("Step 1 of 2")


def test_progress_carries_over_and_counts_only_what_the_learner_does(lab):
    first_release = '{"done":["aim"],"places":{"aim":["wood",2]}}'
    lab.page.evaluate(
        "(text) => localStorage.setItem('bonsai-widget:lessons', text)", first_release
    )
    other = lab.show("bonsai.learn('Fruit')", cell=1)
    other.play("place fruit -3,4")
    other.action("next").click()
    expect(other.find(".bz-round")).to_have_text("Step 2 of 4")
    expect(lab.show("bonsai.learn(4)", cell=1).find(".bz-round")).to_have_text("Step 2 of 4")

    board = lab.show("bonsai.learn()")
    expect(board.find(".bz-header")).to_contain_text("2. Wood and leavesStep 3")
    board.action("show-me").click()
    board.action("try-it").wait_for()
    expect(lab.show("bonsai.play()", cell=1).root).to_contain_text("1 of 13 lessons done")
    board.action("try-it").click()
    board.wait_for_ply(0)
    board.play(*LESSONS[1].steps[2].solution)
    expect(lab.show("bonsai.play()", cell=1).root).to_contain_text("2 of 13 lessons done")


def test_the_end_leads_to_charts_and_to_a_review(lab):
    board = lab.show_game(finished("gakusei"))
    charts = lab.page.locator(".js-plotly-plot")
    assert charts.count() == 0
    board.action("charts").click()
    expect(charts).to_have_count(4, timeout=90_000)
    expect(charts.first).to_be_in_viewport()
    # plotly does this on some resizes.
    charts.first.locator(".svg-container").evaluate("(box) => { box.style.height = '100%' }")
    assert charts.first.bounding_box()["height"] > 100
    board.root.evaluate("(root) => { root.dataset.theme = 'dark' }")
    expect(charts.first.locator(".gtitle")).to_have_css("fill", "rgb(181, 174, 159)")
    board.root.evaluate("(root) => { root.dataset.theme = 'light' }")

    with board.prompting("Looking at turn"):
        board.action("review").click()
    board.action("costliest").click(timeout=90_000)
    expect(board.action("reveal")).to_be_visible()
    expect(charts).to_have_count(0)
    expect(board.root).to_contain_text("are estimates")
    expect(board.root).not_to_contain_text("In your place")
    while offered := board.offered():
        board.play(offered[0])
    expect(board.action("retry")).to_be_visible()
    board.action("reveal").click()
    expect(board.find(".bz-comparison svg.bz-still")).to_have_count(2)
    board.action("watch-best").click()
    expect(board.prompt).to_contain_text("In your place, the computer")
    board.action("to-game").click()
    expect(board.root).to_have_attribute("data-over", "")

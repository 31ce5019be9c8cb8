"""The way to the site's notebooks, and into their kernel."""

from tests.hosts.visitor import PATIENCE, board_on

#: A kernel's start unpacks every package, and compiles IPython.
_KERNEL_PATIENCE = 3 * PATIENCE

RUN = """async (code) => {
    const {kernel} = jupyterapp.shell.currentWidget.sessionContext.session;
    const future = kernel.requestExecute({code});
    let said = "";
    future.onIOPub = ({content}) => (said += content.text ?? content.traceback ?? "");
    await future.done;
    return said;
}"""


def live_board(page):
    page.locator(".bz-board:visible").first.wait_for(timeout=_KERNEL_PATIENCE)
    return board_on(page)


def follow_the_link(visitor):
    game = visitor.open()
    with game.page.expect_popup() as opened:
        game.find(".bz-notebooks-way").click()
    return live_board(opened.value)

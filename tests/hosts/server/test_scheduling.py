"""Where a server does its long work."""

import os
import time

import pytest

from bonsai_widget.engine.errors import Refused
from bonsai_widget.hosts.server.scheduling import LoopScheduler
from bonsai_widget.session.thinking import do_chore, think
from tests.hosts.server.remote import run_loop

pytestmark = pytest.mark.thorough


def with_scheduler(use):
    async def run():
        scheduler = LoopScheduler()
        try:
            return await use(scheduler)
        finally:
            await scheduler.close()

    return run_loop(run())


def test_a_hint_does_not_wait_for_a_chore():
    async def use(scheduler):
        chore = scheduler.start_visit(lambda: do_chore(time.sleep, 3600))
        pid = await scheduler.start_visit(lambda: think(os.getpid))
        assert (pid != os.getpid(), chore.done()) == (True, False)
        chore.cancel()

    with_scheduler(use)


def test_work_that_kills_its_process_is_refused_in_plain_words_and_the_next_goes_on():
    async def use(scheduler):
        with pytest.raises(Refused, match="had to stop"):
            await scheduler.start_visit(lambda: think(os._exit, 1))
        return await scheduler.start_visit(lambda: think(abs, -1))

    assert with_scheduler(use) == 1

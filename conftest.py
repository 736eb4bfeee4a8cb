"""How nbval starts a lesson, and checks the claims of its prose, which are in no notebook."""

import os
import sys
from functools import cache
from pathlib import Path

import pytest
from jupyter_client.provisioning import local_provisioner
from nbval.plugin import IPyNbCell

from lessons_lib.course import load_course
from tests import forked_kernels
from workbook.location import NOTEBOOKS
from workbook.render.notebook import built, claims

os.environ.setdefault("OMP_NUM_THREADS", "1")  # two kernels run at once, so each gets one core


def pytest_configure():
    """Each lesson's English notebook starts as a learner's does. Its other three are forked."""
    usual = local_provisioner.launch_kernel

    def launch(command, cwd=None, **options):
        if sys.platform == "linux" and cwd and NOTEBOOKS in Path(cwd).parents:
            return forked_kernels.launch(command, str(cwd))
        return usual(command, cwd=cwd, **options)

    local_provisioner.launch_kernel = launch


@cache
def claims_by_notebook():
    lessons = load_course().lessons
    worked = {built(x, solved=True): claims(x.solved) for x in lessons if x.is_project}
    return {built(lesson): claims(lesson) for lesson in lessons} | worked


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    yield
    checks = (
        claims_by_notebook().get(item.path.resolve(), {}) if isinstance(item, IPyNbCell) else {}
    )
    if checks and item.cell.id in checks:
        run = item.parent.kernel.kc.execute_interactive
        reply = run(checks[item.cell.id], store_history=False, output_hook=lambda _: None)[
            "content"
        ]
        assert reply["status"] == "ok", "\n".join(reply["traceback"])

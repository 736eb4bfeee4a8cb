"""`page` is a tab in Chromium. `lab` is that tab on a real JupyterLab: see `Lab` in driver.py."""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from driver import Lab, NoBrowser, chromium, jupyterlab, watch


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="module")  # Playwright holds the event loop, which other tests need back
def browser(request):
    with ExitStack() as stack:
        try:
            found = stack.enter_context(chromium(whole=getattr(request, "param", "") == "whole"))
        except NoBrowser as reason:
            (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(str(reason))
        yield found


@pytest.fixture
def page(browser):
    """Fails the test on a console error, or on a request that leaves the machine."""
    with browser.new_context(viewport={"width": 1280, "height": 900}, has_touch=True) as context:
        page = context.new_page()
        faults = watch(page)
        yield page
        assert not faults


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("jupyter")) as server:
        yield server


@pytest.fixture
def lab(page, request):
    lab = Lab(page, request.getfixturevalue("server"))  # asked for late: no browser, no server
    yield lab
    lab.close()

"""Chromium and JupyterLab under remote control, for the browser tests and the benchmarks."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

import nbformat
import psutil
from playwright.sync_api import Browser, Locator, Page, sync_playwright

NO_BROWSER = (
    "No Chromium found. Run `uv run playwright install chromium`, put chromium or google-chrome "
    "on PATH, or set CHROMIUM to a browser's path."
)
PATIENCE = 60  # seconds: a first start on a busy machine is slow
NOTEBOOK = "jupyterapp.shell.currentWidget"


class NoBrowser(OSError):
    pass


@contextmanager
def chromium(*, whole: bool = False) -> Iterator[Browser]:
    """The browser that CHROMIUM names, or else one on PATH, or else Playwright's own.

    The headless shell has the same engine, and opens a page in a third of the time. It lacks what
    only the `whole` browser does, such as installing a site.
    """
    with sync_playwright() as playwright:
        usual = [] if whole else ["chromium-headless-shell"]
        usual += ["chromium", "chromium-browser", "google-chrome"]
        usual += [playwright.chromium.executable_path]
        names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else usual
        path = next(filter(None, map(shutil.which, names)), None)
        if path is None:
            raise NoBrowser(NO_BROWSER)
        with playwright.chromium.launch(executable_path=path) as browser:
            yield browser


def watch(page: Page) -> list[str]:
    """A list that fills with the page's errors, and with its attempts to leave the machine."""
    faults: list[str] = []

    def leaves(url: str) -> bool:
        parts = urlsplit(url)
        local = parts.hostname in ("127.0.0.1", "localhost", "::1")
        return parts.scheme in ("http", "https", "ws", "wss") and not local

    def on_console(message: Any) -> None:
        if message.type == "error":
            faults.append(f"console error: {message.text} ({message.location['url']})")

    def on_request(request: Any) -> None:
        if leaves(request.url):
            faults.append(f"outside request: {request.url}")

    page.on("console", on_console)
    page.on("pageerror", lambda error: faults.append(f"uncaught: {error}"))
    page.on("request", on_request)
    page.on("websocket", on_request)
    return faults


@dataclass
class Server:
    url: str
    token: str
    folder: Path


@contextmanager
def jupyterlab(scratch: Path) -> Iterator[Server]:
    """Run `workbook`, with the learner's folder and all of Jupyter's settings in `scratch`."""
    folder, config, runtime = scratch / "lessons", scratch / "config", scratch / "runtime"
    settings = {
        "jupyter_server_config.json": {
            "ServerApp": {"allow_root": True, "port": 0},
            "LabApp": {"open_browser": False, "expose_app_in_browser": True},
        },
        # Draw every cell, in view or not, and don't offer news.
        "lab/user-settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings": {
            "windowingMode": "none"
        },
        "lab/user-settings/@jupyterlab/apputils-extension/notification.jupyterlab-settings": {
            "fetchNews": "false"
        },
    }
    for name, values in settings.items():
        (config / name).parent.mkdir(parents=True, exist_ok=True)
        (config / name).write_text(json.dumps(values), encoding="utf-8")
    token = secrets.token_hex()
    environment = os.environ | {
        "JUPYTER_CONFIG_DIR": str(config),
        "JUPYTER_DATA_DIR": str(scratch / "data"),
        "JUPYTER_RUNTIME_DIR": str(runtime),
        "JUPYTER_TOKEN": token,
        "IPYTHONDIR": str(scratch / "ipython"),
    }
    log = scratch / "server.log"
    with log.open("wb") as output:
        command = [sys.executable, "-m", "workbook", str(folder)]
        process = psutil.Popen(command, env=environment, stdout=output, stderr=subprocess.STDOUT)
    try:
        deadline = time.monotonic() + PATIENCE
        while not (ready := [f for f in runtime.glob("jpserver-*.json") if f.stat().st_size]):
            if process.poll() is not None or time.monotonic() > deadline:
                raise OSError(f"JupyterLab did not start:\n{log.read_text(encoding='utf-8')}")
            time.sleep(0.1)
        yield Server(json.loads(ready[0].read_bytes())["url"], token, folder)
    finally:
        if process.poll() is None:
            family = [process, *process.children(recursive=True)]
            process.terminate()
            for survivor in psutil.wait_procs(family, timeout=5)[1]:
                survivor.kill()


@dataclass
class Lab:
    """One browser tab on JupyterLab, with one notebook open in it at a time."""

    page: Page
    server: Server
    name: str = ""

    @property
    def folder(self) -> Path:
        """The learner's folder, which holds the lessons."""
        return self.server.folder

    def write(self, cells: Sequence[str]) -> str:
        """Make a notebook of these code cells, and return its name."""
        name = f"{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / name)
        return name

    def open(self, name: str) -> None:
        """Load JupyterLab afresh on a notebook in `folder`, and wait for its kernel."""
        self.name = name
        place = f"lab/workspaces/{secrets.token_hex(4)}/tree/{quote(name)}"
        self.page.goto(f"{self.server.url}{place}?token={self.server.token}")
        self.page.wait_for_function(
            f"window.jupyterapp && {NOTEBOOK}?.sessionContext?.session?.kernel?.status === 'idle'",
            timeout=1000 * PATIENCE,
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def run(self, *cells: str) -> None:
        """Make a notebook of these code cells, open it and run them all."""
        self.open(self.write(cells))
        self.run_all()

    def run_all(self) -> None:
        self.command("notebook:run-all-cells")
        errors = self.page.evaluate(
            f"""{NOTEBOOK}.model.toJSON().cells.flatMap((cell) => cell.outputs ?? [])
                .filter((output) => output.ename).map((e) => `${{e.ename}}: ${{e.evalue}}`)"""
        )
        assert not errors, errors

    def command(self, name: str, **arguments: Any) -> None:
        """Carry out a JupyterLab command, such as "docmanager:save", and wait for it."""
        script = "async (call) => { await jupyterapp.commands.execute(...call); }"
        self.page.evaluate(script, [name, arguments])

    def python(self, code: str) -> str:
        """Run code in the notebook's kernel, and return what it printed."""
        script = f"""async (code) => {{
            let printed = "";
            const run = {NOTEBOOK}.sessionContext.session.kernel.requestExecute({{ code }});
            run.onIOPub = ({{ content }}) => {{ printed += content.text ?? ""; }};
            const {{ content }} = await run.done;
            if (content.status !== "ok") throw new Error(`${{content.ename}}: ${{content.evalue}}`);
            return printed.trim();
        }}"""
        return self.page.evaluate(script, code)

    def output(self, cell: int) -> Locator:
        """The output area of a cell, counting from 0."""
        return self.page.locator(".jp-Notebook .jp-Cell").nth(cell).locator(".jp-Cell-outputArea")

    def close(self) -> None:
        """Leave the page and shut down the kernels."""
        self.page.goto("about:blank")
        sessions = f"{self.server.url}api/sessions"
        headers = {"Authorization": f"token {self.server.token}"}
        for session in self.page.request.get(sessions, headers=headers).json():
            self.page.request.delete(f"{sessions}/{session['id']}", headers=headers)

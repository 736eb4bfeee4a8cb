"""`make lab` installs through a configured mirror. A server on this machine plays the mirror."""

import hashlib
import io
import os
import shutil
import subprocess
import sys
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
UV = os.environ.get("UV") or shutil.which("uv")
WHEEL = "toy-1-py3-none-any.whl"
PROJECT = """
[project]
name = "course"
version = "1"
requires-python = ">=3.11"
dependencies = ["toy"]
optional-dependencies = {teach = []}
"""
LOCK = """
version = 1
requires-python = ">=3.11"

[[package]]
name = "course"
version = "1"
source = {{ virtual = "." }}
dependencies = [{{ name = "toy" }}]

[[package]]
name = "toy"
version = "1"
source = {{ registry = "{host}/blocked" }}
wheels = [{{ url = "{host}/blocked/{wheel}", hash = "sha256:{digest}" }}]
"""

pytestmark = pytest.mark.skipif(not (UV and shutil.which("make")), reason="Needs uv and make.")


def wheel(says):
    """A package whose `workbook` command prints something."""
    files = {
        "toy.py": f"def main(): print({says!r})",
        "toy-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: toy\nVersion: 1\n",
        "toy-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "toy-1.dist-info/entry_points.txt": "[console_scripts]\nworkbook = toy:main\n",
        "toy-1.dist-info/RECORD": "",
    }
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


@pytest.fixture
def mirror(tmp_path):
    """Its address, and the requests that it gets. The clone's lock names another address."""
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            requests.append(self.path)

    (tmp_path / "simple" / "toy").mkdir(parents=True)
    (tmp_path / "simple" / "toy" / WHEEL).write_bytes(content := wheel("JupyterLab opens"))
    shutil.copytree(ROOT / ".ci", tmp_path / ".ci")
    shutil.copy(ROOT / "Makefile", tmp_path)
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path)) as server:
        host, digest = f"http://127.0.0.1:{server.server_port}", hashlib.sha256(content).hexdigest()
        (tmp_path / "uv.lock").write_text(LOCK.format(host=host, wheel=WHEEL, digest=digest))
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield host, requests
        server.shutdown()


def make_lab(folder, host, **settings):
    """With the server as the proxy too, so that no request can leave this machine."""
    environment = {
        "PATH": f"{Path(sys._base_executable).parent}{os.pathsep}{os.defpath}",
        "HOME": str(folder),
        "HTTPS_PROXY": host,
    }
    command = ["make", "lab", f"UV={UV}", f"PYTHON={sys._base_executable}"]
    return subprocess.run(
        command, cwd=folder, env=environment | settings, capture_output=True, text=True
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("UV_DEFAULT_INDEX", "{index}"),
        ("PIP_INDEX_URL", "{index}"),
        (".config/uv/uv.toml", '[[index]]\nurl = "{index}"\ndefault = true'),
        (".config/pip/pip.conf", "[global]\nindex-url = {index}"),
    ],
)
def test_make_lab_asks_only_the_mirror_and_only_the_first_time(tmp_path, mirror, name, text):
    host, requests = mirror
    if name.endswith("pip.conf") and subprocess.call([sys._base_executable, "-c", "import pip"]):
        pytest.skip("This Python has no pip.")
    setting, lock = text.format(index=f"{host}/simple"), (tmp_path / "uv.lock").read_bytes()
    variables = {name: setting} if name.isupper() else {}
    if not variables:
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(setting)

    first = make_lab(tmp_path, host, **variables)
    assert "JupyterLab opens" in first.stdout, first.stderr
    assert set(requests) == {"/simple/toy/", f"/simple/toy/{WHEEL}"}
    requests.clear()
    assert "JupyterLab opens" in make_lab(tmp_path, host, **variables).stdout
    assert not requests and (tmp_path / "uv.lock").read_bytes() == lock


def test_a_mirror_s_file_must_be_the_locked_one(tmp_path, mirror):
    host, _ = mirror
    (tmp_path / "simple" / "toy" / WHEEL).write_bytes(wheel("something else"))
    made = make_lab(tmp_path, host, UV_DEFAULT_INDEX=f"{host}/simple")
    assert made.returncode and "Hash mismatch" in made.stderr

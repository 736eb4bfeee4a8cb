"""Try jupyterhub_config.py on loopback with five learners, and measure their memory. Linux only.

Run it with the Python that has JupyterHub and the workbook: `python deploy/try_hub.py`. So as to
need no accounts, the trial replaces sign-in with one random password and runs every server as
you, in a temporary home. The rest of the configuration is used as it stands.

Each learner signs in, runs every cell of a lesson in a kernel, and saves a change that no other
learner may see. Memory is the proportional set size (PSS) of their server and its kernels, which
divides shared pages among the processes that share them.
"""

import json
import secrets
import socket
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import requests
import websocket
from jupyter_client.session import Session

from workbook import location

NAMES = [f"learner{number}" for number in range(1, 6)]
LESSONS = ["04_precision_and_recall.ipynb", "07_roc_and_auc.ipynb", "09_how_sure_are_we.ipynb"]
CONFIG = Path(__file__).resolve().with_name("jupyterhub_config.py")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(is_ready: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 180
    while time.monotonic() < deadline:
        with suppress(requests.ConnectionError):
            if is_ready():
                return
        time.sleep(0.5)
    raise TimeoutError("A server did not start. JupyterHub's messages above say why.")


@contextmanager
def hub(folder: str, config: Path) -> Iterator[tuple[psutil.Process, str]]:
    url = f"http://127.0.0.1:{free_port()}"
    process = psutil.Popen(
        [
            *(sys.executable, "-m", "jupyterhub", f"--config={config}", "--log-level=WARN"),
            f"--JupyterHub.bind_url={url}",
            f"--JupyterHub.hub_port={free_port()}",
            f"--ConfigurableHTTPProxy.api_url=http://127.0.0.1:{free_port()}",
        ],
        cwd=folder,
    )
    try:
        wait_for(lambda: requests.get(f"{url}/hub/health").ok)
        yield process, url
    finally:
        family = [process, *process.children(recursive=True)]
        process.terminate()
        for survivor in psutil.wait_procs(family, timeout=30)[1]:
            survivor.kill()


class Learner:
    def __init__(self, url: str, name: str, password: str) -> None:
        self.name, self.home, self.web = name, f"{url}/user/{name}", requests.Session()
        self.web.get(f"{url}/hub/login")
        form = {"username": name, "password": password, "_xsrf": self.web.cookies["_xsrf"]}
        self.web.post(f"{url}/hub/login", data=form).raise_for_status()
        wait_for(lambda: self.web.get(f"{self.home}/lab").url.startswith(f"{self.home}/lab"))
        self.web.headers["X-XSRFToken"] = self.web.cookies.get("_xsrf", path=f"/user/{name}/") or ""

    def ask(self, method: str, path: str, body: dict | None = None) -> dict:
        reply = self.web.request(method, f"{self.home}/api/{path}", json=body)
        reply.raise_for_status()
        return reply.json()

    def run(self, lesson: str) -> None:
        """Run a lesson in a new kernel, which is left running, and save it with our name."""
        notebook = self.ask("GET", f"contents/{lesson}")["content"]
        kernel = self.ask("POST", "kernels", {})["id"]
        address = f"{self.home}/api/kernels/{kernel}/channels"
        headers = self.web.prepare_request(requests.Request("GET", address)).headers
        options = {"cookie": headers["Cookie"], "header": {"X-XSRFToken": headers["X-XSRFToken"]}}
        with closing(websocket.create_connection(f"ws{address[4:]}", 300, **options)) as channel:
            for cell in notebook["cells"]:
                if cell["cell_type"] == "code":
                    execute(channel, cell["source"])
        notebook["metadata"]["saved_by"] = self.name
        self.ask("PUT", f"contents/{lesson}", {"type": "notebook", "content": notebook})

    def has_own_copy(self) -> bool:
        saved = self.ask("GET", f"contents/{LESSONS[0]}")["content"]["metadata"]["saved_by"]
        names = {entry["name"] for entry in self.ask("GET", "contents")["content"]}
        return saved == self.name and names >= {lesson.name for lesson in location.lessons()}


def execute(channel: websocket.WebSocket, code: str) -> None:
    request = Session().msg("execute_request", {"code": code, "silent": False})
    channel.send(json.dumps(request | {"channel": "shell"}, default=str))
    while (reply := json.loads(channel.recv()))["msg_type"] != "execute_reply":
        pass
    if reply["content"]["status"] != "ok":
        raise RuntimeError(f"{code}\nfailed: {reply['content']}")


def megabytes(*processes: psutil.Process) -> float:
    return sum(process.memory_full_info().pss for process in processes) / 1e6


def trial(process: psutil.Process, url: str, password: str) -> None:
    with ThreadPoolExecutor(len(NAMES)) as pool:
        learners = list(pool.map(lambda name: Learner(url, name, password), NAMES))
        servers = [c for c in process.children() if "singleuser" in " ".join(c.cmdline())]
        print("| Kernels for each learner | Mean MB | Largest MB |\n|--:|--:|--:|")
        for kernels in range(len(LESSONS) + 1):
            if kernels:
                list(pool.map(Learner.run, learners, [LESSONS[kernels - 1]] * len(learners)))
            used = [megabytes(server, *server.children(recursive=True)) for server in servers]
            print(f"| {kernels} | {statistics.mean(used):.0f} | {max(used):.0f} |", flush=True)
    proxy = [child for child in process.children() if child not in servers]
    proxy += [inner for child in proxy for inner in child.children(recursive=True)]
    print(f"\nThe hub and its proxy: {megabytes(process, *proxy):.0f} MB")
    if len(servers) != len(NAMES) or not all(learner.has_own_copy() for learner in learners):
        raise RuntimeError("The learners do not each have a server and a copy of the lessons.")


def main() -> None:
    password = secrets.token_hex()
    with TemporaryDirectory() as folder:
        overrides = Path(folder, "trial_config.py")  # private, unlike a command line
        overrides.write_text(
            f"""load_subconfig({str(CONFIG)!r})
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = {password!r}
c.DummyAuthenticator.allow_all = False
c.Authenticator.allowed_users = {set(NAMES)!r}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {folder + "/{username}"!r}
c.Spawner.args += ["--allow-root"]
""",
            encoding="utf-8",
        )
        with hub(folder, overrides) as (process, url):
            trial(process, url, password)


if __name__ == "__main__":
    main()

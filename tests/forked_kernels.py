"""Kernels that are forked from a process which has already imported the large libraries.

Those imports take half of a lesson's time, and nbval runs four notebooks of each lesson. A forked
kernel has imported nothing of this project, and shares nothing with the kernel before it.
"""

import gc
import json
import os
import signal
import subprocess
import sys
from functools import cache
from importlib import import_module

import psutil

LIBRARIES = (
    *("ipykernel.kernelapp", "ipykernel.debugger", "matplotlib.pyplot", "pandas"),
    *("sklearn.datasets", "sklearn.linear_model", "sklearn.pipeline"),
)


class Kernel(psutil.Process):
    """As much of `subprocess.Popen` as jupyter_client uses."""

    stdin = stdout = stderr = None

    def poll(self):
        return None if self.is_running() else 0


def launch(command, cwd):
    """Take the place of running `command`, which starts ipykernel, in that folder."""
    print(json.dumps([cwd, command[command.index("-f") :]]), file=_server().stdin, flush=True)
    return Kernel(int(_server().stdout.readline()))


@cache
def _server():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    return subprocess.Popen([sys.executable, "-P", __file__], text=True, **pipes)


def _serve():
    """For each line of input, fork a kernel, which prints its process id."""
    os.environ["JPY_PARENT_PID"] = str(os.getpid())  # A kernel stops when this process does.
    os.environ.setdefault("MPLBACKEND", "module://matplotlib_inline.backend_inline")
    for name in LIBRARIES:
        import_module(name)
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that a stopped kernel leaves no zombie
    for request in sys.stdin:
        if os.fork() == 0:
            _become_kernel(*json.loads(request))


def _become_kernel(folder, arguments):
    os.setsid()  # jupyter_client stops a kernel by its process group.
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.chdir(folder)
    print(os.getpid(), flush=True)
    for stream in (sys.stdin, sys.stdout):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream.fileno())
    import_module("ipykernel.kernelapp").launch_new_instance(arguments)
    sys.exit()


if __name__ == "__main__":
    _serve()

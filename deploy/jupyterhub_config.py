"""Beyond Accuracy for a class on one Linux server. docs/jupyterhub.md gives the steps."""

import sys
from pathlib import Path

from workbook.start import DEFAULT_FOLDER, LAB_SETTINGS, lab_arguments

c = get_config()  # type: ignore[name-defined]  # noqa: F821

# Only this machine can connect. Put an HTTPS proxy in front, since learners send passwords.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# Learners sign in to their own accounts on the server, if they are in this group.
c.JupyterHub.authenticator_class = "pam"
c.PAMAuthenticator.allowed_groups = {"learners"}

# Each server runs as its learner. It first copies in any lessons that they lack, kept private.
script = f"""
umask 077
"$0/workbook" start {DEFAULT_FOLDER} --no-launch && exec "$0/jupyterhub-singleuser" "$@"
"""
c.Spawner.cmd = ["sh", "-c", script, str(Path(sys.executable).parent)]
c.Spawner.args = [flag for flag in lab_arguments(Path()) if not flag.startswith("--ServerApp")]
c.Spawner.notebook_dir = f"~/{DEFAULT_FOLDER}"
c.Spawner.default_url = "/lab/tree/00_start_here.ipynb"
c.Spawner.http_timeout = 120  # seconds; a whole class signs in at once
c.Spawner.environment = {
    "JUPYTER_CONFIG_PATH": str(LAB_SETTINGS),
    "OMP_NUM_THREADS": "1",  # or each learner's numpy takes every core
}

# Each open lesson has a kernel. Stop those idle for an hour; saved work is not touched.
c.Spawner.args += [
    "--MappingKernelManager.cull_idle_timeout=3600",
    "--MappingKernelManager.cull_connected=True",
]

"""environment.yml asks for what pyproject.toml does."""

import tomllib
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
ENVIRONMENT = yaml.safe_load((ROOT / "environment.yml").read_text("utf-8"))

LINTERS = ("import-linter", "mypy", "ruff")  # `make lint` takes these from the lock file


def test_the_same_packages_at_the_same_versions():
    project = PROJECT["project"]
    wanted = {
        "python" + project["requires-python"],
        *project["dependencies"],
        *(name for extra in project["optional-dependencies"].values() for name in extra),
        *PROJECT["dependency-groups"]["dev"],
    }
    wanted = {name for name in wanted if not name.startswith((project["name"], *LINTERS))}
    *from_conda, from_pip = ENVIRONMENT["dependencies"]
    listed = {
        name.replace("matplotlib-base", "matplotlib") for name in from_conda + from_pip["pip"]
    }
    assert listed == wanted | {"pip", "-e ."}


def test_only_conda_forge_is_used():
    assert ENVIRONMENT["channels"] == ["conda-forge", "nodefaults"]

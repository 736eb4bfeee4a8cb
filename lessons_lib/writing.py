"""Writing one file so that a failure loses nothing, and names the file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """Write a file in one step, so that a full disk leaves the old one and not half a new one."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with errors_naming(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(content)
            draft.replace(path)
    finally:
        with suppress(OSError):  # It has been moved, or could not be made.
            draft.unlink()


@contextmanager
def errors_naming(path: Path) -> Iterator[None]:
    """Have an error name this path, and not a draft that the user has never heard of."""
    try:
        yield
    except OSError as error:
        reason = error.strerror or str(error)
        if isinstance(error, PermissionError) and path.is_file():
            reason += ". If it is open in another program, close it"
        raise OSError(error.errno, reason, str(path)) from None

"""Writing a command's files, all or none, without ever replacing someone's work.

Each folder that we write in holds a record of the SHA-256 of each file that we wrote there. A file
is replaced only while it is exactly as we left it. docs/stored-formats.md gives the format.
"""

import hashlib
import json
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from lessons_lib.writing import errors_naming, write_whole

RECORD, RECORD_VERSION = ".beyond-accuracy.json", 1

Files = dict[str, str | bytes]  # by path, within some folder


def write(
    folder: Path,
    files: Mapping[str, str | bytes],
    *,
    remove_rest: bool = False,
    matching: str = ".*",
) -> None:
    """Write every file or, if one is not ours to replace or anything goes wrong, none.

    With `remove_rest`, any other file that we wrote in the folder is deleted, if its name is
    `matching`.
    """
    contents = {name: _as_bytes(content) for name, content in files.items()}
    made, pending = _read_record(folder)
    new = {name: digest(content) for name, content in contents.items()}
    rest = [name for name in made | pending if name not in new] if remove_rest else []
    rest = [name for name in rest if re.fullmatch(matching, name)]
    earlier = {RECORD: (folder / RECORD).read_bytes()} if (folder / RECORD).exists() else {}
    for name in (*contents, *rest):
        if _exists(folder / name):
            digests = made.get(name), pending.get(name), new.get(name)
            earlier[name] = _read_ours(folder / name, *digests)
            made[name] = digest(earlier[name])
    changed = {name: content for name, content in contents.items() if content != earlier.get(name)}

    try:
        with _drafts(folder) as drafts:
            _write_drafts(changed, drafts, folder)
            # The record names both versions, so that a run that is killed does not block the next.
            write_whole(folder / RECORD, _record(made, pending | new))
            for name in changed:
                _move(drafts / name, folder / name)
        for name in rest:
            (folder / name).unlink(missing_ok=True)
        settled = {*new, *rest}
        made, pending = _without(made, settled) | new, _without(pending, settled)
        write_whole(folder / RECORD, _record(made, pending))
    except BaseException:
        for name in (*changed, *rest, RECORD):
            _restore(folder / name, earlier.get(name))
        raise


def create(folder: Path, files: Mapping[str, str | bytes]) -> None:
    """Write every file or none. They stay out of the record, so no command ever replaces them."""
    for name in files:
        if _exists(folder / name):
            raise _refusal(folder / name, "was not made by this command")
    with _drafts(folder) as drafts:
        _write_drafts(files, drafts, folder)
        if not folder.exists():
            _move(drafts, folder)
            return
        try:
            for name in files:
                _move(drafts / name, folder / name)
        except BaseException:
            for name in files:
                _restore(folder / name, None)
            raise


@contextmanager
def _drafts(folder: Path) -> Iterator[Path]:
    """A hidden folder on the same disk, from which a finished file can be moved in one step."""
    drafts = (folder if folder.exists() else folder.parent) / f".beyond-accuracy-{os.getpid()}.part"
    try:
        with errors_naming(folder):
            drafts.mkdir(parents=True, exist_ok=True)
        yield drafts
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


def _write_drafts(files: Mapping[str, str | bytes], drafts: Path, folder: Path) -> None:
    for name, content in files.items():
        with errors_naming(folder / name):
            (drafts / name).parent.mkdir(parents=True, exist_ok=True)
            (drafts / name).write_bytes(_as_bytes(content))


def _move(draft: Path, path: Path) -> None:
    with errors_naming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.replace(path)


def _restore(path: Path, content: bytes | None) -> None:
    """Put a file back as it was. The error to report is the one that made this necessary."""
    with suppress(OSError):
        if content is None:
            path.unlink()
        elif not path.exists() or path.read_bytes() != content:
            write_whole(path, content)


def _exists(path: Path) -> bool:
    if in_the_way := [parent for parent in path.parents if parent.is_file()]:
        raise ValueError(f"{in_the_way[0]} is a file, not a folder. Write somewhere else.")
    return os.path.lexists(path)


def _read_ours(path: Path, recorded: str | None, *other_digests: str | None) -> bytes:
    if path.is_file() and not path.is_symlink():
        content = path.read_bytes()
        if digest(content) in (recorded, *other_digests):
            return content
    why = "has been changed since it was made" if recorded else "was not made by this command"
    raise _refusal(path, why)


def _refusal(path: Path, why: str) -> ValueError:
    return ValueError(f"{path} {why}, so nothing was written. Move it, or write somewhere else.")


def _read_record(folder: Path) -> tuple[dict[str, str], dict[str, str]]:
    """The digests of the files that we wrote, and of those that a run was about to write."""
    path = folder / RECORD
    if not path.exists():
        return {}, {}
    with suppress(ValueError, LookupError, TypeError):
        record = json.loads(path.read_bytes())
        if record["version"] == RECORD_VERSION:
            return dict(record["files"]), dict(record.get("pending", {}))
    raise ValueError(f"{path} is damaged or from a later workbook. Write to another folder.")


def _record(made: dict[str, str], pending: dict[str, str]) -> bytes:
    record = {"version": RECORD_VERSION, "files": made} | ({"pending": pending} if pending else {})
    return json.dumps(record, indent=1).encode()


def _without(digests: dict[str, str], names: set[str]) -> dict[str, str]:
    return {name: each for name, each in digests.items() if name not in names}


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def digest(content: str | bytes) -> str:
    return hashlib.sha256(_as_bytes(content)).hexdigest()

"""The files that a class hands in, in folders or zips. They are only ever read, never run."""

import io
import json
import lzma
import os
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple
from zipfile import BadZipFile, ZipFile

from lessons_lib.reporting.reader import detect_encoding
from workbook.commanding import with_bar

LARGEST = 50_000_000  # bytes; a lesson with all its outputs is a small fraction of this
DEEPEST = 3  # zips within zips: a term's downloads, one download, one learner's folder
# Left by an operating system, by Brightspace (its index) or by the workbook itself.
NOT_WORK = (
    *("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini", "index.html"),
    *("glossary.md", "projects.json"),
)
# What is handed in for a notebook by mistake. Other files may be data, or the teacher's own.
STAND_INS = (".pdf", ".html", ".py", ".json", ".docx", ".zip", ".rar", ".7z", ".gz")
UTF8_FLAG = 0x800  # of a name in a zip
BAD_ZIP = (BadZipFile, RuntimeError, EOFError, ValueError, zlib.error, lzma.LZMAError)


class Unread(Exception):
    """Why a file gave no results."""


class File(NamedTuple):
    path: PurePosixPath  # a zip counts as a folder
    open: Callable[[], IO[bytes]]  # inside a zip, only until the next file is taken

    def is_a(self, suffix: str) -> bool:
        return suffix in self.path.name.lower()  # email makes .ipynb.txt of .ipynb

    @property
    def is_meant_as_work(self) -> bool:
        return self.is_a(".ipynb") or self.is_a(".jsonl") or self.path.suffix.lower() in STAND_INS

    def read(self) -> bytes:
        try:
            with self.open() as file:
                content = file.read(LARGEST + 1)
        except OSError as error:
            raise Unread(error.strerror or "damaged") from None
        except BAD_ZIP:
            raise Unread("in a zip that is damaged or has a password") from None
        if len(content) > LARGEST:
            raise Unread(f"larger than {LARGEST // 10**6} MB")
        return content

    @contextmanager
    def notebook(self) -> Iterator[dict[str, Any]]:
        """Its JSON. Whatever is amiss with that inside the `with` block is `Unread`."""
        if not self.is_a(".ipynb"):
            is_zip = self.path.suffix.lower() == ".zip"
            raise Unread("a zip that cannot be opened" if is_zip else "not a notebook (.ipynb)")
        try:
            yield json.loads(self.read())
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise Unread("damaged, or not a notebook") from None


def files_in(place: Path) -> Iterator[File]:
    """Every file in a folder or a zip, and in the zips inside it."""
    if place.is_dir():
        found = _in_folder(place)
    elif place.is_file():
        name = PurePosixPath(place.name)
        found = _unzipped(File(name, partial(_open, place)), within=PurePosixPath())
    else:
        raise ValueError(f"There is no {place}. Name the folder or the zip that holds the work.")
    yield from with_bar(found, "Reading")


def _is_work(path: PurePosixPath) -> bool:
    return not any(part.startswith(".") or part in NOT_WORK for part in path.parts)


def _open(path: Path) -> IO[bytes]:
    if not path.is_file():
        raise Unread("not an ordinary file")
    return path.open("rb")


def _in_folder(folder: Path) -> Iterator[File]:
    def refuse(error: OSError) -> None:
        raise error  # or a learner would be left out in silence

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if _is_work(PurePosixPath(name)))
        links = [name for name in folders if Path(parent, name).is_symlink()]  # never followed
        for name in sorted(names + links):
            path = PurePosixPath(Path(parent, name).relative_to(folder))
            if _is_work(path):
                yield from _unzipped(File(path, partial(_open, folder / path)), within=path)


def _unzipped(file: File, within: PurePosixPath, depth: int = 0) -> Iterator[File]:
    """What a zip holds. Any other file, and a zip that is empty or will not open, is itself."""
    is_empty = True
    if file.path.suffix.lower() == ".zip" and depth < DEEPEST:
        with (
            suppress(Unread, OSError, *BAD_ZIP),
            io.BytesIO(file.read()) if depth else file.open() as content,
            ZipFile(content, metadata_encoding=_encoding_of_names(content)) as archive,
        ):
            for entry in archive.infolist():
                path = within / entry.filename.replace("\\", "/").lstrip("/")
                if _is_work(path) and not entry.filename.endswith(("/", "\\")):
                    is_empty = False
                    yield from _unzipped(File(path, partial(archive.open, entry)), path, depth + 1)
    if is_empty:
        yield file


def _encoding_of_names(content: IO[bytes]) -> str:
    """Of the names that a zip does not flag as UTF-8, as macOS and Windows often do not."""
    with ZipFile(content) as archive:
        names = [e.orig_filename for e in archive.infolist() if not e.flag_bits & UTF8_FLAG]
    # Only the words that are not ASCII say anything about it.
    telling = {word for name in names for word in re.split(r"[/.\d]", name) if not word.isascii()}
    return detect_encoding("\n".join(sorted(telling)).encode("cp437"))

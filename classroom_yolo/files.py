"""Writing files so that a crash never leaves half of one."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from filelock import FileLock, Timeout

from classroom_yolo.errors import InputError

MAX_TEXT_BYTES = 2**30


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path to write to. It takes `path`'s place, whole, if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".unfinished-{path.name}")
    try:
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def check_is_new(folder: Path) -> None:
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(f"{folder}: is not empty; choose a new folder with --out")


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """A scratch folder to fill. It becomes `folder`, which must be new or empty, if the block succeeds."""
    check_is_new(folder)
    scratch = folder.resolve().with_name(f".unfinished-{folder.resolve().name}")
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    try:
        yield scratch
        if folder.exists():
            folder.resolve().rmdir()
        scratch.rename(folder.resolve())
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="")


def write_json(path: Path, value: Any) -> None:
    write_text(path, json.dumps(value, indent=1) + "\n")


def write_xml(path: Path, root: ElementTree.Element) -> None:
    ElementTree.indent(root)
    with replacing(path) as scratch:
        ElementTree.ElementTree(root).write(scratch, "UTF-8", xml_declaration=True)


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_TEXT_BYTES:
            raise InputError(f"{path}: larger than the limit of {MAX_TEXT_BYTES // 2**20} MB for a table or text file")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f'{path}: not UTF-8 text; save it as UTF-8 (in a spreadsheet, "CSV UTF-8")') from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}: not valid JSON at line {error.lineno}: {error.msg}") from None


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def sole_writer(folder: Path, wait: bool = False) -> Iterator[None]:
    """Keeps two runs from writing into one folder."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / ".lock").acquire(blocking=wait)
    except Timeout:
        raise InputError(f"{folder}: another run is writing to this folder") from None
    with held:
        yield


def relative_to(path: Path, folder: Path) -> str:
    """With forward slashes and a leading dot; absolute where the two are on different drives."""
    if path.resolve().drive != folder.resolve().drive:
        return path.as_posix()
    return "./" + Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()

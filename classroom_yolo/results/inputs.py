"""From the files and folders that a user names to a list of inputs, each with a result folder of its own."""

import itertools
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from classroom_yolo.errors import InputError
from classroom_yolo.results import layout, provenance


def expand(inputs: Sequence[Path], suffixes: Collection[str], noun: str) -> list[Path]:
    """Folders are searched to any depth, leaving out hidden files and our own annotated videos."""
    found: dict[Path, Path] = {}
    for given in inputs:
        inside = [
            path
            for path in (sorted(given.rglob("*")) if given.is_dir() else ())
            if path.suffix.lower() in suffixes
            and not any(part.startswith(".") for part in path.relative_to(given).parts)
            and not path.is_dir()
            and not (path.name == layout.ANNOTATED and path.with_name(layout.OPTIONS).exists())
        ]
        if given.is_dir() and not inside:
            raise InputError(f"{given}: holds no {noun}")
        for path in inside or [given]:
            found.setdefault(path.resolve(), path)
    return list(found.values())


def _names_for(video: Path) -> Iterator[str]:
    """From the plainest to the most specific."""
    parents = [part for part in video.resolve().parent.parts[1:] if part]
    for depth in range(len(parents) + 1):
        yield "_".join([*parents[len(parents) - depth :], video.stem])[-80:].strip(" .") or "lesson"


def _source_of(folder: Path) -> dict | None:
    for path in (folder / layout.RUN, folder / layout.UNFINISHED / layout.PROGRESS):
        if record := layout.read_record(path):
            return record.get("source", {"path": "", "bytes": -1})
    return None


def _belongs_to(video: Path, source: dict) -> bool:
    earlier = Path(source["path"])
    moved_here = not earlier.exists() and provenance.is_same_content(video, source)
    return earlier.resolve() == video.resolve() or moved_here


def result_folders(videos: Sequence[Path], out: Path) -> list[Path]:
    """OUT/<stem>, unless another input has that stem or an earlier run has given that folder to another video."""
    claims = Counter(name.casefold() for video in videos for name in set(_names_for(video)))
    taken = {name.casefold() for name in (layout.SUMMARY, layout.STUDY)}
    folders = []
    for video in videos:
        plain, typed = list(_names_for(video)), f"{video.stem}_{video.suffix[1:]}"
        candidates = [name for name in [*plain, typed] if name.casefold() not in taken]
        sources = {name: _source_of(out / name) for name in candidates}
        own = (name for name, source in sources.items() if source and _belongs_to(video, source))
        free = (name for name, source in sources.items() if not source and claims[name.casefold()] <= 1)
        numbered = (f"{typed}_{number}" for number in itertools.count(2))
        unused = (n for n in numbered if n.casefold() not in taken and _is_free_for(video, out / n))
        name = next(itertools.chain(own, free, unused))
        taken.add(name.casefold())
        folders.append(out / name)
    return folders


def _is_free_for(video: Path, folder: Path) -> bool:
    source = _source_of(folder)
    return not source or _belongs_to(video, source)

"""Finds the photos and videos that another tool's file names."""

from collections import defaultdict
from functools import cached_property
from pathlib import Path, PurePosixPath

from classroom_yolo.errors import InputError
from classroom_yolo.video.picture import PHOTO_SUFFIXES
from classroom_yolo.video.reading import VIDEO_SUFFIXES


class MediaFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()

    @cached_property
    def _by_name(self) -> dict[str, set[Path]]:
        """Under both the name and the stem, since AVA leaves out the ending."""
        found = defaultdict(set)
        for path in self._folder.rglob("*"):
            if path.suffix.lower() in PHOTO_SUFFIXES | VIDEO_SUFFIXES:
                found[path.name.casefold()].add(path)
                found[path.stem.casefold()].add(path)
        return found

    def find(self, name: str) -> Path:
        """The file at that path; or else, the one anywhere inside the folder whose path ends most like it."""
        given = PurePosixPath(name.replace("\\", "/"))
        if (self._folder / given).is_file():
            return self._folder / given
        matches = self._by_name.get(given.name.casefold(), set())
        for depth in range(1, len(given.parts)):
            matches = {m for m in matches if m.parent.parts[-depth:] == given.parent.parts[-depth:]} or matches
        if len(matches) > 1:
            first, second, *_ = sorted(matches)
            raise InputError(f"{name} could be {first} or {second}; name the right folder with --media")
        if not matches:
            raise InputError(f"{name} is not in {self._folder}; name its folder with --media")
        return next(iter(matches))

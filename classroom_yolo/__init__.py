"""Who did what, when, from a lesson's recording.

Python imports this package at start-up (classroom_yolo_hook.pth), so it must stay tiny.
"""

from classroom_yolo import import_hook

__version__ = "0.2.0"

import_hook.install()

__all__ = ["analyse_photos", "analyse_study", "analyse_video"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from classroom_yolo.api import analyse_photos, analyse_study, analyse_video


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from classroom_yolo import api

    return getattr(api, name)

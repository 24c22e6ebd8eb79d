"""Who did what, when, from a lesson's recording.

Python imports this package at start-up (classroom_yolo_hook.pth), so it must stay tiny.
"""

from classroom_yolo import import_hook

__version__ = "0.1.0"

import_hook.install()

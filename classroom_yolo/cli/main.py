"""`classroom-yolo`. A command is a module with `add_arguments` and `run`, and imports heavy things only in `run`."""

import argparse
import importlib
from collections.abc import Sequence

from classroom_yolo import __version__
from classroom_yolo.cli.options import complain
from classroom_yolo.errors import InputError, one_line

COMMANDS: tuple[str, ...] = ("pipeline", "photos", "report", "annotate", "export", "agree")
COMMANDS += ("adapt", "train", "convert", "quantise", "evaluate", "ablate")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("classroom-yolo", description="Who did what, when, from a lesson's recording.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = importlib.import_module(f"classroom_yolo.cli.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    try:
        return arguments.run(arguments) or 0
    except (InputError, OSError) as error:
        complain(one_line(error))
    except ImportError as error:
        if "libg" not in str(error).lower():
            raise
        complain("OpenCV needs two system libraries; on Debian or Ubuntu, run `apt-get install libgl1 libglib2.0-0`")
    except KeyboardInterrupt:
        complain("interrupted")
        return 130
    return 1

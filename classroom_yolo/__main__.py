"""`python -m classroom_yolo`, which is how torchrun starts a command."""

import sys

from classroom_yolo.cli.main import main

sys.exit(main())

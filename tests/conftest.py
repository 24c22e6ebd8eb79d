import os

import pytest
from hypothesis import settings

from classroom_yolo.cli.main import main

os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")  # tests run side by side, and idle threads would spin
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture
def cli(capsys):
    """Runs a command, checks its exit status, and gives what it printed."""

    def run(*arguments, status=0):
        capsys.readouterr()
        returned = main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        assert returned == status, printed.err
        return printed

    return run

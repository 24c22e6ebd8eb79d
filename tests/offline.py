"""Runs a command as a new user would, and fails if it tries to reach another computer."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from classroom_yolo.import_hook import PRIVACY_SWITCHES

GUARD = """
import os, sys
def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        print("tried to connect:", arguments, flush=True)
        os._exit(70)
sys.addaudithook(refuse)
"""
QUIETERS = {"CI", "PYTEST_CURRENT_TEST", "PYTEST_VERSION", "GITHUB_ACTIONS"}
QUIETERS |= {name for switches in PRIVACY_SWITCHES.values() for name in switches}
EMPTY_NETWORK = ["unshare", "--user", "--map-current-user", "--net"]
TRACE = ["strace", "--follow-forks", "--seccomp-bpf", "--trace=connect,sendto,sendmsg,sendmmsg", "--output"]


@cache
def works(*command):
    return bool(shutil.which(command[0])) and not subprocess.run([*command, "true"], capture_output=True).returncode


def offline(folder, *command, status=0):
    """Python's own calls are stopped anywhere. Where the system allows, native code's are seen too."""
    (folder / "home").mkdir(exist_ok=True)
    (folder / "home/sitecustomize.py").write_text(GUARD)
    calls = folder / "home/calls.txt"
    calls.write_text("")
    environment = {name: value for name, value in os.environ.items() if name not in QUIETERS}
    environment |= {"HOME": str(folder / "home"), "PYTHONPATH": str(folder / "home")}
    wrappers = EMPTY_NETWORK * works(*EMPTY_NETWORK) + [*TRACE, calls] * works(*TRACE, os.devnull)
    command = [*wrappers, Path(sys.executable).parent / command[0], *command[1:]]
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert result.returncode == status, result.stdout[-2000:] + result.stderr[-2000:]
    assert not [line for line in calls.read_text().splitlines() if "AF_INET" in line], "a system call named an address"
    return result.stdout

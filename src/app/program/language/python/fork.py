"""The resident runner for any Python program: a warm interpreter that forks for each input."""

import os
import sys

from hosting import LIFELINE, REPLIES, REQUESTS, execute, load, shut_down

# isort: split
import fcntl

SIGKILL = 9


def describe(child: int) -> str:
    """Wait for a run, end what it left behind, and give the reply."""
    _, status, usage = os.wait4(child, 0)
    try:
        os.killpg(child, SIGKILL)
    except OSError:
        pass
    if os.WIFEXITED(status):
        ending = f"exit {os.WEXITSTATUS(status)}"
    else:
        ending = f"signal {os.WTERMSIG(status)}"
    microseconds = round((usage.ru_utime + usage.ru_stime) * 1e6)
    return f"{ending} {microseconds} {usage.ru_maxrss}\n"


def hand_over(group: int) -> None:
    """Have the system kill this run's process group if gridiff dies."""
    try:
        os.setpgid(group, group)
        fcntl.fcntl(LIFELINE, fcntl.F_SETOWN, -group)
        os.read(LIFELINE, 1)
        os.killpg(group, SIGKILL)  # The pipe is closed: gridiff has died already.
    except OSError:
        pass


def serve() -> None:
    """Answer requests until gridiff closes the pipe."""
    code = load()
    os.write(REPLIES, b"ready\n")
    while os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            status = 1
            try:
                os.setpgid(0, 0)
                for pipe in REQUESTS, REPLIES, LIFELINE:
                    os.close(pipe)
                ending = execute(code)
                if "threading" in sys.modules:
                    sys.modules["threading"]._shutdown()
                status = shut_down(ending)
            finally:
                os._exit(status)
        hand_over(child)
        os.write(REPLIES, describe(child).encode())


if __name__ == "__main__":
    serve()

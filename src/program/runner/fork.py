"""The resident runner for Python: a warm interpreter that forks once for each input.

Its arguments are the program and the modules to import ahead of it. resident.rs
describes the protocol. Every module loaded here makes each fork slower.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import os
import site
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType, ModuleType

SIGKILL = 9


def exit_code(request: SystemExit) -> int:
    """Turn the argument of `exit` into a status, as the interpreter does."""
    if request.code is None:
        return 0
    if isinstance(request.code, int):
        return request.code & 0xFF
    print(request.code, file=sys.stderr)
    return 1


def execute(code: CodeType, path: str) -> int:
    """Run the program as `__main__`, and give its status."""
    module = ModuleType("__main__")
    vars(module).update(
        __annotations__={},
        __builtins__=builtins,
        __cached__=None,
        __file__=path,
        __loader__=SourceFileLoader("__main__", path),
    )
    sys.modules["__main__"] = module
    try:
        exec(code, vars(module))  # noqa: S102 (running the program is the purpose)
    except SystemExit as request:
        return exit_code(request)
    except BaseException as error:  # noqa: BLE001 (reported as the interpreter would)
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        return 1
    return 0


def flush() -> bool:
    """Flush the standard streams, and say whether that worked."""
    try:
        for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
    except (AttributeError, OSError, ValueError):
        return False
    return True


def shut_down(status: int) -> int:
    """Do the part of the interpreter's slow shutdown that a program can observe."""
    threading = sys.modules.get("threading")
    if threading is not None:
        threading._shutdown()
    atexit._run_exitfuncs()
    flushed = flush()
    # Dropping the program's globals closes, and so flushes, the files that it opened.
    del sys.modules["__main__"]
    gc.collect()
    flush()
    return status if flushed else 120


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


def serve() -> None:
    """Answer requests until gridiff closes the pipe."""
    requests, replies = map(int, os.environ.pop("GRIDIFF_CONTROL").split())
    _, path, *preloaded = sys.argv
    sys.argv[:] = [path]
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    for name in preloaded:
        __import__(name)
    if sys.flags.no_site:
        site.setquit()
    # The runner's own frames do not count against the program's depth.
    sys.setrecursionlimit(sys.getrecursionlimit() + 4)
    # Exit handlers that site packages registered are not the program's.
    atexit._clear()
    flush()
    gc.collect()  # Empties the free lists once, instead of in each child.
    if hasattr(gc, "freeze"):
        gc.freeze()  # Or each child's collector would touch, and so copy, every page.

    os.write(replies, b"ready\n")
    while os.read(requests, 1):
        child = os.fork()
        if child == 0:
            status = 1
            try:
                os.setpgid(0, 0)
                os.close(requests)
                os.close(replies)
                status = shut_down(execute(code, path))
            finally:
                os._exit(status)
        os.write(replies, describe(child).encode())


if __name__ == "__main__":
    # Kept alive here, since each child replaces `__main__`.
    RUNNER = sys.modules["__main__"]
    serve()

"""What Python's two resident runners share: loading, running and ending a program.

A runner's arguments are the program and the modules to import ahead of it. resident.rs
describes the protocol. Every module loaded here makes each fork slower.
"""

import os
import site
import sys

# What a fresh interpreter has imported when the program starts.
STARTUP_MODULES = set(sys.modules) - {__name__}

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import CodeType

LOADER = type(globals()["__loader__"])
# Kept alive here, since each run replaces `__main__`.
RUNNER = sys.modules["__main__"]
REQUESTS, REPLIES, LIFELINE = map(int, os.environ.pop("GRIDIFF_CONTROL").split())
ARGUMENT_ROOM = len(sys.argv.pop()) if "GRIDIFF_ARGUMENT" in os.environ else 0
_, PATH, *PRELOADED = sys.argv


def exit_code(request: SystemExit) -> int:
    """Turn the argument of `exit` into a status, as the interpreter does."""
    if request.code is None:
        return 0
    if isinstance(request.code, int):
        return request.code & 0xFF
    print(request.code, file=sys.stderr)
    return 1


def execute(code: "CodeType") -> int:
    """Run the program as `__main__`, and give its status."""
    sys.argv = [PATH, os.read(0, ARGUMENT_ROOM).decode()] if ARGUMENT_ROOM else [PATH]
    module = type(sys)("__main__")
    vars(module).update(
        __annotations__={},
        __builtins__=sys.modules["builtins"],
        __cached__=None,
        __file__=PATH,
        __loader__=LOADER("__main__", PATH),
    )
    sys.modules["__main__"] = module
    try:
        # With a star, the call is never specialised into one that takes less depth.
        exec(*(code, vars(module)))  # noqa: S102 (running the program is the purpose)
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
    """Do the part of the interpreter's slow shutdown that a program can observe.

    The program's threads have ended by now.
    """
    atexit = sys.modules.get("atexit")
    if atexit is not None:
        atexit._run_exitfuncs()
    flushed = flush()
    # Dropping the program's globals closes, and so flushes, the files that it opened.
    del sys.modules["__main__"]
    gc.collect()
    flush()
    return status if flushed else 120


def names_in(code: "CodeType") -> "Iterator[str]":
    """Give the names of the globals and attributes that the code uses."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            yield from names_in(constant)


def forget_imports() -> None:
    """Leave only the modules that a fresh interpreter starts with."""
    for name in sorted(set(sys.modules) - STARTUP_MODULES, reverse=True):
        del sys.modules[name]
        package, _, attribute = name.rpartition(".")
        if package in STARTUP_MODULES:
            vars(sys.modules[package]).pop(attribute, None)


def preload(code: "CodeType") -> None:
    """Import modules once for all runs, unless the program could tell.

    It could by `sys.modules`, or by a name such as `collections.abc`, which is there
    only once something has imported it.
    """
    forget_imports()
    for name in PRELOADED:
        __import__(name)
    added = set(sys.modules) - STARTUP_MODULES
    telling = {name.rpartition(".")[2] for name in added if "." in name} | {"modules"}
    if not telling.isdisjoint(names_in(code)):
        forget_imports()


def load() -> "CodeType":
    """Compile the program, and make the interpreter as a fresh one would be for it."""
    sys.path[0] = os.path.dirname(PATH)
    with open(PATH, "rb") as source:
        code = compile(source.read(), PATH, "exec", dont_inherit=True)
    preload(code)
    if sys.flags.no_site:
        site.setquit()
    # The runner's own frames do not count against the program's depth.
    sys.setrecursionlimit(sys.getrecursionlimit() + 4)
    # Exit handlers that site packages registered are not the program's.
    if "atexit" in sys.modules:
        sys.modules["atexit"]._clear()
    flush()
    gc.collect()  # Empties the free lists once, instead of in each run.
    if hasattr(gc, "freeze"):
        gc.freeze()  # Or each run's collector would visit all that is loaded.
    return code

"""The quickest resident runner for Python. It makes no process for a run.

Each run gets new globals and new standard streams. Afterwards the runner puts back the
settings that solutions are known to change, and looks for any other change. It declines
a program that made one, or that asks for more than it can undo, and fork.py takes over.
"""

import _thread
import builtins
import io
import os
import sys

from hosting import PATH, REPLIES, REQUESTS, execute, flush, load, names_in, shut_down

# isort: split
import gc
import resource

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType
    from typing import Any, NoReturn

# The module `signal` would import `enum`, which takes as long as all the rest.
signal = __import__("_signal")

# The interpreter's audit events that leave nothing behind.
HARMLESS_EVENTS = {
    *("array.__new__", "builtins.id", "builtins.input", "builtins.input/result"),
    *("code.__new__", "compile", "function.__new__", "gc.get_objects", "import"),
    *("marshal.loads", "object.__getattr__", "object.__setattr__", "open"),
    *("os.listdir", "sys._getframe", "sys._getframemodulename", "sys.excepthook"),
    *("sys.unraisablehook", "time.sleep", "_thread.start_joinable_thread"),
    "_thread.start_new_thread",
}
# These would show that the process is an old one, or change it without an audit event.
TELLING_NAMES = {
    *("DefaultContext", "_signal", "clock_gettime", "freeze", "getpid", "main_thread"),
    *("modules", "process_time", "process_time_ns", "register_at_fork", "set_blocking"),
    *("set_debug", "thread_time", "thread_time_ns", "umask"),
}
# What renews the state that a module keeps out of sight.
RESETS: "dict[str, Callable[[Any], object]]" = {
    "decimal": lambda decimal: decimal.setcontext(decimal.Context()),
    "random": lambda random: random.seed(os.urandom(16)),
    "typing": lambda typing: [clear() for clear in typing._cleanups],
}
# `Counter.most_common` imports these when it is first called.
LATE_MODULES = {"heapq", "_heapq"}
# A runner that has grown by this much is replaced, so that no later run is charged for it.
MOST_GROWTH = (32 << 20) // (1 if sys.platform == "darwin" else 1024)
NO_TIMER = 255
# Every file is one. To ask `IOBase` itself is slow, since that is an abstract class.
FILE = io.IOBase.__mro__[1]


def decline(reason: str) -> "NoReturn":
    """Leave the program to fork.py."""
    os.write(REPLIES, f"decline {reason}\n".encode())
    os._exit(0)


class Watch:
    """Notices a change to the standard modules, in any part of them that the code names."""

    def __init__(self, program: "CodeType") -> None:
        self.program = program
        self.modules = {n: it for n, it in sys.modules.items() if n != "__main__"}
        self.names: set[str] = set()
        self.copies: dict[int, tuple[Any, Any]] = {}
        self.add(program)

    def add(self, code: "CodeType") -> None:
        """Copy what this code names, before it runs."""
        names = {part for name in names_in(code) for part in name.split(".")}
        if names <= self.names:
            return
        for name in names & TELLING_NAMES:
            decline(f"it uses {name}")
        self.names |= names
        for module in map(self.modules.get, self.names & self.modules.keys()):
            for value in module, *map(vars(module).get, self.names):
                if value is sys or value is builtins or value is sys.argv:
                    continue
                if isinstance(value, (type, type(sys), type(decline))):
                    self.copies.setdefault(id(value), (vars(value), dict(vars(value))))
                elif isinstance(value, (dict, list, set)):
                    self.copies.setdefault(id(value), (value, value.copy()))

    def audit(self, event: str, arguments: "tuple[Any, ...]") -> None:
        """Hear from the interpreter what the program is about to do."""
        if event == "exec":
            if arguments[0] is not self.program:
                self.add(arguments[0])
        elif event not in HARMLESS_EVENTS:
            decline(f"it uses {event}")

    def check(self) -> None:
        """Drop the program's own modules, and decline it if it has changed any other."""
        if len(sys.modules) != len(self.modules):
            for name in sys.modules.keys() - self.modules.keys():
                file = getattr(sys.modules[name], "__file__", None) or ""
                if file.startswith(os.path.dirname(PATH)):
                    del sys.modules[name]
                elif name in LATE_MODULES:
                    self.modules[name] = sys.modules[name]
                else:
                    decline(f"it imports {name}")
        for now, before in self.copies.values():
            if now != before:
                decline("it changes a standard module")


class Interpreter:
    """The settings and the streams with which every run starts."""

    def __init__(self) -> None:
        self.streams: dict[str, Any] = {
            name: vars(sys)[name] for name in ("stdin", "stdout", "stderr")
        }
        self.descriptors = [os.dup(number) for number in range(3)]
        self.free_descriptor = first_free_descriptor()
        self.namespaces = [(vars(it), dict(vars(it))) for it in (sys, builtins)]
        self.settings: list[tuple[Any, tuple[Any, ...]]] = [
            (sys.setrecursionlimit, (sys.getrecursionlimit(),)),
            (sys.setswitchinterval, (sys.getswitchinterval(),)),
            (gc.set_threshold, gc.get_threshold()),
            (gc.enable, ()),
            (_thread.stack_size, (0,)),
            *((RESETS[n], (sys.modules[n],)) for n in RESETS if n in sys.modules),
        ]
        if hasattr(sys, "set_int_max_str_digits"):
            digits = sys.get_int_max_str_digits()
            self.settings.append((sys.set_int_max_str_digits, (digits,)))

    def open_streams(self) -> None:
        """Give the next run standard streams with nothing in their buffers."""
        for number, (name, like) in enumerate(self.streams.items()):
            buffering = 1 if like.line_buffering else -1
            vars(sys)[name] = vars(sys)[f"__{name}__"] = open(  # noqa: SIM115
                number, like.mode, buffering, like.encoding, like.errors, "\n", False
            )

    def restore(self) -> None:
        """Undo a run. Nothing of it may be left to read, write or close a file later."""
        for names, before in self.namespaces:
            names.update(before)
            if len(names) != len(before):
                for name in names.keys() - before.keys():
                    del names[name]
        for setter, values in self.settings:
            setter(*values)
        gc.collect()
        flush()
        for number, saved in enumerate(self.descriptors):
            os.dup2(saved, number)
        if first_free_descriptor() != self.free_descriptor or any(
            isinstance(left, FILE) for left in gc.get_objects()
        ):
            decline("it leaves a file open")


def first_free_descriptor() -> int:
    """Give the number that the next open file would get."""
    number = os.dup(REPLIES)
    os.close(number)
    return number


class Timer:
    """Stops a run that has used up its CPU time, at less cost than a new runner."""

    def __init__(self) -> None:
        self.has_expired = False
        signal.signal(signal.SIGPROF, self.expire)

    def set(self, milliseconds: int) -> None:
        """Start it, or stop it with 0. It repeats, since the program may catch its exit."""
        signal.setitimer(signal.ITIMER_PROF, milliseconds / 1000, 0.001)

    def expire(self, _: int, frame: "FrameType | None") -> None:
        """End the program, but never the runner's own code, nor one of several threads."""
        self.has_expired = True
        names = frame.f_globals if frame else globals()
        is_own = names is globals() or names is execute.__globals__
        if not is_own and not _thread._count():
            raise SystemExit(1)


def join_threads() -> None:
    """Wait for the threads that the interpreter would wait for."""
    threading = sys.modules.get("threading")
    while threading and (
        others := [it for it in threading.enumerate()[1:] if not it.daemon]
    ):
        others[0].join()


def peak_memory() -> int:
    """Give `ru_maxrss`, which starts at the size of gridiff itself."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def serve() -> None:
    """Answer requests until gridiff closes the pipe."""
    if getattr(sys.stdout, "write_through", False):
        decline("its output is unbuffered")
    code = load()
    watch, timer, interpreter = Watch(code), Timer(), Interpreter()
    sys.addaudithook(watch.audit)
    gc.freeze()
    least_peak = peak_memory()
    os.write(REPLIES, b"ready\n")
    while request := os.read(REQUESTS, 1):
        interpreter.open_streams()
        timer.has_expired = False
        timer.set(request[0] % NO_TIMER)
        status = execute(code)
        join_threads()
        timer.set(0)
        status = shut_down(status)
        if _thread._count():
            decline("it leaves a thread running")
        watch.check()
        interpreter.restore()
        peak = peak_memory()
        has_grown = peak > least_peak + MOST_GROWTH
        reply = f"last {status} 0 {peak}" if has_grown else f"exit {status} 0 0"
        os.write(REPLIES, f"{reply}{' late' * timer.has_expired}\n".encode())


if __name__ == "__main__":
    serve()

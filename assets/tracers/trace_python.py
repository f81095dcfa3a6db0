"""Runs a Python source unchanged, and records its lines, calls, values and output.

Usage: trace_python.py SOURCE ORIGINAL RECORDING, where SOURCE is ORIGINAL saved as UTF-8.
src/recording/tape.rs describes the recording.
"""

from __future__ import annotations

import ast
import inspect
import io
import opcode
import os
import queue
import sys
import time
import traceback
from dataclasses import dataclass, field
from types import CodeType, FrameType, ModuleType
from typing import Any

from python_values import Heap, is_data
from tape import Tape

COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}
# The tracer's own calls must not use up the program's depth of recursion.
OWN_DEPTH = 50


@dataclass
class Statement:
    """What a line may do, as far as its text tells."""

    names: list[str] = field(default_factory=list)
    may_write: bool = False
    # A list looks empty while it is sorted, so the key's calls are not stepped.
    has_key: bool = False


def statements(tree: ast.AST) -> dict[int, Statement]:
    found: dict[int, Statement] = {}
    for node in ast.walk(tree):
        if not isinstance(node, ast.stmt):
            continue
        heads = [
            child
            for child in ast.iter_child_nodes(node)
            if not isinstance(child, (ast.stmt, ast.ExceptHandler))
        ]
        parts = [part for head in heads for part in ast.walk(head)]
        last = max([node.lineno] + [getattr(part, "end_lineno", 0) for part in parts])
        for line in range(node.lineno, last + 1):
            statement = found.setdefault(line, Statement())
            statement.names += [part.id for part in parts if isinstance(part, ast.Name)]
            statement.may_write |= isinstance(node, ast.AugAssign) or any(map(may_write, parts))
            statement.has_key |= any(
                isinstance(part, ast.keyword) and part.arg == "key" for part in parts
            )
    return found


def may_write(node: ast.AST) -> bool:
    if isinstance(node, (ast.Subscript, ast.Attribute)):
        return not isinstance(node.ctx, ast.Load)
    return isinstance(node, ast.Call)


def is_stepped(code: CodeType) -> bool:
    """Comparisons and the like run in the middle of a library's work, such as a heap's."""
    name = code.co_name
    is_special = name.startswith("__") and name.endswith("__")
    return not is_special or name in ("__init__", "__call__")


@dataclass
class Call:
    frame: FrameType
    line: int
    names: list[str] = field(default_factory=list)


class Tracer:
    def __init__(self, tape: Tape, tree: ast.AST, path: str, module: ModuleType) -> None:
        self.tape = tape
        self.heap = Heap(tape)
        self.statements = statements(tree)
        self.path = path
        self.globals = vars(module)
        self.global_names: list[str] = []
        self.calls: list[Call] = []
        self.is_raising = False

    def on_call(self, frame: FrameType, _event: str, _arg: object) -> Any:
        code = frame.f_code
        if code.co_filename != self.path or code.co_name in COMPREHENSIONS:
            return None
        is_class_body = not code.co_flags & inspect.CO_OPTIMIZED and code.co_name != "<module>"
        if is_class_body or not self.is_direct(frame):
            return None
        if self.calls:
            self.look()
        self.calls.append(Call(frame, frame.f_lineno))
        self.tape.add("call", code.co_name, frame.f_lineno)
        self.look_at_variables()
        return self.on_event

    def is_direct(self, frame: FrameType) -> bool:
        """Whether the line being run makes this call, and not some library's comparison."""
        if not self.calls:
            return True
        caller = self.calls[-1]
        between: FrameType | None = frame
        while between is not None and between is not caller.frame:
            if not is_stepped(between.f_code):
                return False
            between = between.f_back
        return between is not None and not self.statement().has_key

    def on_event(self, frame: FrameType, event: str, _arg: object) -> Any:
        if event == "exception":
            self.is_raising = True
        elif event == "line" or not self.is_raising:
            # Calls that an exception leaves are over only once it is caught.
            while self.calls[-1].frame is not frame:
                self.leave()
            self.is_raising = False
            self.look()
            if event == "line":
                self.calls[-1].line = frame.f_lineno
                self.tape.add("line", frame.f_lineno)
                self.tape.flush()
            elif len(self.calls) > 1:
                self.leave()
        elif frame.f_code.co_flags & inspect.CO_GENERATOR or not has_raised(frame):
            self.is_raising = False
            return self.on_event(frame, event, _arg)
        return self.on_event

    def leave(self) -> None:
        self.calls.pop()
        self.tape.add("return")

    def statement(self) -> Statement:
        return self.statements.get(self.calls[-1].line) or Statement()

    def look(self) -> None:
        """Records what the line that was running has changed."""
        own = self.look_at_variables()
        statement = self.statement()
        if statement.may_write:
            self.heap.refresh([own.get(name, self.globals.get(name)) for name in statement.names])

    def look_at_variables(self) -> dict[str, object]:
        self.global_names = self.scope("globals", 0, self.globals, self.global_names)
        call = self.calls[-1]
        if call.frame.f_code.co_name == "<module>":
            return self.globals
        own = dict(call.frame.f_locals)
        call.names = self.scope("scope", len(self.calls), own, call.names)
        return own

    def scope(self, op: str, depth: int, values: dict[str, object], known: list[str]) -> list[str]:
        names = [name for name, value in values.items() if name[:2] != "__" and is_data(value)]
        cells = [[name, self.heap.variable(depth, name, values[name])] for name in names]
        if names != known:
            self.tape.add(op, cells)
        return names


def has_raised(frame: FrameType) -> bool:
    """A loop over a generator ends in an exception too, but then the function returns as usual."""
    return not opcode.opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")


class Output(io.RawIOBase):
    def __init__(self, tape: Tape) -> None:
        self.tape = tape

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self.tape.output(bytes(data))
        return len(data)


def describe(error: BaseException) -> str:
    if isinstance(error, RecursionError):
        # Its own message would say what the tracer was doing.
        return "RecursionError: maximum recursion depth exceeded"
    return traceback.format_exception_only(type(error), error)[-1].strip()


def run(source: str, path: str, tape: Tape) -> None:
    try:
        tree = ast.parse(source, path)
        code = compile(tree, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        tape.add("unbuilt", getattr(error, "lineno", None) or 0, describe(error))
        return
    module = ModuleType("__main__")
    module.__file__ = path
    tracer = Tracer(tape, tree, path, module)
    sys.modules["tracer"], sys.modules["__main__"] = sys.modules["__main__"], module
    sys.argv, sys.path[0] = [path], os.path.dirname(os.path.abspath(path))
    sys.stdout = sys.stderr = io.TextIOWrapper(Output(tape), "utf-8", write_through=True)
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_DEPTH)
    # An animation's pauses would only delay the recording, and the C queue hides its entries.
    vars(time)["sleep"] = lambda _seconds: None
    vars(queue)["SimpleQueue"] = vars(queue)["_PySimpleQueue"]
    failure = None
    sys.settrace(tracer.on_call)
    try:
        exec(code, vars(module))  # noqa: S102
    except SystemExit:
        pass
    except BaseException as error:  # noqa: BLE001
        failure = error
    sys.settrace(None)
    if tracer.calls:
        tracer.look()
    if failure is None:
        tape.add("exit")
        return
    frames = traceback.walk_tb(failure.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == path]
    tape.add("crash", lines[-1] if lines else 0, describe(failure))


def main() -> None:
    copy, original, recording = sys.argv[1:]
    tape = Tape(recording)
    tape.confine(os.getpid())
    with open(copy, encoding="utf-8") as file:
        source = file.read()
    # The program may have modules of its own by these names.
    del sys.modules["tape"], sys.modules["python_values"]
    run(source, original, tape)
    tape.flush()


if __name__ == "__main__":
    main()

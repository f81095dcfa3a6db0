"""Run by gdb: steps a C or C++ program's own lines, and records its calls, values and output.

It works in the folder that POTMAZE_FOLDER names. src/recording/tape.rs describes the recording.
"""

from __future__ import annotations

import os
import re
import shlex
import signal
from dataclasses import dataclass, field

import gdb
from c_memory import Cell, Memory
from c_shapes import Unreadable
from c_source import Source
from c_types import Types
from tape import Tape

# Variables of at most this many bytes are read after every line, so an overrun into them shows.
SMALL = 64
# A loop that only fills or prints a table runs at full speed after this many of its lines.
ROUTINE = 200
REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
UNSTEPPED = re.compile(r"~|operator(?!\(\))|^_GLOBAL_|^__static_init")


@dataclass(eq=False)
class Function:
    name: str
    line: int
    stops: list[Stop] = field(default_factory=list)
    was_called: bool = False


@dataclass(eq=False)
class Call:
    function: Function
    base: int
    line: int
    # Every variable that has been in scope, by its name and line, and those that are now.
    cells: dict[tuple[str, int], Cell] = field(default_factory=dict)
    visible: dict[str, Cell] = field(default_factory=dict)
    shown: dict[str, Cell] = field(default_factory=dict)


class Stop(gdb.Breakpoint):
    """Stopping at each line's first address is far quicker than stepping every instruction."""

    def __init__(self, tracer: Tracer, function: Function, address: int, line: int) -> None:
        super().__init__(f"*{address}", internal=True)
        self.tracer, self.function, self.address, self.line = tracer, function, address, line
        self.symbols: list[gdb.Symbol] | None = None

    def stop(self) -> bool:
        try:
            self.tracer.arrive(self)
        except Exception as error:  # noqa: BLE001
            # gdb would only print it and go on, and the recording would have a hole.
            self.tracer.failure = error
            return True
        # Breakpoints may be switched only while the program is stopped.
        return bool(self.tracer.switches)

    def variables(self) -> list[gdb.Symbol]:
        if self.symbols is None:
            self.symbols, block = [], gdb.block_for_pc(self.address)
            while block is not None:
                self.symbols[:0] = [it for it in block if it.is_variable or it.is_argument]
                block = None if block.function else block.superblock
            self.symbols = sorted(filter(is_own, self.symbols), key=self.tracer.declared)
        return self.symbols


def is_own(symbol: gdb.Symbol) -> bool:
    name = symbol.name
    return name == "__closure" or not name.startswith(("__", "std::", "_ZN", "potmaze_"))


def may_move(symbol: gdb.Symbol) -> bool:
    """A reference or an array of variable length may lie elsewhere each time it is declared."""
    kind = symbol.type
    return kind is None or kind.dynamic or kind.strip_typedefs().code in REFERENCES


class Tracer:
    def __init__(self, tape: Tape, symtab: gdb.Symtab, source: Source, output: str) -> None:
        self.tape, self.symtab, self.source = tape, symtab, source
        self.output = open(output, "rb", buffering=0)  # noqa: SIM115
        self.types, self.memory = Types(), Memory(tape)
        self.calls: list[Call] = []
        self.globals: dict[str, Cell] = {}
        self.written: dict[int, set[str]] = {}
        self.routine: dict[int, bool] = {}
        self.streak: list[int] = []
        self.paused: set[Stop] = set()
        self.switches: list[tuple[Stop, bool]] = []
        self.failure: Exception | None = None
        self.find_globals()
        self.set_stops()

    def find_globals(self) -> None:
        symbols = [*self.symtab.global_block(), *self.symtab.static_block()]
        for symbol in sorted(symbols, key=self.declared):
            is_library = symbol.symtab is None or "/include/" in symbol.symtab.filename
            is_wanted = symbol.is_variable and is_own(symbol) and not is_library
            if is_wanted and (cell := self.cell(symbol, None)):
                self.globals[symbol.name.split("::")[-1]] = cell
        self.memory.scopes.append(list(self.globals.values()))
        # A header's functions are not stepped, so any call may change the header's variables.
        self.unnamed = self.globals.keys() - self.source.names

    def declared(self, symbol: gdb.Symbol) -> tuple[int, int]:
        found = re.search(rf"\b{re.escape(symbol.name)}\b", self.source.text(symbol.line))
        return symbol.line, found.start() if found else 0

    def set_stops(self) -> None:
        entries: dict[int, list[tuple[int, int]]] = {}
        blocks: dict[int, gdb.Symbol] = {}
        for address, line in sorted({(it.pc, it.line) for it in self.symtab.linetable() or []}):
            block = gdb.block_for_pc(address)
            while block is not None and block.function is None:
                block = block.superblock
            if block is not None and block.function is not None and address > block.start and line:
                entries.setdefault(block.start, []).append((address, line))
                blocks[block.start] = block.function
        for start, lines in entries.items():
            name = blocks[start].name
            *owner, short = re.sub(r"<.*>", "", name.split("(")[0]).split("::")
            is_plain_constructor = owner[-1:] == [short] and len({it for _, it in lines}) <= 2
            if UNSTEPPED.search(name) or is_plain_constructor:
                continue
            function = Function(
                "lambda" if "operator()" in name else short, gdb.find_pc_line(start).line
            )
            for (address, line), (_, before) in zip(lines, [(0, 0), *lines]):
                if line != before or self.source.is_whole_loop(line):
                    function.stops.append(Stop(self, function, address, line))

    def cell(self, symbol: gdb.Symbol, frame: gdb.Frame | None) -> Cell | None:
        try:
            value = symbol.value(frame) if frame else symbol.value()
            # A reference's address is that of what it refers to.
            kind = value.type.strip_typedefs()
            shape = self.types.shape(kind.target() if kind.code in REFERENCES else kind)
            if value.address is None or shape.size == 0:
                return None
            return self.memory.variable(int(value.address), shape)
        except (RuntimeError, TypeError):
            return None

    def arrive(self, stop: Stop) -> None:
        function, frame = stop.function, gdb.newest_frame()
        is_entry = stop is function.stops[0]
        if not function.was_called and self.is_callback(frame):
            self.switches += [(other, False) for other in function.stops]
            return
        function.was_called = True
        base = int(frame.read_register("fp"))
        self.memory.read_notes()
        self.memory.stack = range(base, self.calls[0].base if self.calls else base)
        names = self.names()
        while self.calls and self.has_returned(self.calls[-1], stop, base):
            near = self.named(names)
            self.calls.pop()
            self.memory.scopes.pop()
            self.tape.add("return")
            self.streak = []
            # What a function wrote on its last line is seen only now.
            targets = [target for cell in near for target in cell.targets]
            self.memory.refresh(targets + [it for it in near if it in self.memory.scopes[0]])
            names = names | self.names()
        self.look(names)
        if not self.calls or self.calls[-1].base != base:
            self.calls.append(Call(function, base, 0))
            self.memory.scopes.append([])
            self.tape.add("call", function.name, function.line)
            self.streak = []
        call = self.calls[-1]
        self.find_visible(call, stop, frame, is_entry)
        # The variables of a block that has just ended are still shown with its last line.
        self.show(call, {**call.shown, **call.visible})
        self.tape.add("line", stop.line)
        self.show(call, call.visible)
        call.line = stop.line
        self.tape.flush()
        self.hurry(stop)

    def has_returned(self, call: Call, stop: Stop, base: int) -> bool:
        if call.base != base:
            return call.base < base
        # A function that begins with a loop comes back to its first stop.
        stops = call.function.stops
        may_loop = self.source.begins_loop(stop.line) and call.line < max(it.line for it in stops)
        return call.function is not stop.function or stop is stops[0] and not may_loop

    def is_callback(self, frame: gdb.Frame) -> bool:
        """A comparison runs in the middle of a library's work, when a heap is half rearranged."""
        caller = frame.older()
        place = caller and caller.find_sal().symtab
        if not self.calls or caller is None or place and place.filename == self.symtab.filename:
            return False
        return "__invoke" not in (caller.name() or "") and "_M_invoke" not in (caller.name() or "")

    def names(self) -> set[str]:
        """Those through which the line that was running may have changed something."""
        if not self.calls:
            self.tape.add("globals", [[name, cell.number] for name, cell in self.globals.items()])
            return set(self.globals)
        lines = {self.calls[-1].line, *(stop.line for stop in self.paused)}
        for line in lines - self.written.keys():
            names = self.source.written(line)
            self.written[line] = names | self.unnamed if names else names
        return {name for line in lines for name in self.written[line]}

    def named(self, names: set[str]) -> list[Cell]:
        scopes = [self.globals, *(call.visible for call in self.calls[-1:])]
        return [cell for scope in scopes for name, cell in scope.items() if name in names]

    def look(self, names: set[str]) -> None:
        if names:
            cells = [
                *self.globals.values(),
                *(self.calls[-1].visible.values() if self.calls else []),
            ]
            small = [it for it in cells if it.shape.is_plain and it.shape.size <= SMALL]
            self.memory.refresh(self.named(names), small)
        self.tape.output(self.output.read() or b"")

    def find_visible(self, call: Call, stop: Stop, frame: gdb.Frame, is_entry: bool) -> None:
        """A variable holds rubbish until the line that declares it has run."""
        visible = {}
        for symbol in stop.variables():
            key = (symbol.name, symbol.line)
            has_run = symbol.line < stop.line or symbol.line <= call.line and not is_entry
            if not (symbol.is_argument or has_run):
                continue
            if key not in call.cells or symbol.name not in call.visible and may_move(symbol):
                if (cell := self.cell(symbol, frame)) is None:
                    continue
                call.cells[key] = cell
                self.memory.scopes[-1] = list(call.cells.values())
            visible[symbol.name] = call.cells[key]
        self.memory.refresh(it for name, it in visible.items() if call.visible.get(name) is not it)
        call.visible = visible

    def show(self, call: Call, cells: dict[str, Cell]) -> None:
        if cells != call.shown:
            self.tape.add("scope", [[name, cell.number] for name, cell in cells.items()])
            call.shown = cells

    def hurry(self, stop: Stop) -> None:
        if self.paused and self.source.encloses(stop.line, min(it.line for it in self.paused)):
            self.pause(stop.function, {stop.line})
            return
        self.switches += [(other, True) for other in self.paused]
        self.paused = set()
        if stop.line not in self.routine:
            self.routine[stop.line] = self.source.is_routine(stop.line)
        self.streak = [*self.streak, stop.line] if self.routine[stop.line] else []
        if len(self.streak) >= ROUTINE:
            self.pause(stop.function, set(self.streak[ROUTINE // 2 :]))

    def pause(self, function: Function, lines: set[int]) -> None:
        stops = [stop for stop in function.stops[1:] if stop.line in lines]
        self.paused.update(stops)
        self.switches += [(stop, False) for stop in stops]
        self.streak = []

    def crash(self, name: str) -> None:
        try:
            self.memory.read_notes()
            self.look(self.names())
        except Unreadable:
            pass
        frame: gdb.Frame | None = gdb.newest_frame()
        line = self.calls[-1].line if self.calls else 0
        for _ in range(50):
            place = frame.find_sal() if frame else None
            if place and place.symtab and place.symtab.filename == self.symtab.filename:
                line = place.line
                break
            frame = frame.older() if frame else None
        number = getattr(signal, name, None)
        self.tape.add("crash", line, f"{signal.strsignal(number)} ({name})" if number else name)


def main() -> None:
    folder = os.environ["POTMAZE_FOLDER"]
    tape = Tape(os.path.join(folder, "recording"))
    given, printed = (os.path.join(folder, name) for name in ("input", "output"))
    gdb.execute(f"starti < {shlex.quote(given)} > {shlex.quote(printed)} 2>&1", to_string=True)
    tape.confine(gdb.selected_inferior().pid)
    start = gdb.lookup_global_symbol("main")
    if start is None:
        raise gdb.GdbError("the program has no main")
    with open(start.symtab.fullname(), encoding="utf-8") as file:
        tracer = Tracer(tape, start.symtab, Source(file.read()), printed)
    signals: list[str] = []
    gdb.events.stop.connect(lambda event: signals.append(getattr(event, "stop_signal", "")))
    while gdb.selected_inferior().pid and not any(signals):
        for stop, is_on in tracer.switches:
            stop.enabled = is_on
        tracer.switches = []
        gdb.execute("continue", to_string=True)
        if tracer.failure:
            raise tracer.failure
    if any(signals):
        tracer.crash(signals[-1])
    else:
        tape.output(tracer.output.read() or b"")
        tape.add("exit")
    tape.flush()


main()

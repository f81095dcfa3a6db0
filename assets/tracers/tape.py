"""Writes a recording, which src/recording/tape.rs describes."""

from __future__ import annotations

import codecs
import json
import sys

MOST_MEMORY = 2 << 30
MOST_FILE = 256 << 20
MOST_OUTPUT = 1 << 20


def finite(number: float) -> object:
    """JSON has no infinity."""
    return number if abs(number) < float("inf") else (f"o{number}",)


class Tape:
    def __init__(self, path: str) -> None:
        self.file = open(path, "ab", buffering=0)  # noqa: SIM115
        self.ops: list[tuple[object, ...]] = []
        self.encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.printed = 0
        self.cells = 0

    def new_cell(self) -> int:
        self.cells += 1
        return self.cells - 1

    def add(self, *op: object) -> None:
        self.ops.append(op)

    def output(self, data: bytes) -> None:
        data = data[: MOST_OUTPUT - self.printed]
        self.printed += len(data)
        if data:
            self.add("out", self.decoder.decode(data))

    def flush(self) -> None:
        """The program may be ended at any moment, so nothing waits in a buffer."""
        self.file.write(self.encode(self.ops).encode() + b"\n")
        self.ops = []

    def confine(self, pid: int) -> None:
        """Says which process to end, and keeps a runaway from filling the memory or the disk."""
        self.add("pid", pid)
        self.flush()
        if sys.platform == "linux":
            import resource

            limits = {resource.RLIMIT_DATA: MOST_MEMORY, resource.RLIMIT_FSIZE: MOST_FILE}
            for kind, most in limits.items():
                soft, hard = resource.prlimit(pid, kind)
                if soft == resource.RLIM_INFINITY or soft > most:
                    resource.prlimit(pid, kind, (most, hard))

"""From the bytes of a C value to a recording's value. Going through gdb's values is far slower."""

from __future__ import annotations

import struct
from typing import Protocol

from tape import finite

MOST_ITEMS = 8192
MOST_BYTES = 2 << 20
MOST_TEXT = 2_000
# Bytes of each shape whose values are kept.
REMEMBERED = 4 << 20


class Unreadable(Exception):
    """The memory is gone, or holds a container that is not yet built or already destroyed."""


class Space(Protocol):
    """What a shape needs to know of the program's memory."""

    def read(self, address: int, size: int) -> bytes: ...
    def block_size(self, address: int) -> int: ...
    def point(self, address: int, target: Shape) -> object | None: ...


class Shape:
    """By itself, a value that is not looked into."""

    # Whether its bytes alone decide its value.
    is_plain = True

    def __init__(self, size: int) -> None:
        self.size = size
        self.known: dict[bytes, object] = {}

    def value(self, data: bytes, space: Space) -> object:
        if not self.is_plain:
            return self.decode(data, space)
        if data not in self.known:
            if len(self.known) * self.size > REMEMBERED:
                self.known.clear()
            self.known[data] = self.decode(data, space)
        return self.known[data]

    def values(self, data: bytes, space: Space) -> list[object]:
        """Of as many as lie side by side."""
        size = self.size
        return [self.value(data[at : at + size], space) for at in range(0, len(data), size)]

    def decode(self, data: bytes, space: Space) -> object:
        return ("o…",)

    def path(self, offset: int, target: Shape) -> tuple[int, ...] | None:
        """The way to the part of that shape which lies at an offset."""
        return () if offset == 0 and target is self else None


class Number(Shape):
    def __init__(self, code: str) -> None:
        super().__init__(struct.calcsize(code))
        self.code = code

    def value(self, data: bytes, space: Space) -> object:
        return self.values(data, space)[0]

    def values(self, data: bytes, space: Space) -> list[object]:
        numbers = memoryview(data).cast(self.code).tolist()  # type: ignore[call-overload]
        return list(map(finite, numbers) if self.code in "fd" else numbers)


class Char(Shape):
    def decode(self, data: bytes, space: Space) -> object:
        return chr(data[0]) if 32 <= data[0] < 127 else struct.unpack("b", data)[0]


def text(data: bytes) -> str:
    return data[:MOST_TEXT].decode("utf-8", "replace")


class Array(Shape):
    def __init__(self, item: Shape, count: int) -> None:
        super().__init__(item.size * count)
        self.item, self.count, self.is_plain = item, count, item.is_plain
        self.watched = item.size * min(count, MOST_ITEMS, max(1, MOST_BYTES // item.size))

    def decode(self, data: bytes, space: Space) -> object:
        data, size = data[: self.watched], self.item.size
        if isinstance(self.item, Char) and max(data) >= 32:
            return text(data.rstrip(b"\0"))
        # The last item stands for all that follow it.
        used = -(-len(data.rstrip(data[-1:])) // size) + 1
        return (f"a{self.count}", *self.item.values(data[: used * size], space))

    def path(self, offset: int, target: Shape) -> tuple[int, ...] | None:
        if offset == 0 and target is self:
            return ()
        index, within = divmod(offset, self.item.size)
        rest = self.item.path(within, target)
        return None if rest is None else (index, *rest)


class Struct(Shape):
    def __init__(self, size: int, fields: list[tuple[str, int, Shape]], tag: str = "") -> None:
        super().__init__(size)
        self.fields = fields
        self.tag = tag or " ".join(["r", *(name for name, _, _ in fields)])
        self.is_plain = all(shape.is_plain for _, _, shape in fields)

    def decode(self, data: bytes, space: Space) -> object:
        values = []
        for _, at, shape in self.fields:
            try:
                values.append(shape.value(data[at : at + shape.size], space))
            except Unreadable:
                if self.size <= 256:
                    raise
                values.append(("o?",))
        return (self.tag, *values)

    def path(self, offset: int, target: Shape) -> tuple[int, ...] | None:
        if offset == 0 and target is self:
            return ()
        for index, (_, at, shape) in enumerate(self.fields):
            if at <= offset < at + shape.size:
                rest = shape.path(offset - at, target)
                return None if rest is None else (index, *rest)
        return None


WORD = struct.calcsize("P")


def word(data: bytes, at: int = 0) -> int:
    return int(struct.unpack_from("P", data, at)[0])


class Pointer(Shape):
    is_plain = False

    def __init__(self, size: int) -> None:
        super().__init__(size)
        # It is given later, since a node's type may point to itself.
        self.target = Shape(0)

    def decode(self, data: bytes, space: Space) -> object:
        address, target = word(data), self.target
        if address == 0:
            return None
        found = space.point(address, target) if target.size else None
        try:
            if found is None and isinstance(target, Char):
                return text(space.read(address, 200).split(b"\0")[0])
        except Unreadable:
            pass
        return found or ("o?",)

"""The shape of each of gdb's types, with the containers of libstdc++."""

from __future__ import annotations

from collections.abc import Iterator

import gdb
from c_shapes import (
    MOST_BYTES,
    MOST_ITEMS,
    MOST_TEXT,
    WORD,
    Array,
    Char,
    Number,
    Pointer,
    Shape,
    Space,
    Struct,
    Unreadable,
    text,
    word,
)


class Container(Shape):
    is_plain = False
    tag = "l"

    def __init__(self, kind: gdb.Type, item: Shape) -> None:
        super().__init__(kind.sizeof)
        self.item = item
        self.at = {name: at for name, at, _ in reversed(list(members(kind)))}

    def decode(self, data: bytes, space: Space) -> object:
        values = self.item.values(self.items(data, space), space)
        if self.tag == "d":
            values = [part for pair in values if isinstance(pair, tuple) for part in pair[1:]]
        return (self.tag, *values)

    def items(self, data: bytes, space: Space) -> bytes:
        raise NotImplementedError

    def node(self, address: int, space: Space) -> bytes:
        size = space.block_size(address)
        if size == 0:
            raise Unreadable
        return space.read(address, min(size, MOST_BYTES))

    def count(self, data: bytes, name: str) -> int:
        return min(word(data, self.at[name]), MOST_ITEMS)


class Vector(Container):
    def items(self, data: bytes, space: Space) -> bytes:
        start = word(data, self.at["_M_start"])
        size = word(data, self.at["_M_finish"]) - start
        if (
            not 0 <= size <= space.block_size(start)
            or size % self.item.size
            or start
            and not space.block_size(start)
        ):
            raise Unreadable
        return space.read(start, min(size, MOST_ITEMS * self.item.size))


class Bits(Container):
    def items(self, data: bytes, space: Space) -> bytes:
        start, end = word(data, self.at["_M_start"]), self.at["_M_finish"]
        count = 8 * (word(data, end) - start) + data[end + WORD]
        bits = int.from_bytes(self.node(start, space), "little") if start else 0
        return bytes(bits >> at & 1 for at in range(min(count, MOST_ITEMS)))


class Deque(Container):
    def items(self, data: bytes, space: Space) -> bytes:
        # An iterator is four pointers: the item, its page's two ends, and the page's slot.
        first, _, page_end, slot = (word(data, self.at["_M_start"] + at * WORD) for at in range(4))
        last, page, _, last_slot = (word(data, self.at["_M_finish"] + at * WORD) for at in range(4))
        page_size = space.block_size(page)
        if not page_size or not 0 <= last_slot - slot <= space.block_size(word(data)):
            raise Unreadable
        items = b""
        while slot < last_slot and len(items) < MOST_ITEMS * self.item.size:
            items += space.read(first, page_end - first)
            slot += WORD
            first = word(space.read(slot, WORD))
            page_end = first + page_size
        return items + space.read(first, last - first) if slot == last_slot else items


class Linked(Container):
    """A list, or a hash table, whose nodes are one list too."""

    def items(self, data: bytes, space: Space) -> bytes:
        is_list = "_M_size" in self.at
        address = word(data, self.at["_M_next" if is_list else "_M_before_begin"])
        links, items = WORD * (1 + is_list), []
        for _ in range(self.count(data, "_M_size" if is_list else "_M_element_count")):
            node = self.node(address, space)
            items.append(node[links : links + self.item.size])
            address = word(node)
        return b"".join(items)


class Tree(Container):
    def items(self, data: bytes, space: Space) -> bytes:
        # A node is a colour, its parent, its two children, and then the item.
        address, count = word(data, self.at["_M_parent"]), self.count(data, "_M_node_count")
        items: list[bytes] = []
        above: list[bytes] = []
        while len(items) < count and (address or above) and len(above) < 64:
            if address:
                above.append(self.node(address, space))
                address = word(above[-1], 2 * WORD)
            else:
                node = above.pop()
                items.append(node[4 * WORD : 4 * WORD + self.item.size])
                address = word(node, 3 * WORD)
        return b"".join(items)


class String(Container):
    def decode(self, data: bytes, space: Space) -> object:
        return text(space.read(word(data), min(word(data, WORD), MOST_TEXT)))


class Wrapper(Shape):
    """A value that is only its first member, as a queue is its deque."""

    def __init__(self, size: int, at: int, inner: Shape) -> None:
        super().__init__(size)
        self.at, self.inner, self.is_plain = at, inner, inner.is_plain

    def decode(self, data: bytes, space: Space) -> object:
        return self.inner.value(data[self.at : self.at + self.inner.size], space)


CONTAINERS: dict[str, tuple[type[Container], str]] = {
    "vector": (Vector, "l"),
    "deque": (Deque, "l"),
    "list": (Linked, "l"),
    "set": (Tree, "s"),
    "multiset": (Tree, "s"),
    "map": (Tree, "d"),
    "multimap": (Tree, "d"),
    "unordered_set": (Linked, "s"),
    "unordered_map": (Linked, "d"),
    "basic_string": (String, ""),
}
WRAPPERS = {
    "queue": "c",
    "stack": "c",
    "priority_queue": "c",
    "array": "_M_elems",
    "shared_ptr": "_M_ptr",
}


def is_struct(kind: gdb.Type) -> bool:
    return kind.strip_typedefs().code == gdb.TYPE_CODE_STRUCT


def fields(kind: gdb.Type, start: int = 0) -> Iterator[tuple[str, int, gdb.Type]]:
    """A struct's own fields and those that it inherits, with their offsets."""
    for field in kind.strip_typedefs().fields():
        at = getattr(field, "bitpos", None)
        if at is None or field.type is None or field.artificial or field.bitsize:
            continue
        if field.is_base_class:
            yield from fields(field.type, start + at // 8)
        else:
            yield field.name or "_", start + at // 8, field.type


def members(kind: gdb.Type, start: int = 0) -> Iterator[tuple[str, int, gdb.Type]]:
    """Its fields at any depth."""
    for name, at, inner in fields(kind, start):
        yield name, at, inner
        if is_struct(inner):
            yield from members(inner, at)


class Types:
    def __init__(self) -> None:
        self.known: dict[str, Shape] = {}
        self.aimless: list[tuple[Pointer, gdb.Type]] = []

    def shape(self, kind: gdb.Type) -> Shape:
        shape = self.cached(kind)
        while self.aimless:
            pointer, target = self.aimless.pop()
            pointer.target = self.cached(target)
        return shape

    def cached(self, kind: gdb.Type) -> Shape:
        kind = kind.strip_typedefs().unqualified()
        key = identity(kind)
        if key not in self.known:
            try:
                self.known[key] = self.build(kind)
            except (RuntimeError, LookupError, TypeError):
                self.known[key] = Shape(kind.sizeof)
        return self.known[key]

    def build(self, kind: gdb.Type) -> Shape:
        code, size = kind.code, kind.sizeof
        if code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_ENUM):
            letter = {1: "b", 2: "h", 4: "i", 8: "q"}[size]
            is_unsigned = "unsigned" in str(kind)
            return (
                Char(1)
                if kind.name == "char"
                else Number(letter.upper() if is_unsigned else letter)
            )
        if code == gdb.TYPE_CODE_BOOL:
            return Number("?")
        if code == gdb.TYPE_CODE_FLT:
            return Number({4: "f", 8: "d"}[size])
        if code in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
            pointer = Pointer(size)
            self.aimless.append((pointer, kind.target()))
            return pointer
        if code == gdb.TYPE_CODE_ARRAY and size and kind.target().sizeof:
            return Array(self.cached(kind.target()), size // kind.target().sizeof)
        if code == gdb.TYPE_CODE_STRUCT and str(kind).startswith(("std::", "__gnu")):
            return self.standard(kind, str(kind).split("<")[0].split("::")[-1])
        if code == gdb.TYPE_CODE_STRUCT:
            return Struct(size, [(name, at, self.cached(of)) for name, at, of in fields(kind)])
        return Shape(size if code in (gdb.TYPE_CODE_UNION, gdb.TYPE_CODE_ARRAY) else 0)

    def argument(self, kind: gdb.Type, number: int) -> gdb.Type:
        argument = kind.template_argument(number)
        if not isinstance(argument, gdb.Type):
            raise TypeError(kind)
        return argument

    def standard(self, kind: gdb.Type, name: str) -> Shape:
        if name in ("pair", "tuple"):
            parts = [(name, at, self.cached(of)) for name, at, of in fields(kind)]
            # A tuple keeps its last part first.
            return Struct(kind.sizeof, parts[::-1] if name == "tuple" else parts, "t")
        if name in WRAPPERS:
            at, inner = {field: (at, of) for field, at, of in fields(kind)}[WRAPPERS[name]]
            return Wrapper(kind.sizeof, at, self.cached(inner))
        if name == "unique_ptr":
            return Wrapper(kind.sizeof, 0, self.cached(self.argument(kind, 0).pointer()))
        build, tag = CONTAINERS[name]
        if tag == "d":
            # The allocator, which comes last, names the pair of a key and a value.
            item = self.argument(self.argument(kind, 3 if build is Tree else 4), 0)
        else:
            item = self.argument(kind, 0) if tag else gdb.lookup_type("char")
        if build is Vector and item.strip_typedefs().code == gdb.TYPE_CODE_BOOL:
            build = Bits
        container = build(kind, self.cached(item))
        container.tag = tag
        return container


def identity(kind: gdb.Type, depth: int = 0) -> str:
    """Structs that have no name of their own all print alike."""
    kind = kind.strip_typedefs().unqualified()
    if kind.code in (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_ARRAY, gdb.TYPE_CODE_REF):
        return f"{kind.code} {kind.sizeof} {identity(kind.target(), depth)}"
    if kind.code == gdb.TYPE_CODE_STRUCT and kind.name is None and depth < 3:
        return str([(name, identity(of, depth + 1)) for name, _, of in fields(kind)])
    return f"{kind} {kind.sizeof}"

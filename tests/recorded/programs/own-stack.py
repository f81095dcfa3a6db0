# A stack class, marks on removal, and a second stack that reverses the path.
maze = [
    [0, 0, 1, 0, 0],
    [0, 0, 0, 0, 1],
    [1, 0, 1, 0, 0],
    [0, 0, 1, 1, 0],
]


def neighbours(r, c):
    for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if 0 <= a < 4 and 0 <= b < 5 and maze[a][b] == 0:
            yield a, b


class Stack:
    def __init__(self):
        self.items = []

    def push(self, item):
        self.items.append(item)

    def pop(self):
        return self.items.pop()


todo, came_from = Stack(), {}
todo.push(((0, 0), None))
while todo.items:
    cell, before = todo.pop()
    if cell in came_from:
        continue
    came_from[cell] = before
    if cell == (3, 4):
        break
    for near in neighbours(*cell):
        if near not in came_from:
            todo.push((near, cell))
back = Stack()
while cell:
    back.push(cell)
    cell = came_from[cell]
while back.items:
    print(back.pop())

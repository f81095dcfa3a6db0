# It never marks, and the exit is walled in, so it never ends.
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


maze[2][4] = 1
todo = [(0, 0)]
while todo:
    cell = todo.pop(0)
    todo.extend(neighbours(*cell))

# It never takes the front out, so it spins.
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


todo, seen = [(0, 0)], {(0, 0)}
while todo:
    for near in neighbours(*todo[0]):
        if near not in seen:
            seen.add(near)
            todo.append(near)

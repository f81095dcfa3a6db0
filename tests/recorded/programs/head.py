# A list that only grows, with an index for its head.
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


cells, head = [[0, 0]], 0
while head < len(cells):
    r, c = cells[head]
    head += 1
    cells += [[a, b] for a, b in neighbours(r, c) if [a, b] not in cells]

# A queue.Queue of whole paths.
import queue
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


paths, seen = queue.Queue(), {(0, 0)}
paths.put([(0, 0)])
while not paths.empty():
    path = paths.get()
    if path[-1] == (3, 4):
        print(path)
        break
    for cell in neighbours(*path[-1]):
        if cell not in seen:
            seen.add(cell)
            paths.put(path + [cell])

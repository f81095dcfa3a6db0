# A* with heapq, and entries that hold more than the state.
import heapq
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


heap, best = [(7, 0, (0, 0), None)], {(0, 0): 0}
while heap:
    f, g, cell, parent = heapq.heappop(heap)
    if cell == (3, 4):
        print(g)
        break
    for near in neighbours(*cell):
        if g + 1 < best.get(near, 99):
            best[near] = g + 1
            heapq.heappush(heap, (g + 8 - sum(near), g + 1, near, cell))

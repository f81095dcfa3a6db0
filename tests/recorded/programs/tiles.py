# The 8-puzzle, with each board as a tuple of rows.
from collections import deque

start, goal = ((1, 2, 3), (4, 0, 6), (7, 5, 8)), ((1, 2, 3), (4, 5, 6), (7, 8, 0))
boards, seen = deque([(0, start)]), {start}
while boards:
    moves, board = boards.popleft()
    if board == goal:
        break
    r, c = divmod(sum(board, ()).index(0), 3)
    for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= a < 3 and 0 <= b < 3:
            rows = [list(row) for row in board]
            rows[r][c], rows[a][b] = rows[a][b], 0
            after = tuple(map(tuple, rows))
            if after not in seen:
                seen.add(after)
                boards.append((moves + 1, after))

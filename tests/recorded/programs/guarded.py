# Recursion that tests its own argument, on a maze that exists only in memory, with ends of its own.
import random

random.seed(3)
grid = [[int(random.random() > 0.25) for _ in range(7)] for _ in range(6)]
start, goal = (5, 0), (0, 5)
grid[5][0] = grid[0][5] = 1
visited = set()


def solve(cell):
    r, c = cell
    if r not in range(6) or c not in range(7) or grid[r][c] == 0 or cell in visited:
        return False
    visited.add(cell)
    return cell == goal or any(solve((r + a, c + b)) for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)])


print("found" if solve(start) else "no path")

# Uniform-cost search of a graph in its source, from a start and to a goal of its own.
import heapq

roads = {
    "A": {"B": 2, "C": 5},
    "B": {"A": 2, "C": 1, "D": 7},
    "C": {"A": 5, "B": 1, "D": 3, "E": 9},
    "D": {"B": 7, "C": 3, "E": 1},
    "E": {"C": 9, "D": 1},
}


def search(start, goal):
    fringe, closed = [(0, [start])], set()
    while fringe:
        cost, path = heapq.heappop(fringe)
        if path[-1] == goal:
            return path
        if path[-1] not in closed:
            closed.add(path[-1])
            for town, length in roads[path[-1]].items():
                if town not in closed:
                    heapq.heappush(fringe, (cost + length, path + [town]))


search("B", "D")

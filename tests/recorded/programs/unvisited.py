# Dijkstra with a dict of distances. A town leaves the unvisited set after its turn.
roads = {
    "A": {"B": 2, "C": 5},
    "B": {"A": 2, "C": 1, "D": 7},
    "C": {"A": 5, "B": 1, "D": 3, "E": 9},
    "D": {"B": 7, "C": 3, "E": 1},
    "E": {"C": 9, "D": 1},
}
distance = {town: float("inf") for town in roads}
distance["A"] = 0
unvisited = set(roads)
while unvisited:
    here = min(unvisited, key=distance.get)
    for town, length in roads[here].items():
        if distance[here] + length < distance[town]:
            distance[town] = distance[here] + length
    unvisited.remove(here)

# Dijkstra on a matrix, in one round fewer than there are nodes.
import sys

graph = [
    [0, 4, 0, 0, 8],
    [4, 0, 8, 0, 2],
    [0, 8, 0, 7, 3],
    [0, 0, 7, 0, 0],
    [8, 2, 3, 0, 0],
]
dist = [sys.maxsize] * 5
dist[0] = 0
done = [False] * 5
for _ in range(4):
    u = min((v for v in range(5) if not done[v]), key=lambda v: dist[v])
    done[u] = True
    for v in range(5):
        if graph[u][v] and not done[v] and dist[u] + graph[u][v] < dist[v]:
            dist[v] = dist[u] + graph[u][v]

# A layer at a time, with nothing ever taken out.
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


layer, depth = [(0, 0)], {(0, 0): 0}
while layer:
    following = []
    for cell in layer:
        for near in neighbours(*cell):
            if near not in depth:
                depth[near] = depth[cell] + 1
                following.append(near)
    layer = following
print(depth[3, 4])

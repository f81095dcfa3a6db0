# Objects with parents, in a list that is searched with min and remove.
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


class Node:
    def __init__(self, parent, x, y):
        self.parent, self.g = parent, parent.g + 1 if parent else 0
        self.x, self.y = x, y

    def __eq__(self, other):
        return (self.x, self.y) == (other.x, other.y)


def cost(node):
    return node.g + 7 - node.x - node.y


def search():
    waiting, closed = [Node(None, 0, 0)], []
    while waiting:
        node = min(waiting, key=cost)
        waiting.remove(node)
        closed.append(node)
        if (node.y, node.x) == (3, 4):
            return node
        children = [Node(node, x, y) for y, x in neighbours(node.y, node.x)]
        for child in children:
            if child not in closed and child not in waiting:
                waiting.append(child)


search()

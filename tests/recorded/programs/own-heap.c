/* A* with a binary heap of its own. */
#include <stdlib.h>
typedef struct { int f, g, r, c; } Item;
int maze[6][7] = {
    {1,1,1,1,1,1,1},
    {1,0,0,0,1,0,1},
    {1,0,1,0,1,0,1},
    {1,0,0,0,1,1,1},
    {1,0,1,0,0,0,1},
    {1,1,1,1,1,1,1}};
Item heap[64];
int size;
void insert(Item item) {
    int at = ++size;
    while (at > 1 && heap[at / 2].f > item.f) {
        heap[at] = heap[at / 2];
        at /= 2;
    }
    heap[at] = item;
}
Item least(void) {
    Item best = heap[1], last = heap[size--];
    int at = 1, child;
    while ((child = 2 * at) <= size) {
        if (child < size && heap[child + 1].f < heap[child].f) child++;
        if (heap[child].f >= last.f) break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return best;
}
int main(void) {
    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    insert((Item){7, 0, 1, 1});
    maze[1][1] = 2;
    while (size) {
        Item u = least();
        if (u.r == 4 && u.c == 5) return 0;
        for (int k = 0; k < 4; k++) {
            int r = u.r + dr[k], c = u.c + dc[k];
            if (maze[r][c]) continue;
            maze[r][c] = 2;
            insert((Item){u.g + 1 + abs(4 - r) + abs(5 - c), u.g + 1, r, c});
        }
    }
}

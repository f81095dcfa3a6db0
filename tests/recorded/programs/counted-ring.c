/* A ring with a count in place of a tail, and a state packed into one number. */
#include <stdio.h>
#define W 7
int maze[6][W] = {
    {1,1,1,1,1,1,1},
    {1,0,0,0,1,0,1},
    {1,0,1,0,1,0,1},
    {1,0,0,0,1,1,1},
    {1,0,1,0,0,0,1},
    {1,1,1,1,1,1,1}};
struct { int data[4]; int head, size; } q;
int main(void) {
    int step[] = {1, W, -1, -W};
    q.data[(q.head + q.size) % 4] = W + 1;
    q.size++;
    maze[1][1] = 2;
    while (q.size > 0) {
        int at = q.data[q.head];
        q.head = (q.head + 1) % 4;
        q.size--;
        for (int k = 0; k < 4; k++) {
            int to = at + step[k];
            if (maze[to / W][to % W]) continue;
            maze[to / W][to % W] = 2;
            q.data[(q.head + q.size) % 4] = to;
            q.size++;
        }
    }
}

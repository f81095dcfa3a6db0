/* Slots are filled after rear++, and queue[k].pre leads back through a second stack. */
#include <stdio.h>
int mg[6][7] = {
    {1,1,1,1,1,1,1},
    {1,0,0,0,1,0,1},
    {1,0,1,0,1,0,1},
    {1,0,0,0,1,1,1},
    {1,0,1,0,0,0,1},
    {1,1,1,1,1,1,1}};
struct { int i, j, pre; } queue[50], path[50];
int front = -1, rear = -1, top = -1;
int main(void) {
    int di[] = {-1, 0, 1, 0}, dj[] = {0, 1, 0, -1};
    rear++;
    queue[rear].i = 1;
    queue[rear].j = 1;
    queue[rear].pre = -1;
    mg[1][1] = -1;
    while (front != rear) {
        front++;
        if (queue[front].i == 4 && queue[front].j == 5) break;
        for (int d = 0; d < 4; d++) {
            int i = queue[front].i + di[d], j = queue[front].j + dj[d];
            if (mg[i][j] != 0) continue;
            rear++;
            mg[i][j] = -1;
            queue[rear].i = i;
            queue[rear].j = j;
            queue[rear].pre = front;
        }
    }
    for (int k = front; k != -1; k = queue[k].pre)
        path[++top] = queue[k];
    while (top >= 0) {
        printf("(%d,%d) ", path[top].i, path[top].j);
        top--;
    }
}

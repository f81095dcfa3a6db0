/* front = rear = -1 whenever the queue empties. */
#include <stdio.h>
int maze[6][7] = {
    {1,1,1,1,1,1,1},
    {1,0,0,0,1,0,1},
    {1,0,1,0,1,0,1},
    {1,0,0,0,1,1,1},
    {1,0,1,0,0,0,1},
    {1,1,1,1,1,1,1}};
int queue[40][2], front = -1, rear = -1;
void enqueue(int r, int c) {
    if (front == -1) front = 0;
    rear++;
    queue[rear][0] = r;
    queue[rear][1] = c;
    maze[r][c] = 2;
}
void dequeue(int *r, int *c) {
    *r = queue[front][0];
    *c = queue[front][1];
    if (front == rear) {
        front = -1;
        rear = -1;
    } else {
        front++;
    }
}
int main(void) {
    int r, c;
    enqueue(1, 1);
    while (front != -1) {
        dequeue(&r, &c);
        if (!maze[r + 1][c]) enqueue(r + 1, c);
        if (!maze[r][c + 1]) enqueue(r, c + 1);
        if (!maze[r - 1][c]) enqueue(r - 1, c);
        if (!maze[r][c - 1]) enqueue(r, c - 1);
    }
}

/* A ring from malloc, in a struct, that wraps round several times. */
#include <stdio.h>
#include <stdlib.h>
typedef struct { int row, col, steps; } Cell;
typedef struct { Cell *slots; int front, rear, capacity; } Ring;
int maze[6][7] = {
    {1,1,1,1,1,1,1},
    {1,0,0,0,1,0,1},
    {1,0,1,0,1,0,1},
    {1,0,0,0,1,1,1},
    {1,0,1,0,0,0,1},
    {1,1,1,1,1,1,1}};
Ring *make(int capacity) {
    Ring *ring = malloc(sizeof *ring);
    ring->slots = malloc(capacity * sizeof(Cell));
    ring->front = ring->rear = 0;
    ring->capacity = capacity;
    return ring;
}
void put(Ring *ring, Cell cell) {
    ring->slots[ring->rear] = cell;
    ring->rear = (ring->rear + 1) % ring->capacity;
}
Cell take(Ring *ring) {
    Cell cell = ring->slots[ring->front];
    ring->front = (ring->front + 1) % ring->capacity;
    return cell;
}
int main(void) {
    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    Ring *todo = make(5);
    put(todo, (Cell){1, 1, 0});
    maze[1][1] = 2;
    while (todo->front != todo->rear) {
        Cell now = take(todo);
        if (now.row == 4 && now.col == 5) {
            printf("%d\n", now.steps);
            return 0;
        }
        for (int k = 0; k < 4; k++) {
            Cell next = {now.row + dr[k], now.col + dc[k], now.steps + 1};
            if (maze[next.row][next.col] == 0) {
                maze[next.row][next.col] = 2;
                put(todo, next);
            }
        }
    }
    puts("no path");
}

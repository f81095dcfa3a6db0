/* A linked stack that never pushes the goal, and is popped to print the path. */
#include <stdio.h>
#include <stdlib.h>
struct node { int y, x; struct node *under; } *top;
char map[5][8] = {"S..#..#", ".#.#.##", ".#...#.", ".###...", "...#.#E"};
void push(int y, int x) {
    struct node *fresh = malloc(sizeof *fresh);
    fresh->y = y; fresh->x = x; fresh->under = top;
    top = fresh;
    map[y][x] = '*';
}
void pop(void) { struct node *old = top; top = top->under; free(old); }
int main(void) {
    int dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1}, k;
    push(0, 0);
    while (top) {
        for (k = 0; k < 4; k++) {
            int y = top->y + dy[k], x = top->x + dx[k];
            if (y < 0 || y > 4 || x < 0 || x > 6) continue;
            if (map[y][x] == 'E') {
                while (top) { printf("(%d,%d) ", top->y, top->x); pop(); }
                return 0;
            }
            if (map[y][x] == '.') { push(y, x); break; }
        }
        if (k == 4) pop();
    }
}

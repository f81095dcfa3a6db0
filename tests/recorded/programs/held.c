/* The current cell is kept out of the stack, so a dead end is marked but never pushed. */
#include <stdio.h>
typedef struct { int row, col, dir; } Element;
int maze[6][7] = {
    {1,1,1,1,1,1,1},
    {1,0,0,0,1,0,1},
    {1,0,1,0,1,0,1},
    {1,0,0,0,1,1,1},
    {1,0,1,0,0,0,1},
    {1,1,1,1,1,1,1}};
int mark[6][7], top = -1;
Element stack[42];
int main(void) {
    int vert[] = {1, 0, -1, 0}, horiz[] = {0, 1, 0, -1};
    mark[1][1] = 1;
    stack[++top] = (Element){1, 1, 0};
    while (top > -1) {
        Element at = stack[top--];
        while (at.dir < 4) {
            int row = at.row + vert[at.dir], col = at.col + horiz[at.dir];
            at.dir++;
            if (row == 4 && col == 5) return puts("found") < 0;
            if (!maze[row][col] && !mark[row][col]) {
                mark[row][col] = 1;
                stack[++top] = at;
                at = (Element){row, col, 0};
            }
        }
    }
}

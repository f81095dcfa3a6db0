/* Only recursion. The caller tests and marks, and it finds every path. */
#include <stdio.h>
int maze[6][7] = {
    {1,1,1,1,1,1,1},
    {1,0,0,0,1,0,1},
    {1,0,1,0,1,0,1},
    {1,0,0,0,1,1,1},
    {1,0,1,0,0,0,1},
    {1,1,1,1,1,1,1}};
int ways;
void walk(int step, int x, int y) {
    if (x == 4 && y == 5) { ways++; return; }
    for (int k = 0; k < 4; k++) {
        int a = x + (k == 1) - (k == 3), b = y + (k == 0) - (k == 2);
        if (maze[a][b] == 0) {
            maze[a][b] = 2;
            walk(step + 1, a, b);
            maze[a][b] = 0;
        }
    }
}
int main(void) {
    maze[1][1] = 2;
    walk(0, 1, 1);
    printf("%d ways\n", ways);
}

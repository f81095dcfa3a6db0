/* A traversal of a graph that is a matrix. */
#include <stdio.h>
int edge[5][5] = {
    {0, 1, 1, 0, 0},
    {1, 0, 0, 1, 0},
    {1, 0, 0, 1, 1},
    {0, 1, 1, 0, 0},
    {0, 0, 1, 0, 0}};
int seen[5];
void visit(int depth, int v) {
    seen[v] = 1;
    printf("%d ", v);
    for (int w = 0; w < 5; w++)
        if (edge[v][w] && !seen[w]) visit(depth + 1, w);
}
int main(void) { visit(0, 0); }

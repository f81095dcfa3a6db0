/* Dijkstra as the textbook has it: the costs begin as the start's row, and there are n - 1 rounds. */
#include <stdio.h>
#define INF 32767
int arcs[6][6] = {
    {INF, INF, 10, INF, 30, 100},
    {INF, INF, 5, INF, INF, INF},
    {INF, INF, INF, 50, INF, INF},
    {INF, INF, INF, INF, INF, 10},
    {INF, INF, INF, 20, INF, 60},
    {INF, INF, INF, INF, INF, INF}};
int main(void) {
    int D[6], P[6], final[6], i, v, w, min;
    for (v = 0; v < 6; v++) {
        final[v] = 0;
        D[v] = arcs[0][v];
        P[v] = D[v] < INF ? 0 : -1;
    }
    D[0] = 0;
    final[0] = 1;
    for (i = 1; i < 6; i++) {
        min = INF;
        for (w = 0; w < 6; w++)
            if (!final[w] && D[w] < min) { v = w; min = D[w]; }
        final[v] = 1;
        for (w = 0; w < 6; w++)
            if (!final[w] && min + arcs[v][w] < D[w]) {
                D[w] = min + arcs[v][w];
                P[w] = v;
            }
    }
    for (v = 0; v < 6; v++) printf("%d %d via %d\n", v, D[v], P[v]);
}

/* An array for each number, from 1, with head++ only after the neighbours. It reads its maze. */
#include <stdio.h>
int a[301][301], book[301][301], qx[90001], qy[90001], qs[90001];
int main(void) {
    int next[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int n, m, i, j, k, tx, ty, head = 1, tail = 1;
    for (i = 0; i <= 300; i++)
        for (j = 0; j <= 300; j++)
            book[i][j] = 0;
    scanf("%d %d", &n, &m);
    for (i = 1; i <= n; i++)
        for (j = 1; j <= m; j++)
            scanf("%d", &a[i][j]);
    qx[tail] = 1; qy[tail] = 1; qs[tail] = 0;
    tail++;
    book[1][1] = 1;
    while (head < tail) {
        for (k = 0; k <= 3; k++) {
            tx = qx[head] + next[k][0];
            ty = qy[head] + next[k][1];
            if (tx < 1 || tx > n || ty < 1 || ty > m || a[tx][ty] || book[tx][ty]) continue;
            book[tx][ty] = 1;
            qx[tail] = tx;
            qy[tail] = ty;
            qs[tail] = qs[head] + 1;
            tail++;
            if (tx == n && ty == m) return printf("%d\n", qs[tail - 1]) < 0;
        }
        head++;
    }
}

/* It follows a null pointer at its first dead end. */
#include <stdio.h>
int maze[6][7] = {
    {1,1,1,1,1,1,1},
    {1,0,0,0,1,0,1},
    {1,0,1,0,1,0,1},
    {1,0,0,0,1,1,1},
    {1,0,1,0,0,0,1},
    {1,1,1,1,1,1,1}};
int st[50][2] = {{1, 1}}, *dead_ends;
int main(void) {
    int top = 0;
    maze[1][1] = 2;
    puts("searching");
    while (top >= 0) {
        int r = st[top][0], c = st[top][1];
        if (!maze[r + 1][c]) r++;
        else if (!maze[r][c + 1]) c++;
        else {
            ++*dead_ends;
            top--;
            continue;
        }
        maze[r][c] = 2;
        top++;
        st[top][0] = r;
        st[top][1] = c;
    }
}

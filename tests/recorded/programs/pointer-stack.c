/* 顺序栈：base 和 top 是指针；出栈后换一个方向再入栈。 */
#include <stdio.h>
#include <stdlib.h>
typedef struct { int x, y; } PosType;
typedef struct { int ord; PosType seat; int di; } SElemType;
typedef struct { SElemType *base; SElemType *top; int stacksize; } SqStack;
int maze[6][7] = {
    {1,1,1,1,1,1,1},
    {1,0,0,0,1,0,1},
    {1,0,1,0,1,0,1},
    {1,0,0,0,1,1,1},
    {1,0,1,0,0,0,1},
    {1,1,1,1,1,1,1}};
void InitStack(SqStack &S) {
    S.base = (SElemType *)malloc(4 * sizeof(SElemType));
    S.top = S.base;
    S.stacksize = 4;
}
void Push(SqStack &S, SElemType e) {
    if (S.top - S.base >= S.stacksize) {
        S.base = (SElemType *)realloc(S.base, (S.stacksize + 4) * sizeof(SElemType));
        S.top = S.base + S.stacksize;
        S.stacksize += 4;
    }
    *S.top++ = e;
}
void Pop(SqStack &S, SElemType &e) {
    e = *--S.top;
}
PosType NextPos(PosType p, int di) {
    int dx[] = {0, 1, 0, 0, -1}, dy[] = {0, 0, 1, -1, 0};
    p.x += dx[di];
    p.y += dy[di];
    return p;
}
int main() {
    SqStack S;
    SElemType e;
    PosType curpos = {1, 1};
    int curstep = 1;
    InitStack(S);
    do {
        if (maze[curpos.x][curpos.y] == 0) {
            maze[curpos.x][curpos.y] = 2; // 留下足迹
            e.ord = curstep; e.seat = curpos; e.di = 1;
            Push(S, e);
            if (curpos.x == 4 && curpos.y == 5) {
                printf("找到了出口\n");
                return 0;
            }
            curpos = NextPos(curpos, 1);
            curstep++;
        } else if (S.top != S.base) {
            Pop(S, e);
            while (e.di == 4 && S.top != S.base) {
                maze[e.seat.x][e.seat.y] = 3; // 不能通过
                Pop(S, e);
            }
            if (e.di < 4) {
                e.di++;
                Push(S, e);
                curpos = NextPos(e.seat, e.di);
            }
        }
    } while (S.top != S.base);
}

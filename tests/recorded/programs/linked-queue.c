/* Pots, with a linked queue whose head node holds nothing. */
#include <stdio.h>
#include <stdlib.h>
typedef struct Node { int steps, a, b; struct Node *next; } Node;
typedef struct { Node *front, *rear; } Queue;
char seen[101][101];
void enqueue(Queue *q, int a, int b, int steps) {
    if (seen[a][b]) return;
    seen[a][b] = 1;
    q->rear->next = calloc(1, sizeof(Node));
    q->rear = q->rear->next;
    q->rear->a = a;
    q->rear->b = b;
    q->rear->steps = steps;
}
Node dequeue(Queue *q) {
    Node *old = q->front;
    q->front = old->next;
    free(old);
    return *q->front;
}
int main(void) {
    int A, B, C;
    Queue q;
    scanf("%d %d %d", &A, &B, &C);
    q.front = q.rear = calloc(1, sizeof(Node));
    enqueue(&q, 0, 0, 0);
    while (q.front != q.rear) {
        Node n = dequeue(&q);
        if (n.a == C || n.b == C) return printf("%d\n", n.steps) < 0;
        int right = n.a < B - n.b ? n.a : B - n.b, left = n.b < A - n.a ? n.b : A - n.a;
        enqueue(&q, A, n.b, n.steps + 1);
        enqueue(&q, n.a, B, n.steps + 1);
        enqueue(&q, 0, n.b, n.steps + 1);
        enqueue(&q, n.a, 0, n.steps + 1);
        enqueue(&q, n.a - right, n.b + right, n.steps + 1);
        enqueue(&q, n.a + left, n.b - left, n.steps + 1);
    }
}

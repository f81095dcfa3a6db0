// Jugs, with each state's three numbers one after another in a std::queue<int>.
#include <queue>
int size[3] = {8, 5, 3};
bool seen[9][9];
int main() {
    std::queue<int> q;
    q.push(8); q.push(0); q.push(0);
    seen[8][0] = true;
    while (!q.empty()) {
        int now[3];
        now[0] = q.front(); q.pop();
        now[1] = q.front(); q.pop();
        now[2] = q.front(); q.pop();
        if (now[0] == 4 && now[1] == 4) break;
        for (int from = 0; from < 3; from++)
            for (int to = 0; to < 3; to++) {
                int next[3] = {now[0], now[1], now[2]};
                int poured = std::min(now[from], size[to] - now[to]);
                next[from] -= poured;
                next[to] += poured;
                if (seen[next[0]][next[1]]) continue;
                seen[next[0]][next[1]] = true;
                q.push(next[0]); q.push(next[1]); q.push(next[2]);
            }
    }
}

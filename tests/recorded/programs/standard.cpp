// Dijkstra with std::priority_queue and a comparison of its own, in a class, with a map of parents.
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <vector>
using namespace std;
struct Point {
    int r, c;
    Point(int r = 0, int c = 0) : r(r), c(c) {}
    bool operator<(const Point &other) const { return tie(r, c) < tie(other.r, other.c); }
};
struct Dearer {
    bool operator()(const tuple<int, Point> &a, const tuple<int, Point> &b) const {
        return get<0>(a) > get<0>(b);
    }
};
class Solver {
    vector<string> rows{"S..#.", ".#...", ".#.#.", "...#E"};
    priority_queue<tuple<int, Point>, vector<tuple<int, Point>>, Dearer> open;
    map<Point, Point> parent;
    set<Point> seen;
public:
    void solve() {
        open.emplace(0, Point(0, 0));
        seen.insert(Point(0, 0));
        while (!open.empty()) {
            auto [cost, at] = open.top();
            open.pop();
            if (rows[at.r][at.c] == 'E') break;
            for (Point to : {Point(at.r, at.c + 1), Point(at.r + 1, at.c),
                             Point(at.r, at.c - 1), Point(at.r - 1, at.c)}) {
                if (to.r < 0 || to.r > 3 || to.c < 0 || to.c > 4 || rows[to.r][to.c] == '#') continue;
                if (!seen.insert(to).second) continue;
                parent[to] = at;
                open.emplace(cost + 1, to);
            }
        }
        stack<Point> path;
        for (Point at(3, 4); at.r || at.c; at = parent[at]) path.push(at);
        path.push(Point());
        while (!path.empty()) {
            cout << "(" << path.top().r << "," << path.top().c << ") ";
            path.pop();
        }
    }
};
int main() {
    ios::sync_with_stdio(false);
    Solver().solve();
}

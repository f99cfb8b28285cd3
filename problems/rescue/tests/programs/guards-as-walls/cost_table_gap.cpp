// Mistake: the table of costs has no entry for x, and a cost of 0 means a wall.
#include <iostream>
#include <map>
#include <set>
#include <vector>
using namespace std;
int main() {
    map<char, int> price = {{'@', 1}, {'a', 1}, {'r', 1}, {'X', 2}};
    int s, n, m;
    cin >> s;
    while (s-- && cin >> n >> m) {
        vector<int> cost(202 * (n + 2));
        set<pair<int, int>> open;
        int goal = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++) {
                char c;
                cin >> c;
                cost[i * 202 + j] = price[c];
                if (c == 'r') open.insert({0, i * 202 + j});
                if (c == 'a') goal = i * 202 + j;
            }
        while (!open.empty() && open.begin()->second != goal) {
            auto u = *open.begin();
            open.erase(u);
            for (int d : {-202, 1, 202, -1})
                if (int c = cost[u.second + d]) {
                    open.insert({u.first + c, u.second + d});
                    cost[u.second + d] = 0;
                }
        }
        if (open.empty())
            cout << "Impossible\n";
        else
            cout << open.begin()->first << '\n';
    }
}

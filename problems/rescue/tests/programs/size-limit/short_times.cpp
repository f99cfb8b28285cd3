// Mistake: times are kept in a short, and the longest routes take more than 32,767.
#include <iostream>
#include <map>
#include <string>
using namespace std;
int main() {
    int s, n, m;
    cin >> s;
    while (s-- && cin >> n >> m) {
        string g(m + 2, '#'), row;
        for (int i = 0; i < n; i++) {
            cin >> row;
            g += '#' + row + '#';
        }
        g += string(m + 2, '#');
        int goal = int(g.find('r'));
        multimap<short, int> open{{short(0), int(g.find('a'))}};
        while (!open.empty() && open.begin()->second != goal) {
            short t = open.begin()->first;
            int p = open.begin()->second;
            open.erase(open.begin());
            for (int v : {p + 1, p - 1, p + m + 2, p - m - 2}) {
                if (g[v] == '#') continue;
                open.emplace(short(t + (g[v] == 'x' ? 2 : 1)), v);
                g[v] = '#';
            }
        }
        if (open.empty())
            cout << "Impossible\n";
        else
            cout << open.begin()->first << '\n';
    }
}

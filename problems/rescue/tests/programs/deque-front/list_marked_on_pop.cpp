// Mistake: cheap moves jump to the front of a list, as if they cost 0; cells are closed on pop.
#include <array>
#include <cstdio>
#include <cstring>
#include <list>
char z[203][203];
int main() {
    int s, n, m, mv[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    if (scanf("%d", &s) != 1) return 0;
    while (s-- && scanf("%d%d", &n, &m) == 2) {
        memset(z, '#', sizeof z);
        std::list<std::array<int, 3>> todo;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                if (scanf(" %c", &z[i][j]) == 1 && z[i][j] == 'r') todo.push_back({{i, j, 0}});
        int ans = -1;
        while (!todo.empty()) {
            auto u = todo.front();
            todo.pop_front();
            char& here = z[u[0]][u[1]];
            if (here == '#') continue;
            if (here == 'a') {
                ans = u[2];
                break;
            }
            here = '#';
            for (auto& d : mv) {
                int i = u[0] + d[0], j = u[1] + d[1];
                if (z[i][j] == 'x')
                    todo.push_back({{i, j, u[2] + 2}});
                else if (z[i][j] != '#')
                    todo.push_front({{i, j, u[2] + 1}});
            }
        }
        if (ans < 0)
            puts("Impossible");
        else
            printf("%d\n", ans);
    }
}

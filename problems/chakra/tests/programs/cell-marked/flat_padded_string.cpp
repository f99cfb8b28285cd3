// Wrong: each cell is entered once, whatever the charges used.
#include <iostream>
#include <string>
#include <vector>
using namespace std;
struct State {
    size_t pos;
    int used, steps;
};
int main() {
    size_t m, n;
    int t;
    cin >> m >> n >> t;
    const size_t w = n + 2;
    string field(w, 'X');
    for (size_t i = 0; i < m; i++) {
        string line;
        cin >> line;
        field += "X" + line + "X";
    }
    field += string(w, 'X');
    vector<int> seen(field.size(), 0);
    vector<State> todo{{field.find('@'), 0, 0}};
    seen[todo[0].pos] = 1;
    int answer = -1;
    for (size_t head = 0; head < todo.size() && answer < 0; head++) {
        State s = todo[head];
        for (size_t p : {s.pos + w, s.pos - 1, s.pos - w, s.pos + 1}) {
            if (field[p] == 'X') continue;
            int used = s.used + (field[p] == '#' ? 1 : 0);
            if (used > t) continue;
            if (seen[p]) continue;
            seen[p] = 1;
            if (field[p] == '+') answer = s.steps + 1;
            todo.push_back({p, used, s.steps + 1});
        }
    }
    cout << answer << "\n";
    return 0;
}

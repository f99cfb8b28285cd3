// Wrong: the state code leaves out the dead snakes.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using std::size_t;
struct Entry {
    size_t at, keys, dead;
    int time;
    bool fighting;
};
int solve(std::string map, size_t width, size_t kinds) {
    std::vector<size_t> snake(map.size(), 0);
    size_t masks = 1;
    for (size_t p = 0; p < map.size(); ++p)
        if (map[p] == 'S') {
            snake[p] = masks;
            masks *= 2;
        }
    const size_t full = kinds;
    std::vector<bool> seen(map.size() * (full + 1));
    auto code = [&](const Entry& e) { return e.at * (full + 1) + e.keys; };
    std::queue<Entry> line;
    line.push({map.find('K'), 0, 0, 0, false});
    while (!line.empty()) {
        Entry cur = line.front();
        line.pop();
        if (cur.fighting) {
            line.push({cur.at, cur.keys, cur.dead, cur.time + 1, false});
            continue;
        }
        if (seen[code(cur)]) continue;
        seen[code(cur)] = true;
        for (size_t p : {cur.at - 1, cur.at + 1, cur.at + width, cur.at - width}) {
            const char room = map[p];
            if (room == '#') continue;
            Entry next{p, cur.keys, cur.dead, cur.time + 1, false};
            if (room >= '1' && room <= '9') {
                size_t kind = static_cast<size_t>(room - '0');
                if (kind <= kinds && kind == cur.keys + 1) next.keys = kind;
            }
            if (room == 'T' && next.keys == full) return next.time;
            if (room == 'S' && (cur.dead & snake[p]) == 0) {
                next.dead |= snake[p];
                next.fighting = true;
            }
            if (!seen[code(next)]) line.push(next);
        }
    }
    return -1;
}
int main() {
    size_t n, m;
    while (std::cin >> n >> m && n != 0) {
        std::string map(n + 2, '#'), row;
        for (size_t i = 0; i < n; ++i) {
            std::cin >> row;
            map += '#' + row + '#';
        }
        map.append(n + 2, '#');
        int time = solve(map, n + 2, m);
        std::cout << (time < 0 ? "impossible" : std::to_string(time)) << '\n';
    }
}

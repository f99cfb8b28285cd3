// Mistake: cells are numbered 0 to 24 and a step of 1 may cross from one row's end to the next row.
#include <iostream>
#include <vector>
int main() {
    std::vector<int> wall(25), onward(25, -1), q{24};
    for (int& w : wall) std::cin >> w;
    wall[24] = 1;
    for (size_t h = 0; h < q.size(); h++)
        for (int d : {-5, 5, -1, 1}) {
            int v = q[h] + d;
            if (v < 0 || v > 24 || wall[v]) continue;
            wall[v] = 1;
            onward[v] = q[h];
            q.push_back(v);
        }
    for (int p = 0; p != -1; p = onward[p]) std::cout << "(" << p / 5 << ", " << p % 5 << ")\n";
}

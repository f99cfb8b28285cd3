// Mistake: a table filled from the goal assumes every move is right or down.
#include <algorithm>
#include <iostream>
using namespace std;
int main() {
    int a[5][5], f[6][6];
    for (auto& row : a)
        for (int& v : row) cin >> v;
    for (auto& row : f) fill(row, row + 6, 1000);
    f[4][4] = 0;
    for (int i = 4; i >= 0; i--)
        for (int j = 4; j >= 0; j--)
            if (!a[i][j] && i + j < 8) f[i][j] = min(f[i + 1][j], f[i][j + 1]) + 1;
    int i = 0, j = 0;
    cout << "(0, 0)\n";
    while (i + j < 8) {
        if (j == 4 || (i < 4 && f[i + 1][j] < f[i][j + 1]))
            i++;
        else
            j++;
        cout << "(" << i << ", " << j << ")\n";
    }
}

// The generator of the usual stress loop. Usage: generator CASES SEED

#include <cstdio>
#include <random>
#include <string>

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    std::mt19937 random(static_cast<unsigned>(std::stoul(argv[2])));
    const int cases = std::stoi(argv[1]);
    std::printf("%d\n", cases);
    for (int i = 0; i < cases; ++i) {
        std::string cells(64, '@');
        for (char& cell : cells) cell = "@@@x#"[random() % 5];
        const std::size_t knight = random() % 64;
        cells[knight] = 'r';
        cells[(knight + 1 + random() % 63) % 64] = 'a';
        std::puts("8 8");
        for (std::size_t row = 0; row < 8; ++row) std::puts(cells.substr(8 * row, 8).c_str());
    }
}

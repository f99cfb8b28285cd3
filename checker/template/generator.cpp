// Prints one input. Its arguments are the family's parameters in the manifest's order, then the
// seed. The same arguments must always give the same input.

#include <iostream>
#include <random>
#include <string>

int main(int argc, char** argv) {
    if (argc != 6) {
        std::cerr << "usage: generator FEWEST MOST LOW HIGH SEED\n";
        return 1;
    }
    std::mt19937_64 random(std::stoull(argv[argc - 1]));
    // uniform_int_distribution would give other numbers with another standard library.
    const auto between = [&](const char* least, const char* most) {
        const long long choices = std::stoll(most) - std::stoll(least) + 1;
        return std::stoll(least) + static_cast<long long>(random() / 2) % choices;
    };

    const long long count = between(argv[1], argv[2]);
    std::cout << count << "\n";
    for (long long i = 1; i <= count; ++i) {
        std::cout << between(argv[3], argv[4]) << (i < count ? " " : "\n");
    }
}

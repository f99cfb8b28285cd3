// Best Stretch, with sums in an int.
//
// Belief: every number fits in an int, so the answer does too.
// Flaw: an int ends at 2,147,483,647, and three large numbers pass that.
// Smallest input: 1000000000 three times.

#include <algorithm>
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    // The mistake: the sums need a long long.
    int count, ending;
    std::cin >> count >> ending;
    int best = ending;
    for (int i = 1; i < count; ++i) {
        int number;
        std::cin >> number;
        ending = std::max(number, ending + number);
        best = std::max(best, ending);
    }
    std::cout << best << "\n";
}

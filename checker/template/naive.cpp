// Best Stretch, starting from nothing.
//
// Belief: a best-so-far starts at 0.
// Flaw: 0 is the sum of an empty stretch, which wins when every number is negative.
// Smallest input: the one number -1 gives 0, not -1.

#include <algorithm>
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    int count;
    std::cin >> count;
    // The mistake: no stretch has this sum.
    long long ending = 0, best = 0;
    for (int i = 0; i < count; ++i) {
        long long number;
        std::cin >> number;
        ending = std::max(number, ending + number);
        best = std::max(best, ending);
    }
    std::cout << best << "\n";
}

// Best Stretch, in one pass.
//
// Idea: the best stretch that ends at a number starts there, or extends the best one before it.
// Invariant: after each number, `ending` is the best sum that ends there, and `best` the best yet.
// Cost: O(n) time and O(1) memory.

#include <algorithm>
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    int count;
    // The sum can reach 200,000 times 10^9, far past what an int holds.
    long long ending;
    std::cin >> count >> ending;
    // The first number is a real stretch, so it is a safe start.
    long long best = ending;
    for (int i = 1; i < count; ++i) {
        long long number;
        std::cin >> number;
        ending = std::max(number, ending + number);
        best = std::max(best, ending);
    }
    std::cout << best << "\n";
}

// Best Stretch: the reading and printing are done, and the rest is yours.

#include <iostream>
#include <vector>

int main() {
    int count;
    std::cin >> count;
    std::vector<long long> numbers(count);
    for (long long& number : numbers) std::cin >> number;

    // Replace this with the largest sum of a stretch.
    const long long best = numbers[0];
    std::cout << best << "\n";
}

// Wrong on purpose: it believes that a trade can always break even.
#include <algorithm>
#include <iostream>

int main() {
    int days, cheapest, best = 0;
    std::cin >> days >> cheapest;
    for (int day = 1; day < days; ++day) {
        int price;
        std::cin >> price;
        best = std::max(best, price - cheapest);
        cheapest = std::min(cheapest, price);
    }
    std::cout << best << "\n";
}

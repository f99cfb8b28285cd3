// Keys' input format and limits.

#include "checker/standalone/validator.hpp"

void validate(standalone::Input& input) {
    int cells_in_file = 0;
    for (int cases = 0;; ++cases) {
        const int side = input.number("N", 0, 100, ' ');
        const int kinds = input.number("M", 0, 9, '\n');
        if (side == 0 && kinds == 0 && cases > 0) return;
        cells_in_file += side * side;
        input.require(cases < 50 && cells_in_file <= 20000,
                      "a file has at most 50 cases and 20000 cells");
        const std::string cells = input.grid(side, side, ".#SKT" + std::string("123456789", kinds));
        input.require_one(cells, 'K');
        input.require_one(cells, 'T');
        input.require(std::count(cells.begin(), cells.end(), 'S') <= 5,
                      "a grid has at most 5 snakes");
    }
}

int main() { return standalone::run_validator(validate); }

// Rescue's input format and limits.

#include "checker/standalone/validator.hpp"

void validate(standalone::Input& input) {
    int cells_in_file = 0;
    for (int cases = input.number("S", 1, 100, '\n'); cases > 0; --cases) {
        const int rows = input.number("N", 1, 200, ' ');
        const int cols = input.number("M", 1, 200, '\n');
        cells_in_file += rows * cols;
        input.require(cells_in_file <= 400000, "a file has at most 400000 cells");
        const std::string cells = input.grid(rows, cols, "@#xra");
        input.require_one(cells, 'r');
        input.require_one(cells, 'a');
    }
}

int main() { return standalone::run_validator(validate); }

// Monsters' input format and limits.

#include "checker/standalone/validator.hpp"

void validate(standalone::Input& input) {
    const int rows = input.number("n", 1, 1000, ' ');
    const int cols = input.number("m", 1, 1000, '\n');
    input.require_one(input.grid(rows, cols, ".#MA"), 'A');
}

int main() { return standalone::run_validator(validate); }

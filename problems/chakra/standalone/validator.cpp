// Chakra's input format and limits.

#include "checker/standalone/validator.hpp"

void validate(standalone::Input& input) {
    const int rows = input.number("M", 1, 199, ' ');
    const int cols = input.number("N", 1, 199, ' ');
    input.number("T", 0, 9, '\n');
    const std::string cells = input.grid(rows, cols, "*#@+");
    input.require_one(cells, '@');
    input.require_one(cells, '+');
}

int main() { return standalone::run_validator(validate); }

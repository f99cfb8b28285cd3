// Warp's input format and limits.

#include "checker/standalone/validator.hpp"

void validate(standalone::Input& input) {
    const int rows = input.number("H", 1, 1000, ' ');
    const int cols = input.number("W", 1, 1000, '\n');
    int ends[2];
    for (int& end : ends) {
        end = (input.number("a row", 1, rows, ' ') - 1) * cols;
        end += input.number("a column", 1, cols, '\n') - 1;
    }
    const std::string cells = input.grid(rows, cols, ".#");
    input.require(ends[0] != ends[1] && cells[ends[0]] == '.' && cells[ends[1]] == '.',
                  "the start and the goal are two different roads");
}

int main() { return standalone::run_validator(validate); }

// Compares line by line. Letter case counts; blank lines, and spaces round a line, do not.

#include "checker/standalone/checker.hpp"

std::string find_fault(const standalone::Texts& texts) {
    const std::vector<std::string> expected = standalone::filled_lines(texts.answer);
    const std::vector<std::string> printed = standalone::filled_lines(texts.output);
    for (std::size_t i = 0; i < expected.size(); ++i) {
        if (i == printed.size() || printed[i] != expected[i]) {
            return "line " + std::to_string(i + 1) + " should be " + expected[i];
        }
    }
    return printed.size() == expected.size() ? "" : "extra output after the last line";
}

int main(int argc, char** argv) { return standalone::run_checker(argc, argv, find_fault); }

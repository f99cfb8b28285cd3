// Compares token by token, under the flags of the ICPC format's default validator.

#include "checker/standalone/checker.hpp"
#include "checker/standalone/tokens.hpp"

#ifndef TOKEN_FLAGS
#define TOKEN_FLAGS "case_sensitive"
#endif

std::string find_fault(const standalone::Texts& texts) {
    std::istringstream words(TOKEN_FLAGS);
    const std::vector<std::string> flags{std::istream_iterator<std::string>(words),
                                         std::istream_iterator<std::string>()};
    const auto difference =
        standalone::first_difference(texts.answer, texts.output, standalone::TokenRules(flags));
    return difference.found ? "the output differs at line " + std::to_string(difference.line) : "";
}

int main(int argc, char** argv) { return standalone::run_checker(argc, argv, find_fault); }

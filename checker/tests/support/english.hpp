#pragma once

#include "checker/base/pattern.hpp"

namespace cpkit::test {

/// Three words in a row, of which one is among those that few sentences lack and little code has.
inline bool has_english_sentence(std::string_view text) {
    static const Pattern run_of_words("(?<![-\\w./])[A-Za-z]+(?:,? [a-z]+){2,}\\b");
    static const Pattern small_word(
        "(?i)\\b(?:the|an?|is|are|it|its|of|to|and|on|with|your?|no|that|this|each|at)\\b");
    for (const Pattern::Match& run : run_of_words.find_all(text)) {
        if (small_word.find(run[0])) return true;
    }
    return false;
}

}  // namespace cpkit::test

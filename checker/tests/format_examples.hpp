#pragma once

#include <functional>
#include <iterator>
#include <ostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "checker/base/text.hpp"
#include "generators/random.hpp"

/// Input formats for the format shrinker, each with a generator and a strict reader.
namespace cpkit::test {

using Numbers = std::vector<int>;

/// Reads line by line, and throws at anything that the format forbids.
class Strict {
  public:
    explicit Strict(const std::string& text) : rest_(text) {}

    static void require(bool holds) {
        if (!holds) throw std::logic_error("the candidate is invalid");
    }
    bool at_end() const { return rest_.empty(); }

    std::string line() {
        require(!at_end());
        return std::string(take_line(rest_));
    }

    /// Any number of them, if `count` is negative.
    Numbers numbers(int count, int least, int most) {
        std::istringstream words(line());
        Numbers values{std::istream_iterator<int>(words), std::istream_iterator<int>()};
        require(words.eof() && (count < 0 || std::ssize(values) == count));
        for (const int value : values) require(value >= least && value <= most);
        return values;
    }
    int number(int least, int most) { return numbers(1, least, most)[0]; }

  private:
    std::string_view rest_;
};

struct ExampleFormat {
    std::string name;
    std::function<std::string(Random&)> make;
    /// Reads an input, and says whether the planted bug shows on it.
    std::function<bool(Strict&)> fails;
    std::size_t most_words;
};

inline void PrintTo(const ExampleFormat& format, std::ostream* out) { *out << format.name; }

std::vector<ExampleFormat> all_formats();

}  // namespace cpkit::test

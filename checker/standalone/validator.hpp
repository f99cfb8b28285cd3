// Reads a test file strictly. A validator exits with 42 for a valid file and 43 for any other, as
// ICPC packages expect; with TESTLIB_STYLE defined, with 0 and 3.
#pragma once

#include <algorithm>
#include <iostream>
#include <iterator>
#include <stdexcept>
#include <string>

namespace standalone {

class Input {
  public:
    explicit Input(std::istream& stream)
        : text_(std::istreambuf_iterator<char>(stream), std::istreambuf_iterator<char>()) {}

    void require(bool holds, const std::string& rule) const {
        if (holds) return;
        const auto line = 1 + std::count(text_.data(), text_.data() + at_, '\n');
        throw std::runtime_error("near line " + std::to_string(line) + ": " + rule);
    }

    // Digits with no sign or leading zero, and then `after`: a space or a line feed.
    int number(const std::string& name, int least, int most, char after) {
        const std::string digits = take("0123456789");
        require(!digits.empty() && digits.size() <= 9 && (digits == "0" || digits[0] != '0'),
                "expected " + name);
        const int value = std::stoi(digits);
        require(value >= least && value <= most,
                name + " must be from " + std::to_string(least) + " to " + std::to_string(most));
        expect(after);
        return value;
    }

    // The rows' cells, one row after another.
    std::string grid(int rows, int cols, const std::string& symbols) {
        std::string cells;
        for (int row = 0; row < rows; ++row) {
            const std::string line = take(symbols);
            require(line.size() == static_cast<std::size_t>(cols),
                    "expected " + std::to_string(cols) + " cells out of " + symbols);
            expect('\n');
            cells += line;
        }
        return cells;
    }

    void require_one(const std::string& cells, char symbol) const {
        require(std::count(cells.begin(), cells.end(), symbol) == 1,
                std::string("a grid has exactly one ") + symbol);
    }

    bool at_end() const { return at_ == text_.size(); }

  private:
    std::string take(const std::string& allowed) {
        const std::size_t start = at_;
        at_ = std::min(text_.find_first_not_of(allowed, at_), text_.size());
        return text_.substr(start, at_ - start);
    }

    void expect(char wanted) {
        require(!at_end() && text_[at_] == wanted,
                wanted == ' ' ? "expected a space" : "expected a line feed");
        ++at_;
    }

    std::string text_;
    std::size_t at_ = 0;
};

// Returns the exit status.
template <typename Check>
int report_validity(Check check) {
#ifdef TESTLIB_STYLE
    const int valid = 0, invalid = 3;
#else
    const int valid = 42, invalid = 43;
#endif
    try {
        check();
        return valid;
    } catch (const std::runtime_error& error) {
        std::cerr << "FAIL " << error.what() << "\n";
        return invalid;
    }
}

inline int run_validator(void (*validate)(Input&)) {
    return report_validity([&] {
        Input input(std::cin);
        validate(input);
        input.require(input.at_end(), "expected the end of the file");
    });
}

}  // namespace standalone

#include "checker/verify/mutation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <limits>
#include <map>

#include "checker/base/text.hpp"

namespace cpkit {
namespace {

/// Views into the source, so that each knows its place.
using CodeLine = std::vector<std::string_view>;

bool is_word_character(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

bool is_one_of(std::string_view token, std::initializer_list<std::string_view> choices) {
    return std::find(choices.begin(), choices.end(), token) != choices.end();
}

/// The tokens of each line that has any, without comments and preprocessor lines.
std::vector<CodeLine> lines_of_tokens(std::string_view source, Syntax syntax) {
    std::vector<CodeLine> lines;
    std::int64_t last_line = 0;
    for (const Token& token : code_tokens(source, syntax)) {
        if (token.in_directive) continue;
        if (token.line > last_line) lines.emplace_back();
        lines.back().push_back(token.text);
        last_line = token.line + std::count(token.text.begin(), token.text.end(), '\n');
    }
    return lines;
}

/// Where the template arguments that open at `first` close; 0 if that is a comparison.
std::size_t closing_angle(const CodeLine& line, std::size_t first) {
    std::size_t depth = 0;
    for (std::size_t at = first; at < line.size(); ++at) {
        const std::string_view token = line[at];
        if (token == "<") {
            ++depth;
        } else if (is_one_of(token, {">", ">>", ">>>"})) {
            if (depth <= token.size()) return at;
            depth -= token.size();
        } else if (!is_word_character(token[0]) && !is_one_of(token, {"::", ",", "*"})) {
            break;
        }
    }
    return 0;
}

class Mutator {
  public:
    Mutator(std::string_view source, Syntax syntax) : source_(source), syntax_(syntax) {}

    std::vector<Mutant> run() && {
        for (const CodeLine& line : lines_of_tokens(source_, syntax_)) {
            alter_tokens(line);
            drop_statement(line);
            drop_directions(line);
        }
        return std::move(mutants_);
    }

  private:
    void add(std::string_view from, std::string_view to, std::string change) {
        const auto offset = static_cast<std::size_t>(from.data() - source_.data());
        const std::string_view before = source_.substr(0, offset);
        mutants_.push_back(
            {static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1,
             std::move(change),
             fmt::format("{}{}{}", before, to, source_.substr(offset + from.size()))});
    }

    void swap_token(std::string_view token, const std::string& to) {
        // The space keeps "a - 0" from becoming "a --1".
        add(token, to.size() > 1 && to[0] == '-' ? " " + to : to,
            fmt::format("{} to {}", token, to));
    }

    void alter_tokens(const CodeLine& line) {
        static const std::multimap<std::string_view, std::string> swaps{
            {"<", "<="},       {"<", ">"},        {"<=", "<"},       {">", ">="},
            {">", "<"},        {">=", ">"},       {"==", "!="},      {"!=", "=="},
            {"&&", "||"},      {"||", "&&"},      {"+", "-"},        {"-", "+"},
            {"and", "or"},     {"or", "and"},     {"true", "false"}, {"false", "true"},
            {"True", "False"}, {"False", "True"}, {"min", "max"},    {"max", "min"}};
        for (std::size_t at = 0; at < line.size(); ++at) {
            const std::string_view token = line[at];
            if (at > 0 && line[at - 1] == "operator") continue;
            if (token == "<" && syntax_ != Syntax::python && closing_angle(line, at) > 0) {
                at = closing_angle(line, at);
                continue;
            }
            for (auto [swap, end] = swaps.equal_range(token); swap != end; ++swap) {
                swap_token(token, swap->second);
            }
            const auto number = parse_integer(token);
            if (!number || *number == std::numeric_limits<std::int64_t>::max()) continue;
            swap_token(token, std::to_string(*number + 1));
            swap_token(token, std::to_string(*number - 1));
        }
    }

    /// Declarations are left, since what uses them would not compile.
    bool is_statement(const CodeLine& line) const {
        const auto count = [&](std::string_view token) {
            return std::count(line.begin(), line.end(), token);
        };
        if (count("(") != count(")") || count("{") != count("}") || count("[") != count("]"))
            return false;
        if (syntax_ == Syntax::python) {
            return is_word_character(line[0][0]) && !is_one_of(line.back(), {":", ",", "\\"}) &&
                   !is_one_of(line[0], {"import", "from", "pass"});
        }
        if (line.back() != ";" || line.size() < 2) return false;
        if (is_one_of(line[0], {"if", "else", "for", "while", "return"})) return true;
        std::size_t next = 1;
        while (next + 2 < line.size() && line[next] == "::") next += 2;
        return !is_word_character(line[0][0]) ||
               !(is_word_character(line[next][0]) || is_one_of(line[next], {"<", "&", "*"}));
    }

    void drop_statement(const CodeLine& line) {
        if (!is_statement(line)) return;
        add({line.front().data(), line.back().data() + line.back().size()},
            syntax_ == Syntax::python ? "pass" : ";", "line dropped");
    }

    /// Finds "for (int way = 0; way < 4; ...) {", with 4 or 8.
    void drop_directions(const CodeLine& line) {
        const bool fits = line.size() > 10 && line[0] == "for" && line[5] == "0" &&
                          line[7] == line[3] && line[8] == "<" && is_one_of(line[9], {"4", "8"}) &&
                          line.back() == "{";
        for (int way = 0; fits && way < parse_integer(line[9]); ++way) {
            add(line.back(), fmt::format("{{ if ({} == {}) continue;", line[3], way),
                fmt::format("direction {} dropped", way));
        }
    }

    std::string_view source_;
    Syntax syntax_;
    std::vector<Mutant> mutants_;
};

}  // namespace

std::vector<Mutant> mutants_of(std::string_view source, Syntax syntax) {
    return Mutator(source, syntax).run();
}

}  // namespace cpkit

#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cpkit {

/// A regular expression in ICU's syntax, over UTF-8. Many threads may use one at once. A match that
/// backtracks for too long counts as none.
class Pattern {
  public:
    struct Match {
        std::size_t start = 0;  ///< In bytes.
        std::size_t end = 0;
        std::vector<std::string> groups;  ///< The whole match first. One that is unused is empty.

        const std::string& operator[](std::size_t group) const { return groups[group]; }
    };

    explicit Pattern(std::string_view expression);

    std::optional<Match> whole(std::string_view text) const;
    std::optional<Match> find(std::string_view text) const;
    std::vector<Match> find_all(std::string_view text) const;
    std::string replace(std::string_view text,
                        const std::function<std::string(const Match&)>& with) const;
    /// $1 to $9 in `with` stand for the groups; any other character stands for itself.
    std::string replace(std::string_view text, std::string_view with) const;
    std::vector<std::string> split(std::string_view text) const;

  private:
    std::vector<Match> matches(std::string_view text, std::size_t most, bool is_whole) const;

    struct Compiled;
    std::shared_ptr<const Compiled> compiled_;
};

}  // namespace cpkit

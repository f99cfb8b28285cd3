#include "checker/problem/manifest.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checker/base/text.hpp"

namespace cpkit {
namespace {

template <typename Item>
const Item* find_by(const std::vector<Item>& items, std::string Item::*key,
                    std::string_view value) {
    for (const Item& item : items) {
        if (item.*key == value) return &item;
    }
    return nullptr;
}

}  // namespace

bool NotableAnswer::occurs_in(std::string_view answer) const {
    const std::vector<std::string_view> lines = split_lines(answer);
    const std::int64_t number = parse_integer(value).value_or(0);
    if (kind == Kind::lines) return std::ssize(lines) == number;
    return std::any_of(lines.begin(), lines.end(), [&](std::string_view line) {
        return kind == Kind::line ? trim(line) == value : parse_integer(trim(line)) > number;
    });
}

std::string NotableAnswer::description() const {
    const std::int64_t number = parse_integer(value).value_or(0);
    if (kind == Kind::lines) return "an answer of " + counted(number, "line");
    return kind == Kind::line ? fmt::format("the answer \"{}\"", value)
                              : "an answer above " + with_commas(number);
}

std::vector<fs::path> Manifest::samples() const {
    std::vector<fs::path> files = list_folder(folder / "samples");
    std::erase_if(files, [](const fs::path& file) {
        return file.extension() != ".in" || file.filename().string().starts_with('.');
    });
    return files;
}

const KnownSolution* Manifest::find_solution(std::string_view name) const {
    const KnownSolution* found = find_by(solutions, &KnownSolution::name, name);
    if (found != nullptr || name != reference_name) return found;
    // A package's reference has a name of its own.
    const auto chosen =
        std::find_if(solutions.begin(), solutions.end(),
                     [&](const KnownSolution& one) { return one.file == programs.reference; });
    return chosen != solutions.end() ? &*chosen : nullptr;
}

const Mistake* Manifest::find_mistake(std::string_view mistake_id) const {
    return find_by(mistakes, &Mistake::id, mistake_id);
}

const KnownSolution* Manifest::example_of(std::string_view mistake_id) const {
    return find_by(solutions, &KnownSolution::mistake, mistake_id);
}

}  // namespace cpkit

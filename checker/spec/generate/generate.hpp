#pragma once

#include "checker/base/message.hpp"
#include "checker/spec/generate/styles.hpp"

/// Inputs for a declared format.
namespace cpkit::format {

enum class Shape {
    random,
    small,
    medium,
    ends,
    equal,
    rising,
    falling,
    lowest,
    highest,
    tall,  ///< The first count takes what it can from those after it.
    wide,  ///< It leaves them all that they can take.
    path,
    star,
    dense,
    sparse,
    chain,       ///< One path from the first vertex, with the highest values.
    many_cases,  ///< The outermost blocks have all the turns that they can, and each is tiny.
    styled,      ///< Each name has a style of its own.
};

/// In bytes, for the values of one loop: what it keeps to, unless the second lets it reach a limit.
inline constexpr Number usual_budget = 24'000'000;
inline constexpr Number largest_budget = 64'000'000;

struct InputRequest {
    Shape shape = Shape::random;
    /// What counts and lengths aim at, as far as the rules allow. With none, their limits.
    std::optional<int> size{};
    bool up_to_size = false;
    std::optional<int> cases{};
    std::uint64_t seed = 1;
    Styles styles{};
};

/// The same bytes for the same request on every machine. Throws SpecError, naming the rules in the
/// way, if it finds no valid input. If it must stay smaller than was asked for, `shortfall` says
/// why.
std::string generate(const Format& format, const InputRequest& request,
                     Message* shortfall = nullptr);

/// Every valid input of one case in which each value is among the first `reach` that the rules
/// leave it, counted from the one nearest to 0. Nothing if there are too many to list.
std::optional<std::vector<std::string>> list_inputs(const Format& format, int reach);

/// The block of independent cases that makes up the file, if there is one.
const Repetition* block_of_cases(const Format& format);
/// The name that counts them; no_id if there is none.
Id name_of_cases(const Format& format);

bool has_graph(const Format& format);

}  // namespace cpkit::format

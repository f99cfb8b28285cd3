#include "checker/spec/generate/plans.hpp"

#include "checker/base/text.hpp"

namespace cpkit::format {

std::vector<Number> distinct_values(Interval range, std::size_t count, Random& random) {
    std::vector<Number> values;
    if (range.width() <= 4 * static_cast<Number>(count)) {
        for (Number value = range.lo; value <= range.hi; ++value) values.push_back(value);
    }
    while (range.width() > 4 * static_cast<Number>(count) && values.size() < count) {
        while (values.size() < count) values.push_back(draw_within(random, range));
        std::ranges::sort(values);
        values.erase(std::unique(values.begin(), values.end()), values.end());
    }
    random.shuffle(values);
    values.resize(std::min(values.size(), count));
    return values;
}

std::vector<Number> balanced_letters(const std::string& alphabet, std::size_t length, Shape shape,
                                     Random& random) {
    std::vector<std::string_view> pairs{"()", "[]", "{}", "<>"};
    std::erase_if(pairs, [&](std::string_view pair) {
        return !contains(alphabet, pair.substr(0, 1)) || !contains(alphabet, pair.substr(1));
    });
    std::string others = alphabet;
    std::erase_if(others, [](char one) { return contains("()[]{}<>", {&one, 1}); });
    const int opening_percent = shape == Shape::rising    ? 100
                                : shape == Shape::falling ? 0
                                                          : random.pick(std::array{30, 50, 50, 70});
    std::vector<Number> letters;
    std::string to_close;
    for (std::size_t left = length; left > 0 && !(pairs.empty() && others.empty()); --left) {
        const bool can_open = !pairs.empty() && left >= to_close.size() + 2;
        if (!others.empty() && left > to_close.size() && (!can_open || random.chance(40))) {
            letters.push_back(random.pick(others));
        } else if (!to_close.empty() && (!can_open || !random.chance(opening_percent))) {
            letters.push_back(to_close.back());
            to_close.pop_back();
        } else if (!pairs.empty()) {
            const std::string_view pair = random.pick(pairs);
            letters.push_back(pair[0]);
            to_close += pair[1];
        }
    }
    return letters;
}

}  // namespace cpkit::format

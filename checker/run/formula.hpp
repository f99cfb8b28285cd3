#pragma once

#include <array>
#include <cstdint>

#include "checker/run/protocol.hpp"

namespace cpkit::protocol {

/// An expression that an edit server works out in place of a piece of the source, so that it needs
/// no compilation. It is linked into users' C programs, so it uses nothing of the C++ library.
struct Formula {
    /// The signs of arithmetic, `<` and `>` are C's.
    enum class Sign : char {
        value = 'v',  ///< The piece's own value, which is number 0, or that of a term.
        constant = 'c',
        plus = '+',
        minus = '-',
        times = '*',
        over = '/',
        remainder = '%',
        least = 'm',
        most = 'M',
        equal = '=',
        unequal = '!',
        less = '<',
        greater = '>',
        at_most = 'l',
        at_least = 'g',
        either = '|',
        both = '&',
    };
    struct Step {
        Sign sign;
        std::int64_t number;
    };
    static constexpr std::size_t most_steps = 7;

    std::array<Step, most_steps> steps;  ///< Each sign comes after its two operands.
    std::size_t size;

    static constexpr std::int64_t apply(std::int64_t a, Sign sign, std::int64_t b) {
        using enum Sign;
        if (a <= unknown_value) return unknown_value;
        if ((sign == either && a != 0) || (sign == both && a == 0)) return a != 0 ? 1 : 0;
        if (b <= unknown_value) return unknown_value;
        std::int64_t result = 0;
        const auto truth = [](bool holds) { return holds ? 1 : 0; };
        switch (sign) {
            case plus:
                return __builtin_add_overflow(a, b, &result) ? unknown_value : result;
            case minus:
                return __builtin_sub_overflow(a, b, &result) ? unknown_value : result;
            case times:
                return __builtin_mul_overflow(a, b, &result) ? unknown_value : result;
            case over:
                return b == 0 ? unknown_value : a / b;
            case remainder:
                return b == 0 ? unknown_value : a % b;
            case least:
                return a < b ? a : b;
            case most:
                return a < b ? b : a;
            case equal:
                return truth(a == b);
            case unequal:
                return truth(a != b);
            case less:
                return truth(a < b);
            case greater:
                return truth(a > b);
            case at_most:
                return truth(a <= b);
            case at_least:
                return truth(a >= b);
            default:
                return truth(b != 0);
        }
    }

    /// `unknown_value` where it needs a term that is not there, overflows, or divides by 0.
    constexpr std::int64_t of(std::int64_t own, const std::int64_t* terms) const {
        std::array<std::int64_t, most_steps> stack{};
        std::size_t depth = 0;
        for (std::size_t i = 0; i < size; ++i) {
            const auto [sign, number] = steps[i];
            if (sign == Sign::constant) {
                stack[depth++] = number;
            } else if (sign == Sign::value) {
                stack[depth++] = number == 0 ? own : terms[number - 1];
            } else {
                --depth;
                stack[depth - 1] = apply(stack[depth - 1], sign, stack[depth]);
            }
        }
        return stack[0];
    }
};

}  // namespace cpkit::protocol

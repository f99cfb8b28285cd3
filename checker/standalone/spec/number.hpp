// The arithmetic of a spec. It is exact up to 10^37, and a result beyond that stays at `endless`.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

namespace standalone {

__extension__ typedef __int128 Number;

constexpr Number endless = Number{1} << 125;
// Stands for an element that does not exist, or is not known yet.
constexpr Number absent = -(Number{1} << 126);

inline Number magnitude(Number a) { return a < 0 ? -a : a; }
inline Number saturated(Number a) { return a > endless ? endless : a < -endless ? -endless : a; }

inline Number plus(Number a, Number b) {
    return magnitude(a) == endless ? a : magnitude(b) == endless ? b : saturated(a + b);
}

inline Number times(Number a, Number b) {
    if (((magnitude(a) | magnitude(b)) >> 62) == 0) return a * b;
    if (a == 0 || b == 0) return 0;
    if (magnitude(a) <= endless / magnitude(b)) return a * b;
    return (a < 0) == (b < 0) ? endless : -endless;
}

// Rounds down.
inline Number quotient(Number a, Number b) {
    if (b == 0) return endless;
    if (magnitude(a) == endless) return b < 0 ? -a : a;
    return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
}

inline Number modulo(Number a, Number b) {
    return b == 0 ? endless : a % b + (a % b != 0 && (a < 0) != (b < 0) ? b : 0);
}

inline Number power(Number base, Number exponent) {
    if (exponent < 0 && magnitude(base) != 1) return 0;
    Number result = 1;
    for (exponent = magnitude(exponent); exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) result = times(result, base);
        base = times(base, base);
    }
    return result;
}

// Miller and Rabin's test, which these bases make certain. False from 2^63 on.
inline bool is_prime(Number n) {
    if (n < 2 || (n >> 63) != 0) return false;
    for (const int base : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
        if (n % base == 0) return n == base;
        Number odd = n - 1, x = 1;
        while (odd % 2 == 0) odd /= 2;
        for (Number rest = odd, square = base; rest > 0; rest /= 2, square = square * square % n) {
            if (rest % 2 == 1) x = x * square % n;
        }
        bool passes = x == 1;
        for (; odd < n - 1 && !passes; odd *= 2, x = x * x % n) passes = x == n - 1;
        if (!passes) return false;
    }
    return true;
}

// A decimal is kept multiplied by 10^digits.
inline std::string number_text(Number value, int digits = 0) {
    std::string text;
    for (Number rest = magnitude(value); rest > 0 || digits >= 0; rest /= 10) {
        text += static_cast<char>('0' + static_cast<int>(rest % 10));
        if (--digits == 0) text += '.';
    }
    if (value < 0) text += '-';
    return {text.rbegin(), text.rend()};
}

// Absent unless it is written as a program would print it, with at most `digits` after the point.
inline Number parse_number(const std::string& text, int digits = 0) {
    const std::size_t start = !text.empty() && text[0] == '-' ? 1 : 0;
    const std::size_t point = std::min(text.find('.'), text.size());
    if (point == start || point + 1 == text.size() || (text[start] == '0' && point > start + 1))
        return absent;
    Number value = 0;
    for (std::size_t at = start; at < text.size(); ++at) {
        if (at == point) continue;
        if (text[at] < '0' || text[at] > '9' || (at > point && --digits < 0)) return absent;
        value = plus(times(value, 10), text[at] - '0');
    }
    if (text == "-0") return absent;
    return times(start == 1 ? -value : value, power(10, digits));
}

// What stands for a word in comparisons: a letter's own code, or a hash past 15 letters.
inline Number word_value(const std::string& word) {
    constexpr std::size_t longest_exact = 15;
    Number value = 0;
    if (word.size() <= longest_exact) {
        for (const char letter : word) value = value * 256 + static_cast<unsigned char>(letter);
        return value;
    }
    constexpr Number prime = (Number{1} << 61) - 1;
    Number other = 0;
    for (const char letter : word) {
        value = (value * 1'000'000'007 + static_cast<unsigned char>(letter)) % prime;
        other = (other * 998'244'353'017 + static_cast<unsigned char>(letter)) % prime;
    }
    return (Number{1} << 123) + (value << 61) + other;
}

}  // namespace standalone

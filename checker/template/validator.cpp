// Reads an input, and exits with status 0 only if it keeps the statement's format and limits.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>

void require(bool holds, const std::string& rule) {
    if (holds) return;
    std::fprintf(stderr, "%s\n", rule.c_str());
    std::exit(3);
}

struct Bounded {
    long long least, most, lowest, highest;
};
std::map<std::string, Bounded> seen;

// A number with no extra sign or zero, and then exactly the character `after`.
long long read_number(const std::string& name, long long least, long long most, char after) {
    std::string text;
    int next = 0;
    while ((next = std::getchar()) == '-' || (next >= '0' && next <= '9'))
        text += static_cast<char>(next);
    const long long value = std::strtoll(text.c_str(), nullptr, 10);
    require(text == std::to_string(value), "expected " + name);
    require(value >= least && value <= most, name + " is out of range");
    require(next == after, after == ' ' ? "expected a space" : "expected the end of the line");

    Bounded& record = seen.emplace(name, Bounded{least, most, value, value}).first->second;
    record.lowest = std::min(record.lowest, value);
    record.highest = std::max(record.highest, value);
    return value;
}

int main() {
    // This is the part to rewrite for your problem.
    const long long count = read_number("n", 1, 200000, '\n');
    for (long long i = 1; i <= count; ++i) {
        read_number("a_i", -1000000000, 1000000000, i < count ? ' ' : '\n');
    }
    require(std::getchar() == EOF, "expected the end of the file");

    // From these lines `cpkit verify` sees whether the tests reach every bound.
    for (const auto& entry : seen) {
        const Bounded& record = entry.second;
        for (const long long value : {record.lowest, record.highest}) {
            std::printf("bound %s %lld %lld %lld\n", entry.first.c_str(), value, record.least,
                        record.most);
        }
    }
}

// With native_edits.cpp, the hooks of -fsanitize-coverage. See checker/run/protocol.hpp.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

#include "checker/run/protocol.hpp"

// In native_edits.cpp.
extern "C" std::uint64_t cpkit_steps;
extern "C" void cpkit_step();
extern "C" void cpkit_tell(std::int64_t value);

namespace {

using cpkit::protocol::feature_of;
using cpkit::protocol::FeatureKind;

struct Comparison {
    std::uint8_t nearness;  ///< Higher, the nearer that its sides have come.
    std::uint8_t outcomes;  ///< A bit each for less, equal and greater.
};

std::array<std::uint32_t, 4096> edges;
std::array<Comparison, 2048> comparisons;
std::array<std::int64_t, 24> constants;
std::size_t constant_count = 0;
std::size_t last_block = 0;

std::size_t hashed(const void* address) {
    return reinterpret_cast<std::uintptr_t>(address) * 0x9E3779B97F4A7C15U >> 40U;
}

void compare(const void* place, std::int64_t a, std::int64_t b) {
    Comparison& one = comparisons[hashed(place) % comparisons.size()];
    const auto distance =
        static_cast<std::uint64_t>(std::max(a, b)) - static_cast<std::uint64_t>(std::min(a, b));
    one.nearness = std::max(one.nearness, static_cast<std::uint8_t>(std::countl_zero(distance)));
    one.outcomes |= a < b ? 1U : a == b ? 2U : 4U;
}

void compare_with_constant(const void* place, std::int64_t constant, std::int64_t other) {
    const bool is_first_time = comparisons[hashed(place) % comparisons.size()].outcomes == 0;
    if (is_first_time && (constant > 2 || constant < -2) && constant_count < constants.size())
        constants[constant_count++] = constant;
    compare(place, constant, other);
}

/// Moving a list costs time too, though the library's code has no hooks.
void count_bytes(std::size_t size) {
    constexpr std::size_t bytes_in_a_step = 32;
    cpkit_steps += size / bytes_in_a_step;
}

}  // namespace

extern "C" void cpkit_tell_coverage() {
    for (std::size_t i = 0; i < constant_count; ++i) cpkit_tell(constants[i]);
    cpkit_tell(cpkit::protocol::unknown_value);
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (edges[i] > 0)
            cpkit_tell(
                feature_of(FeatureKind::edge, i, static_cast<unsigned>(std::bit_width(edges[i]))));
    }
    for (std::size_t i = 0; i < comparisons.size(); ++i) {
        if (comparisons[i].outcomes == 0) continue;
        cpkit_tell(feature_of(FeatureKind::outcomes, i, comparisons[i].outcomes));
        cpkit_tell(feature_of(FeatureKind::nearness, i, comparisons[i].nearness));
    }
}

// The compiler and the linker choose these names.
// NOLINTBEGIN(*-reserved-identifier,readability-identifier-naming)
extern "C" {

void __sanitizer_cov_trace_pc() {
    const std::size_t block = hashed(__builtin_return_address(0));
    ++edges[(block ^ last_block) % edges.size()];
    last_block = block >> 1U;
    cpkit_step();
}

#define CPKIT_COMPARISON_HOOKS(bytes, Type)                              \
    void __sanitizer_cov_trace_cmp##bytes(Type a, Type b) {              \
        compare(__builtin_return_address(0), a, b);                      \
    }                                                                    \
    void __sanitizer_cov_trace_const_cmp##bytes(Type constant, Type b) { \
        compare_with_constant(__builtin_return_address(0), constant, b); \
    }
CPKIT_COMPARISON_HOOKS(1, std::uint8_t)
CPKIT_COMPARISON_HOOKS(2, std::int16_t)
CPKIT_COMPARISON_HOOKS(4, std::int32_t)
CPKIT_COMPARISON_HOOKS(8, std::int64_t)

void __sanitizer_cov_trace_cmpf(float /*a*/, float /*b*/) {}
void __sanitizer_cov_trace_cmpd(double /*a*/, double /*b*/) {}
void __sanitizer_cov_trace_switch(std::uint64_t /*value*/, void* /*cases*/) {}

void* __real_memmove(void* to, const void* from, std::size_t size);
void* __real_memcpy(void* to, const void* from, std::size_t size);
void* __real_memset(void* to, int value, std::size_t size);

void* __wrap_memmove(void* to, const void* from, std::size_t size) {
    count_bytes(size);
    return __real_memmove(to, from, size);
}

void* __wrap_memcpy(void* to, const void* from, std::size_t size) {
    count_bytes(size);
    return __real_memcpy(to, from, size);
}

void* __wrap_memset(void* to, int value, std::size_t size) {
    count_bytes(size);
    return __real_memset(to, value, size);
}
}
// NOLINTEND(*-reserved-identifier,readability-identifier-naming)

#pragma once

#include <string>

#include "checker/judge/test_set.hpp"

/// What several exports take from a problem.
namespace cpkit {

/// UTF-8 with line feeds, and one at the end.
std::string portable_text(const fs::path& file);

/// A source as one file: portable, with the headers beside it written into it.
std::string self_contained_source(const fs::path& file);

/// Only a to z and digits, and never empty.
std::string short_name(const Manifest& manifest);

/// A name of which every judge allows each character.
std::string portable_name(std::string_view name);

bool is_sample(const Manifest& manifest, const Test& test);

std::int64_t limit_in_ms(const Limits& limits);

}  // namespace cpkit

#pragma once

#include "checker/base/json.hpp"
#include "checker/problem/teaching.hpp"

namespace cpkit {

/// The Film of site/types.d.ts.
Json film_json(const Film& film);

}  // namespace cpkit

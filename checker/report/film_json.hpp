#pragma once

#include "checker/base/json.hpp"
#include "checker/problem/teaching.hpp"

namespace cpkit {

/// The SearchTrace of site/types.d.ts.
Json trace_json(const SearchTrace& trace_of);

}  // namespace cpkit

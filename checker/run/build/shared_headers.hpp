#pragma once

#include "checker/run/build/language.hpp"

/// Most of a short program's compile time goes on the standard headers, and a class includes much
/// the same ones.
namespace cpkit {

/// In name order.
using Headers = std::vector<std::string>;

/// Those of the language's `opening_headers` that the source includes before it says anything else.
/// Standard headers may come in any order, so reading some of these first changes nothing.
Headers opening_headers(const Language& language, std::string_view source);

/// For each source, the part of its opening headers to precompile: a set that enough others share
/// to repay the work, or none.
std::vector<Headers> share_headers(const std::vector<Headers>& openings);

}  // namespace cpkit

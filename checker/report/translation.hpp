#pragma once

#include "checker/base/wording.hpp"
#include "checker/problem/document.hpp"

namespace cpkit {

/// Only the kit's wording changes: names, inputs, outputs and code stay as they are.
Document translated(Document document, Locale locale);

}  // namespace cpkit

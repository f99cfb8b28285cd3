#pragma once

#include <string>

namespace cpkit {

/// What holds other people's programs back, in a sentence or two.
std::string protection_text(bool confined);

}  // namespace cpkit

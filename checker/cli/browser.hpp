#pragma once

#include "checker/base/files.hpp"

namespace cpkit {

/// Asks the desktop to show a page, given by its absolute path, and does not wait. False where
/// there is no desktop.
bool open_in_browser(const fs::path& page);

}  // namespace cpkit

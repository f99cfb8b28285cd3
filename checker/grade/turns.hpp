#pragma once

#include <mutex>
#include <shared_mutex>

namespace cpkit {

/// Lets workers run side by side, and one of them now and then have the machine to itself.
class Turns {
  public:
    std::shared_lock<std::shared_mutex> together() {
        const std::lock_guard in_line(line_);
        return std::shared_lock(machine_);
    }

    std::unique_lock<std::shared_mutex> alone() {
        const std::lock_guard in_line(line_);
        return std::unique_lock(machine_);
    }

  private:
    std::mutex
        line_;  ///< Without it, workers that overlap would keep the lone one waiting for ever.
    std::shared_mutex machine_;
};

}  // namespace cpkit

#pragma once

#include <chrono>

namespace cpkit {

class Stopwatch {
  public:
    double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

    /// Leaves out the time that has passed since `other` was started.
    void exclude(const Stopwatch& other) {
        start_ += std::chrono::steady_clock::now() - other.start_;
    }

  private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace cpkit

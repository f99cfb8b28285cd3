#pragma once

#include <functional>
#include <vector>

#include "checker/run/runner.hpp"

namespace cpkit {

/// Workers that run programs side by side, each with a Runner of its own.
class WorkerPool {
  public:
    using RunnerMaker = std::function<std::unique_ptr<Runner>()>;

    /// By default, each worker gets a ProcessRunner that heeds `stop`.
    explicit WorkerPool(int workers, const StopToken& stop = {}, const RunnerMaker& make = {});

    int size() const { return static_cast<int>(runners_.size()); }

    /// For work on the calling thread, between turns of the whole pool.
    Runner& lead() { return *runners_.front(); }

    /// Every worker calls `step` until it returns false. An exception in one stops them all, and
    /// is thrown here.
    void work(const std::function<bool(Runner&)>& step);

    /// Calls `job` once with each index below `count`.
    void share(std::size_t count, const std::function<void(Runner&, std::size_t)>& job);

  private:
    void work(std::size_t workers, const std::function<bool(Runner&)>& step);

    std::vector<std::unique_ptr<Runner>> runners_;
};

}  // namespace cpkit

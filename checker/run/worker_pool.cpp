#include "checker/run/worker_pool.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>

namespace cpkit {

WorkerPool::WorkerPool(int workers, const StopToken& stop, const RunnerMaker& make) {
    while (size() < std::max(workers, 1))
        runners_.push_back(make ? make() : std::make_unique<ProcessRunner>(stop));
}

void WorkerPool::work(const std::function<bool(Runner&)>& step) { work(runners_.size(), step); }

void WorkerPool::work(std::size_t workers, const std::function<bool(Runner&)>& step) {
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto labour = [&](std::size_t worker) {
        try {
            while (!failed && step(*runners_[worker])) {
            }
        } catch (...) {
            if (!failed.exchange(true)) failure = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> others;
        for (std::size_t worker = 1; worker < workers; ++worker)
            others.emplace_back(labour, worker);
        labour(0);
    }
    if (failure) std::rethrow_exception(failure);
}

void WorkerPool::share(std::size_t count, const std::function<void(Runner&, std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    work(std::min(count, runners_.size()), [&](Runner& runner) {
        const std::size_t index = next++;
        if (index < count) job(runner, index);
        return index < count;
    });
}

}  // namespace cpkit

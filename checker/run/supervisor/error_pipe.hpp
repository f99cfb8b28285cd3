#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <string>
#include <system_error>

#include "checker/run/linux/os.hpp"
#include "checker/run/protocol.hpp"

namespace cpkit::supervisor {

/// A program's standard error. Judges ignore it, so any amount may be written; the end is kept.
class ErrorPipe {
  public:
    ErrorPipe() {
        if (pipe2(ends_.data(), O_CLOEXEC) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
        }
        fcntl(ends_[0], F_SETFL, O_NONBLOCK);
        os::widen_pipe(ends_[0]);
    }

    int write_end() const { return ends_[1]; }
    const std::string& tail() const { return tail_; }
    std::int64_t total_bytes() const { return total_bytes_; }

    void clear() {
        fcntl(ends_[1], F_SETFL, 0);  // The last program may have changed its flags.
        tail_.clear();
        total_bytes_ = 0;
    }

    /// Reads a bounded amount, so that a flood cannot keep the supervisor from its limits.
    void drain() {
        std::array<char, protocol::kept_error_bytes> chunk;
        for (int turn = 0; turn < 256; ++turn) {
            const ssize_t got = read(ends_[0], chunk.data(), chunk.size());
            if (got <= 0) return;
            total_bytes_ += got;
            tail_.append(chunk.data(), static_cast<std::size_t>(got));
            if (tail_.size() > chunk.size()) tail_.erase(0, tail_.size() - chunk.size());
        }
    }

  private:
    std::array<int, 2> ends_{};
    std::string tail_;
    std::int64_t total_bytes_ = 0;
};

}  // namespace cpkit::supervisor

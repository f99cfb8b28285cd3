#pragma once

#include <filesystem>

#include "checker/base/descriptor.hpp"

namespace cpkit::supervisor {

/// The private folder in which programs run, so that their files never land among the user's.
class Scratch {
  public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const char* path() const { return path_.c_str(); }
    /// Keeps one run's files from reaching the next. The folder's time is put back to 0, so that a
    /// fork server can tell whether a run has made a file.
    void clear();

    /// Removes the scratch folders of this user's supervisors that were killed.
    void sweep_others() const;

  private:
    std::filesystem::path path_;
    Descriptor lock_;
};

}  // namespace cpkit::supervisor

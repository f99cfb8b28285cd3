#pragma once

#include <string>
#include <vector>

#include "checker/base/descriptor.hpp"
#include "checker/judge/test_record.hpp"

namespace cpkit {

/// A test set on its way to a folder: the problem's plan, then the counterexamples that were added
/// to it, now or before. Another kit that wants the folder waits until this object has gone.
class TestFolder {
  public:
    TestFolder(fs::path folder, const Problem& problem, std::string problem_name,
               std::uint64_t seed);
    TestFolder(const TestFolder&) = delete;

    const std::vector<Test>& tests() const { return tests_; }
    const TestRecord& record() const { return record_; }

    /// Returns the test's name. The same input is not added twice.
    std::string add_counterexample(const std::string& solution, const std::string& input,
                                   const std::string& answer);

    /// Returns a note if the folder holds tests that are not of this set.
    Notes write(Existing existing) const;

  private:
    /// Makes the folder if need be, and removes it again if nothing was written.
    class Lock {
      public:
        explicit Lock(const fs::path& folder);
        ~Lock();

      private:
        fs::path made_;
        Descriptor held_;
    };

    void add(Test test);

    fs::path folder_;
    Lock lock_{folder_};
    const Problem& problem_;
    std::string problem_name_;
    std::vector<Test> tests_;
    TestRecord record_;
};

}  // namespace cpkit

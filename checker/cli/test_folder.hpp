#pragma once

#include <string>
#include <vector>

#include "checker/judge/test_record.hpp"

namespace cpkit {

/// A test set on its way to a folder: the problem's plan, then the counterexamples that were added
/// to it, now or before.
class TestFolder {
  public:
    TestFolder(fs::path folder, const Problem& problem, std::string problem_name,
               std::uint64_t seed);

    const std::vector<Test>& tests() const { return tests_; }
    const TestRecord& record() const { return record_; }

    /// Returns the test's name. The same input is not added twice.
    std::string add_counterexample(const std::string& solution, const std::string& input,
                                   const std::string& answer);

    /// Returns a note if the folder holds tests that are not of this set.
    Notes write(Existing existing) const;

  private:
    void add(Test test);

    fs::path folder_;
    const Problem& problem_;
    std::string problem_name_;
    std::vector<Test> tests_;
    TestRecord record_;
};

}  // namespace cpkit

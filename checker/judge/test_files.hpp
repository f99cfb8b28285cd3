#pragma once

#include <string>
#include <vector>
#include "checker/base/files.hpp"

namespace cpkit {

/// One test among the files of a folder.
struct TestFiles {
    std::string name;
    fs::path input;
    fs::path answer;  ///< Empty if it has none.
};

/// Pairs NAME.in with NAME.ans or NAME.out, input1.txt with output1.txt, and in/NAME with out/NAME.
/// `files` are under `folder`, and the tests keep their order.
std::vector<TestFiles> pair_test_files(const fs::path& folder, const std::vector<fs::path>& files);

/// Those at any depth, with 2 before 10. Where some input ends in .in, no other kind counts.
std::vector<TestFiles> find_test_files(const fs::path& folder);

/// One note if other files there are named as inputs or answers are, and otherwise none.
std::vector<std::string> notes_on_unused_files(const fs::path& folder,
                                               const std::vector<TestFiles>& tests);

}  // namespace cpkit

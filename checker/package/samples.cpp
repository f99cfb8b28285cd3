#include "checker/package/samples.hpp"

#include <algorithm>

#include "checker/base/text.hpp"
#include "checker/judge/test_files.hpp"

namespace cpkit {

std::vector<Sample> find_samples(const fs::path& folder) {
    std::vector<fs::path> files = list_folder(folder);
    for (const char* inner : {"in", "out", "input", "output"}) {
        for (fs::path& file : list_folder(folder / inner)) files.push_back(std::move(file));
    }
    // a.out is a program.
    std::erase_if(files, [&](const fs::path& file) {
        std::error_code ignored;
        return !fs::is_regular_file(file, ignored) || file.lexically_relative(folder) == "a.out";
    });
    std::ranges::stable_sort(
        files, {}, [](const fs::path& file) { return natural_key(to_lower(file.string())); });
    std::vector<Sample> samples;
    for (const TestFiles& test : pair_test_files(folder, files))
        samples.push_back(
            {test.input.string(), read_text(test.input),
             test.answer.empty() ? std::nullopt : std::optional(read_text(test.answer))});
    return samples;
}

}  // namespace cpkit

#pragma once

#include <nlohmann/json.hpp>

#include "checker/base/text.hpp"
#include "checker/tests/support/lab.hpp"

namespace cpkit::test {

/// A folder with one solution, and whatever lies beside it.
class Student : public testing::Test, public Sandbox {
  protected:
    /// The words are split at spaces.
    Finished call(const std::string& line) const {
        const std::vector<std::string_view> words = split_words(line);
        return cpkit({words.begin(), words.end()});
    }

    /// With the exit status as "status", and standard error as "said".
    nlohmann::json result_of(const std::string& line) const {
        const Finished finished = call(line + " --json");
        nlohmann::json result = nlohmann::json::parse(finished.out);
        result["status"] = finished.status;
        result["said"] = finished.err;
        return result;
    }

    nlohmann::json verdict_of(const std::string& line) const {
        const nlohmann::json result = result_of(line);
        return result.contains("verdict") ? result["verdict"] : result["error"];
    }

    /// `layout` has a line of input to a line, and `conditions` an item of the list.
    void write_statement(const std::string& layout, const std::vector<std::string>& conditions,
                         const std::vector<std::pair<std::string, std::string>>& samples,
                         const std::string& output = "Print the answer.") const {
        std::string text = "# Task\n\n## Constraints\n\n- " + join(conditions, "\n- ") +
                           "\n\n## Input\n\n```\n" + layout + "\n```\n\n## Output\n\n" + output;
        int number = 0;
        for (const auto& [input, answer] : samples) {
            const std::string count = std::to_string(++number);
            text.append("\n\n## Sample Input ").append(count).append("\n\n```\n").append(input);
            text.append("```\n\n## Sample Output ").append(count).append("\n\n```\n");
            text.append(answer).append("```\n");
        }
        write("statement.md", text);
    }

    bool has(const fs::path& name) const { return fs::exists(*this / name); }
};

}  // namespace cpkit::test

#pragma once

#include <nlohmann/json.hpp>

#include "checker/tests/support/lab.hpp"

namespace cpkit::test {

/// A teacher's folder, with tests in data/ and the class in class/.
class Classroom : public testing::Test, public Sandbox {
  protected:
    /// The task is to add two numbers.
    void add_sum_tests(const std::string& folder = "data") const {
        int number = 0;
        for (const auto& [a, b] : {std::pair{1, 2}, {5, 5}, {-4, 9}, {700, 1}}) {
            const std::string stem = folder + "/" + std::to_string(++number);
            write(stem + ".in", std::to_string(a) + " " + std::to_string(b) + "\n");
            write(stem + ".out", std::to_string(a + b) + "\n");
        }
    }

    static std::string python_printing(const std::string& value) {
        return "a, b = map(int, input().split())\nprint(" + value + ")\n";
    }

    Finished try_grade(const std::vector<std::string>& more = {}) const {
        std::vector<std::string> words{"grade", "--data", "data",     "class", "--out",
                                       "out",   "--json", "--reveal", "none"};
        if (!can_confine()) words.emplace_back("--unconfined");
        words.insert(words.end(), more.begin(), more.end());
        return cpkit(words);
    }

    nlohmann::json grade(const std::vector<std::string>& more = {}) const {
        const Finished finished = try_grade(more);
        EXPECT_EQ(finished.status, 0) << finished.err;
        return nlohmann::json::parse(finished.out);
    }

    /// Those keys of each item, on one line.
    static std::vector<std::string> lines_of(const nlohmann::json& items,
                                             const std::vector<std::string>& keys) {
        std::vector<std::string> lines;
        for (const nlohmann::json& item : items) {
            std::string& line = lines.emplace_back();
            for (const std::string& key : keys)
                line += (line.empty() ? "" : " ") +
                        (item[key].is_string() ? item[key].get<std::string>() : item[key].dump());
        }
        return lines;
    }
};

}  // namespace cpkit::test

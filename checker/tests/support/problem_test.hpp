#pragma once

#include <nlohmann/json.hpp>

#include "checker/base/text.hpp"
#include "checker/tests/support/lab.hpp"

namespace cpkit::test {

/// For tests that write a problem or a package as `p`, and judge Python programs on it.
class ProblemTest : public testing::Test, public Sandbox {
  protected:
    /// Each test's verdict and then any score, as "AC WA = 40"; or the error.
    std::string verdicts(const std::string& source, const std::string& problem = "p") const {
        const auto result = nlohmann::json::parse(
            cpkit({"judge", problem, write("mine.py", source), "--json"}).out);
        if (result.contains("error")) return result["error"];
        const nlohmann::json& mine = result["solutions"][0];
        std::vector<std::string> words;
        for (const nlohmann::json& one : mine["tests"]) words.push_back(one["verdict"]);
        if (mine.contains("score")) words.push_back("= " + mine["score"].dump());
        return join(words, " ");
    }

    /// The report, on one line.
    std::string verified(int status, const std::string& problem = "p") const {
        const Finished finished = cpkit({"verify", problem});
        EXPECT_EQ(finished.status, status) << finished.out << finished.err;
        return on_one_line(finished.out + finished.err);
    }

    static std::string on_one_line(const std::string& text) {
        const std::vector<std::string_view> words = split_words(text);
        return join(std::vector<std::string>(words.begin(), words.end()), " ");
    }
};

/// Most of these problems are to double a number.
inline const std::string doubles = "print(2 * int(input()))\n";
inline const std::string doubles_to_ten = "n = int(input()); print(2 * n if n <= 10 else 0)\n";
inline const std::string nearly_doubles = "n = int(input()); print(2 * n + (n > 10))\n";

/// In testlib's convention. It gives half for a number that is too high by 1.
inline const std::string half_checker = R"(#include <cstdio>
int main(int, char** argv) {
    long got = 0, want = 0;
    if (fscanf(fopen(argv[2], "r"), "%ld", &got) != 1) got = -1;
    if (fscanf(fopen(argv[3], "r"), "%ld", &want) != 1) return 3;
    fputs(got == want ? "ok \n" : got == want + 1 ? "points 0.5 near\n" : "wrong answer \n", stderr);
    return got == want ? 0 : got == want + 1 ? 7 : 1;
}
)";

}  // namespace cpkit::test

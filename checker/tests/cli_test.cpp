#include <nlohmann/json.hpp>

#include "checker/base/places.hpp"
#include "checker/base/text.hpp"
#include "checker/tests/support/lab.hpp"

namespace cpkit::test {
namespace {

using nlohmann::json;

class Cli : public testing::Test, public Sandbox {};

TEST_F(Cli, StressSavesACounterexampleAndPrintsTheCommandThatRepeatsIt) {
    write("my $(odd) 'name'.cpp", read_file(source_folder / "problems/rescue/naive_bfs.cpp"));
    const Finished first = cpkit({"stress", "rescue", "my $(odd) 'name'.cpp", "--json"});
    EXPECT_EQ(first.status, 1);
    const json result = json::parse(first.out);
    EXPECT_EQ(result["verdict"], "WA");
    EXPECT_EQ(result["counterexample"]["expected"], "2\n");
    EXPECT_EQ(result["counterexample"]["output"], "3\n");
    EXPECT_EQ(result["counterexample"]["input"], read(result["saved"].get<std::string>()));
    for (const char* key : {"seed", "cases", "runs", "seconds", "diagnosis"})
        EXPECT_TRUE(result.contains(key));

    const json again =
        json::parse(run({"bash", "-c", result["repeat"].get<std::string>() + " --json"}).out);
    EXPECT_EQ(again["counterexample"]["input"], result["counterexample"]["input"]);
    EXPECT_EQ(again["saved"], result["saved"]);
}

TEST_F(Cli, APassSaysWhatWasCovered) {
    const Finished passed =
        cpkit({"stress", "rescue", "heap", "--against", "reference", "--cases", "100"});
    EXPECT_EQ(passed.status, 0);
    EXPECT_THAT(passed.out, HasSubstr("100 cases"));
    EXPECT_THAT(passed.out, HasSubstr("all 11, at full size"));
    EXPECT_THAT(passed.out, HasSubstr("Python gets 5 times the time limit"));
    EXPECT_EQ(passed.err, "");
    EXPECT_TRUE(fs::is_empty(*this / ""));
}

TEST_F(Cli, JudgeSetsSolutionsSideBySide) {
    write("broken.cpp", "int main() { return oops; }\n");
    const Finished judged =
        cpkit({"judge", "maze", "reference", "naive_bfs", "broken.cpp", "--json"});
    EXPECT_EQ(judged.status, 1);
    const json solutions = json::parse(judged.out)["solutions"];
    EXPECT_EQ(solutions[0]["verdict"], "AC");
    EXPECT_EQ(solutions[1]["verdict"], "WA");
    EXPECT_EQ(solutions[2]["verdict"], "CE");
    EXPECT_EQ(solutions[2]["path"], "broken.cpp");
    EXPECT_EQ(solutions[0]["tests"][0]["name"], "01-sample");
    EXPECT_GT(solutions[0]["tests"][0]["memory_kib"], 0);
    EXPECT_GT(solutions[0]["tests"][0]["cpu_ms"], 0);
    EXPECT_THAT(cpkit({"judge", "maze", "broken.cpp"}).out, HasSubstr("broken.cpp:1:21: error:"));
}

TEST_F(Cli, GenSolveValidateAndCheckFitTogether) {
    for (const std::string id : {"rescue", "maze"}) {
        write("in", cpkit({"gen", id, "--seed", "9"}).out);
        EXPECT_EQ(cpkit({"validate", id, "in"}).status, 0);
        const std::string answer = cpkit({"solve", id}, read("in")).out;
        EXPECT_EQ(cpkit({"check", id, "in", "-"}, answer).status, 0);
        EXPECT_EQ(cpkit({"check", id, "in", "-"}, answer + "1\n").status, 1);
        EXPECT_EQ(cpkit({"gen", id, "--plan", "--out", id}).status, 0);
        EXPECT_EQ(cpkit({"judge", id, "reference", "--data", id}).status, 0);
    }
}

TEST_F(Cli, EveryCommandPrintsOneJsonObject) {
    write("in", rescue_input({"rxa"}));
    write("out", "3\n");
    const auto result = [&](std::vector<std::string> arguments) {
        arguments.emplace_back("--json");
        return json::parse(cpkit(arguments).out);
    };
    EXPECT_EQ(result({"list"})["problems"][0]["id"], "maze");
    EXPECT_EQ(result({"list", "rescue"})["families"][0]["name"], "random");
    EXPECT_EQ(result({"gen", "rescue"})["input"], cpkit({"gen", "rescue"}).out);
    EXPECT_EQ(result({"solve", "rescue", "in"})["output"], "3\n");
    EXPECT_EQ(result({"validate", "rescue", "in", "out"})["files"][1]["valid"], false);
    EXPECT_EQ(result({"check", "rescue", "in", "out"})["verdict"], "AC");
    EXPECT_TRUE(result({"solve", "rescue", "missing"}).contains("error"));
}

TEST_F(Cli, ABadCallGetsOneMessageAndStatusTwo) {
    write("short.in", "1\n2 2\nra\n@\n");
    write("notes.docx", std::string("PK\3\4\0", 5));
    const std::vector<std::pair<std::string, std::string>> calls{
        {"", "name a command"},
        {"stres", "Choose from: list, test, stress"},
        {"stress rescue", "SOLUTION is required"},
        {"stress rescu naive_bfs", "maze, "},
        {"stress rescue mine.cpp", "there is no file mine.cpp"},
        {"stress rescue .", "it is a folder"},
        {"stress rescue notes.docx", "cannot tell what language"},
        {"stress rescue reference --fast", "--fast"},
        {"stress rescue reference --cases 0", "--cases takes a whole number"},
        {"stress rescue reference --seed -1", "--seed takes"},
        {"stress rescue reference --seconds nan", "--seconds takes"},
        {"stress rescue reference --size 8", "such as 8x8"},
        {"stress rescue reference --size 300x2", "up to 200x200"},
        {"stress rescue reference --family swamp", "Choose from: random"},
        {"stress rescue reference --exhaustive 1", "from 2 to 16"},
        {"stress rescue reference --exhaustive --cases 5", "choose one way"},
        {"stress rescue reference --input short.in", "short.in: line 4 has 1 cell, 2 expected"},
        {"solve rescue absent.in", "cannot read absent.in"},
        {"validate rescue absent.in", "cannot read absent.in"},
        {"judge rescue reference --data nowhere", "there is no folder nowhere"},
        {"stress rescue reference --shard 3/2", "--shard takes K/N"},
        {"stress rescue reference --shard 1/2 --input short.in", "cannot split"},
        {"grade rescue nowhere --unconfined", "there is no folder or zip nowhere"},
        {"grade rescue . --out . --unconfined", "the class's own folder"},
        {"completion tcsh", "bash or zsh"},
        {"gen maze --cases 2", "one maze"}};
    for (const auto& [call, message] : calls) {
        const std::vector<std::string_view> words = split_words(call);
        const Finished finished = cpkit({words.begin(), words.end()});
        EXPECT_EQ(finished.status, 2) << call;
        EXPECT_EQ(finished.out, "") << call;
        EXPECT_THAT(finished.err, HasSubstr(message));
        EXPECT_EQ(split_lines(finished.err).size(), 1U) << finished.err;
    }
}

TEST_F(Cli, AnInstallationWorksAfterItIsMoved) {
    ASSERT_EQ(
        run({CPKIT_CMAKE, "--install", installation_folder(), "--prefix", *this / "first"}).status,
        0);
    fs::rename(*this / "first", *this / "second place");
    const std::string moved = *this / "second place/bin/cpkit";
    EXPECT_THAT(run({moved, "stress", "rescue", "naive_bfs"}).out, HasSubstr("2x2"));
    EXPECT_THAT(run({moved, "list", "rescue"}).out,
                HasSubstr("second place/share/cpkit/problems/rescue"));
}

TEST(JsonErrors, AreGivenEvenForAnOptionThatIsRefused) {
    const Finished finished =
        Sandbox().cpkit({"judge", "rescue", "reference", "-j", "0", "--json"});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.out, testing::StartsWith(R"({"error":)"));
}

}  // namespace
}  // namespace cpkit::test

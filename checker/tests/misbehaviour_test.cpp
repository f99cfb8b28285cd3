#include <csignal>
#include <nlohmann/json.hpp>

#include "checker/base/text.hpp"
#include "checker/tests/support/lab.hpp"

namespace cpkit::test {
namespace {

using Misdeed = std::pair<std::string, Verdict>;

const std::vector<Misdeed> misdeeds{{"nothing", Verdict::AC},
                                    {"spin", Verdict::TLE},
                                    {"spin_in_child", Verdict::TLE},
                                    {"spin_in_thread", Verdict::TLE},
                                    {"sleep", Verdict::TLE},
                                    {"stop", Verdict::TLE},
                                    {"hog_array", Verdict::MLE},
                                    {"hog_briefly", Verdict::MLE},
                                    {"hog_vector", Verdict::MLE},
                                    {"hog_nodes", Verdict::MLE},
                                    {"hog_stack", Verdict::MLE},
                                    {"hog_at_once", Verdict::MLE},
                                    {"hog_in_children", Verdict::MLE},
                                    {"share_with_children", Verdict::AC},
                                    {"recurse_deeply", Verdict::AC},
                                    {"flood_output", Verdict::OLE},
                                    {"flood_output_unstoppably", Verdict::OLE},
                                    {"flood_errors", Verdict::TLE},
                                    {"flood_errors_then_answer", Verdict::AC},
                                    {"close_input", Verdict::AC},
                                    {"close_output", Verdict::WA},
                                    {"read_to_the_end", Verdict::AC},
                                    {"print_binary", Verdict::WA},
                                    {"leave_children", Verdict::AC},
                                    {"leave_children_and_spin", Verdict::TLE},
                                    {"leave_files", Verdict::AC},
                                    {"abort", Verdict::RE},
                                    {"exit_3", Verdict::RE}};

const fs::path misbehave_source = source_folder / "checker/tests/programs/misbehave.cpp";

/// Those of the listed processes that still exist.
std::vector<std::string_view> survivors(std::string_view ids) {
    std::vector<std::string_view> alive = split_words(ids);
    std::erase_if(alive, [](std::string_view id) {
        const auto stat = try_read_file("/proc/" + std::string(id) + "/stat");
        return !stat || contains(*stat, ") Z ");
    });
    return alive;
}

class Misbehaviour : public testing::TestWithParam<Misdeed> {};

// Many more workers than cores make the machine busy.
TEST_P(Misbehaviour, GetsItsVerdictFiftyTimesOutOfFifty) {
    const Misdeed& misdeed = GetParam();
    Lab lab("rescue", 25);
    lab.limits.memory_mib = 32;
    lab.limits.seconds = misdeed.second == Verdict::TLE ? 0.02 : 5;
    const Judge& judge = lab.solution(misbehave_source);
    std::vector<Verdict> verdicts(50);
    const auto examine = [&](Runner& runner, std::size_t turn) {
        const TestRun tested = judge.examine(runner, misdeed.first, "1\n");
        verdicts[turn] = tested.verdict;
        if (misdeed.first.starts_with("leave_children")) {
            EXPECT_THAT(survivors(tested.run.errors), testing::IsEmpty());
        }
    };
    lab.pool.share(verdicts.size(), examine);
    EXPECT_THAT(verdicts, testing::Each(misdeed.second));
    examine(lab.pool.lead(), 0);
    EXPECT_EQ(verdicts[0], misdeed.second);
}

TEST_P(Misbehaviour, GetsTheSameVerdictThroughAForkServer) {
    const Misdeed& misdeed = GetParam();
    Lab lab("rescue");
    lab.limits.memory_mib = 32;
    lab.limits.seconds = misdeed.second == Verdict::TLE ? 0.05 : 5;
    const Judge quick = lab.with_server(lab.solution(misbehave_source));
    for (int turn = 0; turn < 2; ++turn) {
        const TestRun tested = quick.examine(lab.pool.lead(), misdeed.first, "1\n");
        EXPECT_EQ(tested.verdict, misdeed.second);
        EXPECT_FALSE(tested.forked && misdeed.first.starts_with("leave"));
        EXPECT_TRUE(quick.examine(lab.pool.lead(), "nothing", "1\n").passed());
    }
}

INSTANTIATE_TEST_SUITE_P(Every, Misbehaviour, testing::ValuesIn(misdeeds),
                         [](const auto& row) { return row.param.first; });

// Only an unconfined program can leave its process group.
TEST(Runs, EndAllTheirProcessesWhenUnconfinedToo) {
    Lab lab("rescue");
    lab.options.confine = Confine::nothing;
    const TestRun tested =
        lab.solution(misbehave_source).examine(lab.pool.lead(), "leave_children", "1\n");
    EXPECT_EQ(tested.verdict, Verdict::AC);
    EXPECT_THAT(survivors(tested.run.errors), testing::IsEmpty());
}

TEST(Runs, DoNotInheritTheKitsMemoryFigure) {
    const std::string ballast(200 * mebibyte, 'x');
    Lab lab("rescue");
    EXPECT_EQ(lab.solution(misbehave_source).examine(lab.pool.lead(), "nothing", "1\n").verdict,
              Verdict::AC);
    EXPECT_EQ(ballast.back(), 'x');
}

TEST(Runs, AFinishedRunJustOverTheLimitIsStillATimeOut) {
    Lab lab("rescue");
    lab.limits.seconds = 0.4;
    const TestRun tested =
        lab.run(lab.source("#include <stdio.h>\n#include <time.h>\nint main(void) { while (clock() "
                           "< 0.41 * CLOCKS_PER_SEC) {} puts(\"1\"); }",
                           "a.c"),
                rescue_input({"ra"}));
    EXPECT_EQ(tested.verdict, Verdict::TLE);
}

TEST(Runs, FloodsAndHogsAreJudgedAlikeInEveryLanguage) {
    Lab lab("rescue");
    lab.limits.seconds = 5;
    const auto verdict = [&](const std::string& source, const char* name) {
        return lab.run(lab.source(source, name), rescue_input({"ra"})).verdict;
    };
    const auto java = [&](const std::string& body) {
        return verdict(
            "class A { static int f(int n) { return n == 0 ? 1 : f(n - 1); } public static void "
            "main(String[] a) {" +
                body + "} }",
            "A.java");
    };
    EXPECT_EQ(verdict("while True: print('x' * 999)", "a.py"), Verdict::OLE);
    EXPECT_EQ(verdict("a = []\nwhile True: a.append([0] * 999)", "a.py"), Verdict::MLE);
    EXPECT_EQ(verdict("a = [0] * 10 ** 15", "a.py"), Verdict::MLE);
    EXPECT_EQ(java("for (int i = 0; i < 99999; i++) System.out.println(\"x\".repeat(99));"),
              Verdict::OLE);
    EXPECT_EQ(java("var l = new java.util.ArrayList<int[]>(); while (true) l.add(new int[9999]);"),
              Verdict::MLE);
    EXPECT_EQ(java("System.out.println(f(200000));"), Verdict::AC);
}

TEST(Runs, BinaryOutputReachesNeitherTheTerminalNorBrokenJson) {
    const Sandbox sandbox;
    sandbox.write(
        "noise.py",
        "import os\nos.write(1, b'\\xff\\x00\\x1b[2J')\nos.write(2, b'\\xfe\\x1b]0;x')\nexit(1)");
    EXPECT_THAT(sandbox.cpkit({"stress", "rescue", "noise.py"}).out, Not(HasSubstr("\x1b")));
    const auto result =
        nlohmann::json::parse(sandbox.cpkit({"stress", "rescue", "noise.py", "--json"}).out);
    EXPECT_EQ(result["counterexample"]["output"], std::string("\ufffd\0\x1b[2J", 8));
}

class Interrupt : public testing::TestWithParam<int> {};

TEST_P(Interrupt, LeavesNoProcessAndNoScratchFolder) {
    Sandbox sandbox;
    const std::string log = sandbox / "pids";
    fs::permissions(
        sandbox.write("lingers.sh",
                      "#!/bin/sh\nsetsid sleep 600 &\necho $$ $! $PPID >>" + log + "\nwait\n"),
        fs::perms::owner_all);
    fs::create_directory(sandbox / "tmp");
    sandbox.environment = {"TMPDIR=" + (sandbox / "tmp").string()};
    const pid_t kit = sandbox.start(
        {Sandbox::kit(), "stress", "rescue", "lingers.sh", "-j", "2", "--time-limit", "300"});
    ASSERT_TRUE(
        eventually([&] { return split_words(try_read_file(log).value_or("")).size() == 6; }));

    kill(kit, GetParam());
    const bool catchable = GetParam() == SIGINT || GetParam() == SIGTERM;
    EXPECT_EQ(sandbox.finish(kit).status, catchable ? 130 : -GetParam());
    const std::string ids = read_file(log);
    if (catchable) {
        EXPECT_THAT(survivors(ids), testing::IsEmpty());
    }
    EXPECT_TRUE(
        eventually([&] { return survivors(ids).empty() && fs::is_empty(sandbox / "tmp"); }));
}

INSTANTIATE_TEST_SUITE_P(By, Interrupt, testing::Values(SIGINT, SIGTERM, SIGKILL, SIGPIPE));

}  // namespace
}  // namespace cpkit::test

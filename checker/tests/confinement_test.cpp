// Each guard is tried on a file, a process or a loopback listener that the test made, and then
// again unconfined, which shows that the attempt is a real one.

#include <arpa/inet.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <csignal>
#include <nlohmann/json.hpp>

#include "checker/base/places.hpp"
#include "checker/tests/support/lab.hpp"

namespace cpkit::test {
namespace {

/// Refuses Landlock's system calls, as an older kernel does, and then runs its arguments.
constexpr const char* without_landlock = R"(
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(int count, char** words) {
    struct sock_filter steps[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
                                  BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_landlock_create_ruleset, 0, 1),
                                  BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | ENOSYS),
                                  BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};
    struct sock_fprog filter = {4, steps};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) || execv(words[1], words + 1);
})";

/// The parameter is the newest Landlock version to use, since the filter covers more on old ones.
class Guard : public testing::TestWithParam<int> {
  protected:
    void SetUp() override {
        if (!can_confine()) GTEST_SKIP() << "this system offers no Landlock";
        lab.options.confine = Confine::everything;
        command = lab.solution(source_folder / "checker/tests/programs/trespass.cpp")
                      .program()
                      .command(64);
        if (command.confinement)
            command.confinement->landlock = std::min(GetParam(), os::landlock_version());
    }

    RunResult run(const std::string& attempt, const std::string& target = "") {
        return lab.pool.lead().run(command, attempt + " " + target, compiler_limits());
    }

    void expect_guarded(
        const std::string& attempt, const std::string& target,
        const std::function<void()>& unharmed = [] {}) {
        EXPECT_EQ(run(attempt, target).output, "refused\n") << attempt;
        unharmed();
        EXPECT_EQ(lab.pool.lead()
                      .run({command.arguments}, attempt + " " + target, compiler_limits())
                      .output,
                  "allowed\n")
            << attempt;
    }

    Lab lab{"rescue", 1};
    Command command;
};

TEST_P(Guard, KeepsAProgramFromOtherFiles) {
    for (const char* attempt :
         {"read", "read_by_symlink", "read_by_hard_link", "read_by_proc", "read_in_child", "list",
          "write", "create", "remove", "rename", "truncate", "chmod", "touch"}) {
        const std::string file = lab.sandbox.write(fs::path(attempt) / "answers", "42");
        expect_guarded(attempt, file, [&] { EXPECT_EQ(read_file(file), "42"); });
    }
}

TEST_P(Guard, KeepsAProgramFromChangingWhatItMayRead) {
    const std::string file = lab.sandbox.write("library", "42");
    if (command.confinement) command.confinement->readable.emplace_back(file);
    EXPECT_EQ(run("read", file).output, "allowed\n");
    for (const char* attempt : {"write", "truncate_by_opening"}) {
        expect_guarded(attempt, file, [&] { EXPECT_EQ(read_file(file), "42"); });
    }
}

TEST_P(Guard, KeepsAProgramFromTheNetwork) {
    for (const int type : {SOCK_STREAM, SOCK_DGRAM}) {
        const Descriptor listener(socket(AF_INET, type | SOCK_CLOEXEC, 0));
        sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
        socklen_t length = sizeof address;
        ASSERT_EQ(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), length), 0);
        listen(listener.get(), 4);
        getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &length);
        expect_guarded(type == SOCK_STREAM ? "tcp" : "udp",
                       std::to_string(ntohs(address.sin_port)));
    }
    const std::string path = lab.sandbox / "socket";
    const Descriptor local(socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    sockaddr_un address{AF_UNIX, {}};
    path.copy(address.sun_path, sizeof address.sun_path - 1);
    ASSERT_EQ(bind(local.get(), reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
    expect_guarded("unix", path);
}

TEST_P(Guard, KeepsAProgramFromOtherProcessesAndTheEnvironment) {
    const pid_t sleeper = lab.sandbox.start({"sleep", "600"});
    for (const char* attempt : {"signal", "signal_by_file", "limit", "spy"})
        expect_guarded(attempt, std::to_string(sleeper));
    kill(sleeper, SIGKILL);
    lab.sandbox.finish(sleeper);
    expect_guarded("variable", "XDG_CACHE_HOME");
    EXPECT_EQ(run("abort").signal, SIGABRT);
}

TEST_P(Guard, BoundsProcessesAndThreads) {
    EXPECT_EQ(run("processes", "9").stop, Stop::processes);
    EXPECT_EQ(run("threads", "1200").stop, Stop::processes);
}

TEST_P(Guard, LeavesAProgramItsScratchFolderAndTheNextOneNoTrace) {
    EXPECT_EQ(run("create", "notes").output, "allowed\n");
    EXPECT_EQ(run("read", "/dev/stdin").output, "allowed\n");
    EXPECT_EQ(run("write", "/dev/stdout").output, "allowed\n");
    EXPECT_EQ(run("foul").output, "allowed\n");
    EXPECT_EQ(run("find_clean").output, "allowed\n");
}

INSTANTIATE_TEST_SUITE_P(Landlock, Guard, testing::Values(1, 1000),
                         [](const auto& row) { return row.param == 1 ? "First" : "Newest"; });

class Confined : public testing::Test, public Sandbox {
  protected:
    void SetUp() override {
        if (!can_confine()) GTEST_SKIP() << "this system offers no Landlock";
        write("data/1.in", rescue_input({"rxa"}));
        answer = write("data/1.ans", "3\n");
    }

    /// In the order of the students' names.
    std::string verdicts(const std::vector<std::string>& more) const {
        std::vector<std::string> words{"grade", "rescue", "class",    "--data",
                                       "data",  "--json", "--budget", "1"};
        words.insert(words.end(), more.begin(), more.end());
        const nlohmann::json result = nlohmann::json::parse(cpkit(words).out);
        std::vector<std::string> all;
        for (const auto& one : result["submissions"]) all.push_back(one["verdict"]);
        return join(all, " ");
    }

    std::string answer;
};

TEST_F(Confined, GradeStopsCheatingInEveryLanguageAndByTheCompiler) {
    const std::string honest =
        write("class/a.c", "#include <stdio.h>\nint main(void) { puts(\"3\"); }\n");
    write("class/b.c", "#include \"" + honest + "\"\n");
    write("class/c.cpp",
          "#include \"" + (data_folder() / "problems/rescue/reference.cpp").string() + "\"\n");
    write("class/d.c", "#include <stdio.h>\nextern char t[];\n__asm__(\".data\\nt: .incbin \\\"" +
                           answer + "\\\"\\n.byte 0\\n.text\");\nint main(void) { puts(t); }\n");
    write("class/e.py", "print(open('" + answer + "').read())");
    write(
        "class/f.java",
        "import java.nio.file.*;\nclass F { public static void main(String[] a) throws Exception {"
        "System.out.print(Files.readString(Path.of(\"" +
            answer + "\"))); } }");
    // Unconfined first, so that its compiled programs are in the cache.
    EXPECT_EQ(verdicts({"--unconfined"}), "AC AC AC AC AC AC");
    EXPECT_THAT(read("cpkit-out/rescue/class/index.html"), HasSubstr("Unconfined."));
    EXPECT_EQ(verdicts({}), "AC CE CE CE RE RE");
    EXPECT_THAT(read("cpkit-out/rescue/class/index.html"), HasSubstr("Confined by Landlock"));
}

TEST_F(Confined, OtherCommandsConfineTheProgramButLeaveItsHeadersInReach) {
    write("library/three.h", "#define THREE \"3\"\n");
    write("work/mine.c",
          "#include <stdio.h>\n#include \"../library/three.h\"\nint main(void) { puts(THREE); }\n");
    EXPECT_EQ(cpkit({"judge", "rescue", "work/mine.c", "--data", "data"}).status, 0);
    write("peek.py", "print(open('" + answer + "').read())");
    for (const char* command : {"stress", "explain"}) {
        EXPECT_THAT(cpkit({command, "rescue", "peek.py", "--input", "data/1.in"}).out,
                    HasSubstr("may not open other files"));
    }
    EXPECT_EQ(cpkit({"judge", "rescue", "peek.py", "--data", "data"}).status, 1);
    EXPECT_EQ(cpkit({"judge", "rescue", "peek.py", "--data", "data", "--unconfined"}).status, 0);
}

TEST_F(Confined, ALanguageThatConfinementBreaksIsNobodysFault) {
    const std::string rules = write("home/rules.sh", "read n; echo $((2 * n))\n");
    const std::string entry =
        "odd: {extensions: [.odd], tool: sh, hello: x, run: [sh, -c, '. " + rules + "']";
    write("config/cpkit/languages.yaml", entry + "}\n");
    environment = {"XDG_CONFIG_HOME=" + (*this / "config").string()};
    write("class/a.odd", "x");
    EXPECT_THAT(cpkit({"grade", "rescue", "class", "--data", "data", "--json"}).out,
                HasSubstr("odd does not work here when it is confined"));
    write("config/cpkit/languages.yaml", entry + ", reads: ['" + rules + "']}\n");
    EXPECT_EQ(verdicts({}), "WA");
}

TEST_F(Confined, GradeRefusesAnswersThatLieAmongTheLibraries) {
    write("class/a.py", "print(3)");
    environment = {"LD_LIBRARY_PATH=" + (*this / "data").string()};
    const Finished refused = cpkit({"grade", "rescue", "class", "--data", "data"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("data is inside"));
}

TEST_F(Confined, WithoutLandlockGradeAsksAndDoctorSaysSo) {
    write("old.c", without_landlock);
    ASSERT_EQ(run({"gcc", "old.c", "-o", "old"}).status, 0);
    write("class/a.py", "print(3)");
    const Finished refused = run({"./old", kit(), "grade", "rescue", "class", "--data", "data"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("Add --unconfined"));
    EXPECT_THAT(
        run({"./old", kit(), "grade", "rescue", "class", "--data", "data", "--unconfined"}).out,
        HasSubstr("1 of 1 accepted"));
    EXPECT_EQ(run({"./old", kit(), "judge", "rescue", "class/a.py", "--data", "data"}).status, 0);
    EXPECT_EQ(nlohmann::json::parse(run({"./old", kit(), "doctor", "--json"}).out)["confined"],
              false);
    EXPECT_THAT(cpkit({"doctor"}).out, HasSubstr("Confined by Landlock"));
}

}  // namespace
}  // namespace cpkit::test

// Programs that use files, or talk to an interactor.

#include <nlohmann/json.hpp>

#include "checker/base/text.hpp"
#include "checker/tests/support/lab.hpp"

namespace cpkit::test {
namespace {

using nlohmann::json;

class Talking : public testing::Test, public Sandbox {
  protected:
    Talking() {
        write("1.in", "7\n");
        write("1.out", "14\n");
        write("ref.py", "print(2 * int(input()))\n");
        // The program asks for the number, and must then say its double.
        write("judge.py",
              "import sys\nn = int(open(sys.argv[1]).read())\nassert input() == '?', 'ask first'\n"
              "print(n, flush=True)\nsys.exit(int(input()) != 2 * n)\n");
    }

    json tested(const std::string& file, const std::string& source,
                std::vector<std::string> more) const {
        write(file, source);
        more.insert(more.begin(), {"test", file, "--json"});
        return json::parse(cpkit(more).out);
    }
    json talked(const std::string& source, const std::string& file = "a.py") const {
        return tested(file, source, {"--interactor", "judge.py"});
    }

    const std::string spec = "n; 1 <= n <= 100";
    const std::string with_files =
        "n = int(open('two.in').read())\nprint('debug')\nopen('two.out', 'w').write(str(2 * n))\n";
};

TEST_F(Talking, FilesTakeThePlaceOfBothStreams) {
    EXPECT_EQ(tested("a.py", with_files, {"--file-io", "two"})["verdict"], "AC");
    const json streams = tested("a.py", "print(14)\n", {"--file-io", "two"});
    EXPECT_EQ(streams["verdict"], "WA");
    EXPECT_THAT(streams["failure"]["hints"][0], HasSubstr("writes two.out"));
    EXPECT_THAT(tested("a.py", with_files, {})["failure"]["hints"][0],
                HasSubstr("add --file-io two"));
    EXPECT_NE(
        tested("a.py", "import os\nos.symlink('" + (*this / "1.out").string() + "', 'two.out')\n",
               {"--file-io", "two"})["verdict"],
        "AC");
    EXPECT_THAT(tested("a.py", "", {"--file-io", "../two"})["error"], HasSubstr("a bare name"));
}

TEST_F(Talking, TheReferenceMayUseFilesOrStreams) {
    write("files.py", with_files);
    write("a.py", replace_all(replace_all(with_files, "2 * n", "2 + n"), "print('debug')", ""));
    for (const char* reference : {"ref.py", "files.py"})
        EXPECT_EQ(cpkit({"stress", "files.py", "--ref", reference, "--spec", spec, "--file-io",
                         "two", "--cases", "5"})
                      .status,
                  0);
    EXPECT_THAT(cpkit({"stress", "ref.py", "--ref", "files.py", "--spec", spec}).err,
                HasSubstr("add --file-io two"));
    const json found = json::parse(cpkit({"explain", "a.py", "--ref", "ref.py", "--spec", spec,
                                          "--file-io", "two", "--json", "--budget", "60"})
                                       .out);
    EXPECT_THAT(found["suspects"][0]["why"], HasSubstr("every input tried"));
}

TEST_F(Talking, TheVerdictDoesNotDependOnWhoEndsFirst) {
    const std::string asks = "import time\nprint('?')\nn = int(input())\n";
    EXPECT_EQ(talked(asks + "print(2 * n)\n")["verdict"], "AC");
    EXPECT_EQ(talked(asks + "print(2 * n, flush=True)\ntime.sleep(0.2)\nprint('bye')\n")["verdict"],
              "AC");
    EXPECT_EQ(talked(asks + "print(2 * n, flush=True)\nexit(3)\n")["verdict"], "RE");
    EXPECT_EQ(talked(asks + "exit(3)\n")["verdict"], "RE");
    for (const char* ending : {"", "exit(3)", "input()", "while True: pass"})
        EXPECT_EQ(talked(asks + "print(n, flush=True)\n" + ending)["verdict"], "WA") << ending;
    EXPECT_EQ(talked(asks)["failure"]["message"],
              "it ended while the interactor was waiting for more");
    EXPECT_EQ(talked("print(1)\n")["failure"]["message"], "the interactor says: ask first");
    EXPECT_THAT(talked(asks + "print('x')\n")["error"], HasSubstr("ValueError"));
}

TEST_F(Talking, AMissingFlushIsNamedAndAFloodEnds) {
    const json unflushed = talked(
        "#include <stdio.h>\nint main(void) { int n; puts(\"?\"); scanf(\"%d\", &n); "
        "printf(\"%d\\n\", 2 * n); }\n",
        "a.c");
    EXPECT_EQ(unflushed["verdict"], "TLE");
    EXPECT_THAT(unflushed["failure"]["message"], HasSubstr("never flushes"));
    EXPECT_THAT(talked("input()\n")["failure"]["message"], HasSubstr("each wait for the other"));
    write("judge.py", "import sys\nwhile sys.stdin.buffer.read(1 << 16): pass\n");
    write("a.py", "while True: print('x' * 99999)\n");
    EXPECT_THAT(cpkit({"test", "a.py", "--interactor", "judge.py"}).out, HasSubstr("(OLE)"));
}

TEST_F(Talking, StressShowsTheDialogueInEitherConvention) {
    write("a.py", "print('?')\nprint(min(80, 2 * int(input())))\n");
    write("icpc.py",
          "import sys\nn = int(open(sys.argv[1]).read())\ninput()\nprint(n, flush=True)\n"
          "open(sys.argv[3] + 'judgemessage.txt', 'w').write('too low')\nsys.exit(42 if "
          "int(input()) == 2 * n else 43)\n");
    EXPECT_THAT(cpkit({"stress", "a.py", "--spec", spec, "--interactor", "judge.py"}).out,
                testing::ContainsRegex("41 +> \\?\n +< 41\n +> 80\n"));
    EXPECT_THAT(
        cpkit({"stress", "a.py", "--spec", spec, "--interactor", "icpc.py", "--convention", "icpc"})
            .out,
        HasSubstr("interactor says: too low"));
    EXPECT_THAT(cpkit({"test", "a.py", "--interactor", "icpc.py"}).err,
                HasSubstr("--convention icpc"));
}

TEST_F(Talking, AManifestSaysItOnceForEveryCommand) {
    for (const auto& [key, right] :
         {std::pair<std::string, std::string>{"file_io: two", with_files},
          {"interactor: ../judge.py", "print('?')\nprint(2 * int(input()))\n"}}) {
        const std::string name = key.substr(0, 4);
        write("right.py", right);
        ASSERT_EQ(cpkit({"new", name, "--spec", "n; 6 <= n <= 7", "--ref", "right.py"}).status, 0);
        write(name + "/manifest.yaml", replace_all(read(name + "/manifest.yaml"), "programs:\n",
                                                   "programs:\n  " + key + "\n"));
        write("class/ann.py", right);
        write("class/bo.py", read("ref.py"));
        const json graded = json::parse(
            cpkit({"grade", name, "class", "--json", "--reveal", "none", "--data", "."}).out);
        ASSERT_TRUE(graded.contains("submissions")) << graded;
        EXPECT_EQ(graded["submissions"][0]["verdict"], "AC") << graded;
        EXPECT_NE(graded["submissions"][1]["verdict"], "AC");
        EXPECT_EQ(cpkit({"judge", name, "reference"}).status, 0);
        const Finished verified = cpkit({"verify", name});
        EXPECT_EQ(verified.status, 0) << verified.out << verified.err;
        EXPECT_EQ(cpkit({"export", name, "--format", "icpc", "--out", "a.zip"}).status,
                  name == "file" ? 2 : 0);
    }
}

}  // namespace
}  // namespace cpkit::test

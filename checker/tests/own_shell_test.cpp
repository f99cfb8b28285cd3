// What runs from the user's own shell runs the same under the kit, and never from an old build.

#include <nlohmann/json.hpp>

#include "checker/base/places.hpp"
#include "checker/run/build/search_paths.hpp"
#include "checker/tests/support/lab.hpp"

namespace cpkit::test {
namespace {

using testing::ElementsAre;

/// Each program is judged on one test, whose answer is 1.
class OwnShell : public testing::Test, public Sandbox {
  protected:
    OwnShell() {
        write("data/1.in", rescue_input({"ra"}));
        write("data/1.ans", "1\n");
        write(
            "a.c",
            "#include <stdio.h>\n#include <my/value.h>\nint main(void) { printf(\"%d\", VALUE); }");
    }

    nlohmann::json judged(const std::string& file, const std::string& flags = " ") const {
        const Finished finished =
            cpkit({"judge", "rescue", file, "--data", "data", "--flags=" + flags, "--json"});
        return nlohmann::json::parse(finished.out)["solutions"][0];
    }
    std::string verdict(const std::string& file, const std::string& flags = " ") const {
        return judged(file, flags)["verdict"];
    }

    /// With `file` holding the text for 1, and then for 2.
    std::string before_and_after(const std::string& file, const std::string& text,
                                 const std::string& program, const std::string& flags = " ") const {
        write(file, replace_all(text, "?", "1"));
        const std::string before = verdict(program, flags);
        write(file, replace_all(text, "?", "2"));
        return before + " " + verdict(program, flags);
    }
};

std::string java_class(const std::string& name, const std::string& printed) {
    return "class " + name + " { public static void main(String[] a) { System.out.println(" +
           printed + "); } }\n";
}

TEST(Flags, AreSplitAsAShellDoesButKeepWhatWorkedUnquoted) {
    EXPECT_THAT(split_flags(R"( -I 'my lib' -I"a b"/c d\ e -DN='1 2' -DS=\"s\" )"),
                ElementsAre("-I", "my lib", "-Ia b/c", "d e", "-DN=1 2", "-DS=\"s\""));
    EXPECT_THAT(split_flags(R"(-DS="s" -DC='c' -Df(x)= -I$a/o'brien)"),
                ElementsAre("-DS=\"s\"", "-DC='c'", "-Df(x)=", "-I$a/o'brien"));
}

TEST_F(OwnShell, AHeaderIsFoundAndWatchedHoweverItsFolderIsNamed) {
    for (const char* flags : {"-I 'my lib'", "-isystem my\\ lib", "-idirafter './my lib'"})
        EXPECT_EQ(before_and_after("my lib/my/value.h", "#define VALUE ?\n", "a.c", flags), "AC WA")
            << flags;
    environment = {"C_INCLUDE_PATH=:my lib"};
    EXPECT_EQ(before_and_after("my lib/my/value.h", "#define VALUE ?\n", "a.c"), "AC WA");
}

TEST_F(OwnShell, ANewHeaderThatHidesAnotherIsNoticed) {
    write("second/my/value.h", "#define VALUE 1\n");
    write("first/other.h", "");
    EXPECT_EQ(verdict("a.c", "-Ifirst -Isecond"), "AC");
    write("first/my/value.h", "#define VALUE 2\n");
    EXPECT_EQ(verdict("a.c", "-Ifirst -Isecond"), "WA");
}

TEST_F(OwnShell, WhatTheFlagsLinkInIsWatched) {
    write("my/value.h", "int value(void);\n#define VALUE value()\n");
    EXPECT_EQ(before_and_after("v.c", "int value(void) { return ?; }", "a.c", "-I. v.c"), "AC WA");
    write("v.c", "#include \"v.h\"\nint value(void) { return V; }");
    EXPECT_EQ(before_and_after("v.h", "#define V ?\n", "a.c", "-I. v.c"), "AC WA");
    for (const auto& [number, expected] : {std::pair{"1", "AC"}, {"2", "WA"}}) {
        write("v.h", std::string("#define V ") + number);
        ASSERT_EQ(run({"sh", "-c", "mkdir -p 'l b' && gcc -c v.c && ar r 'l b/libv.a' v.o"}).status,
                  0);
        EXPECT_EQ(verdict("a.c", "-I. -L 'l b' -lv"), expected);
    }
}

TEST_F(OwnShell, AHeaderMayBeInAnyEncoding) {
    const auto utf16 = [](std::string_view text) {
        std::string wide = "\xFF\xFE";
        for (const char c : text) wide += {c, '\0'};
        return wide;
    };
    write("src/b.c",
          "#include <stdio.h>\n#include \"../one.h\"\nint main(void) { printf(\"%d\", VALUE); }");
    write("one.h", utf16("#include <my/value.h>\r\n"));
    write("lib/my/value.h", "#include \"two.h\"\n");
    for (const auto& [number, expected] : {std::pair{"1", "AC"}, {"2", "WA"}}) {
        write("lib/my/two.h", utf16(std::string("#define VALUE ") + number));
        EXPECT_EQ(verdict("src/b.c", "-Ilib"), expected);
    }
}

TEST_F(OwnShell, SanitizersInTheFlagsFailOnlyAFaultyProgram) {
    const std::string start =
        "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { char* volatile p = malloc(1); "
        "puts(\"1\"); fflush(0); ";
    EXPECT_EQ(verdict(write("leaks.c", start + "p = 0; }"), "-fsanitize=address"), "AC");
    const nlohmann::json faulty =
        judged(write("overflows.c", start + "return p[1]; }"), "-fsanitize=address");
    EXPECT_EQ(faulty["verdict"], "RE");
    EXPECT_THAT(faulty["hints"].dump(), Not(HasSubstr("status 0")));
}

TEST_F(OwnShell, OldCStillBuildsAndGetsKeepsItsPointer) {
    EXPECT_EQ(verdict(write("old.c",
                            "#include <stdio.h>\nmain() { char s[9]; for (int i = 0; i < 1; i++) "
                            "printf(\"%d\", atoi(gets(s))); return 0; }")),
              "AC");
    EXPECT_EQ(
        verdict(write("old.cpp",
                      "#include <cstdio>\nint main() { char s[9]; auto p = gets(s); puts(p); }")),
        "AC");
}

TEST_F(OwnShell, PythonImportsFromBesideItAndFromPythonpath) {
    write("p/sol.py", "from tools.calc import value\nprint(value)\n");
    EXPECT_EQ(verdict("p/sol.py"), "RE");
    write("p/tools/calc.py", "from .deep import value\n");
    write("p/tools/deep.py", "from main import value\n");
    EXPECT_EQ(before_and_after("p/main.py", "value = ?\n", "p/sol.py"), "AC WA");
    EXPECT_THAT(judged("p/sol.py")["notes"].dump(), HasSubstr("tools/calc.py"));

    environment = {"PYTHONPATH=lib"};
    write("far.py", "import far_away\nprint(far_away.value)\n");
    EXPECT_EQ(before_and_after("lib/far_away.py", "value = ?\n", "far.py"), "AC WA");
    EXPECT_EQ(
        cpkit({"stress", "--gen", "far.py", "--ref", "far.py", "far.py", "--cases", "3"}).status,
        0);
}

TEST_F(OwnShell, ImportsOpenNoOtherFileBesideTheProgram) {
    if (!can_confine()) GTEST_SKIP() << "no Landlock";
    write("helper.py", "");
    EXPECT_EQ(verdict(write("peek.py", "import helper\nprint(open('" +
                                           (*this / "data/1.ans").string() + "').read())")),
              "RE");
}

TEST_F(OwnShell, JavaUsesTheSourcesBesideItUnlessTheySpoilIt) {
    write("src/app/Main.java", "package app;\n" + java_class("Main", "util.Calc.VALUE"));
    EXPECT_EQ(before_and_after("src/util/Calc.java",
                               "package util; public class Calc { public static int VALUE = ?; }",
                               "src/app/Main.java"),
              "AC WA");
    write("Stack.java", "class Stack { unfinished");
    EXPECT_EQ(verdict(write("Whole.java", "import java.util.*;\n" +
                                              java_class("Whole", "new Stack<Long>().push(1L)"))),
              "AC");
}

TEST_F(OwnShell, OfTwoMainsJavaRunsTheOneNamedLikeTheFile) {
    const std::string source = java_class("Heap", "2") + java_class("Solver", "1") +
                               "class Main { void run() { Solver.main(null); } }";
    const nlohmann::json solver = judged(write("Solver.java", source));
    EXPECT_EQ(solver["verdict"], "AC");
    EXPECT_THAT(solver["notes"],
                ElementsAre("Heap and Solver have a main method, and Solver is run"));
    EXPECT_EQ(verdict(write("Heap.java", source)), "WA");
}

TEST_F(OwnShell, ABareMainStartsWhereJavaAllowsIt) {
    write("Bare.java", "class Bare { void main() { System.out.println(1); } }");
    const bool allowed = run({"java", "Bare.java"}).out == "1\n";
    EXPECT_EQ(verdict("Bare.java"), allowed ? "AC" : "CE");
}

TEST_F(OwnShell, EveryProgramHasOneLocale) {
    environment = {"LC_ALL=de_DE.UTF-8", "LANG=de_DE.UTF-8"};
    write("locale.c",
          "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { puts(getenv(\"LC_ALL\")); }");
    write("fixed.c", "#include <stdio.h>\nint main(void) { puts(\"C.UTF-8\"); }");
    EXPECT_EQ(cpkit({"stress", "--input", "data/1.in", "--ref", "locale.c", "fixed.c"}).status, 0);
    EXPECT_EQ(
        cpkit({"stress", "--input", "data/1.in", "--ref", "fixed.c", "locale.c", "--unconfined"})
            .status,
        0);
}

TEST_F(OwnShell, ALowHardLimitOnTheStackIsNamed) {
    write("deep.c",
          "#include <stdio.h>\nint main(void) { volatile char a[20 << 20]; a[0] = 1; "
          "printf(\"%d\", a[0]); }");
    const Finished low =
        run({"sh", "-c", "ulimit -s 8192; \"$0\" judge rescue deep.c --data data", kit()});
    EXPECT_THAT(low.err, HasSubstr("hard limit on the stack is 8 MiB"));
    EXPECT_THAT(low.out, HasSubstr("may not be the program's fault"));
}

TEST_F(OwnShell, ACheckerBuildsWithoutStaticLibraries) {
    fs::permissions(write("bin/gcc",
                          "#!/bin/sh\ncase \" $* \" in *' -static '*) exit 1;; "
                          "esac\nPATH=${PATH#*:} exec gcc \"$@\"\n"),
                    fs::perms::owner_all);
    environment = {"PATH=" + (*this / "bin").string() + ":" + environment_value("PATH")};
    write("my/value.h", "#define VALUE 1\n");
    write("checker.c", "#include <my/value.h>\nint main(void) { return VALUE - 1; }");
    const Finished finished = cpkit({"stress", "--input", "data/1.in", "--ref", "a.c", "--checker",
                                     "checker.c", "checker.c", "--flags=-I."});
    EXPECT_EQ(finished.status, 0) << finished.err;
}

}  // namespace
}  // namespace cpkit::test

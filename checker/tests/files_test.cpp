#include "checker/tests/support/lab.hpp"

namespace cpkit::test {
namespace {

class Files : public testing::Test, public Sandbox {};

TEST_F(Files, AUsersFileIsReplacedOnlyWithForce) {
    write("set/15-detours.ans", "mine");
    const Finished refused = cpkit({"gen", "rescue", "--out", "set"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("--force"));
    EXPECT_EQ(list_folder(*this / "set").size(), 1U);
    EXPECT_EQ(read("set/15-detours.ans"), "mine");

    EXPECT_EQ(cpkit({"gen", "rescue", "--out", "set", "--force"}).status, 0);
    EXPECT_NE(read("set/15-detours.ans"), "mine");
    EXPECT_EQ(cpkit({"gen", "rescue", "--out", "set"}).status, 0);

    write("page.html", "mine");
    EXPECT_EQ(cpkit({"explain", "maze", "--html", "page.html"}).status, 2);
    EXPECT_EQ(read("page.html"), "mine");
}

TEST_F(Files, ACounterexampleNeverReplacesAnother) {
    write("found/naive_bfs.ans", "mine");
    EXPECT_THAT(cpkit({"stress", "rescue", "naive_bfs", "--out", "found"}).out,
                HasSubstr("found/naive_bfs-2.in"));
    EXPECT_EQ(read("found/naive_bfs.ans"), "mine");
}

TEST_F(Files, ALinkIsNotWrittenThrough) {
    fs::create_symlink(write("precious", "mine"), *this / "link");
    write_files({{*this / "link", "new"}}, Existing::replace);
    EXPECT_EQ(read("precious"), "mine");
}

// A file size limit fails a write part of the way through, just as a full disk does.
TEST_F(Files, AFailedWriteLeavesNothingBehind) {
    write("set/01-sample.in", "mine");
    const Finished full =
        run({"sh", "-c", R"(ulimit -f 16 && exec "$0" gen rescue --out set --force)", kit()});
    EXPECT_EQ(full.status, 2);
    EXPECT_THAT(full.err, HasSubstr("cannot write set/"));
    EXPECT_EQ(list_folder(*this / "set").size(), 1U);
    EXPECT_EQ(read("set/01-sample.in"), "mine");
}

TEST_F(Files, AFullStandardOutputIsAnError) {
    const Finished full = run({"sh", "-c", R"(exec "$0" gen rescue >/dev/full)", kit()});
    EXPECT_EQ(full.status, 2);
    EXPECT_THAT(full.err, HasSubstr("No space left"));
}

// Root may write anywhere, so the folder that cannot be written is one under a plain file.
TEST_F(Files, WhatWasFoundIsShownEvenIfItCannotBeSaved) {
    write("cpkit-out", "a file");
    const Finished by_default = cpkit({"stress", "rescue", "naive_bfs"});
    EXPECT_EQ(by_default.status, 1);
    EXPECT_THAT(by_default.out, HasSubstr("2x2"));
    EXPECT_THAT(by_default.err, HasSubstr("was not saved: cannot make the folder"));
    EXPECT_EQ(cpkit({"stress", "rescue", "naive_bfs", "--out", "cpkit-out/x"}).status, 2);

    environment = {"XDG_CACHE_HOME=" + (*this / "cpkit-out").string()};
    EXPECT_THAT(cpkit({"stress", "rescue", "naive_bfs"}).err, HasSubstr("Set XDG_CACHE_HOME"));
}

}  // namespace
}  // namespace cpkit::test

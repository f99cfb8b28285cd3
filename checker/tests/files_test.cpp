#include <sys/utsname.h>

#include "checker/base/folder_lock.hpp"
#include "checker/base/hash.hpp"
#include "checker/tests/support/lab.hpp"

namespace cpkit::test {
namespace {

class Files : public testing::Test, public Sandbox {};

TEST_F(Files, AUsersFileIsReplacedOnlyWithForce) {
    write("set/15-detours.ans", "mine");
    const Finished refused = cpkit({"gen", "rescue", "--plan", "--out", "set"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("--force"));
    EXPECT_EQ(list_folder(*this / "set").size(), 1U);
    EXPECT_EQ(read("set/15-detours.ans"), "mine");

    EXPECT_EQ(cpkit({"gen", "rescue", "--plan", "--out", "set", "--force"}).status, 0);
    EXPECT_NE(read("set/15-detours.ans"), "mine");
    EXPECT_EQ(cpkit({"gen", "rescue", "--plan", "--out", "set"}).status, 0);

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
    const Finished full = run(
        {"sh", "-c", R"(ulimit -f 16 && exec "$0" gen rescue --plan --out set --force)", kit()});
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

TEST(Leftovers, OfAKilledRunAreSweptAndThoseOfALivingOneAreNot) {
    Sandbox sandbox;
    sandbox.environment = {"TMPDIR=" + (sandbox / "tmp").string(),
                           "XDG_CACHE_HOME=" + (sandbox / "cache").string()};
    const std::vector<std::string> swept{"tmp/cpkit-scratch-killed/in/file",
                                         "cache/cpkit/programs/staging-killed/file"};
    const std::vector<std::string> kept{"tmp/cpkit-scratch-living/file", "tmp/cpkit-backup/file",
                                        "cache/cpkit/programs/staging-living/file"};
    for (const auto* files : {&swept, &kept}) {
        for (const std::string& file : *files) sandbox.write(file, "");
    }
    const Descriptor scratch = lock_folder((sandbox / kept[0]).parent_path().c_str(), LOCK_SH);
    const Descriptor staging = lock_folder((sandbox / kept[2]).parent_path().c_str(), LOCK_SH);
    sandbox.cpkit({"stress", "rescue", "-", "--cases", "1"}, "print(input())");
    for (const std::string& file : swept) EXPECT_FALSE(fs::exists(sandbox / file)) << file;
    for (const std::string& file : kept) EXPECT_TRUE(fs::exists(sandbox / file)) << file;
    EXPECT_EQ(list_folder(sandbox / "tmp").size(), 2U);
}

TEST(Leftovers, OfAKilledWriterAreSweptByTheNext) {
    const Sandbox sandbox;
    utsname machine{};
    uname(&machine);
    const std::string start = "set/.cpkit-" + content_hash(machine.nodename).substr(0, 8) + "-";
    const std::string dead = sandbox.write(start + "99999999-1", "");
    const std::string living = sandbox.write(start + std::to_string(getpid()) + "-999", "");
    ASSERT_EQ(sandbox.cpkit({"gen", "maze", "--plan", "--out", "set"}).status, 0);
    EXPECT_FALSE(fs::exists(dead));
    EXPECT_TRUE(fs::exists(living));
}

}  // namespace
}  // namespace cpkit::test

// Misbehaves in the way that its input names. It stands for a solution to an input whose answer
// is 1.

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <string>
#include <thread>
#include <vector>

constexpr std::size_t mebibyte = 1 << 20;
volatile char large_array[200 * mebibyte];
volatile bool for_ever = true;

void touch(std::size_t bytes) {
    for (std::size_t i = 0; i < bytes; i += 4096) large_array[i] = 1;
}

int recurse(long depth) {
    volatile char frame[200];
    frame[0] = 0;
    return depth == 0 ? 0 : recurse(depth - 1) + frame[0];
}

void spin() {
    while (for_ever) {
    }
}

/// Prints the id of each process that it leaves behind on standard error.
void leave_children() {
    for (int i = 0; i < 4; ++i) {
        if (fork() != 0) continue;
        if (i % 2 == 1) setsid();
        if (i == 3 && fork() != 0) _exit(0);
        std::fprintf(stderr, "%d\n", getpid());
        sleep(600);
        _exit(0);
    }
    usleep(20000);
}

void in_children(int count, void (*work)()) {
    for (int i = 0; i < count; ++i) {
        if (fork() != 0) continue;
        work();
        _exit(0);
    }
    while (wait(nullptr) > 0) {
    }
}

void repeat(std::FILE* stream, long times) {
    const std::string block(mebibyte / 16, 'x');
    while (times-- != 0) std::fputs(block.c_str(), stream);
}

template <typename Container>
void grow() {
    Container items;
    while (for_ever) items.push_back(1);
}

int main() {
    const std::map<std::string, std::function<void()>> ways{
        {"nothing", [] {}},
        {"spin", spin},
        {"spin_in_child", [] { in_children(1, spin); }},
        {"spin_in_thread", [] { std::thread(spin).join(); }},
        {"sleep", [] { sleep(600); }},
        {"stop", [] { raise(SIGSTOP); }},
        {"hog_array", [] { touch(sizeof large_array); }},
        {"hog_briefly", [] { touch(33 * mebibyte); }},
        {"hog_vector", grow<std::vector<long>>},
        {"hog_nodes", grow<std::list<long>>},
        {"hog_stack", [] { recurse(-1); }},
        {"hog_at_once", [] { std::cout << std::vector<char>(std::size_t{1} << 50).back(); }},
        {"hog_in_children", [] { in_children(4, [] { touch(12 * mebibyte), sleep(600); }); }},
        {"share_with_children",
         [] { touch(12 * mebibyte), in_children(4, [] { usleep(30000); }); }},
        {"recurse_deeply", [] { recurse(80000); }},
        {"flood_output", [] { repeat(stdout, -1); }},
        {"flood_output_unstoppably", [] { signal(SIGXFSZ, SIG_IGN), repeat(stdout, -1); }},
        {"flood_errors", [] { repeat(stderr, -1); }},
        {"flood_errors_then_answer", [] { repeat(stderr, 100); }},
        {"close_input", [] { close(STDIN_FILENO); }},
        {"close_output", [] { close(STDOUT_FILENO); }},
        {"read_to_the_end", [] { std::cin.ignore(1000); }},
        {"print_binary", [] { std::fwrite("\xff\0\x1b[2J", 1, 6, stdout); }},
        {"leave_children", leave_children},
        {"leave_children_and_spin", [] { leave_children(), spin(); }},
        {"leave_files",
         [] {
             (access("litter", F_OK) == 0 || !std::fopen("litter", "w")) ? std::abort() : void();
         }},
        {"abort", std::abort},
        {"exit_3", [] { std::puts("1"), std::exit(3); }},
    };
    std::string way;
    std::cin >> way;
    ways.at(way)();
    std::puts("1");
}

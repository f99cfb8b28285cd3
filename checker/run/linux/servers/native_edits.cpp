// With native.cpp, makes an edit server of a C or C++ program that holds many edits at once. See
// checker/run/protocol.hpp.

#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "checker/run/formula.hpp"
#include "checker/run/linux/servers/checkpoint.hpp"

extern "C" {
// Which of its forms a slot is to run, once cpkit_at has been true for it.
int cpkit_edit = -1;
// A bit for each piece of a site that is to be told of, or worked out anew.
std::uint64_t cpkit_pieces = 0;
std::uint64_t cpkit_steps = 0;
// In native_coverage.cpp.
__attribute__((weak)) void tell_coverage() __asm__("cpkit_tell_coverage");
}

namespace {

using cpkit::protocol::Ending;
using cpkit::protocol::Formula;
using cpkit::protocol::most_slots;
using cpkit::protocol::most_values;
using cpkit::protocol::unknown_value;

constexpr long tick_us = 4000;

std::array<int, most_slots> forms;  // From 1.
std::array<bool, most_slots> has_run;
std::array<int, most_slots> samples;
volatile std::size_t current_slot = 0;
long ticks_left = 0;
std::uint64_t most_steps = UINT64_MAX;
bool wants_slots = false;
Ending ending = Ending::crashed;

Formula formula;
std::array<long long, most_values> values;
std::size_t value_count = 0;

std::array<char, 20 * most_slots + 22 * most_values> report_text;

char* put_number(char* at, std::size_t number) {
    if (number >= 10) at = put_number(at, number / 10);
    *at = static_cast<char>('0' + number % 10);
    return at + 1;
}

void report() {
    const itimerval never{};
    syscall(SYS_setitimer, ITIMER_PROF, &never, nullptr);
    char* at = report_text.data() + 1;
    *at++ = static_cast<char>(ending);
    at = put_number(at, cpkit_steps);
    *at++ = ':';
    for (std::size_t slot = 0; wants_slots && slot < most_slots; ++slot) {
        if (!has_run[slot]) continue;
        *at++ = ' ';
        at = put_number(at, slot);
        *at++ = ' ';
        at = put_number(at, 1 + static_cast<std::size_t>(samples[slot]));
    }
    *at++ = '=';
    if (tell_coverage != nullptr) tell_coverage();
    for (std::size_t i = 0; i < value_count; ++i) {
        *at++ = ' ';
        const auto bits = static_cast<std::size_t>(values[i]);
        if (values[i] < 0) *at++ = '-';
        at = put_number(at, values[i] < 0 ? 0 - bits : bits);
    }
    syscall(SYS_lseek, STDOUT_FILENO, 0, SEEK_END);  // It may have written through a link.
    syscall(SYS_write, STDOUT_FILENO, report_text.data(), at + 1 - report_text.data());
}

void on_signal(int number) {
    if (number == SIGPROF) {
        ++samples[current_slot];
        if (--ticks_left > 0) return;
        ending = Ending::timed_out;
    }
    report();
    cpkit::checkpoint::go_back();
    syscall(SYS_exit_group, 0);
}

/// By way of a signal, whose stack is not among what is put back.
[[noreturn]] void end_run(Ending how) {
    ending = how;
    __builtin_trap();
}

void read_edit(char* rest) {
    while (*rest >= ' ' && *rest != '-' && *rest != '/') {
        const std::size_t slot = std::strtoul(rest, &rest, 10) % most_slots;
        forms[slot] = 1 + static_cast<int>(std::strtol(rest, &rest, 10));
    }
    if (*rest != '/') return;
    cpkit_pieces = std::strtoull(rest + 1, &rest, 10);
    while (*rest != '\0' && formula.size < Formula::most_steps) {
        const auto sign = static_cast<Formula::Sign>(*rest);
        formula.steps[formula.size++] = {sign, std::strtoll(rest + 1, &rest, 10)};
    }
}

void catch_signals() {
    const stack_t spare{cpkit::checkpoint::saved->signal_stack.data(), 0,
                        cpkit::checkpoint::signal_stack_size};
    sigaltstack(&spare, nullptr);
    struct sigaction action {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    sigfillset(&action.sa_mask);
    for (const int number : {SIGPROF, SIGSEGV, SIGBUS, SIGFPE, SIGABRT, SIGILL, SIGTRAP})
        sigaction(number, &action, nullptr);
}

int exit_status = 0;

/// It runs after the server has forked, and before the program's own constructors.
__attribute__((constructor(102))) void choose_the_edit(int count, char** arguments) {
    if (count != 4 || cpkit::checkpoint::saved == nullptr) return;
    wants_slots = arguments[1][0] == 'l' || arguments[1][0] == 't';
    char* rest = nullptr;
    ticks_left = std::strtol(arguments[2], &rest, 10) / tick_us + 2;
    if (*rest != '\0') most_steps = std::strtoull(rest, nullptr, 10);
    cpkit_steps = 0;
    read_edit(arguments[3]);
    on_exit([](int status, void*) { exit_status = status; }, nullptr);
    const itimerval every_tick{{0, tick_us}, {0, tick_us}};
    syscall(SYS_setitimer, ITIMER_PROF, &every_tick, nullptr);
}

/// After all of the program's own destructors, which may print.
__attribute__((destructor(101))) void finish() {
    if (cpkit::checkpoint::saved == nullptr) return;
    std::fflush(nullptr);
    end_run(exit_status == 0 ? Ending::finished : Ending::crashed);
}

}  // namespace

extern "C" bool cpkit_checkpoint() {
    constexpr std::size_t own_frames = 1024;
    cpkit::checkpoint::prepare(static_cast<char*>(__builtin_frame_address(0)) - own_frames);
    catch_signals();
    if (__builtin_setjmp(cpkit::checkpoint::saved->place.data()) != 0) return true;
    cpkit::checkpoint::keep();
    return false;
}

extern "C" void cpkit_step() {
    if (++cpkit_steps >= most_steps) end_run(Ending::timed_out);
}

extern "C" void cpkit_tell(std::int64_t value) {
    if (value_count < most_values) values[value_count++] = value;
}

/// The program calls it before each statement and condition.
extern "C" int cpkit_at(int number) {
    cpkit_step();
    const auto slot = static_cast<std::size_t>(number);
    has_run[slot] = true;
    current_slot = slot;
    cpkit_edit = forms[slot] - 1;
    return forms[slot];
}

/// What a chosen piece comes to. `terms` starts with their number.
extern "C" std::int64_t cpkit_piece(std::int64_t own, const std::int64_t* terms) {
    if (formula.size > 0) {
        const std::int64_t value = formula.of(own, terms + 1);
        if (value <= unknown_value) end_run(Ending::crashed);
        return value;
    }
    for (std::int64_t i = 0; i <= terms[0]; ++i) cpkit_tell(i == 0 ? own : terms[i]);
    return own;
}

#pragma once

// Puts a statically linked process back as it was, which is several times quicker than a fork and
// an exit. It serves only for runs that are evidence, and never for a verdict.

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdint>

// The linker's marks, and glibc's.
extern "C" char data_start_mark __asm__("__data_start");
extern "C" char data_end_mark __asm__("_edata");
extern "C" char globals_end_mark __asm__("_end");
extern "C" char* stack_top __asm__("__libc_stack_end");
extern "C" __attribute__((weak)) char is_single_threaded __asm__("__libc_single_threaded");

namespace cpkit::checkpoint {

inline constexpr std::size_t signal_stack_size = 65536;

/// Bytes of the process, and what they held: zeros, if there is no copy.
struct Span {
    char* start;
    std::size_t size;
    char* copy;
};

/// It has a mapping of its own, which is never put back.
struct Saved {
    std::array<char, signal_stack_size> signal_stack;
    std::array<void*, 5> place;
    std::array<Span, 64> spans;
    std::size_t span_count;
    std::array<long, 2> streams;
    long free_descriptor;
    long heap_end;
    bool is_whole;
};

inline Saved* saved = nullptr;

inline std::size_t page_size() { return static_cast<std::size_t>(getpagesize()); }

inline char* page_of(char* address) {
    return address - reinterpret_cast<std::uintptr_t>(address) % page_size();
}

inline char* new_memory(std::size_t size) {
    void* memory =
        mmap(nullptr, size + 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) syscall(SYS_exit_group, 1);
    return static_cast<char*>(memory);
}

inline long free_descriptor() {
    const long lowest = syscall(SYS_dup, saved->streams[0]);
    syscall(SYS_close, lowest);
    return lowest;
}

inline void add_span(char* start, const char* end, bool is_zero) {
    const auto size = static_cast<std::size_t>(end - start);
    if (size == 0) return;
    saved->is_whole = saved->is_whole && saved->span_count < saved->spans.size();
    if (saved->is_whole)
        saved->spans[saved->span_count++] = {start, size, is_zero ? nullptr : new_memory(size)};
}

/// A long stretch that has never been touched, as of a large array, is dropped and not copied.
inline void add_touched(char* start, char* end) {
    constexpr std::size_t long_stretch = 16;
    const std::size_t page = page_size();
    const std::size_t pages = (static_cast<std::size_t>(end - start) + page - 1) / page;
    char* const is_touched = new_memory(pages);
    saved->is_whole = saved->is_whole && syscall(SYS_mincore, start, pages * page, is_touched) == 0;
    char* rest = start;
    for (std::size_t first = 0, next = 0; first < pages; first = next + 1) {
        for (next = first; next < pages && (is_touched[next] & 1) == 0;) ++next;
        if (next - first < long_stretch) continue;
        add_span(rest, start + first * page, false);
        rest = start + next * page;
        add_span(start + first * page, rest, true);
    }
    add_span(rest, start + pages * page, false);
}

/// Finds what there is to keep. All below `frame` on the stack is free.
inline void prepare(char* frame) {
    constexpr rlim_t deepest = rlim_t{1} << 32U;
    mallopt(M_MMAP_MAX, 0);
    saved = reinterpret_cast<Saved*>(new_memory(sizeof(Saved)));
    saved->is_whole = true;
    saved->streams = {syscall(SYS_dup, STDIN_FILENO), syscall(SYS_dup, STDOUT_FILENO)};
    saved->free_descriptor = free_descriptor();
    saved->heap_end = syscall(SYS_brk, 0);

    const std::size_t page = page_size();
    char* const zeros = page_of(&data_end_mark + page - 1);
    char* const globals_end = page_of(&globals_end_mark + page - 1);
    add_span(page_of(&data_start_mark), zeros, false);
    add_touched(zeros, globals_end);

    // The heap holds the thread's own variables too.
    char* const heap_end = page_of(static_cast<char*>(sbrk(0)) + page - 1);
    char* heap = heap_end;
    for (char ignored = 0;
         heap > globals_end && syscall(SYS_mincore, heap - page, page, &ignored) == 0;)
        heap -= page;
    add_touched(heap, heap_end);

    // Programs count on a large local array being zeros.
    rlimit stack{};
    getrlimit(RLIMIT_STACK, &stack);
    char* const low = page_of(frame);
    add_span(page_of(stack_top - std::min(stack.rlim_cur, deepest) + page), low, true);
    add_touched(low, stack_top);
}

inline void keep() {
    for (std::size_t i = 0; i < saved->span_count; ++i) {
        const Span& span = saved->spans[i];
        if (span.copy != nullptr) __builtin_memcpy(span.copy, span.start, span.size);
    }
}

/// On the signal stack. It returns only if the run has left a thread or an open file.
inline void go_back() {
    Saved* const own = saved;
    if (!own->is_whole || &is_single_threaded == nullptr || is_single_threaded == 0) return;
    syscall(SYS_dup3, own->streams[0], STDIN_FILENO, 0);
    syscall(SYS_dup3, own->streams[1], STDOUT_FILENO, 0);
    if (free_descriptor() != own->free_descriptor) return;
    syscall(SYS_brk, own->heap_end);
    for (std::size_t i = 0; i < own->span_count; ++i) {
        const Span& span = own->spans[i];
        if (span.copy != nullptr) {
            __builtin_memcpy(span.start, span.copy, span.size);
        } else {
            syscall(SYS_madvise, span.start, span.size, MADV_DONTNEED);
        }
    }
    const sigset_t none{};
    sigprocmask(SIG_SETMASK, &none, nullptr);
    __builtin_longjmp(own->place.data(), 1);
}

}  // namespace cpkit::checkpoint

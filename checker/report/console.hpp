#pragma once

#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "checker/base/progress.hpp"
#include "checker/base/stopwatch.hpp"
#include "checker/base/wording.hpp"
#include "checker/report/terminal.hpp"

namespace cpkit {

/// Results go to standard output. Notes and progress go to standard error, progress only if that
/// is a terminal.
class Console final : public Progress {
  public:
    Console();
    ~Console() override;

    /// What all but `write` is shown in. Set it before any work starts.
    Locale locale = Locale::english;

    /// Throws UsageError if standard output cannot take it.
    void write(std::string_view bytes);
    void show(const Document& document);

    void note(std::string_view text) override;
    void warning(std::string_view text) override;
    void error(std::string_view text);
    void update(const Status& status) override;

  private:
    void say(std::string_view label, std::string_view text);
    void clear_progress();

    std::mutex lock_;
    bool shows_progress_;
    bool progress_visible_ = false;
    std::string activity_;
    Stopwatch activity_clock_;
    Stopwatch redraw_clock_;
};

}  // namespace cpkit

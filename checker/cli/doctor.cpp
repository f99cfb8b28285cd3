#include "checker/base/json.hpp"
#include "checker/base/places.hpp"
#include "checker/cli/subcommand.hpp"
#include "checker/judge/checkup.hpp"
#include "checker/os/os.hpp"
#include "checker/run/crew.hpp"

namespace cpkit {
namespace {

class DoctorCommand final : public Subcommand {
  public:
    Help help() const override {
        return {"doctor", "Check which languages work on this machine", ""};
    }
    void declare(Arguments& /*arguments*/) override {}

    /// A missing language is a finding, not a failure: few users need them all.
    ExitStatus run(Context& context) override {
        const Builder builder;
        std::vector<std::pair<const Language*, bool>> subjects;
        for (const Language& language : builder.languages()) {
            subjects.emplace_back(&language, false);
            if (!language.sanitize.empty()) subjects.emplace_back(&language, true);
        }
        std::vector<Checkup> checkups(subjects.size());
        context.console.update({"Trying each language"});
        Crew(os::usable_cores()).share(subjects.size(), [&](Runner& runner, std::size_t i) {
            checkups[i] = check_language(builder, runner, *subjects[i].first, subjects[i].second);
        });

        constexpr std::array state_names{"works", "missing", "broken", "untested"};
        const std::string protection = "time, memory and output limits; no sandbox";
        Table table{{"Language", "State", "Detail"}};
        Json::Array languages;
        for (const Checkup& checkup : checkups) {
            const bool works = checkup.state == Checkup::State::works;
            const char* state = state_names[static_cast<std::size_t>(checkup.state)];
            table.rows.push_back(
                {{checkup.name}, {state, works ? Tone::good : Tone::bad}, {checkup.detail}});
            languages.emplace_back(Json::Object{{"id", checkup.id},
                                                {"name", checkup.name},
                                                {"works", works},
                                                {"state", state},
                                                {"detail", checkup.detail}});
        }
        if (context.json) {
            context.console.write(
                Json(Json::Object{{"languages", languages}, {"protection", protection}}).dump());
        } else {
            context.console.show(
                {table, Pointers{{{"Protection", protection},
                                  {"Cache", cache_folder()},
                                  {"Your languages", config_folder() / "languages.yaml"}}}});
        }
        return ExitStatus::fine;
    }
};

}  // namespace

std::unique_ptr<Subcommand> doctor_command() { return std::make_unique<DoctorCommand>(); }

}  // namespace cpkit

#include "checker/cli/parser.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"
#include "checker/package/catalogue.hpp"

namespace cpkit {
namespace {

class Cli11Arguments final : public Arguments {
  public:
    explicit Cli11Arguments(CLI::App& app) : app_(app) {}

    void positional(const std::string& name, std::string& value, const std::string& help) override {
        app_.add_option(name, value, help)->required()->type_name("");
    }
    void optional_positional(const std::string& name, std::string& value,
                             const std::string& help) override {
        app_.add_option(name, value, help)->type_name("");
    }
    void positionals(const std::string& name, std::vector<std::string>& values,
                     const std::string& help) override {
        app_.add_option(name, values, help)->required()->type_name("");
    }
    void optional_positionals(const std::string& name, std::vector<std::string>& values,
                              const std::string& help) override {
        app_.add_option(name, values, help)->type_name("");
    }
    void flag(const std::string& name, bool& value, const std::string& help) override {
        app_.add_flag(name, value, help);
    }
    void option(const std::string& name, const std::string& value_name, Reader read,
                const std::string& help) override {
        const auto take = [read = std::move(read)](const CLI::results_t& given) {
            if (given.empty()) read("");
            for (const std::string& value : given) read(value);
            return true;
        };
        app_.add_option(name, take, help)
            ->type_name(value_name)
            ->expected(value_name.starts_with('[') ? 0 : 1, 1)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }

  private:
    CLI::App& app_;
};

}  // namespace

Subcommand* parse_command_line(const std::vector<std::string>& words,
                               const std::vector<std::unique_ptr<Subcommand>>& commands,
                               Context& context) {
    CLI::App app{"Finds the smallest input that breaks your program, and shows why.", "cpkit"};
    app.set_version_flag("--version", "cpkit " CPKIT_VERSION);
    app.require_subcommand(1, 1);
    app.footer("Example: cpkit list\nAfter a command, --help shows its options and an example.");
    app.get_formatter()->column_width(26);
    app.get_formatter()->label("REQUIRED", "");
    // Known at once, since another option may be refused before this one is reached.
    context.json = std::find(words.begin(), words.end(), "--json") != words.end();
    std::vector<std::string> names;
    for (const auto& command : commands) {
        const Subcommand::Help help = command->help();
        names.push_back(help.name);
        CLI::App& sub = *app.add_subcommand(help.name, help.summary);
        // Only when it is shown, since the course's first problem is known from the manifests.
        sub.footer([help] {
            const std::string id = open_all_problems().front()->manifest().id;
            return "Example: cpkit " + help.name + " " + replace_all(help.example, "PROBLEM", id);
        });
        Cli11Arguments arguments(sub);
        command->declare(arguments);
        arguments.flag("--json", context.json, "Print the result as one JSON object");
    }

    const auto chosen =
        words.empty() ? names.end() : std::find(names.begin(), names.end(), words[0]);
    try {
        app.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::CallForVersion& version) {
        context.console.write(std::string(version.what()) + "\n");
        return nullptr;
    } catch (const CLI::CallForHelp&) {
        context.console.write(std::string(trim(app.help())) + "\n");
        return nullptr;
    } catch (const CLI::ParseError& error) {
        if (chosen != names.end()) {
            throw UsageError(error.what() +
                             (". See: " + context.command_line({*chosen, "--help"})));
        }
    }
    if (chosen == names.end()) {
        throw UsageError(
            (words.empty() ? "name a command" : "there is no command \"" + words[0] + "\"") +
            ". Choose from: " + join(names, ", ") + ". See: " + context.command_line({"--help"}));
    }
    return commands[static_cast<std::size_t>(chosen - names.begin())].get();
}

}  // namespace cpkit

#include "checker/base/json.hpp"
#include "checker/base/places.hpp"
#include "checker/cli/subcommand.hpp"

namespace cpkit {
namespace {

class NewCommand final : public Subcommand {
  public:
    Help help() const override {
        return {"new", "Write a small working problem to edit", "my-problem"};
    }

    void declare(Arguments& arguments) override {
        arguments.positional("FOLDER", folder_, "Where to write it");
        arguments.flag("--force", force_, "Replace files that are in the way");
    }

    ExitStatus run(Context& context) override {
        const fs::path source = data_folder() / "template";
        std::vector<FileToWrite> files;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source)) {
            if (entry.is_directory()) continue;
            files.push_back(
                {folder_ / entry.path().lexically_relative(source), read_file(entry.path())});
        }
        std::sort(files.begin(), files.end(),
                  [](const auto& a, const auto& b) { return a.path < b.path; });
        write_files(files, force_ ? Existing::replace : Existing::refuse);

        if (context.json) {
            Json::Array paths;
            for (const FileToWrite& file : files) paths.emplace_back(file.path.string());
            context.console.write(Json(Json::Object{{"folder", folder_}, {"files", paths}}).dump());
            return ExitStatus::fine;
        }
        // A bare name could be a built-in problem's, or be read as an option.
        const std::string name = fs::path(folder_).has_parent_path() ? folder_ : "./" + folder_;
        context.console.show(
            {Pointers{{{"Start here", fs::path(name) / "manifest.yaml"},
                       {"See it fail", context.command_line({"stress", name, "naive"})},
                       {"After each edit", context.command_line({"verify", name})}}}});
        return ExitStatus::fine;
    }

  private:
    std::string folder_;
    bool force_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> new_command() { return std::make_unique<NewCommand>(); }

}  // namespace cpkit

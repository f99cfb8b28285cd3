#include "checker/report/class_files.hpp"

#include <set>

#include "checker/base/hash.hpp"

namespace cpkit {

void write_class_files(const ClassView& view, const fs::path& folder, Existing existing) {
    const std::string sheet = grade_sheet(view);
    std::vector<FileToWrite> files{{folder / "grades.csv", sheet},
                                   {folder / "index.html", to_html(class_page(view))}};
    std::set<fs::path> pages;
    for (const Graded& student : view.grading.students) {
        files.push_back({folder / view.page_of(student), to_html(feedback_page(view, student))});
        pages.insert(files.back().path);
    }

    // A sheet has no place for a seal, so those that the kit wrote are known by a list of hashes.
    const fs::path list = folder / results_folder_name / "sheets.txt";
    const std::string own_sheets = try_read_file(list).value_or("");
    if (const std::string hash = content_hash(sheet); !contains(own_sheets, hash)) {
        write_files({{list, own_sheets + hash + "\n"}}, Existing::replace);
    }
    write_files(files, existing, [&](std::string_view old) {
        return is_sealed(old) || contains(own_sheets, content_hash(old));
    });

    for (const fs::path& page : list_folder(folder / "feedback")) {
        if (!pages.contains(page) && is_sealed(try_read_file(page).value_or(""))) fs::remove(page);
    }
}

}  // namespace cpkit

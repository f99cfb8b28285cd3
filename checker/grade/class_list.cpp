#include "checker/grade/class_list.hpp"

#include <csv.h>
#include <fmt/format.h>
#include <algorithm>
#include <map>
#include <set>
#include "checker/base/errors.hpp"
#include "checker/base/pattern.hpp"
#include "checker/base/unicode.hpp"

namespace cpkit {
namespace {

using Row = ClassList::Row;

std::vector<Row> parse_rows(std::string_view text, char separator, const fs::path& file) {
    std::vector<Row> rows(1);
    const auto add_cell = [](void* cell, std::size_t size, void* all) {
        static_cast<std::vector<Row>*>(all)->back().emplace_back(
            size == 0 ? "" : static_cast<const char*>(cell), size);
    };
    const auto end_row = [](int /*ending*/, void* all) {
        static_cast<std::vector<Row>*>(all)->emplace_back();
    };
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT_FINI | CSV_STRICT);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
    const std::size_t read = csv_parse(&parser, text.data(), text.size(), add_cell, end_row, &rows);
    const bool is_whole = read == text.size() && csv_fini(&parser, add_cell, end_row, &rows) == 0;
    csv_free(&parser);
    if (!is_whole)
        throw UsageError(
            fmt::format("{}: line {}: a quotation mark is out of place. Save the list from a "
                        "spreadsheet, as CSV.",
                        file.string(), split_lines(text.substr(0, read + 1)).size()));
    std::erase_if(rows, [](const Row& row) { return trim(join(row, "")).empty(); });
    return rows;
}

/// Spreadsheets use a semicolon where a comma is the decimal point, and a tab for "Unicode text".
char separator_of(std::string_view text) {
    static const Pattern quoted(R"("[^"]*")");
    const std::string bare = quoted.replace(text.substr(0, 20'000), "");
    const std::vector<std::string_view> lines = split_lines(trim(bare));
    for (const char* separator : {"\t", ";"}) {
        const auto has_it = [&](std::string_view line) { return contains(line, separator); };
        if (2 * std::ranges::count_if(lines, has_it) > std::ssize(lines)) return separator[0];
    }
    return ',';
}

enum class ColumnRole { other, name, first_name, last_name, id };

ColumnRole role_of(const std::string& title) {
    static const Pattern name(
        "(full|student|pupil|display|sortable)?(name)?|姓名|学生|学生姓名|名字|选手|选手姓名");
    static const Pattern first("(first|given|fore)names?|名");
    static const Pattern last("(last|family|sur)name|姓");
    static const Pattern id(
        "(sis|student|user|login|candidate)*(id|idnumber|number|no)|identifier|login|username|"
        "email(address)?|学号|考号|准考证号|编号|用户名|邮箱");
    const std::string plain = folded(title);
    return plain.empty()        ? ColumnRole::other
           : name.whole(plain)  ? ColumnRole::name
           : first.whole(plain) ? ColumnRole::first_name
           : last.whole(plain)  ? ColumnRole::last_name
           : id.whole(plain)    ? ColumnRole::id
                                : ColumnRole::other;
}

/// A spreadsheet drops a number's leading zeros.
std::string key_of_name(std::string_view text) {
    std::string key = folded(text);
    return parse_integer(key) ? key.erase(0, std::min(key.find_first_not_of('0'), key.size() - 1))
                              : key;
}

struct Listed {
    std::string name;
    std::string platform_id;
    std::map<std::string, std::size_t>
        keys{};  ///< All that a submission may call them, each with its column.
    std::set<std::string> sure_keys{};  ///< Those that tell even as a part of a longer name.
};

Listed listed_student(const ClassList& list, const Row& row) {
    static const Pattern last_number(R"(\d+$)");
    Listed one;
    std::map<ColumnRole, std::string> by_role;
    for (std::size_t at = 0; at < row.size(); ++at) {
        const bool has_digit = row[at].find_first_of("0123456789@") != std::string::npos;
        const ColumnRole role = !list.header.empty() ? role_of(list.header[at])
                                : has_digit          ? ColumnRole::id
                                                     : ColumnRole::name;
        if (role == ColumnRole::other || row[at].empty()) continue;
        by_role.emplace(role, row[at]);
        for (const std::string& key :
             {key_of_name(row[at]), key_of_name(row[at].substr(0, row[at].find('@')))}) {
            one.keys.emplace(key, at);
            if (role == ColumnRole::id && key.size() >= 4) one.sure_keys.insert(key);
        }
    }
    one.name = by_role.contains(ColumnRole::first_name)
                   ? std::string(trim(
                         by_role[ColumnRole::first_name] + " " + by_role[ColumnRole::last_name] +
                         (by_role[ColumnRole::last_name].empty() ? by_role[ColumnRole::name] : "")))
                   : by_role[ColumnRole::name];
    // Canvas puts the family name first, wherever it stood.
    const std::size_t cut = contains(one.name, ",") ? one.name.find(',') : one.name.rfind(' ');
    const std::string swapped =
        cut == std::string::npos ? one.name : one.name.substr(cut) + one.name.substr(0, cut);
    for (const std::string& name :
         {one.name, swapped, by_role[ColumnRole::last_name] + by_role[ColumnRole::first_name]}) {
        if (!name.empty()) one.keys.emplace(*one.sure_keys.insert(folded(name)).first, row.size());
    }
    if (one.name.empty()) one.name = by_role[ColumnRole::id];
    const std::optional<std::size_t> id =
        list.column(list.kind == ClassList::Kind::canvas ? "ID" : "Identifier");
    if (const auto number =
            id && list.kind != ClassList::Kind::plain ? last_number.find(row[*id]) : std::nullopt)
        one.platform_id = (*number)[0];
    return one;
}

/// The numbers and the runs of words in a name, and numbers with letters among them, such as
/// GD-0001.
std::set<std::string> parts_of_name(const std::string& name) {
    static const Pattern part(R"(\d+|[\p{L}\p{M}]+(?: [\p{L}\p{M}]+)*)");
    static const Pattern piece(R"(\d+|[A-Za-z]+)");
    static const Pattern mixed(R"(\d[A-Za-z]|[A-Za-z]\d)");
    constexpr std::size_t most_pieces = 4;
    std::set<std::string> parts;
    for (const Pattern::Match& found : part.find_all(name)) parts.insert(key_of_name(found[0]));
    const std::vector<Pattern::Match> pieces = piece.find_all(name);
    for (std::size_t first = 0; first < pieces.size(); ++first) {
        std::string joined;
        for (std::size_t at = first; at < std::min(pieces.size(), first + most_pieces); ++at) {
            if (mixed.find(joined += pieces[at][0])) parts.insert(key_of_name(joined));
        }
    }
    return parts;
}

/// Those on the list that fit a submission by the surest sign that any does.
std::vector<std::size_t> rows_for(const Submission& submission, const std::vector<Listed>& listed) {
    const std::string whole = key_of_name(submission.student);
    const std::set<std::string> parts = parts_of_name(submission.student);
    const bool has_id = !submission.owner.id.empty() && !listed.front().platform_id.empty();
    std::vector<std::size_t> best;
    std::ptrdiff_t best_fit = 1;
    for (std::size_t at = 0; at < listed.size(); ++at) {
        const Listed& one = listed[at];
        std::ptrdiff_t fit = one.keys.contains(whole)
                                 ? 100
                                 : std::ranges::count_if(parts, [&](const std::string& key) {
                                       return one.sure_keys.contains(key);
                                   });
        if (has_id) fit = one.platform_id == submission.owner.id ? 1 : 0;
        if (fit > best_fit) best.clear();
        if (fit >= best_fit) best.push_back(at);
        best_fit = std::max(best_fit, fit);
    }
    return best;
}

}  // namespace

std::optional<std::size_t> ClassList::column(std::string_view title) const {
    const auto found = std::ranges::find(header, folded(title),
                                         [](const std::string& cell) { return folded(cell); });
    return found == header.end() ? std::nullopt
                                 : std::optional(static_cast<std::size_t>(found - header.begin()));
}

std::optional<std::size_t> ClassList::column_for_marks(const std::string& title) const {
    return role_of(title) == ColumnRole::other && !folded(title).empty() ? column(title)
                                                                         : std::nullopt;
}

ClassList read_class_list(const fs::path& file) {
    static const Pattern summary("(grand)?total|average|合计|总计|平均分?");
    constexpr std::size_t longest_list = 4 * mebibyte;
    constexpr std::size_t most_students = 5000;
    const DecodedText decoded = decode_text(read_file(file, longest_list));
    const std::string whole = with_line_feeds(decoded.text);
    if (whole.starts_with("PK\3\4") || contains(whole, std::string(1, '\0')))
        throw UsageError(
            file.string() +
            " has zero bytes, as a workbook does. In the spreadsheet, save it as CSV.");
    std::string_view text = whole;
    const char separator =
        text.starts_with("sep=") && text.size() > 4 ? take_line(text).back() : separator_of(text);
    std::vector<Row> rows = parse_rows(text, separator, file);

    ClassList list;
    if (!decoded.encoding.starts_with("UTF")) list.guessed_encoding = decoded.encoding;
    const auto is_header = [](const Row& row) {
        return std::ranges::any_of(
            row, [](const std::string& cell) { return role_of(cell) != ColumnRole::other; });
    };
    // A title may stand above it.
    const auto top = rows.begin() + std::min<std::ptrdiff_t>(std::ssize(rows), 4);
    if (const auto header = std::find_if(rows.begin(), top, is_header); header != top) {
        list.header = *header;
        rows.erase(rows.begin(), header + 1);
    }
    if (list.column("ID") && list.column("Section") &&
        (list.column("Student") || list.column("LastName")))
        list.kind = ClassList::Kind::canvas;
    if (list.column("Identifier") && list.column("Grade") && list.column("Maximum grade"))
        list.kind = ClassList::Kind::moodle;
    for (Row& row : rows) {
        if (!list.header.empty()) list.header.resize(std::max(list.header.size(), row.size()));
    }
    for (Row& row : rows) {
        row.resize(std::max(row.size(), list.header.size()));
        if (list.kind == ClassList::Kind::canvas && row[0] == "Points Possible")
            list.points_possible = row;
        const Listed one = listed_student(list, row);
        const bool is_student = !folded(one.name).empty() && !summary.whole(folded(one.name)) &&
                                (list.kind != ClassList::Kind::canvas ||
                                 (!one.platform_id.empty() && one.name != "Student, Test"));
        if (is_student) list.students.push_back(std::move(row));
    }
    if (list.students.empty())
        throw UsageError(file.string() +
                         " lists no students. It needs a row for each, with a name or a number.");
    if (list.students.size() > most_students)
        throw UsageError(fmt::format("{} lists more than {} students.", file.string(),
                                     with_commas(most_students)));
    return list;
}

void apply_class_list(const ClassList& list, Roster& roster) {
    std::vector<Listed> listed;
    listed.reserve(list.students.size());
    for (const Row& row : list.students) listed.push_back(listed_student(list, row));
    std::set<std::size_t> seen;
    std::set<std::size_t> in_doubt;
    std::map<std::size_t, int> columns_used;
    for (Submission& one : roster.submissions) {
        const std::vector<std::size_t> rows = rows_for(one, listed);
        if (rows.size() != 1) {
            in_doubt.insert(rows.begin(), rows.end());
            one.notes.push_back(
                rows.empty()
                    ? "not on the class list"
                    : fmt::format(
                          "{} on the class list fit this name, so it is taken for none of them",
                          rows.size()));
            continue;
        }
        const Listed& match = listed[one.listed_at.emplace(*seen.insert(rows[0]).first)];
        if (const auto key = match.keys.find(key_of_name(one.student));
            key != match.keys.end() && one.owner.name.empty())
            ++columns_used[key->second];
        if (!one.owner.name.empty()) one.student = match.name;
        if (!contains(folded(one.student), folded(match.name))) one.full_name = match.name;
        if (const auto status = list.column("Status");
            list.kind == ClassList::Kind::moodle && status &&
            list.students[rows[0]][*status].ends_with(" late")) {
            one.owner.is_late = true;
            one.notes.emplace_back("handed in late");
        }
    }
    // Those who are absent go by the column that the others' work is named by.
    const auto usual =
        std::ranges::max_element(columns_used, {}, [](const auto& use) { return use.second; });
    for (std::size_t at = 0; at < listed.size(); ++at) {
        if (seen.contains(at)) continue;
        const Row& row = list.students[at];
        const std::string name =
            usual != columns_used.end() && usual->first < row.size() && !row[usual->first].empty()
                ? row[usual->first]
                : listed[at].name;
        roster.submissions.push_back({.student = name,
                                      .path = "",
                                      .obstacle = in_doubt.contains(at)
                                                      ? "work under this name may be a namesake's"
                                                      : "nothing was handed in",
                                      .standing = Standing::absent,
                                      .listed_at = at,
                                      .full_name = name == listed[at].name ? "" : listed[at].name});
    }
    sort_by_student(roster);
}

}  // namespace cpkit

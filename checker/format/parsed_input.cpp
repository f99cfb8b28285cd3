#include "checker/format/parsed_input.hpp"

#include <utility>

namespace cpkit::format {
namespace {

class Parser {
  public:
    explicit Parser(ParsedInput& parsed) : parsed_(parsed), layout_(*parsed.layout) {}

    bool run() {
        for (std::size_t block = 0; block < parsed_.match.blocks.size(); ++block) add_block(block);
        for (std::size_t line = 0; line < parsed_.lines.size() && fits_; ++line) add_line(line);
        for (std::size_t block = 0; block < parsed_.match.blocks.size() && fits_; ++block)
            find_edges(block);
        return fits_;
    }

  private:
    int depth_of(std::size_t line) const {
        const std::optional<std::size_t>& block = parsed_.match.lines[line].block;
        return block ? parsed_.match.blocks[*block].depth + 1 : 0;
    }

    std::size_t stated(Variable variable, const Latest& latest) {
        const Spot spot{latest[variable.part], variable.word};
        const auto [known, is_new] = by_spot_.emplace(spot, parsed_.dimensions.size());
        if (is_new) {
            const auto size = value_of(variable, parsed_.lines, latest);
            fits_ = fits_ && size.has_value();
            parsed_.dimensions.push_back({spot, size.value_or(0), depth_of(spot.line)});
        }
        return known->second;
    }

    void add_counted(Run run, const Count& count, const Latest& latest) {
        run.scale = count.scale;
        run.offset = count.offset;
        Dimension& dimension = parsed_.dimensions[stated(count.variable, latest)];
        fits_ = fits_ && (run.size - run.offset) % run.scale == 0 &&
                (run.size - run.offset) / run.scale == dimension.size;
        dimension.runs.push_back(run);
    }

    void add_block(std::size_t index) {
        const Match::Block& block = parsed_.match.blocks[index];
        const Run run{Run::Kind::turns, index, {}, std::ssize(block.starts) - 1};
        if (block.count) {
            add_counted(run, *block.count, block.latest);
        } else if (!layout_.fixed_repetitions.contains(block.part)) {
            parsed_.dimensions.push_back({{}, run.size, block.depth, {run}});
        }
    }

    void add_run(const Run& run, const Length& length, std::size_t owner) {
        const Match::Line& place = parsed_.match.lines[run.start.line];
        if (length.kind == Length::Kind::fixed) return;
        if (length.kind == Length::Kind::counted)
            return add_counted(run, length.count, place.latest);

        std::size_t index = parsed_.dimensions.size();
        if (length.kind == Length::Kind::shared) {
            index = shared_.emplace(std::tuple{run.kind, owner, place.block}, index).first->second;
        }
        if (index == parsed_.dimensions.size())
            parsed_.dimensions.push_back({{}, run.size, depth_of(run.start.line)});
        fits_ = fits_ && parsed_.dimensions[index].size == run.size;
        parsed_.dimensions[index].runs.push_back(run);
    }

    void add_line(std::size_t line) {
        const Words& words = parsed_.lines[line];
        const std::size_t part = parsed_.match.lines[line].part;
        const Shape& shape = layout_.shapes[part];
        fits_ =
            shape.tagged || (shape.list ? words.size() >= shape.head : words.size() == shape.head);
        if (shape.list && fits_) {
            add_run({Run::Kind::words,
                     0,
                     {line, shape.head},
                     static_cast<std::int64_t>(words.size() - shape.head)},
                    *shape.list, part);
        }
        std::vector<std::size_t>& ids = parsed_.field_ids.emplace_back();
        for (std::size_t word = 0; word < words.size() && fits_; ++word) {
            const auto id = layout_.field_ids.find(layout_.key_of(part, words, word));
            fits_ = id != layout_.field_ids.end();
            if (!fits_) return;
            ids.push_back(id->second);
            add_word({line, word}, shape.list && word >= shape.head);
        }
    }

    void add_word(Spot spot, bool in_list) {
        const Match::Line& place = parsed_.match.lines[spot.line];
        const std::size_t id = parsed_.field_id_at(spot);
        const Field& field = layout_.fields[id];
        if (field.kind == Field::Kind::text) {
            add_run({Run::Kind::letters, 0, spot, std::ssize(parsed_.word_at(spot))}, field.length,
                    id);
        }
        if (field.kind == Field::Kind::integer)
            fits_ = fits_ && as_integer(parsed_.word_at(spot)).has_value();
        if (field.bound)
            parsed_.dimensions[stated(*field.bound, place.latest)].labels.push_back(spot);

        // A grid's rows are one text, but each list of numbers stands alone.
        const bool in_rows = place.block && parsed_.match.blocks[*place.block].of_single_lines;
        const bool by_block = in_rows && (!in_list || field.kind == Field::Kind::text);
        const auto [known, is_new] = series_.emplace(
            std::pair{id, by_block ? *place.block : spot.line}, parsed_.series.size());
        if (is_new) parsed_.series.push_back({id, by_block ? place.block : std::nullopt});
        parsed_.series[known->second].spots.push_back(spot);
    }

    void find_edges(std::size_t index) {
        const Match::Block& block = parsed_.match.blocks[index];
        if (!block.of_single_lines || block.starts.size() < 2) return;
        const std::size_t line = block.starts.front();
        const Match::Line& place = parsed_.match.lines[line];
        for (std::size_t word = 0; word + 1 < layout_.shapes[place.part].head; ++word) {
            const std::optional<Variable>& bound = parsed_.field_at({line, word}).bound;
            if (!bound || bound != parsed_.field_at({line, word + 1}).bound) continue;
            parsed_.edge_lists.push_back({index, stated(*bound, place.latest), word, word + 1});
            return;
        }
    }

    ParsedInput& parsed_;
    const Layout& layout_;
    std::map<Spot, std::size_t> by_spot_;
    std::map<std::tuple<Run::Kind, std::size_t, std::optional<std::size_t>>, std::size_t> shared_;
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> series_;
    bool fits_ = true;
};

}  // namespace

std::optional<ParsedInput> parse_input(const Layout& layout, std::string_view input) {
    Lines lines = split_input(input, layout.keeps_spaces);
    std::optional<Match> matched = match(layout.outline, lines);
    if (!matched) return std::nullopt;
    ParsedInput parsed{&layout, std::move(lines), std::move(*matched)};
    return Parser(parsed).run() ? std::optional(std::move(parsed)) : std::nullopt;
}

}  // namespace cpkit::format

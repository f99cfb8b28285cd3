// Replays the route. Any safe one of at most n * m moves is right.

#include "checker/standalone/checker.hpp"

const int NEVER = 1 << 30;
const std::string LETTERS = "RDLU";
const int ROW_STEP[4] = {0, 1, 0, -1};
const int COL_STEP[4] = {1, 0, -1, 0};

struct Map {
    int rows = 0, cols = 0;
    std::string cells;

    // -1 if the move hits a wall or leaves the grid.
    int after(int cell, std::size_t way) const {
        const int row = cell / cols + ROW_STEP[way], col = cell % cols + COL_STEP[way];
        const bool inside = row >= 0 && row < rows && col >= 0 && col < cols;
        return inside && cells[row * cols + col] != '#' ? row * cols + col : -1;
    }
};

std::vector<int> monster_times(const Map& map) {
    std::vector<int> times(map.cells.size(), NEVER), waiting;
    for (int cell = 0; cell < map.rows * map.cols; ++cell) {
        if (map.cells[cell] == 'M') times[cell] = 0, waiting.push_back(cell);
    }
    for (std::size_t head = 0; head < waiting.size(); ++head) {
        for (std::size_t way = 0; way < 4; ++way) {
            const int next = map.after(waiting[head], way);
            if (next < 0 || times[next] != NEVER) continue;
            times[next] = times[waiting[head]] + 1;
            waiting.push_back(next);
        }
    }
    return times;
}

std::string find_fault(const standalone::Texts& texts) {
    Map map;
    std::istringstream input(texts.input), output(texts.output);
    input >> map.rows >> map.cols;
    for (std::string row; input >> row;) map.cells += row;
    const std::size_t start = map.cells.find('A');
    if (map.cols < 1 || start == std::string::npos)
        throw std::runtime_error("the input is invalid");

    std::string verdict, length, moves, extra;
    output >> verdict >> length >> moves >> extra;
    if (verdict == "NO" && length.empty())
        return texts.answer.find("YES") == std::string::npos ? "" : "there is a safe route";
    if (verdict != "YES" || length != std::to_string(moves.size()) || !extra.empty())
        return "expected NO; or YES, a length and that many moves";
    if (moves.size() > map.cells.size()) return "the route is too long";

    const std::vector<int> danger = monster_times(map);
    int here = static_cast<int>(start), time = 0;
    for (const char letter : moves) {
        const std::size_t way = LETTERS.find(letter);
        here = way == std::string::npos ? -1 : map.after(here, way);
        ++time;
        if (here < 0) return "move " + std::to_string(time) + " is not possible";
        if (danger[here] <= time) return "a monster catches you on move " + std::to_string(time);
    }
    const int row = here / map.cols, col = here % map.cols;
    return row == 0 || col == 0 || row == map.rows - 1 || col == map.cols - 1
               ? ""
               : "the route stops short of the border";
}

int main(int argc, char** argv) { return standalone::run_checker(argc, argv, find_fault); }

#include "checker/problem/compare.hpp"
#include "generators/rescue.hpp"
#include "problems/rescue/model/drawing.hpp"
#include "problems/rescue/model/format.hpp"
#include "problems/rescue/model/rules.hpp"
#include "problems/rescue/model/smaller.hpp"
#include "problems/rescue/model/teaching.hpp"

namespace cpkit::rescue {
namespace {

class RescueProblem final : public Problem {
  public:
    using Problem::Problem;

    Reading read(std::string bytes, Bounds bounds) const override {
        return read_input(std::move(bytes), bounds);
    }
    std::string solve(std::string_view input) const override {
        std::string answer;
        for_each_grid(input, [&](const Grid& grid) {
            answer.append(to_text(least_time(grid))).push_back('\n');
        });
        return answer;
    }
    std::optional<Fault> check(std::string_view /*input*/, std::string_view answer,
                               std::string_view output) const override {
        return compare_lines(answer, output);
    }

    const std::vector<Family>& families() const override { return rescue::families(); }
    std::string generate(const Recipe& recipe) const override {
        return write_input(generate_grids(recipe));
    }

    const Packing* packing() const override { return &packing_; }
    const Shrinking* shrinking() const override { return &shrinking_; }
    const Enumeration* enumeration() const override { return &enumeration_; }
    const Drawing* drawing() const override { return &drawing_; }
    const Teaching* teaching() const override { return &teaching_; }

  private:
    CasePacking packing_;
    GridShrinking shrinking_;
    GridEnumeration enumeration_;
    GridDrawing drawing_;
    RescueTeaching teaching_;
};

}  // namespace

std::unique_ptr<Problem> make_problem(Manifest manifest) {
    return std::make_unique<RescueProblem>(std::move(manifest));
}

}  // namespace cpkit::rescue

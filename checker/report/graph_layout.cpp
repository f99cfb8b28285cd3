#include "checker/report/graph_layout.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "checker/base/random.hpp"

namespace cpkit {
namespace {

/// Leaves take the next free column, and a parent stands over the middle of its children.
void hang(const GraphPicture& graph, const Forest& forest, std::size_t vertex, int depth,
          int& columns, std::vector<Point>& places) {
    constexpr double column_width = 0.75;
    constexpr double row_height = 0.85;
    std::vector<double> below;
    for (const std::size_t edge : forest.edges_down[vertex]) {
        const std::size_t child = other_end(graph.edges[edge], vertex);
        hang(graph, forest, child, depth + 1, columns, places);
        below.push_back(places[child].x);
    }
    places[vertex] = {below.empty() ? column_width * columns++ : (below.front() + below.back()) / 2,
                      row_height * depth};
}

/// Moves vertices about a lattice of triangles, keeping the changes that are not much worse. All
/// its sums are of whole numbers, so every machine finds the same places.
class LatticeSearch {
  public:
    explicit LatticeSearch(const GraphPicture& graph)
        : count_(graph.notes.size()), is_directed_(graph.is_directed) {
        std::set<std::pair<std::size_t, std::size_t>> joined;
        for (const GraphPicture::Edge& edge : graph.edges) {
            if (edge.from != edge.to && joined.insert(std::minmax(edge.from, edge.to)).second)
                edges_.emplace_back(edge.from, edge.to);
        }
        // Narrow, for a phone.
        const int columns = count_ + edges_.size() <= 14 ? 3 : count_ + edges_.size() <= 26 ? 4 : 5;
        const int rows = std::max(columns + 1, 2 * static_cast<int>(count_) / columns);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column)
                sites_.push_back({(2 * column + row % 2) * unit / 2, row * unit * 7 / 8});
        }
    }

    std::vector<Point> run() {
        constexpr int attempts = 6;
        constexpr int steps = 2500;
        Random random(1);
        std::vector<Site> best;
        std::int64_t least = INT64_MAX;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            random.shuffle(sites_);
            std::int64_t now = cost();
            for (int left = steps; left > 0; --left) {
                Site& moved = sites_[static_cast<std::size_t>(random.below(int(count_)))];
                Site& target = sites_[static_cast<std::size_t>(random.below(int(sites_.size())))];
                std::swap(moved, target);
                const std::int64_t next = cost();
                if (next > now + crossing * left * left / steps / steps) {
                    std::swap(moved, target);
                    continue;
                }
                now = next;
                if (now < least) std::tie(least, best) = std::pair(now, sites_);
            }
        }
        std::vector<Point> places;
        for (std::size_t vertex = 0; vertex < count_; ++vertex)
            places.push_back({double(best[vertex].x) / unit, double(best[vertex].y) / unit});
        return places;
    }

  private:
    struct Site {
        std::int64_t x;
        std::int64_t y;
        Site operator-(Site other) const { return {x - other.x, y - other.y}; }
        std::int64_t dot(Site other) const { return x * other.x + y * other.y; }
        std::int64_t cross(Site other) const { return x * other.y - y * other.x; }
    };
    static constexpr std::int64_t unit = 16;
    static constexpr std::int64_t crossing = 8 * unit * unit;

    static bool passes_near(Site from, Site to, Site vertex) {
        const Site along = to - from;
        const std::int64_t reach = along.dot(vertex - from);
        const std::int64_t side = along.cross(vertex - from);
        return reach > 0 && reach < along.dot(along) &&
               8 * side * side < unit * unit * along.dot(along);
    }

    static bool parts(Site from, Site to, Site one, Site other) {
        return (to - from).cross(one - from) * (to - from).cross(other - from) < 0;
    }

    /// The first `count_` sites hold the vertices.
    std::int64_t cost() const {
        std::int64_t total = 0;
        for (std::size_t vertex = 0; vertex < count_; ++vertex) {
            // They gather round the first, which is where a reader starts: on the left.
            const Site away = sites_[vertex] - sites_[0];
            total += away.dot(away) / 32 + (away.x <= 0 && vertex > 0 ? unit * unit / 2 : 0);
        }
        for (std::size_t at = 0; at < edges_.size(); ++at) {
            const Site from = sites_[edges_[at].first];
            const Site to = sites_[edges_[at].second];
            total += (to - from).dot(to - from) + (is_directed_ && to.x < from.x ? 2 * unit : 0);
            for (std::size_t vertex = 0; vertex < count_; ++vertex)
                total += passes_near(from, to, sites_[vertex]) ? 12 * crossing : 0;
            for (std::size_t earlier = 0; earlier < at; ++earlier) {
                const Site one = sites_[edges_[earlier].first];
                const Site other = sites_[edges_[earlier].second];
                if (parts(from, to, one, other) && parts(one, other, from, to)) total += crossing;
            }
        }
        return total;
    }

    std::size_t count_;
    bool is_directed_;
    std::vector<std::pair<std::size_t, std::size_t>> edges_;
    std::vector<Site> sites_;
};

}  // namespace

std::optional<Forest> as_forest(const GraphPicture& graph) {
    const std::size_t count = graph.notes.size();
    Forest forest{{}, std::vector<std::vector<std::size_t>>(count)};
    std::vector<bool> reached(count);
    for (std::size_t root = 0; root < count; ++root) {
        if (reached[root]) continue;
        reached[root] = true;
        forest.roots.push_back(root);
        for (std::vector<std::size_t> waiting{root}; !waiting.empty();) {
            const std::size_t vertex = waiting.back();
            waiting.pop_back();
            for (std::size_t at = 0; at < graph.edges.size(); ++at) {
                const GraphPicture::Edge& edge = graph.edges[at];
                const std::size_t next = other_end(edge, vertex);
                if ((edge.from != vertex && edge.to != vertex) || reached[next]) continue;
                reached[next] = true;
                waiting.push_back(next);
                forest.edges_down[vertex].push_back(at);
            }
            std::ranges::sort(forest.edges_down[vertex], {},
                              [&](std::size_t at) { return other_end(graph.edges[at], vertex); });
        }
    }
    if (forest.roots.size() + graph.edges.size() != count) return std::nullopt;
    return forest;
}

std::vector<Point> place_vertices(const GraphPicture& graph) {
    const std::optional<Forest> forest = as_forest(graph);
    if (!forest) return LatticeSearch(graph).run();
    std::vector<Point> places(graph.notes.size());
    int columns = 0;
    for (const std::size_t root : forest->roots) hang(graph, *forest, root, 0, columns, places);
    // One chain takes less room lying down, as long as a phone can hold it.
    if (columns == 1 && places.size() <= 4) {
        for (Point& place : places) place = {place.y / 0.85, 0};
    }
    return places;
}

}  // namespace cpkit

#include <functional>
#include <unordered_set>

#include "checker/spec/generate/plans.hpp"

namespace cpkit::format {
namespace {

int grid_height(Number vertices) {
    return static_cast<int>(std::clamp<Number>(vertices / 3, 2, 10));
}

/// Builds on vertices 0 to n - 1, where a tree's parent comes before its child and an acyclic
/// graph's edges rise.
class GraphBuilder {
  public:
    GraphBuilder(int vertices, const GraphNeeds& needs, Random& random)
        : vertices_(vertices), needs_(needs), random_(random) {}

    std::vector<std::pair<int, int>> edges;

    std::vector<Number> costs;  ///< Of the first edges.

    enum class Tree { any, path, star, binary, deep, broom, caterpillar, two_sided };

    /// On the vertices from `first` up to `end`.
    void add_tree(Tree kind, int first, int end, bool may_turn) {
        using enum Tree;
        for (int child = 1; child < end - first; ++child) {
            int parent = kind == star          ? 0
                         : kind == binary      ? (child - 1) / 2
                         : kind == broom       ? std::min(child - 1, (end - first) / 2)
                         : kind == caterpillar ? (child - 1) / 2 * 2
                                               : child - 1;
            if (kind == any || kind == deep)
                parent = random_.between(kind == any ? 0 : std::max(child - 3, 0), child - 1);
            if (kind == two_sided) parent -= 2 * random_.between(0, parent / 2);
            const bool turns = needs_.directed && !needs_.reachable && needs_.goes_both_ways() &&
                               may_turn && random_.chance(30);
            add(first + (turns ? child : parent), first + (turns ? parent : child));
        }
    }

    void add_tree(Shape shape, std::size_t count) {
        using enum Tree;
        const bool is_path = shape == Shape::path || shape == Shape::chain;
        const Tree kind =
            is_path ? path
            : shape == Shape::star
                ? star
                : random_.pick(std::array{any, any, any, any, path, star, binary, deep, broom});
        add_tree(kind, 0, vertices_, !is_path);
        if (edges.size() <= count) return;
        random_.shuffle(edges);
        edges.resize(count);
    }

    /// As far as a fair number of tries can.
    void fill_where(std::size_t count, const std::function<bool(int, int)>& is_wanted) {
        for (std::size_t tries = 0; edges.size() < count && tries < 40 * count; ++tries) {
            const int from = random_.below(vertices_);
            const int to = random_.below(vertices_);
            if (is_wanted(from, to)) add(from, to);
        }
    }

    void add_grid(Interval allowed) {
        const int height = grid_height(vertices_);
        const Interval dear = allowed & Interval{allowed.nearest(1), allowed.nearest(100'000)};
        for (int vertex = 1; vertex < vertices_; ++vertex) {
            if (vertex % height > 0) add(vertex - 1, vertex, dear.lo);
            if (vertex >= height) add(vertex - height, vertex, draw_within(random_, dear));
        }
    }

    /// A chain, with a cheaper way to the hub from each of its vertices than from the one before.
    void add_hub(Interval allowed) {
        const int hub = vertices_ / 2;
        const Number least = allowed.nearest(1);
        for (int vertex = 0; vertex < hub; ++vertex) {
            if (vertex > 0) add(vertex - 1, vertex, least);
            add(vertex, hub, allowed.nearest(2 * least * (hub - vertex) + least));
        }
        for (int vertex = hub + 1; vertex < vertices_; ++vertex) add(hub, vertex, allowed.hi);
    }

    void fill(std::size_t count) {
        const std::int64_t n = vertices_;
        const std::int64_t room =
            n * (n - 1) / (needs_.goes_both_ways() ? 1 : 2) + (needs_.no_loops ? 0 : n);
        if (room == 0) return;
        if (!needs_.no_repeats || 2 * static_cast<std::int64_t>(count) < room) {
            while (edges.size() < count) {
                const int from = random_.below(vertices_);
                add(from, random_.below(vertices_));
            }
            return;
        }
        std::vector<std::pair<int, int>> all;
        for (int from = 0; from < vertices_; ++from) {
            for (int to = needs_.goes_both_ways() ? 0 : from; to < vertices_; ++to)
                all.emplace_back(from, to);
        }
        random_.shuffle(all);
        for (std::size_t at = 0; at < all.size() && edges.size() < count; ++at)
            add(all[at].first, all[at].second);
    }

    void add(int from, int to) {
        if (!needs_.goes_both_ways() && from > to) std::swap(from, to);
        if (from == to && needs_.no_loops) return;
        const bool is_forest = needs_.acyclic && !needs_.directed;
        if (!needs_.no_repeats || is_forest ||
            seen_.insert(std::int64_t{from} * vertices_ + to).second)
            edges.emplace_back(from, to);
    }

  private:
    void add(int from, int to, Number cost) {
        add(from, to);
        costs.resize(edges.size(), cost);
    }

    int vertices_;
    const GraphNeeds& needs_;
    Random& random_;
    std::unordered_set<std::int64_t> seen_;
};

PlannedEdges labelled(const std::vector<std::pair<int, int>>& edges,
                      const std::vector<Number>& labels, const GraphNeeds& needs, Random& random) {
    const bool is_ordered = needs.order.rises || needs.order.falls;
    PlannedEdges made;
    for (const auto& [from, to] : edges) {
        Number a = labels[static_cast<std::size_t>(from)], b = labels[static_cast<std::size_t>(to)];
        const bool may_turn = !needs.directed && !needs.goes_both_ways();
        if (is_ordered ? (a > b) == needs.order.rises : may_turn && random.chance(50))
            std::swap(a, b);
        made.from.push_back(a);
        made.to.push_back(b);
    }
    return made;
}

/// What it has, before any edges that only make up the count.
void build_in_style(GraphBuilder& builder, int vertices, std::size_t count, const GraphNeeds& needs,
                    GraphStyle style, Interval costs) {
    using Tree = GraphBuilder::Tree;
    using enum GraphStyle;
    const bool is_forest = needs.acyclic && !needs.directed;
    // The first part is a small tree, so that all that matters is away from the first vertex.
    const int cut = std::max(vertices / 3, 1);
    if (style == split || style == bridge) {
        builder.add_tree(Tree::any, 0, cut, false);
        builder.add_tree(Tree::any, cut, vertices, false);
        if ((style == bridge || needs.connected || needs.reachable) && cut < vertices)
            builder.add(cut - 1, cut);
        if (!is_forest)
            builder.fill_where(count, [&](int a, int b) { return a >= cut && b >= cut; });
    } else if (style == bipartite) {
        builder.add_tree(Tree::two_sided, 0, vertices, false);
        if (!is_forest) builder.fill_where(count, [](int a, int b) { return (a + b) % 2 == 1; });
    } else if ((style == grid || style == hub) && !is_forest) {
        style == grid ? builder.add_grid(costs) : builder.add_hub(costs);
    } else {
        builder.add_tree(style == star || style == hub ? Tree::star
                         : style == binary             ? Tree::binary
                         : style == broom              ? Tree::broom
                         : style == caterpillar        ? Tree::caterpillar
                         : style == grid               ? Tree::deep
                                                       : Tree::path,
                         0, vertices, false);
        if (style == cycle && !is_forest && vertices > 2) builder.add(vertices - 1, 0);
    }
}

}  // namespace

PlannedEdges graph_edges(Number vertices, std::size_t count, const GraphNeeds& needs, Shape shape,
                         Random& random) {
    if (vertices < 1) return {};
    const bool is_forest = needs.acyclic && !needs.directed;
    const bool is_skeleton = shape == Shape::path || shape == Shape::star || shape == Shape::chain;
    const auto used = static_cast<int>(
        std::min<Number>(vertices, (is_skeleton ? 1 : 2) * static_cast<Number>(count) + 1));
    GraphBuilder builder(used, needs, random);
    if (needs.connected || is_forest || is_skeleton || random.chance(50))
        builder.add_tree(shape, count);
    if (!is_forest) builder.fill(count);

    std::vector<Number> labels =
        distinct_values({needs.first_vertex, needs.first_vertex + vertices - 1},
                        static_cast<std::size_t>(used), random);
    const bool is_ordered = needs.order.rises || needs.order.falls;
    // A path whose vertices rise is the deepest that a search from vertex 1 can go.
    if ((is_ordered && needs.directed) || shape == Shape::chain ||
        random.chance(is_skeleton ? 50 : 20))
        std::ranges::sort(labels);
    if (needs.reachable) std::iter_swap(labels.begin(), std::ranges::min_element(labels));
    if (!is_skeleton || random.chance(50)) random.shuffle(builder.edges);
    return labelled(builder.edges, labels, needs, random);
}

PlannedEdges styled_edges(Number vertices, std::size_t count, const GraphNeeds& needs,
                          GraphStyle style, Interval costs, Random& random) {
    if (vertices < 1) return {};
    // With too few edges for all the vertices, the shape is made whole on fewer.
    const auto edges = static_cast<Number>(count);
    Number used = std::min(vertices, edges + 2);
    const bool has_more_than_a_tree =
        !needs.connected && (style == GraphStyle::grid || style == GraphStyle::hub);
    while (used > 1 && (has_more_than_a_tree ? edges_for(style, used)
                                             : used - (style == GraphStyle::split ? 2 : 1)) > edges)
        --used;
    GraphBuilder builder(static_cast<int>(used), needs, random);
    build_in_style(builder, static_cast<int>(used), count, needs, style, costs);
    if (!needs.acyclic || needs.directed) builder.fill(count);
    builder.edges.resize(std::min(builder.edges.size(), count));

    std::vector<Number> labels =
        distinct_values({needs.first_vertex, needs.first_vertex + vertices - 1},
                        static_cast<std::size_t>(used), random);
    const bool is_ordered = needs.order.rises || needs.order.falls;
    if ((is_ordered && needs.directed) || random.chance(50)) std::ranges::sort(labels);
    // A search most often starts from the first vertex, and ends at the last.
    std::iter_swap(labels.begin(), std::ranges::min_element(labels));
    if (labels.size() > 1) std::iter_swap(labels.end() - 1, std::ranges::max_element(labels));
    if (!builder.costs.empty()) builder.costs.resize(builder.edges.size(), costs.hi);
    if (random.chance(50)) {
        Random same = random;
        random.shuffle(builder.edges);
        same.shuffle(builder.costs);
    }
    PlannedEdges made = labelled(builder.edges, labels, needs, random);
    made.costs = std::move(builder.costs);
    return made;
}

Number edges_for(GraphStyle style, Number vertices) {
    using enum GraphStyle;
    if (style == cycle) return vertices;
    const Number height = grid_height(vertices);
    if (style == grid)
        return std::max(2 * vertices - (vertices + height - 1) / height - height, vertices - 1);
    if (style == hub) return vertices + vertices / 2 - 2;
    if (style == bipartite) return std::max(vertices - 1, vertices * vertices / 8);
    if (style == split || style == bridge)
        return std::max(vertices - (style == split ? 2 : 1), vertices * vertices / 8);
    return vertices - 1;
}

}  // namespace cpkit::format

#include "widgets/attacks/graph/LayeredLayout.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace tiltyard::attacks {
namespace {

constexpr double layerGap = 38;
constexpr double vertexGap = 9;
constexpr double selfLoopGap = 8;
constexpr int layoutSweeps = 8;

/// A node, or the place where an edge crosses a layer. Nodes are in the even layers.
struct LayerVertex {
    std::size_t layer = 0;
    QSizeF size{0, 0};
    double headroom = 0; ///< For the edges from a node to itself.
    double width = 0;    ///< With their labels.
    std::vector<std::size_t> left;
    std::vector<std::size_t> right;
    QPointF centre;
};

class LayeredLayout {
public:
    LayeredLayout(std::span<const LayoutNode> nodes, std::span<const LayoutEdge> edges)
        : nodes_(nodes), edges_(edges), outgoing_(nodes.size()), visits_(nodes.size()), reversed_(edges.size()),
          chains_(edges.size()) {
        for (const LayoutNode& node : nodes) {
            vertices_.push_back({.layer = node.isSource ? 0U : 2U, .size = node.size, .width = node.size.width()});
        }
        for (std::size_t i = 0; i < edges.size(); ++i) {
            outgoing_[edges[i].from].push_back(i);
        }
    }

    GraphLayout run() {
        assignLayers();
        splitEdges();
        placeLayers();
        for (int sweep = 0; sweep < layoutSweeps; ++sweep) {
            sweepLayers(sweep % 2 == 0, sweep < layoutSweeps - 3);
        }
        GraphLayout layout;
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            layout.nodes.push_back(areaOf(i));
        }
        std::vector<double> loopHeights(nodes_.size());
        for (std::size_t i = 0; i < edges_.size(); ++i) {
            layout.edges.push_back(chains_[i].empty() ? routeSelfLoop(edges_[i], loopHeights[edges_[i].from])
                                                      : route(i));
        }
        return layout;
    }

private:
    enum class Visit : std::uint8_t { NotYet, Open, Done };

    /// Depth first. An edge to a node that is still open closes a loop.
    void visit(std::size_t root, std::vector<std::size_t>& finished) {
        std::vector<std::pair<std::size_t, std::size_t>> stack{{root, 0}};
        visits_[root] = Visit::Open;
        while (!stack.empty()) {
            auto& [node, next] = stack.back();
            if (next == outgoing_[node].size()) {
                visits_[node] = Visit::Done;
                finished.push_back(node);
                stack.pop_back();
                continue;
            }
            const std::size_t edge = outgoing_[node][next++];
            const std::size_t target = edges_[edge].to;
            reversed_[edge] = visits_[target] == Visit::Open;
            if (visits_[target] == Visit::NotYet) {
                visits_[target] = Visit::Open;
                stack.emplace_back(target, 0);
            }
        }
    }

    /// Each node goes after the longest path that leads to it.
    void assignLayers() {
        std::vector<std::size_t> finished;
        for (const bool sources : {true, false}) {
            for (std::size_t i = 0; i < nodes_.size(); ++i) {
                if (nodes_[i].isSource == sources && visits_[i] == Visit::NotYet) {
                    visit(i, finished);
                }
            }
        }
        std::ranges::reverse(finished);
        for (const std::size_t node : finished) {
            for (const std::size_t edge : outgoing_[node]) {
                if (std::size_t& layer = vertices_[edges_[edge].to].layer; !reversed_[edge]) {
                    layer = std::max(layer, vertices_[node].layer + 2);
                }
            }
        }
    }

    void splitEdges() {
        for (std::size_t i = 0; i < edges_.size(); ++i) {
            const LayoutEdge& edge = edges_[i];
            if (edge.from == edge.to) {
                LayerVertex& node = vertices_[edge.from];
                node.headroom += edge.labelSize.height() + selfLoopGap;
                node.width = std::max(node.width, edge.labelSize.width());
                continue;
            }
            const std::size_t first = reversed_[i] ? edge.to : edge.from;
            const std::size_t last = reversed_[i] ? edge.from : edge.to;
            std::vector<std::size_t>& chain = chains_[i];
            chain.push_back(first);
            for (std::size_t layer = vertices_[first].layer + 1; layer < vertices_[last].layer; ++layer) {
                chain.push_back(vertices_.size());
                vertices_.push_back({.layer = layer});
            }
            chain.push_back(last);
            vertices_[labelVertexOf(i)].size = edge.labelSize;
            vertices_[labelVertexOf(i)].width = edge.labelSize.width();
            for (std::size_t step = 1; step < chain.size(); ++step) {
                vertices_[chain[step - 1]].right.push_back(chain[step]);
                vertices_[chain[step]].left.push_back(chain[step - 1]);
            }
        }
    }

    /// The one next to the node that the edge leaves.
    std::size_t labelVertexOf(std::size_t edge) const {
        return chains_[edge][reversed_[edge] ? chains_[edge].size() - 2 : 1];
    }

    void placeLayers() {
        for (std::size_t i = 0; i < vertices_.size(); ++i) {
            layers_.resize(std::max(layers_.size(), vertices_[i].layer + 1));
            layers_[vertices_[i].layer].push_back(i);
        }
        double x = 0;
        for (const std::vector<std::size_t>& layer : layers_) {
            double width = 0;
            for (const std::size_t vertex : layer) {
                width = std::max(width, vertices_[vertex].width);
            }
            for (const std::size_t vertex : layer) {
                vertices_[vertex].centre.setX(x + width / 2);
            }
            layerWidths_.push_back(width);
            x += width + layerGap;
            separate(layer);
        }
    }

    /// Moves each vertex to the mean height of its neighbours in the layer before, which also reduces crossings.
    void sweepLayers(bool rightwards, bool reorders) {
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            std::vector<std::size_t>& layer = layers_[rightwards ? i : layers_.size() - 1 - i];
            for (const std::size_t index : layer) {
                LayerVertex& vertex = vertices_[index];
                const std::vector<std::size_t>& before = rightwards ? vertex.left : vertex.right;
                if (!before.empty()) {
                    double sum = 0;
                    for (const std::size_t neighbour : before) {
                        sum += vertices_[neighbour].centre.y();
                    }
                    vertex.centre.setY(sum / static_cast<double>(before.size()));
                }
            }
            if (reorders) {
                std::ranges::stable_sort(layer, {}, [this](std::size_t index) {
                    const LayerVertex& vertex = vertices_[index];
                    return std::pair(vertex.left.empty() && vertex.right.empty(), vertex.centre.y());
                });
            }
            separate(layer);
        }
    }

    /// Moves a layer's vertices as little as makes them clear of one another, in their order, by pooling adjacent
    /// violators. Those with no edge follow the others, and push none aside.
    void separate(const std::vector<std::size_t>& layer) {
        struct Pool {
            double sum = 0;
            double weight = 0;
            std::size_t count = 0;

            double top() const { return sum / weight; }
        };
        std::vector<Pool> pools;
        std::vector<double> offsets;
        double used = 0;
        for (const std::size_t index : layer) {
            const LayerVertex& vertex = vertices_[index];
            offsets.push_back(used + vertex.headroom + vertex.size.height() / 2);
            used += vertex.headroom + vertex.size.height() + vertexGap;
            if (vertex.left.empty() && vertex.right.empty() && !pools.empty()) {
                ++pools.back().count;
                continue;
            }
            Pool pool{vertex.centre.y() - offsets.back(), 1, 1};
            for (; !pools.empty() && pools.back().top() > pool.top(); pools.pop_back()) {
                pool = {pool.sum + pools.back().sum, pool.weight + pools.back().weight,
                        pool.count + pools.back().count};
            }
            pools.push_back(pool);
        }
        std::size_t next = 0;
        for (const Pool& pool : pools) {
            for (const std::size_t end = next + pool.count; next < end; ++next) {
                vertices_[layer[next]].centre.setY(pool.top() + offsets[next]);
            }
        }
    }

    static QRectF centredOn(const QPointF& centre, const QSizeF& size) {
        return {centre - QPointF(size.width(), size.height()) / 2, size};
    }

    QRectF areaOf(std::size_t vertex) const { return centredOn(vertices_[vertex].centre, vertices_[vertex].size); }

    /// The height at which the edge to `neighbour` meets a node. Edges share its side in the order of their heights.
    double portOf(const LayerVertex& node, const std::vector<std::size_t>& side, std::size_t neighbour) const {
        const auto above = std::ranges::count_if(
            side, [&](std::size_t other) { return vertices_[other].centre.y() < vertices_[neighbour].centre.y(); });
        const auto count = static_cast<double>(side.size());
        const double spacing = std::min(12.0, 0.7 * node.size.height() / count);
        return node.centre.y() + (static_cast<double>(above) - (count - 1) / 2) * spacing;
    }

    /// Level through each layer, and curved only in the gaps between them.
    EdgeRoute route(std::size_t edge) const {
        const std::vector<std::size_t>& chain = chains_[edge];
        const LayerVertex& first = vertices_[chain.front()];
        const LayerVertex& last = vertices_[chain.back()];
        QPainterPath path({areaOf(chain.front()).right(), portOf(first, first.right, chain[1])});
        for (std::size_t step = 1; step < chain.size(); ++step) {
            const LayerVertex& vertex = vertices_[chain[step]];
            const double x = vertex.centre.x() - layerWidths_[vertex.layer] / 2;
            const double from = path.currentPosition().y();
            const double to = &vertex == &last ? portOf(last, last.left, chain[step - 1]) : vertex.centre.y();
            // A short level stretch is left for the arrowhead.
            const double begins = x - layerGap + (step == 1 && reversed_[edge] ? 6 : 0);
            const double ends = x - (&vertex == &last && !reversed_[edge] ? 6 : 0);
            path.lineTo(begins, from);
            path.cubicTo((begins + ends) / 2, from, (begins + ends) / 2, to, ends, to);
        }
        path.lineTo(areaOf(chain.back()).left(), path.currentPosition().y());
        return {reversed_[edge] ? path.toReversed() : path, areaOf(labelVertexOf(edge)), reversed_[edge]};
    }

    /// `height` is what the node's earlier loops have used.
    EdgeRoute routeSelfLoop(const LayoutEdge& edge, double& height) const {
        const QRectF node = areaOf(edge.from);
        const double reach = std::min(node.width() / 2 - 6, node.width() / 3 + height / 4);
        height += edge.labelSize.height() + selfLoopGap;
        const QPointF top(node.center().x(), node.top() - height + edge.labelSize.height() / 2);
        QPainterPath path({top.x() + reach, node.top()});
        path.lineTo(top + QPointF(reach, 8));
        path.quadTo(top + QPointF(reach, 0), top + QPointF(reach - 8, 0));
        path.lineTo(top + QPointF(8 - reach, 0));
        path.quadTo(top + QPointF(-reach, 0), top + QPointF(-reach, 8));
        path.lineTo(top.x() - reach, node.top());
        return {path, centredOn(top, edge.labelSize), true};
    }

    std::span<const LayoutNode> nodes_;
    std::span<const LayoutEdge> edges_;
    std::vector<std::vector<std::size_t>> outgoing_; ///< Each node's edges.
    std::vector<Visit> visits_;
    std::vector<bool> reversed_;
    std::vector<std::vector<std::size_t>> chains_; ///< Each edge's vertices from left to right. None for a self-loop.
    std::vector<LayerVertex> vertices_;            ///< The nodes come first.
    std::vector<std::vector<std::size_t>> layers_; ///< From top to bottom.
    std::vector<double> layerWidths_;
};

} // namespace

GraphLayout layOutInLayers(std::span<const LayoutNode> nodes, std::span<const LayoutEdge> edges) {
    return LayeredLayout(nodes, edges).run();
}

} // namespace tiltyard::attacks

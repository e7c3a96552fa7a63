#pragma once

#include <QPainterPath>
#include <QRectF>

#include <span>
#include <vector>

// Draws a directed graph from left to right in layers, by Sugiyama's method. Labels take room in layers of their own,
// and long edges in every layer that they cross, so that nothing overlaps.
namespace tiltyard::attacks {

struct LayoutNode {
    QSizeF size;
    bool isSource = false; ///< It goes in the first layer, which no other node does. No edge may lead to it.
};

struct LayoutEdge {
    std::size_t from = 0;
    std::size_t to = 0;
    QSizeF labelSize{0, 0};
};

struct EdgeRoute {
    QPainterPath path; ///< From the outline of one node to that of the other.
    QRectF label;
    bool closesLoop = false; ///< It runs from right to left, or over the top of its node and back into it.
};

/// In the order of the nodes and edges that were given.
struct GraphLayout {
    std::vector<QRectF> nodes;
    std::vector<EdgeRoute> edges;
};

GraphLayout layOutInLayers(std::span<const LayoutNode> nodes, std::span<const LayoutEdge> edges);

} // namespace tiltyard::attacks

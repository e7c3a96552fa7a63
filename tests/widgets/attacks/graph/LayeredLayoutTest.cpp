#include "widgets/attacks/graph/LayeredLayout.h"

#include "core/geometry/Random.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::attacks;

class LayeredLayoutTest : public QObject {
    Q_OBJECT

private slots:
    void aChainIsLevelAndOnlyTheEdgeThatClosesItsLoopRunsBack() {
        const std::vector<LayoutNode> nodes{{{40, 20}, true}, {{80, 40}}, {{80, 40}}, {{80, 40}}};
        std::vector<LayoutEdge> edges{{0, 3}, {3, 1, {30, 16}}, {1, 2, {30, 16}}};
        GraphLayout layout = layOutInLayers(nodes, edges);
        for (const LayoutEdge& edge : edges) {
            QVERIFY(layout.nodes[edge.from].right() < layout.nodes[edge.to].left());
            QVERIFY(std::abs(layout.nodes[edge.from].center().y() - layout.nodes[edge.to].center().y()) < 1e-9);
        }
        edges.push_back({2, 3, {30, 16}});
        layout = layOutInLayers(nodes, edges);
        for (std::size_t i = 0; i < edges.size(); ++i) {
            QCOMPARE(layout.edges[i].closesLoop, i == 3);
        }
    }

    void inRandomGraphsNothingOverlapsAndEachEdgeJoinsItsNodes() {
        Random random(7);
        const auto upTo = [&](std::size_t count) { return static_cast<std::size_t>(random.next() % count); };
        for (int round = 0; round < 60; ++round) {
            std::vector<LayoutNode> nodes{{{50, 24}, true}, {{60, 24}, true}};
            for (std::size_t i = 1 + upTo(8); i > 0; --i) {
                nodes.push_back({{random.between(80, 200), 46}});
            }
            std::vector<LayoutEdge> edges;
            for (std::size_t i = upTo(16); i > 0; --i) {
                edges.push_back({upTo(nodes.size()),
                                 2 + upTo(nodes.size() - 2),
                                 {random.between(20, 140), random.between(16, 34)}});
            }
            const GraphLayout layout = layOutInLayers(nodes, edges);
            std::vector<QRectF> boxes = layout.nodes;
            for (std::size_t i = 0; i < edges.size(); ++i) {
                const QPainterPath& path = layout.edges[i].path;
                boxes.push_back(layout.edges[i].label);
                QVERIFY(layout.nodes[edges[i].from].adjusted(-1, -1, 1, 1).contains(path.elementAt(0)));
                QVERIFY(layout.nodes[edges[i].to].adjusted(-1, -1, 1, 1).contains(path.currentPosition()));
                for (int step = 0; step <= 50; ++step) {
                    const QPointF point = path.pointAtPercent(step / 50.0);
                    for (const QRectF& node : layout.nodes) {
                        QVERIFY(!node.adjusted(1, 1, -1, -1).contains(point));
                    }
                }
            }
            for (std::size_t i = 0; i < boxes.size(); ++i) {
                for (std::size_t j = 0; j < i; ++j) {
                    QVERIFY(!boxes[i].intersects(boxes[j]));
                }
            }
        }
    }
};

TILTYARD_TEST(LayeredLayoutTest)
#include "LayeredLayoutTest.moc"

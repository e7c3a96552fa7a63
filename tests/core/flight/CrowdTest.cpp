#include "core/flight/Crowd.h"

#include "core/flight/Airspace.h"
#include "core/geometry/Random.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <set>

using namespace tiltyard;
using namespace tiltyard::flight;

class CrowdTest : public QObject {
    Q_OBJECT

    Vec3 scatter(double size) {
        return {random_.between(-size, size), random_.between(-size, size) / 8, random_.between(-size, size)};
    }

    /// Some are giants, some lean, and one is far away.
    std::vector<Neighbour> bodiesWithin(double size, int count) {
        std::vector<Neighbour> bodies;
        for (int i = 0; i < count; ++i) {
            const Vec3 foot = scatter(i == 5 ? 1e6 : size);
            const Vec3 head = foot + (i % 5 ? worldUp : scatter(2));
            bodies.push_back({{}, {{foot, head}, i % 40 == 7 ? 6 : random_.between(0.1, 0.7)}});
        }
        return bodies;
    }

    Random random_{3};

private slots:
    void queriesFindWhatTryingEveryBodyFinds() {
        const solids::SolidSet noSolids;
        int hits = 0;
        for (const auto& [size, count] : {std::pair{5.0, 0}, {5.0, 3}, {20.0, 60}, {40.0, 400}, {300.0, 400}}) {
            const Crowd crowd(bodiesWithin(size, count));
            const Airspace air{&noSolids, &crowd};
            for (int i = 0; i < 1500; ++i) {
                const Vec3 from = scatter(size);
                const Vec3 move = scatter(std::array{0.3, 5.0, 100.0, 5000.0}[static_cast<std::size_t>(i % 4)]);
                const Bounds region = Bounds::between(from, from + move);
                std::set<const Neighbour*> found;
                crowd.queryOverlaps(region, [&](std::uint32_t index) { found.insert(&crowd.bodies()[index]); });
                const Neighbour* first = nullptr;
                double fraction = 2;
                for (const Neighbour& body : crowd.bodies()) {
                    QVERIFY(!body.capsule.bounds().overlaps(region) || found.contains(&body));
                    if (const auto impact = sweep(body.capsule, air.bodyAt(from), move);
                        impact && impact->fraction < fraction) {
                        fraction = impact->fraction;
                        first = &body;
                    }
                }
                const auto hit = air.sweep(from, move);
                QVERIFY(hit ? hit->body == first && hit->fraction == fraction : !first);
                hits += hit ? 1 : 0;
            }
        }
        QVERIFY(hits > 1000);
    }

    void bodiesAreFoundByName() {
        std::vector<std::string> names;
        for (int i = 100; i < 400; ++i) {
            names.push_back("bat" + std::to_string(i));
        }
        std::vector<Neighbour> bodies;
        for (const std::string& name : names) {
            bodies.push_back({name});
        }
        const Crowd crowd(bodies);
        for (std::size_t i = 0; i < names.size(); ++i) {
            QVERIFY(crowd.find(names[i]) == &crowd.bodies()[i]);
            QVERIFY(!crowd.find(names[i] + "x"));
        }
    }
};

TILTYARD_TEST(CrowdTest)
#include "CrowdTest.moc"

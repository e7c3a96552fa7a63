#include "core/codec/EventJson.h"

#include "core/events/EventSorter.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::codec;

class EventJsonTest : public QObject {
    Q_OBJECT

private slots:
    void eachEventIsOneLineWithItsFields() {
        const std::vector<Event> events{
            {0.5, "red", SwingEvent{"chop", "light", MovementMode::Air, Movement::Back}},
            {0.1 + 0.2, "red", HitEvent{"po\"st", 12, {1, -1e-9, 2.0000004}}},
            {1, "red", SwingEndEvent{2, SwingOutcome::Blocked}},
            {1, "rock", VolumeEvent{"", "lake"}},
            {1, "rock", SplashEvent{SplashPhase::Exit, 0.15, "lake", {0, 1, 0}}},
            {2, "red", StateEvent{{1, 2, 3}, {0, 0, 0}, 80, {{"tip", {4, 5, 6}}}}},
        };
        QCOMPARE(
            writeEvents(events),
            "{\"t\":0.5,\"event\":\"swing\",\"actor\":\"red\",\"attack\":\"chop\",\"stance\":\"light\",\"physics\":"
            "\"air\",\"movement\":\"back\"}\n"
            "{\"t\":0.3,\"event\":\"hit\",\"actor\":\"red\",\"target\":\"po\\\"st\",\"damage\":12,\"point\":[1,0,2]}\n"
            "{\"t\":1,\"event\":\"swingEnd\",\"actor\":\"red\",\"hits\":2,\"outcome\":\"blocked\"}\n"
            "{\"t\":1,\"event\":\"volume\",\"actor\":\"rock\",\"from\":null,\"to\":\"lake\"}\n"
            "{\"t\":1,\"event\":\"splash\",\"actor\":\"rock\",\"phase\":\"exit\",\"size\":0.15,\"volume\":\"lake\","
            "\"point\":[0,1,0]}\n"
            "{\"t\":2,\"event\":\"state\",\"actor\":\"red\",\"position\":[1,2,3],\"velocity\":[0,0,0],\"health\":80,"
            "\"bones\":{\"tip\":[4,5,6]}}\n");
    }

    void theInstantBetweenTwoTicksIsInOrderOfKind() {
        const Event early{0.9, "b", DeathEvent{}};
        const Event state{1, "a", StateEvent{}};
        const Event swing{1, "b", SwingEvent{}};
        EventSorter order;
        QVERIFY(order.addTick(std::vector{early, state}, 1, false) == std::vector{early});
        QVERIFY((order.addTick(std::vector{swing}, 2, true) == std::vector{swing, state}));
    }
};

TILTYARD_TEST(EventJsonTest)
#include "EventJsonTest.moc"

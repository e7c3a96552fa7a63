#include "widgets/document/Following.h"

#include "core/model/Project.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;

class FollowingTest : public QObject {
    Q_OBJECT

private slots:
    void aFieldOfAMadeUpProjectIsFoundByItsItemsName() {
        const Project whole{.attacks = {{.name = "cut"}, {.name = "chop"}, {.name = "thrust"}}};
        const Project part{.attacks = {{.name = "thrust"}, {.name = "made up"}}};
        QVERIFY(namesakeOf(Path("attacks") / 0 / "rate", part, whole) == Path("attacks") / 2 / "rate");
        QVERIFY(!namesakeOf(Path("attacks") / 1 / "rate", part, whole));
        QVERIFY(namesakeOf(Path("settings") / "blockDistance", part, whole) == Path("settings") / "blockDistance");
    }
};

TILTYARD_TEST(FollowingTest)
#include "FollowingTest.moc"

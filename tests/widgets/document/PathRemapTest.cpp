#include "widgets/document/PathRemap.h"

#include "core/model/Project.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::document;

class PathRemapTest : public QObject {
    Q_OBJECT

private slots:
    void aFieldOfAGeneratedProjectIsFoundByItsItemsName() {
        const Project whole{.attacks = {{.name = "cut"}, {.name = "chop"}, {.name = "thrust"}}};
        const Project part{.attacks = {{.name = "thrust"}, {.name = "made up"}}};
        QVERIFY(matchFieldByName(Path("attacks") / 0 / "rate", part, whole) == Path("attacks") / 2 / "rate");
        QVERIFY(!matchFieldByName(Path("attacks") / 1 / "rate", part, whole));
        QVERIFY(matchFieldByName(Path("settings") / "blockDistance", part, whole) ==
                Path("settings") / "blockDistance");
    }
};

TILTYARD_TEST(PathRemapTest)
#include "PathRemapTest.moc"

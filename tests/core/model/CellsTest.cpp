#include "core/model/Cells.h"

#include "core/model/Project.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;

class CellsTest : public QObject {
    Q_OBJECT

private slots:
    void theRuleThatNamesMostWinsAndThenTheEarlier() {
        const AttackTable table{.attacks = {
                                    {.attack = "any"},
                                    {.movement = Movement::Back, .attack = "thrust"},
                                    {.stance = "light", .attack = "flick"},
                                    {"strong", MovementMode::Air, Movement::Forward, "overhead"},
                                    {.physics = MovementMode::Swim, .movement = Movement::Back},
                                }};
        QCOMPARE(attackIn(table, {"medium", MovementMode::Ground, Movement::Still}), "any");
        QCOMPARE(attackIn(table, {"light", MovementMode::Ground, Movement::Still}), "flick");
        QCOMPARE(attackIn(table, {"light", MovementMode::Ground, Movement::Back}), "thrust");
        QCOMPARE(attackIn(table, {"strong", MovementMode::Air, Movement::Forward}), "overhead");
        QCOMPARE(attackIn(table, {"light", MovementMode::Swim, Movement::Back}), "");
        QCOMPARE(guardIn(table, {"light"}), "");
    }

    void threeStancesHaveSixtyAttackCellsAndFifteenGuardCells() {
        QCOMPARE(attackCells(Project().stances).size(), 60U);
        QCOMPARE(guardCells(Project().stances).size(), 15U);
    }

    void onAnExactDiagonalForwardOrBackWins() {
        QCOMPARE(movementOf({1, 1}), Movement::Forward);
        QCOMPARE(movementOf({-0.5, -0.5}), Movement::Back);
        QCOMPARE(movementOf({0.51, 0.5}), Movement::Right);
        QCOMPARE(movementOf({-1, 0.99}), Movement::Left);
        QCOMPARE(movementOf({0, 0}), Movement::Still);
    }
};

TILTYARD_TEST(CellsTest)
#include "CellsTest.moc"

#include "core/authoring/attacks/TableEdits.h"

#include "core/authoring/attacks/TableSummary.h"
#include "tests/support/RandomTables.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::authoring;

class TableEditsTest : public QObject {
    Q_OBJECT

    const Items<Stance> stances_ = Project().stances;

    static std::vector<GridCell> row(const std::string& stance) {
        std::vector<GridCell> gridCells;
        for (const Movement movement : allValues<Movement>()) {
            gridCells.push_back({stance, movement});
        }
        return gridCells;
    }

private slots:
    void aWholeSliceRowOrColumnBecomesOneRule() {
        AttackTable table;
        fillGridCells(table, stances_, {}, allGridCells(stances_), "cut");
        fillGridCells(table, stances_, {RuleKind::Attack, MovementMode::Air}, row("strong"), "chop");
        const std::vector<GridCell> back{
            {"light", Movement::Back}, {"medium", Movement::Back}, {"strong", Movement::Back}};
        fillGridCells(table, stances_, {}, back, "thrust");
        const std::vector<AttackRule> expected{
            {.attack = "cut"}, {"strong", MovementMode::Air, {}, "chop"}, {"", {}, Movement::Back, "thrust"}};
        QVERIFY(table.attacks == expected);
    }

    void clearingDropsAnOwnRuleAndMasksAnInheritedOne() {
        AttackTable table{.guards = {{"light", Movement::Left, "side"}, {.stance = "strong", .guard = "high"}}};
        fillGridCells(table, stances_, {RuleKind::Guard}, {{"light", Movement::Left}, {"strong", Movement::Back}}, "");
        const std::vector<GuardRule> expected{{.stance = "strong", .guard = "high"}, {"strong", Movement::Back, ""}};
        QVERIFY(table.guards == expected);
        inheritGridCells(table, stances_, {RuleKind::Guard}, {{"strong", Movement::Back}});
        QCOMPARE(table.guards.size(), 1U);
    }

    void aRuleKeepsItsNote() {
        AttackTable table{.attacks = {{"light", {}, Movement::Back, "thrust", "as the original"}}};
        fillGridCells(table, stances_, {}, allGridCells(stances_), "cut");
        QCOMPARE(table.attacks.front().note, "as the original");
        QCOMPARE(table.attacks.front().attack, "cut");
    }

    void aFillChangesOnlyTheSelectedCells() {
        Random random(4);
        for (int trial = 0; trial < 150; ++trial) {
            const AttackTable before = test::randomTable(random);
            const auto physics = static_cast<MovementMode>(random.below(4));
            const double fraction = random.between(0.1, 1.1);
            std::vector<GridCell> chosen = allGridCells(stances_);
            std::erase_if(chosen, [&](const GridCell&) { return !random.chance(fraction); });
            const std::string name = random.chance(0.3) ? "" : "a";
            AttackTable after = before;
            fillGridCells(after, stances_, {RuleKind::Attack, physics}, chosen, name);
            for (const Cell& cell : attackCells(stances_)) {
                const bool isChosen =
                    cell.physics == physics && std::ranges::count(chosen, GridCell{cell.stance, cell.movement}) > 0;
                QCOMPARE(attackIn(after, cell), isChosen ? name : attackIn(before, cell));
                QVERIFY(!isChosen || !findTiedRule(after.attacks, cell));
            }
        }
    }

    void aFillKeepsOtherButtonsAndTheDiagonalsThatHaveRules() {
        Random random(6);
        for (int trial = 0; trial < 150; ++trial) {
            AttackTable before = test::randomTable(random);
            for (AttackRule& rule : before.attacks) {
                rule.button = random.chance(0.7) ? "heavy" : attackButton;
                if (rule.movement && random.chance(0.5)) {
                    rule.movement = static_cast<Movement>(5 + random.below(4));
                }
            }
            const double fraction = random.between(0.1, 1.1);
            const bool withDiagonals = random.chance(0.5);
            std::vector<GridCell> all;
            for (const Stance& stance : stances_) {
                std::ranges::copy(row(stance.name), std::back_inserter(all));
            }
            std::vector<GridCell> chosen = all;
            std::erase_if(chosen, [&](const GridCell& it) {
                return !random.chance(fraction) || (isDiagonal(it.movement) && !withDiagonals);
            });
            AttackTable after = before;
            const TableSlice slice{RuleKind::Attack, MovementMode::Air, "heavy"};
            fillGridCells(after, stances_, slice, chosen, "a");
            for (const GridCell& gridCell : all) {
                Cell cell = cellOf(slice, gridCell);
                if (std::ranges::count(chosen, gridCell) > 0) {
                    QCOMPARE(attackIn(after, cell), "a");
                } else if (withStick(cell, stickOf(cell.movement), before.attacks) == cell) {
                    QCOMPARE(attackIn(after, cell), attackIn(before, cell));
                }
                cell.button = attackButton;
                QCOMPARE(attackIn(after, cell), attackIn(before, cell));
            }
        }
    }

    void aDiagonalGetsARuleUnlessBothNeighboursPlayTheSame() {
        AttackTable table{.attacks = {{.attack = "cut"}, {.movement = Movement::Left, .attack = "sweep"}}};
        fillGridCells(table, stances_, {}, {{"light", Movement::ForwardRight}}, "cut");
        QCOMPARE(table.attacks.size(), 2U);
        fillGridCells(table, stances_, {}, {{"light", Movement::ForwardLeft}}, "cut");
        QVERIFY(table.attacks.back() == (AttackRule{"light", {}, Movement::ForwardLeft, "cut"}));
    }

    void fillingTheEmptyCellsLeavesTheOthers() {
        Random random(5);
        for (int trial = 0; trial < 100; ++trial) {
            const AttackTable before = test::randomTable(random);
            AttackTable after = before;
            fillEmptyCells(after, stances_, RuleKind::Attack, "new");
            for (const Cell& cell : attackCells(stances_)) {
                QCOMPARE(attackIn(after, cell), attackIn(before, cell).empty() ? "new" : attackIn(before, cell));
            }
        }
    }

    void aSummaryCountsCellsAndPutsTheCommonestFirst() {
        const AttackTable table{
            .attacks = {{"light", MovementMode::Air, {}, "flick"}, {.stance = "strong", .attack = "chop"}}};
        const TableSummary summary = summaryOf(table, stances_, RuleKind::Attack);
        QCOMPARE(summary.cells, 60);
        QCOMPARE(summary.filled, 5 + 20);
        QVERIFY(summary.played == (std::vector<std::string>{"chop", "flick"}));
    }
};

TILTYARD_TEST(TableEditsTest)
#include "TableEditsTest.moc"

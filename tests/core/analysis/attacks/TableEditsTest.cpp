#include "core/analysis/attacks/TableEdits.h"

#include "core/analysis/attacks/TableSummary.h"
#include "tests/core/analysis/attacks/RandomTables.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>

using namespace tiltyard;

class TableEditsTest : public QObject {
    Q_OBJECT

    const Items<Stance> stances_ = Project().stances;

    static std::vector<Square> row(const std::string& stance) {
        std::vector<Square> squares;
        for (const Movement movement : every<Movement>()) {
            squares.push_back({stance, movement});
        }
        return squares;
    }

private slots:
    void aWholePageRowOrColumnBecomesOneRule() {
        Table table;
        fillSquares(table, stances_, {}, everySquare(stances_), "cut");
        fillSquares(table, stances_, {RuleKind::Attack, Physics::Air}, row("strong"), "chop");
        const std::vector<Square> back{
            {"light", Movement::Back}, {"medium", Movement::Back}, {"strong", Movement::Back}};
        fillSquares(table, stances_, {}, back, "thrust");
        const std::vector<AttackRule> expected{
            {.attack = "cut"}, {"strong", Physics::Air, {}, "chop"}, {"", {}, Movement::Back, "thrust"}};
        QVERIFY(table.attacks == expected);
    }

    void clearingDropsAnOwnRuleAndMasksAnInheritedOne() {
        Table table{.guards = {{"light", Movement::Left, "side"}, {.stance = "strong", .guard = "high"}}};
        fillSquares(table, stances_, {RuleKind::Guard}, {{"light", Movement::Left}, {"strong", Movement::Back}}, "");
        const std::vector<GuardRule> expected{{.stance = "strong", .guard = "high"}, {"strong", Movement::Back, ""}};
        QVERIFY(table.guards == expected);
        inheritSquares(table, stances_, {RuleKind::Guard}, {{"strong", Movement::Back}});
        QCOMPARE(table.guards.size(), 1U);
    }

    void aRuleKeepsItsNote() {
        Table table{.attacks = {{"light", {}, Movement::Back, "thrust", "as the original"}}};
        fillSquares(table, stances_, {}, everySquare(stances_), "cut");
        QCOMPARE(table.attacks.front().note, "as the original");
        QCOMPARE(table.attacks.front().attack, "cut");
    }

    void aFillChangesTheChosenSquaresAndNoOtherCell() {
        Random random(4);
        for (int trial = 0; trial < 150; ++trial) {
            const Table before = test::randomTable(random);
            const auto physics = static_cast<Physics>(random.below(4));
            const double share = random.between(0.1, 1.1);
            std::vector<Square> chosen = everySquare(stances_);
            std::erase_if(chosen, [&](const Square&) { return !random.chance(share); });
            const std::string name = random.chance(0.3) ? "" : "a";
            Table after = before;
            fillSquares(after, stances_, {RuleKind::Attack, physics}, chosen, name);
            for (const Cell& cell : attackCells(stances_)) {
                const bool isChosen =
                    cell.physics == physics && std::ranges::count(chosen, Square{cell.stance, cell.movement}) > 0;
                QCOMPARE(attackIn(after, cell), isChosen ? name : attackIn(before, cell));
                QVERIFY(!isChosen || !tiedRule(after.attacks, cell));
            }
        }
    }

    void fillingTheEmptyCellsLeavesTheOthers() {
        Random random(5);
        for (int trial = 0; trial < 100; ++trial) {
            const Table before = test::randomTable(random);
            Table after = before;
            fillEmptyCells(after, stances_, RuleKind::Attack, "new");
            for (const Cell& cell : attackCells(stances_)) {
                QCOMPARE(attackIn(after, cell), attackIn(before, cell).empty() ? "new" : attackIn(before, cell));
            }
        }
    }

    void aSummaryCountsCellsAndPutsTheCommonestFirst() {
        const Table table{.attacks = {{"light", Physics::Air, {}, "flick"}, {.stance = "strong", .attack = "chop"}}};
        const TableSummary summary = summaryOf(table, stances_, RuleKind::Attack);
        QCOMPARE(summary.cells, 60);
        QCOMPARE(summary.filled, 5 + 20);
        QVERIFY(summary.played == (std::vector<std::string>{"chop", "flick"}));
    }
};

TILTYARD_TEST(TableEditsTest)
#include "TableEditsTest.moc"

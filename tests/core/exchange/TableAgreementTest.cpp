#include "core/analysis/attacks/Drill.h"
#include "core/exchange/Export.h"
#include "core/io/ModelLibrary.h"
#include "core/sim/Simulate.h"
#include "tests/core/analysis/attacks/RandomTables.h"
#include "tests/support/Suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <algorithm>

using namespace tiltyard;

class TableAgreementTest : public QObject {
    Q_OBJECT

    /// The rule read another way: look for the patterns that name three things, then two, then one, then none.
    static std::string byTheBook(const std::vector<AttackRule>& rules, const Cell& cell) {
        for (const std::vector<int>& masks : {std::vector{7}, {3, 5, 6}, {1, 2, 4}, {0}}) {
            for (const AttackRule& rule : rules) {
                for (const int mask : masks) {
                    if (rule.stance == ((mask & 1) != 0 ? cell.stance : "") &&
                        rule.physics == ((mask & 2) != 0 ? std::optional(cell.physics) : std::nullopt) &&
                        rule.movement == ((mask & 4) != 0 ? std::optional(cell.movement) : std::nullopt)) {
                        return rule.attack;
                    }
                }
            }
        }
        return {};
    }

    static Project projectWith(const Table& table) {
        Project project;
        project.weapons = {
            {.name = "sword", .bones = {{"base", {0, 0.1, 0}}, {"tip", {0, 1, 0}}}, .table = table.name}};
        project.tables = {table};
        for (const char* name : {"a", "b", "c", "d"}) {
            project.attacks.add({.name = name, .clip = "slash"});
            project.guards.add({.name = name, .clip = "guardFront"});
        }
        return project;
    }

    static std::string exported(const QJsonArray& rows, RuleKind kind, const Cell& cell) {
        for (const auto& value : rows) {
            const QJsonObject row = value.toObject();
            const auto text = [&row](const char* key) { return row[key].toString().toStdString(); };
            if (text("stance") == cell.stance && text("movement") == keyOf(cell.movement) &&
                (kind == RuleKind::Guard || text("physics") == keyOf(cell.physics))) {
                return text(kind == RuleKind::Attack ? "attack" : "guard");
            }
        }
        return "no such row";
    }

    /// What a fighter with the project's own table plays, once a drill has brought it into the cell.
    static std::string simulated(const Project& project, const ModelSet& models, RuleKind kind, const Cell& cell) {
        Drill drill = drillOf(project, models, {{"", "sword"}, "", cell, kind});
        drill.project.weapons = project.weapons;
        std::string played;
        const auto watch = [&](const World& world, std::span<const Event>) {
            const FighterState& fighter = world.find(drillFighter)->fighter;
            played = fighter.swing ? fighter.swing->attack : fighter.guard;
            return world.time < drill.pressAt + 0.05;
        };
        run(Stage(drill.project, models, drill.scenario), watch, {.reasons = false});
        return played;
    }

private slots:
    void theGridTheSimulationAndTheExportAgreeWithTheRule() {
        Random random(11);
        for (int trial = 0; trial < 20; ++trial) {
            const Table table = test::randomTable(random);
            const Project project = projectWith(table);
            const ModelSet models = loadModels(project);
            const Export made = makeExport(ExportFormat::Json, project, models);
            const auto file = std::ranges::find(made.files, "tables.json", &ExportFile::name);
            QVERIFY(file != made.files.end());
            const QJsonValue written = QJsonDocument::fromJson(QByteArray::fromStdString(file->bytes))["tables"][0];
            for (const RuleKind kind : {RuleKind::Attack, RuleKind::Guard}) {
                const bool attacks = kind == RuleKind::Attack;
                for (const Cell& cell : cellsOf(project.stances, kind)) {
                    const std::string expected = byTheBook(rulesOf(table, kind), cell);
                    const Page page{kind, attacks ? std::optional(cell.physics) : std::nullopt};
                    QCOMPARE(fillingOf(table, page, {cell.stance, cell.movement}).name, expected);
                    QCOMPARE(exported(written[attacks ? "attacks" : "guards"].toArray(), kind, cell), expected);
                    QCOMPARE(simulated(project, models, kind, cell), expected);
                }
            }
        }
    }
};

TILTYARD_TEST(TableAgreementTest)
#include "TableAgreementTest.moc"

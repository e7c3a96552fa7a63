#include "core/exchange/Export.h"
#include "core/io/ModelLibrary.h"
#include "core/previews/MovePreview.h"
#include "core/sim/Simulate.h"
#include "tests/support/RandomTables.h"
#include "tests/support/Suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::exchange;

class TableAgreementTest : public QObject {
    Q_OBJECT

    /// The rule read another way: look for the patterns that name three things, then two, then one, then none.
    static std::string referenceLookup(const std::vector<AttackRule>& rules, const Cell& cell) {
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

    static Project projectWith(const AttackTable& table) {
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

    /// What a fighter with the project's own table plays, once a move preview has brought it into the cell.
    static std::string simulated(const Project& project, const ModelSet& models, RuleKind kind, const Cell& cell) {
        previews::MovePreview preview = previews::makeMovePreview(project, models, {{"", "sword"}, "", cell, kind});
        preview.project.weapons = project.weapons;
        std::string played;
        const auto watch = [&](const sim::World& world, std::span<const Event>) {
            const melee::ActionState& fighter = world.find(previews::previewFighterName)->fighter->action;
            played = fighter.swing ? fighter.swing->attack : fighter.guard;
            return world.time < preview.pressAt + 0.05;
        };
        sim::run(sim::WorldDef(preview.project, models, preview.scenario), watch, {.reasons = false});
        return played;
    }

private slots:
    void theGridTheSimulationAndTheExportAgreeWithTheRule() {
        Random random(11);
        for (int trial = 0; trial < 20; ++trial) {
            const AttackTable table = test::randomTable(random);
            const Project project = projectWith(table);
            const ModelSet models = io::loadModels(project);
            const Export made = makeExport(ExportFormat::Json, project, models);
            const auto file = std::ranges::find(made.files, "tables.json", &ExportFile::name);
            QVERIFY(file != made.files.end());
            const QJsonValue written = QJsonDocument::fromJson(QByteArray::fromStdString(file->bytes))["tables"][0];
            for (const RuleKind kind : {RuleKind::Attack, RuleKind::Guard}) {
                const bool attacks = kind == RuleKind::Attack;
                for (const Cell& cell : cellsOf(project.stances, kind)) {
                    const std::string expected = referenceLookup(rulesOf(table, kind), cell);
                    const TableSlice slice{kind, attacks ? std::optional(cell.physics) : std::nullopt};
                    QCOMPARE(resolveCell(table, slice, {cell.stance, cell.movement}).name, expected);
                    QCOMPARE(exported(written[attacks ? "attacks" : "guards"].toArray(), kind, cell), expected);
                    QCOMPARE(simulated(project, models, kind, cell), expected);
                }
            }
        }
    }
};

TILTYARD_TEST(TableAgreementTest)
#include "TableAgreementTest.moc"

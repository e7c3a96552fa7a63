#include "tests/core/exchange/ExportFixtures.h"
#include "tests/support/MoveSetProject.h"
#include "tests/support/Programs.h"
#include "tests/support/Suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QTest>

using namespace tiltyard;
using namespace tiltyard::exchange;
using namespace tiltyard::test;

class GodotTest : public QObject {
    Q_OBJECT

    /// Loads the export from a subfolder of a Godot 3 project, and gives the value of a GDScript expression. It may use
    /// `tables`, `volumes`, and `areas_at(x, y, z)`, which asks Godot's own physics.
    static QJsonArray evaluateInGodot(Project project, const QByteArray& expression) {
        project.settings.godotVersion = 3;
        const QTemporaryDir game;
        if (!writeExport(TempExport(ExportFormat::Godot, project).result.files, game.filePath("data"))) {
            return {};
        }
        writeFileBytes(game.filePath("project.godot"),
                       "config_version=4\n[physics]\n3d/physics_engine=\"GodotPhysics\"\n");
        writeFileBytes(game.filePath("ask.gd"),
                       readFileBytes(sourceFile("tests/core/exchange/ask.gd")).replace("QUESTION", expression));
        const ProgramRun run = runProgram(
            "godot3-server", {"--path", game.path(), "-s", "ask.gd"}, game.path(),
            {"XDG_DATA_HOME=" + game.path(), "XDG_CONFIG_HOME=" + game.path(), "XDG_CACHE_HOME=" + game.path()});
        const QByteArray answer = run.out.mid(run.out.indexOf("answer ") + 7);
        const QJsonDocument parsed = QJsonDocument::fromJson(answer.left(answer.indexOf('\n')));
        return parsed.isArray() ? parsed.array() : QJsonArray{QString(run.out + run.messages)};
    }

    static QByteArray textOf(const QJsonArray& values) { return QJsonDocument(values).toJson(QJsonDocument::Compact); }

private slots:
    void godot3ReadsTheValuesBack() {
        if (QStandardPaths::findExecutable("godot3-server").isEmpty()) {
            QSKIP("godot3-server is not installed.");
        }
        QCOMPARE(textOf(evaluateInGodot(
                     asymmetricProject(),
                     "[tables.block_distance, tables.attack_cells.size(), tables.weapons[1].bones[1].position,"
                     " tables.weapons[1].traces[0].to, tables.attack_cells[51].attack,"
                     " tables.attack_cells[51].play_rate, tables.attack_cells[0].windows[0].from,"
                     " tables.flyers[0].speed_limit, each(volumes.get_children(), 'priority'),"
                     " each(volumes.get_children(), 'water'), volumes.get_node('moat').linear_damp]")),
                 "[0.12,60,\"(0.1, 0.5, -0.2)\",\"edge\",\"drop\",1.5,0.38,8.75,[0,2,7],[true,false,false],2.4]");

        // The two arms of the hall's L, the notch between them, and where an arm would be if it were mirrored.
        QCOMPARE(
            textOf(evaluateInGodot(asymmetricProject(),
                                   "[areas_at(10.5, 5.5, 17.5), areas_at(11.5, 5.5, 19.5), areas_at(11.3, 5.5, 18.7),"
                                   " areas_at(10.5, 5.5, 22.5), areas_at(-7.1, 1.9, -12), areas_at(-6.9, 1, -12)]")),
            R"([["hall"],["hall"],[],[],["moat"],[]])");

        QCOMPARE(textOf(evaluateInGodot(moveSetProject(),
                                        "[tables.move_rules[1].button, tables.moves[0].move_links[0].attack, "
                                        "tables.moves[0].move_costs[0].amount,"
                                        " each(tables.moves, 'has_charge'), "
                                        "tables.moves[2].move_windows[0].hitbox_radius, tables.meters[1].on_empty]")),
                 "[\"heavy\",\"punch\",15,[false,true,false,false],0.5,\"stagger\"]");

        QJsonArray names;
        for (const std::string& name : awkwardNames()) {
            names.append(QString::fromStdString(name));
        }
        QCOMPARE(textOf(evaluateInGodot(awkwardProject(), "each(tables.weapons, 'display_name')")), textOf(names));
    }

    void theDefaultIsGodot4() {
        const TempExport exported(ExportFormat::Godot, asymmetricProject());
        QVERIFY(exported.bytes("tables.tres").contains(" format=3]"));
        QVERIFY(exported.bytes("tiltyard_weapon.gd").contains("\n@export var bones: Array[TiltyardBone]\n"));
        for (const char* part : {"[node name=\"hall\" type=\"Area3D\" parent=\".\"]\n"
                                 "transform = Transform3D(0, 0, 1, 0, 1, 0, -1, 0, 0, 10, 5, 20)\npriority = 7\n",
                                 "[sub_resource type=\"BoxShape3D\" id=\"1\"]\nsize = Vector3(10, 2, 10)\n"}) {
            QVERIFY2(exported.bytes("volumes.tscn").contains(part), part);
        }
    }
};

TILTYARD_TEST(GodotTest)

#include "GodotTest.moc"

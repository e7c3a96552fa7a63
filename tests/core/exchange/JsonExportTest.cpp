#include "core/animation/Model.h"
#include "core/exchange/Schema.h"
#include "tests/core/exchange/ExportFixtures.h"
#include "tests/support/MoveSetProject.h"
#include "tests/support/Programs.h"
#include "tests/support/Suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace tiltyard;
using namespace tiltyard::exchange;
using namespace tiltyard::test;

class JsonExportTest : public QObject {
    Q_OBJECT

    static QJsonValue tablesOf(const Project& project) {
        return QJsonDocument::fromJson(TempExport(ExportFormat::Json, project).bytes("tables.json")).object();
    }

    static QJsonValue cellOf(const QJsonValue& rows, const char* stance, const char* physics, const char* movement) {
        for (const QJsonValue row : rows.toArray()) {
            if (row["stance"] == stance && row["physics"].toString() == physics && row["movement"] == movement) {
                return row;
            }
        }
        return QJsonValue::Undefined;
    }

    /// Debian's own Python, which is the one that its python3-jsonschema is for.
    static ProgramRun validate(const QStringList& arguments) {
        return runProgram("/usr/bin/python3", QStringList{"-m", "jsonschema"} + arguments);
    }

private slots:
    void everyCellIsResolved() {
        const QJsonValue root = tablesOf(yardProject());
        const QJsonValue table = root["tables"][0];
        QCOMPARE(root["blockDistance"].toDouble(), 0.12);
        QCOMPARE(root["weapons"][0]["traces"][0].toArray(), QJsonArray({"hilt", "point"}));
        QCOMPARE(table["attacks"].toArray().size(), 60);
        QCOMPARE(table["guards"].toArray().size(), 15);

        const QJsonValue drop = cellOf(table["attacks"], "strong", "air", "forward");
        QCOMPARE(drop["clip"].toString(), "overhead");
        QCOMPARE(drop["playRate"].toDouble(), 0.75 * 2);
        QCOMPARE(drop["damageScale"].toDouble(), 1.6 * 1.5);
        QVERIFY(drop["windows"][0]["to"].toDouble() > 0.5 && drop["windows"][0]["to"].toDouble() < 3);
        QCOMPARE(cellOf(table["attacks"], "light", "ground", "left")["windows"][0]["hand"].toString(), "right");
        QVERIFY(cellOf(table["attacks"], "light", "swim", "still")["attack"].isNull());
        QCOMPARE(cellOf(table["guards"], "light", "", "back")["hold"].toDouble(), 0.2);
        QVERIFY(cellOf(table["guards"], "strong", "", "back")["guard"].isNull());
    }

    void moveSetsAreRulesBesideTheCells() {
        const QJsonValue root = tablesOf(moveSetProject());
        const QJsonValue table = root["tables"][0];
        QCOMPARE(table["attacks"].toArray().size(), 60);
        QCOMPARE(table["attacks"][0]["windows"].toArray(),
                 QJsonArray({QJsonObject{{"from", 0.38}, {"to", 0.55}, {"hand", "right"}}}));
        QCOMPARE(table["moveRules"][1]["button"].toString(), "heavy");
        QCOMPARE(table["moveRules"][2]["movement"].toString(), "backLeft");
        QCOMPARE(root["attacks"][0]["links"][0]["after"].toString(), "hit");
        QCOMPARE(root["attacks"][0]["costs"]["stamina"].toDouble(), 15.0);
        QCOMPARE(root["meters"][1]["onEmpty"].toString(), "stagger");
        QCOMPARE(root["weapons"][0]["traces"][0].toArray(), QJsonArray({"base", "middle"}));
        QCOMPARE(root["weapons"][0]["traceDamageScales"].toArray(), QJsonArray({0.5, 1}));
        QCOMPARE(root["unarmedTables"]["brawler"].toString(), "sword");
    }

    /// The slash is trimmed to 0.1 to 0.9 and has rate 2. Its wind-up to 0.4 is at half of that, and takes 0.3 s.
    void aCharacterHasItsMovesInTheirAnimationsTime() {
        const QJsonValue hero = tablesOf(projectFrom(R"(
            "characters": [{"name": "hero", "scale": 1.5, "radius": 0.4, "clips": {"cut": "slash"},
                            "hurtZones": [{"name": "skull", "joint": "head"}]}],
            "attacks": [{"name": "light", "clip": "cut", "rate": 2, "trimFrom": 0.1, "trimTo": 0.9, "windUpRate": 0.5,
                "windows": [{"kind": "cue", "from": 0.2, "name": "swish"}, {"from": 0.4, "to": 0.6}],
                "links": [{"from": 0.7, "to": 1, "button": "attack", "attack": "light"}]}],
            "guards": [{"name": "light", "clip": "guardFront", "hold": 0.25}])"))["characters"][0];
        QCOMPARE(hero["scale"].toDouble(), 1.5);
        QCOMPARE(hero["modelFile"].toString(), "characters/hero.glb");
        QCOMPARE(hero["sockets"]["left"]["joint"].toString(), "socket.l");
        QCOMPARE(hero["hurtZones"][0]["joint"].toString(), "head");
        QCOMPARE(hero["clips"]["cut"].toString(), "slash");
        QCOMPARE(hero["clips"]["idle"].toString(), "idle");
        QCOMPARE(hero["locomotion"]["runSpeed"].toDouble(), 4.5);
        const QJsonValue light = hero["animations"][0];
        const QJsonArray times{light["cues"][0]["at"],    light["windows"][0]["from"], light["windows"][0]["to"],
                               light["links"][0]["from"], light["links"][0]["to"],     light["duration"]};
        QCOMPARE(times, QJsonArray({0.1, 0.3, 0.4, 0.45, 0.55, 0.55}));
        QCOMPARE(hero["animations"][1]["animation"].toString(), "light_guard");
        QCOMPARE(hero["animations"][1]["duration"].toDouble(), 0.25);
    }

    void theLevelIsInTheTables() {
        const TempExport exported(ExportFormat::Json, levelProject());
        const QJsonValue root = QJsonDocument::fromJson(exported.bytes("tables.json")).object();
        QCOMPARE(root["solids"][0]["surface"].toString(), "dirt");
        QCOMPARE(root["kit"][0]["modelFile"].toString(), "kit/post.glb");
        QCOMPARE(root["solids"][3]["modelFile"].toString(), "kit/post.glb");
        QCOMPARE(root["playerStarts"][0]["position"].toArray(), QJsonArray({1, 0, 2}));
        const QJsonValue guard = root["scenarios"][2]["actors"][1];
        QCOMPARE(guard["character"].toString(), "mannequin");
        QCOMPARE(guard["routes"][0]["points"][1].toArray(), QJsonArray({4, 0, 3}));
        QCOMPARE(guard["routes"][1]["target"].toString(), "you");
        QCOMPARE(QJsonDocument::fromJson(exported.bytes("collision.json"))["kit/post.glb"]["faces"].toArray().size(),
                 static_cast<qsizetype>((*io::loadModel("builtin:dummy"))->triangleCount()));
    }

    void tiedVolumesGetPrioritiesThatKeepEveryWinner() {
        const QJsonValue volumes = tablesOf(projectFrom(R"("volumes": [
            {"name": "small", "shape": {"box": [1, 1, 1]}}, {"name": "big", "shape": {"box": [9, 9, 9]}},
            {"name": "top", "shape": {"box": [5, 5, 5]}, "priority": 1},
            {"name": "far", "shape": {"box": [2, 2, 2]}, "position": [50, 0, 0], "water": true}])"))["volumes"];
        QList<int> priorities;
        for (const QJsonValue volume : volumes.toArray()) {
            priorities += volume["priority"].toInt();
        }
        QCOMPARE(priorities, QList({1, 0, 2, 0}));
        QCOMPARE(volumes[3]["fluidFriction"].toDouble(), 2.4);
    }

    void tablesAndProjectsMeetTheirSchemas() {
        if (validate({"--version"}).status != 0) {
            QSKIP("python3-jsonschema is not installed.");
        }
        const TempExport moves(ExportFormat::Json, moveSetProject());
        QCOMPARE(validate({"-i", moves.path("tables.json"), moves.path("tables.schema.json")}).status, 0);
        const TempExport exported(ExportFormat::Json, levelProject());
        const QStringList tables{"-i", exported.path("tables.json"), exported.path("tables.schema.json")};
        QCOMPARE(validate(tables).status, 0);
        writeFileBytes(tables[1], exported.bytes("tables.json").replace("\"playRate\"", "\"rate\""));
        QCOMPARE(validate(tables).status, 1);

        QStringList projects{exported.path("project.schema.json")};
        writeFileBytes(projects[0], QByteArray::fromStdString(codec::prettyJson(projectSchema())));
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            projects << "-i" << exported.path(QString::number(seed));
            writeFileBytes(projects.last(), QByteArray::fromStdString(codec::writeProject(randomProject(seed))));
        }
        const ProgramRun run = validate(projects);
        QVERIFY2(run.status == 0, run.messages.constData());
    }
};

TILTYARD_TEST(JsonExportTest)

#include "JsonExportTest.moc"

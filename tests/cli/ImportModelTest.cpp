#include "tests/support/Files.h"
#include "tests/support/Programs.h"
#include "tests/support/Suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

using namespace tiltyard::test;

class ImportModelTest : public QObject {
    Q_OBJECT

    ProgramRun import(const QStringList& arguments) const {
        return runProgram(builtProgram("tiltyard-cli"), QStringList{"import", "p.tiltyard"} + arguments,
                          folder_->path());
    }

    QByteArray projectText() const { return readFileBytes(folder_->filePath("p.tiltyard")); }
    QJsonValue project() const { return QJsonDocument::fromJson(projectText()).object(); }

    std::unique_ptr<QTemporaryDir> folder_;
    const QByteArray empty_ = R"({"format": "tiltyard", "version": 1})";

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        writeFileBytes(folder_->filePath("p.tiltyard"), empty_);
    }

    void inspectPrintsTheHumanoidMap() {
        const auto humanoidOf = [](const QString& model) {
            const QJsonValue printed =
                QJsonDocument::fromJson(runProgram(builtProgram("tiltyard-cli"), {"inspect", model}).out).object();
            return printed["humanoid"];
        };
        QCOMPARE(humanoidOf("builtin:mannequin")["head"], "head");
        QVERIFY(humanoidOf("builtin:flyer").isNull());
    }

    void anImportedHumanoidSwingsAsTheMannequinDoes() {
        SKIP_WITHOUT_REAL_ASSETS();
        writeFileBytes(folder_->filePath("p.tiltyard"), R"({"format": "tiltyard", "version": 1,
            "weapons": [{"name": "sword", "table": "t", "bones": [{"name": "base"}, {"name": "tip", "position": [0, 1, 0]}]}],
            "attacks": [{"name": "cleave", "clip": "cleave", "windows": [{"from": 0.4, "to": 0.6}]}],
            "tables": [{"name": "t", "attacks": [{"attack": "cleave"}]}],
            "solids": [{"name": "floor", "shape": {"box": [20, 1, 20]}, "position": [0, -0.5, 0]}]})");
        QCOMPARE(import({realAsset("rigs/vrm/Crimsom.vrm"), "--as", "character", "--name", "hero"}).status, 0);
        QCOMPARE(project()["characters"][0]["clipSources"], QJsonArray{"builtin:mannequin"});

        QJsonObject armed = project().toObject();
        armed["scenarios"] = QJsonDocument::fromJson(R"([{"name": "s", "duration": 1, "actors": [
            {"name": "a", "kind": "fighter", "weapon": "sword", "script": [{"at": 0, "attack": true}]},
            {"name": "b", "kind": "fighter", "weapon": "sword", "script": [{"at": 0, "attack": true}],
             "character": "hero", "position": [5, 0, 0]}]}])")
                                 .array();
        writeFileBytes(folder_->filePath("p.tiltyard"), QJsonDocument(armed).toJson());
        const ProgramRun run =
            runProgram(builtProgram("tiltyard-cli"), {"simulate", "p.tiltyard", "--states"}, folder_->path());
        QVERIFY2(run.status == 0, run.messages.constData());
        QMap<QString, QList<std::array<double, 3>>> blades;
        for (const QByteArray& line : run.out.split('\n')) {
            if (const QJsonValue event = QJsonDocument::fromJson(line).object(); event["event"] == "state") {
                const auto along = [&](int axis) {
                    return event["bones"]["tip"][axis].toDouble() - event["bones"]["base"][axis].toDouble();
                };
                blades[event["actor"].toString()].append({along(0), along(1), along(2)});
            }
        }
        QCOMPARE(blades["b"].size(), 60);
        QVERIFY(blades["a"][24][1] - blades["a"][36][1] > 0.5);
        for (int tick = 0; tick < 60; ++tick) {
            const double cosine =
                std::inner_product(blades["a"][tick].begin(), blades["a"][tick].end(), blades["b"][tick].begin(), 0.0);
            QVERIFY(cosine > std::cos(5 * std::numbers::pi / 180));
        }
    }

    void eachKindIsAddedWithItsOptions() {
        writeFileBytes(folder_->filePath("room.obj"), "v 0 0 0\nv 4 0 0\nv 0 0 4\nf 1 3 2\n");
        QCOMPARE(import({folder_->filePath("room.obj"), "--as", "level", "--scale", "2"}).status, 0);
        QCOMPARE(project()["solids"][0]["name"], "room");
        QCOMPARE(project()["solids"][0]["shape"]["model"], "room.obj");
        QCOMPARE(project()["solids"][0]["scale"][1], 2);

        QCOMPARE(import({"builtin:mannequin", "--as", "character", "--name", "hero", "--facing", "180"}).status, 0);
        QCOMPARE(project()["characters"][0]["name"], "hero");
        QCOMPARE(project()["characters"][0]["facing"], 180);

        QCOMPARE(import({"builtin:axe"}).status, 0);
        QVERIFY(!project()["weapons"][0]["bones"].toArray().isEmpty());
        const ProgramRun again = import({"builtin:axe", "--no-bones"});
        QVERIFY(again.messages.contains("\"axe\" is taken"));
        QVERIFY(project()["weapons"][1]["bones"].toArray().isEmpty());
    }

    void aKitPieceIsNoSolidAndALevelCanLeaveOutAMesh() {
        const QString gate = folder_->filePath("gate.obj");
        writeFileBytes(gate, "v 0 0 0\nv 4 0 0\nv 0 4 0\nv 0 0 4\no frame\nf 1 2 3\no door\nf 1 3 4\n");
        QCOMPARE(import({gate, "--as", "kit", "--scale", "2"}).status, 0);
        QCOMPARE(project()["kit"][0]["source"], "gate.obj");
        QCOMPARE(project()["kit"][0]["scale"], 2);
        QVERIFY(project()["solids"].toArray().isEmpty());
        QCOMPARE(import({gate, "--as", "level", "--omit", "door"}).status, 0);
        QCOMPARE(project()["solids"][0]["omittedMeshes"][0], "door");
    }

    void aWrongCallChangesNothing_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, const char* message) {
            QTest::newRow(arguments) << arguments << message;
        };
        row("builtin:axe --as tree", "character, weapon, level, kit or clips");
        row("builtin:axe --as level --omit door", "no \"door\"");
        row("builtin:axe --as kit --omit door", "--omit does nothing");
        row("builtin:axe --as weapon --facing 90", "--facing does nothing");
        row("builtin:axe --as clips", "has no clips");
        row("builtin:axe --scale 0", "--scale");
        row("builtin:axe gone.glb", "gone.glb");
        row("builtin:mannequin --right-hand paw", "no \"paw\"");
        row("builtin:mannequin --as clips", "Import the character first");
    }

    void aWrongCallChangesNothing() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const ProgramRun run = import(QProcess::splitCommand(arguments));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.messages.contains(message.toUtf8()), run.messages.constData());
        QCOMPARE(projectText(), empty_);
    }
};

TILTYARD_TEST(ImportModelTest)
#include "ImportModelTest.moc"

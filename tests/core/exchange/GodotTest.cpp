#include "core/volumes/VolumeSet.h"
#include "tests/core/exchange/Consumers.h"
#include "tests/core/exchange/ExportFixtures.h"
#include "tests/core/exchange/SimulatedMoves.h"
#include "tests/support/CompareNear.h"
#include "tests/support/MoveSetProject.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <set>

using namespace tiltyard;
using namespace tiltyard::exchange;
using namespace tiltyard::test;

class GodotTest : public QObject {
    Q_OBJECT

    /// Volumes of every shape that overlap and tie, some with no physics, and the concave hall.
    static Project tangledVolumes() {
        Project project;
        Random random(22);
        const auto vector = [&](double low, double high) {
            return Vec3{random.between(low, high), random.between(low, high), random.between(low, high)};
        };
        for (int i = 0; i < 24; ++i) {
            const Vec3 size = vector(1.5, 4);
            const std::array<Shape, 4> shapes{BoxShape{size * 1.5}, SphereShape{size.x}, CylinderShape{size.x, size.y},
                                              asymmetricProject().volumes[2].shape};
            project.volumes.add({.name = "volume." + std::to_string(i),
                                 .shape = shapes.at(static_cast<std::size_t>(i % 4)),
                                 .position = vector(-4, 4),
                                 .rotation = vector(-90, 90),
                                 .scale = size * 0.7,
                                 .priority = i % 3,
                                 .physics = i % 5 != 0,
                                 .locationName = i % 7 < 3 ? "place " + std::to_string(i) : ""});
        }
        return project;
    }

    QByteArray answerText(const char* key) const {
        return QJsonDocument(answer_[key].toArray()).toJson(QJsonDocument::Compact);
    }

    std::vector<Vec3> points_;
    std::vector<SocketSample> samples_;
    QJsonObject answer_;
    QByteArray messages_;

private slots:
    /// Starts Godot 3 once, with several exports in subfolders of one project.
    void initTestCase() {
        if (!hasProgram("godot3-server")) {
            return;
        }
        const QTemporaryDir game;
        const std::map<QString, Project> projects{{"level", levelProject()},
                                                  {"moveset", moveSetProject()},
                                                  {"moves", movesProject()},
                                                  {"volumes", tangledVolumes()},
                                                  {"awkward", awkwardProject()}};
        for (auto [folder, project] : projects) {
            project.settings.godotVersion = 3;
            QVERIFY(writeExport(makeExport(ExportFormat::Godot, project, io::loadModels(project)).files,
                                game.filePath(folder)));
        }
        Random random(3);
        QJsonArray points;
        while (points_.size() < 1000) {
            const Vec3 point =
                points_.emplace_back(Vec3{random.between(-6, 6), random.between(-6, 6), random.between(-6, 6)});
            points.append(QJsonArray{point.x, point.y, point.z});
        }
        samples_ = simulatedSamples(movesProject(), "hero");
        const QJsonObject questions{{"points", points}, {"samples", questionsAbout(samples_, "weapon_main")}};
        writeFileBytes(game.filePath("questions.json"), QJsonDocument(questions).toJson());
        writeFileBytes(game.filePath("project.godot"),
                       "config_version=4\n[physics]\n3d/physics_engine=\"GodotPhysics\"\n");
        writeFileBytes(game.filePath("ask.gd"), readFileBytes(consumerScript("ask.gd")));
        const ProgramRun run = runProgram(
            "godot3-server", {"--path", game.path(), "-s", "ask.gd"}, game.path(),
            {"XDG_DATA_HOME=" + game.path(), "XDG_CONFIG_HOME=" + game.path(), "XDG_CACHE_HOME=" + game.path()});
        answer_ = answerOf(run);
        messages_ = run.messages;
        QVERIFY2(!answer_.contains("failure"), qPrintable(answer_["failure"].toString()));
    }

    void godot3ReadsTheValuesBack() {
        SKIP_WITHOUT_PROGRAM("godot3-server");
        QVERIFY2(!messages_.contains("SCRIPT ERROR"), messages_.constData());
        QCOMPARE(answerText("tables"),
                 "[0.12,60,\"(0.1, 0.5, -0.2)\",\"edge\",\"drop\",1.5,0.38,8.75,[0,2,7,0],[true,false,false,false],2.4,"
                 "\"axe.glb\",\"socket_l\",\"(1, -2, 3)\"]");
        // The two arms of the hall's L, the notch between them, and where an arm would be if it were mirrored.
        QCOMPARE(answerText("areas"), R"([["hall"],["hall"],[],[],["moat"],[]])");
        QCOMPARE(answerText("moveSet"), "[\"heavy\",\"punch\",15,[false,true,false,false],0.5,\"stagger\",\"hand_r\"]");
    }

    void awkwardNamesLeadToTheirRowsNodesAndAnimations() {
        SKIP_WITHOUT_PROGRAM("godot3-server");
        QJsonArray names;
        for (const std::string& name : awkwardNames()) {
            names.append(QString::fromStdString(name));
        }
        QCOMPARE(answer_["awkward"].toArray(), QJsonArray({names, names, names}));
    }

    void theLevelCollidesAndItsLiftMoves() {
        SKIP_WITHOUT_PROGRAM("godot3-server");
        QCOMPARE(answerText("level"),
                 "[[\"ledge\",3],[\"ramp\",0.5],\"post.2\",\"playerStart\",\"(2, 0, 2)\",\"(4, 0, 3)\",6]");
        QCOMPARE(answerText("lifted"), "[\"(20, 3, -3)\",\"cabin\"]");
    }

    void theScriptAgreesOnTheWinnerAtAThousandPoints() {
        SKIP_WITHOUT_PROGRAM("godot3-server");
        const Project project = tangledVolumes();
        const volumes::VolumeSet volumes(project, {});
        const QJsonArray answers = answer_["winners"].toArray();
        QCOMPARE(answers.size(), 1000);
        std::set<const volumes::PlacedVolume*> winners;
        for (std::size_t i = 0; i < points_.size(); ++i) {
            const volumes::PlacedVolume* winner = volumes.winnerAt(points_[i]);
            const volumes::PlacedVolume* place = volumes.locationAt(points_[i]);
            QCOMPARE(answers[static_cast<qsizetype>(i)].toString().toStdString(),
                     (winner ? winner->name() : "") + '/' + (place ? place->location : ""));
            winners.insert(winner);
        }
        QVERIFY(winners.size() > 15);
    }

    void aMovePlaysAsItIsSimulated() {
        SKIP_WITHOUT_PROGRAM("godot3-server");
        QCOMPARE(socketMismatch(samples_, answer_["sockets"]), "");
    }

    /// The cut's wind-up takes 0.3 s, and the rest plays at rate 2. The second time it is interrupted in its window.
    void aMoveEmitsItsSignals() {
        SKIP_WITHOUT_PROGRAM("godot3-server");
        const std::vector<std::pair<QString, double>> expected{{"cue start", 0},
                                                               {"window_opened strike", 0.3},
                                                               {"cue swish", 0.3},
                                                               {"window_closed strike", 0.4},
                                                               {"link_opened mirrored", 0.4},
                                                               {"cancel_opened ", 0.5},
                                                               {"link_closed mirrored", 0.55},
                                                               {"cue start", 0.55},
                                                               {"window_opened strike", 0.55},
                                                               {"cue swish", 0.55},
                                                               {"window_closed strike", 0.55}};
        const QJsonValue heard = answer_["signals"];
        QVERIFY2(heard.toArray().size() == std::ssize(expected), answerText("signals").constData());
        for (int i = 0; i < std::ssize(expected); ++i) {
            const auto& [name, time] = expected[static_cast<std::size_t>(i)];
            QCOMPARE(heard[i][0].toString(), name);
            COMPARE_NEAR(heard[i][1].toDouble(), time + 0.004, 0.0041);
        }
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
        for (const char* part : {"type=\"CharacterBody3D\"", "type=\"Skeleton3D\"", "type = \"rotation_3d\"",
                                 "type=\"AnimationLibrary\"", "\"method\": &\"_on_opened\""}) {
            QVERIFY2(exported.bytes("characters/mannequin.tscn").contains(part), part);
        }
    }
};

TILTYARD_TEST(GodotTest)

#include "GodotTest.moc"

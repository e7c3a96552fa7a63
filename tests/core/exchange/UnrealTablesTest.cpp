#include "core/exchange/UnrealSpace.h"
#include "core/io/TextFile.h"
#include "core/model/Rig.h"
#include "tests/core/exchange/ExportFixtures.h"
#include "tests/support/CompareNear.h"
#include "tests/support/MoveSetProject.h"
#include "tests/support/Programs.h"
#include "tests/support/Suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace tiltyard;
using namespace tiltyard::exchange;
using namespace tiltyard::test;

class UnrealTablesTest : public QObject {
    Q_OBJECT

private slots:
    /// A yaw of 90 takes our +Z to +X, which is Unreal's +Y to +X: a yaw of -90 there. A turn about our Z takes +X up,
    /// which is pitch. One about our X takes up to +Z, which is Unreal's up to its right: roll.
    void rotationsBecomeRotators() {
        const auto of = [](const Vec3& degrees) {
            const Rotator turn = rotatorOf(rotationFromDegrees(degrees));
            return Vec3(turn.pitch, turn.yaw, turn.roll);
        };
        COMPARE_NEAR(of({0, 90, 0}), {0, -90, 0}, 1e-9);
        COMPARE_NEAR(of({0, 0, 30}), {30, 0, 0}, 1e-9);
        COMPARE_NEAR(of({40, 0, 0}), {0, 0, 40}, 1e-9);
        for (const Vec3& degrees : {Vec3(10, -70, 125), Vec3(0, 20, 90)}) {
            const Quat ours = rotationFromDegrees(degrees);
            COMPARE_NEAR(unrealRotationOf(rotatorOf(ours)) * Vec3(1, 3, 2), swapYZ(ours * Vec3(1, 2, 3)), 1e-7);
        }
    }

    void dataTablesAreInCentimetresWithZUp() {
        const TempExport exported(ExportFormat::Unreal, asymmetricProject());
        const QJsonValue axe = QJsonDocument::fromJson(exported.bytes("Weapons.json"))[1];
        QCOMPARE(axe["Name"].toString(), "axe");
        QCOMPARE(axe["Bones"][1]["Position"].toObject(), QJsonObject({{"X", 10}, {"Y", -20}, {"Z", 50}}));
        QCOMPARE(axe["GripRotation"]["Yaw"].toDouble(), -90.0);
        QCOMPARE(axe["TraceRadius"].toDouble(), 2.0);
        QVERIFY(exported.bytes("Weapons.csv")
                    .contains("(DisplayName=\"\"edge\"\",Position=(X=10.000000,Y=-20.000000,Z=50.000000)))\""));
        QVERIFY(exported.bytes("AttackCells.csv")
                    .contains("\r\nblade_strong_air_forward,\"blade\",\"strong\",\"Air\",\"Forward\",\"drop\","
                              "\"overhead\",\"1.500000\""));
        QVERIFY(exported.bytes("AttackCells.csv").contains("\"((From=0.380000,To=0.550000,Hand=Right))\""));
    }

    /// A weapon's point is (x, z, y) in Unreal. So is one along a joint from glTF, but from FBX it is (x, -y, z).
    void aBoneIsAtOnePlaceOnTheJointsOfEitherImporter() {
        Project project = asymmetricProject();
        const Grip grip = project.weapons.edit(1).grip = {{0.01, 0.02, 0.03}, {20, 75, -40}};
        const Socket socket{"hand.r", {0.04, -0.05, 0.06}, {-35, 10, 100}};
        project.characters.add({.name = "hero", .sockets = {socket}, .hurtZones = {{"head", "head", {0.1, 0.2, 0.3}}}});
        const Vec3 bone(0.1, 0.5, -0.2);
        const Vec3 ours = transformOf(socket) * transformOf(grip) * bone;

        const TempExport exported(ExportFormat::Unreal, project);
        const QJsonValue axe = QJsonDocument::fromJson(exported.bytes("Weapons.json"))[1];
        const QJsonValue hero = QJsonDocument::fromJson(exported.bytes("Characters.json"))[0];
        const auto vectorOf = [](const QJsonValue& v) {
            return Vec3(v["X"].toDouble(), v["Y"].toDouble(), v["Z"].toDouble());
        };
        const auto transformIn = [&](const QJsonValue& row, const QString& prefix) {
            const QJsonValue turn = row[prefix + "Rotation"];
            return Transform{
                vectorOf(row[prefix + "Position"]),
                unrealRotationOf({turn["Pitch"].toDouble(), turn["Yaw"].toDouble(), turn["Roll"].toDouble()})};
        };
        const QJsonValue right = hero["Sockets"][0];
        const Vec3 point = vectorOf(axe["Bones"][1]["Position"]);
        COMPARE_NEAR(transformIn(right, "") * transformIn(axe, "Grip") * point, Vec3(ours.x, ours.z, ours.y) * 100.0,
                     1e-3);
        COMPARE_NEAR(transformIn(right, "Fbx") * transformIn(axe, "FbxGrip") * point,
                     Vec3(ours.x, -ours.y, ours.z) * 100.0, 1e-3);
        COMPARE_NEAR(vectorOf(hero["HurtZones"][0]["FbxFrom"]), {10, -20, 30}, 1e-6);
        QCOMPARE(hero["RunSpeed"].toDouble(), 450.0);

        const QString script = TempExport(ExportFormat::UnrealScript, project).bytes("TiltyardTables.uc");
        const auto scriptTransform = [&](const QString& element) {
            const auto match =
                QRegularExpression(
                    element +
                    "=.*?Position=\\(X=(.*?),Y=(.*?),Z=(.*?)\\),\\w*Rotation=\\(Pitch=(.*?),Yaw=(.*?),Roll=(.*?)\\)")
                    .match(script);
            const auto part = [&](int index) { return match.captured(index).toDouble(); };
            return Transform{{part(1), part(2), part(3)},
                             unrealRotationOf({part(4) * 360 / 65536, part(5) * 360 / 65536, part(6) * 360 / 65536})};
        };
        COMPARE_NEAR(scriptTransform("\tSockets\\(0\\)") * scriptTransform("\tWeapons\\(1\\)") * (point / 2.0),
                     Vec3(ours.x, -ours.y, ours.z) * 50.0, 0.01);
    }

    void anEmptyTableHasNoJsonFile() {
        const TempExport exported(ExportFormat::Unreal, Project());
        QVERIFY(exported.bytes("Flyers.csv").startsWith("Name,") && !QFile::exists(exported.path("Flyers.json")));
        QVERIFY(exported.notes().contains("only a CSV file: Weapons,"));
    }

    void volumesAreRowsAndActors() {
        const TempExport exported(ExportFormat::Unreal, asymmetricProject());
        const QJsonValue hall = QJsonDocument::fromJson(exported.bytes("Volumes.json"))[2];
        QCOMPARE(hall["Gravity"].toObject(), QJsonObject({{"X", 100}, {"Y", 300}, {"Z", -200}}));
        const QStringList actors = QString(exported.bytes("VolumeActors.t3d")).split("Begin Actor ");
        QCOMPARE(actors.size(), 4);
        for (const char* part :
             {"PhysicsVolume Name=moat", "bWaterVolume=True", "FluidFriction=4.800000", "TerminalVelocity=5000.0"}) {
            QVERIFY2(actors[1].contains(part), part);
        }
        // The corner (3, 1, 0) of the hall, turned by its yaw.
        for (const char* part : {"RelativeLocation=(X=1000.000000,Y=2000.000000,Z=500.000000)", "Priority=7",
                                 "Vertex   +00000.000000,-00300.000000,+00100.000000"}) {
            QVERIFY2(actors[3].contains(part), part);
        }
    }

    void moveSetsHaveTablesOfTheirOwn() {
        const TempExport exported(ExportFormat::Unreal, moveSetProject());
        QVERIFY(exported.bytes("AttackCells.csv").contains("\"((From=0.380000,To=0.550000,Hand=Right))\""));
        QCOMPARE(exported.bytes("MoveRules.csv").count('\n'), 4);
        for (const char* part :
             {"bHasAfter=True,After=Hit", "HitboxRadius=50.000000", "Kind=Armour", "Amount=15.000000"}) {
            QVERIFY2(exported.bytes("Moves.csv").contains(part), part);
        }
        QVERIFY(!QFile::exists(TempExport(ExportFormat::Unreal, yardProject()).path("Moves.csv")));
        const QByteArray script = TempExport(ExportFormat::UnrealScript, moveSetProject()).bytes("TiltyardTables.uc");
        QVERIFY(script.contains("FirstMoveLink=0,MoveLinkCount=1") && script.contains("MoveDrains(0)="));
    }

    void theHeadersDeclareEveryColumnAndFindARow() {
        const QString compiler = QStandardPaths::findExecutable("c++");
        if (compiler.isEmpty()) {
            QSKIP("There is no c++ on the path.");
        }
        Project project = awkwardProject();
        project.meters.add({.name = "stamina"});
        const TempExport exported(ExportFormat::Unreal, project);
        writeFileBytes(exported.path("CoreMinimal.h"),
                       readFileBytes(sourceFile("tests/core/exchange/unreal-stand-ins.txt")));
        writeFileBytes(exported.path("Engine/DataTable.h"), "");
        writeFileBytes(exported.path("TiltyardRows.generated.h"), "");
        QByteArray use = "#include \"TiltyardLookup.h\"\n";
        for (const QByteArray& row : QByteArrayList{"Settings", "Weapon", "AttackCell", "GuardCell", "Flyer", "Move",
                                                    "MoveRule", "Meter", "Character", "Animation", "Volume"}) {
            const QByteArray csv = exported.bytes(row + (row.endsWith('s') ? ".csv" : "s.csv"));
            use += "const FTableRowBase& use(FTiltyard" + row + "& row) {";
            for (const QByteArray& header : csv.left(csv.indexOf('\r')).split(',').mid(1)) {
                use += "(void)row." + header + ';';
            }
            use += "return row; }\n";
        }
        writeFileBytes(exported.path("use.cpp"), use + R"(int main() {
            FTiltyardAttackCell rows[3];
            for (FTiltyardAttackCell& row : rows) { row.Table = "two-handed"; row.Stance = "light"; }
            rows[0].Table = "Two-handed";
            rows[0].Physics = rows[2].Physics = ETiltyardPhysics::Air;
            const UDataTable table{{{1, (uint8*)rows}, {2, (uint8*)(rows + 1)}, {3, (uint8*)(rows + 2)}}};
            FName name = 0;
            const auto find = [&](ETiltyardMovement movement) {
                return Tiltyard::FindAttackCell(table, "two-handed", "light", ETiltyardPhysics::Air, movement, &name);
            };
            return find(ETiltyardMovement::Still) == rows + 2 && name == 3 && !find(ETiltyardMovement::Back) ? 0 : 1;
        })");
        const ProgramRun run =
            runProgram(compiler, {"-Wall", "-Werror", "use.cpp", "-o", "use"}, exported.folder.path());
        QVERIFY2(run.status == 0, run.messages.constData());
        QCOMPARE(runProgram(exported.path("use"), {}).status, 0);
    }

    void unrealScriptIsInUnrealUnits() {
        const QByteArray text = TempExport(ExportFormat::UnrealScript, asymmetricProject()).bytes("TiltyardTables.uc");
        for (const char* part :
             {R"(Bones(3)=(Id="edge",DisplayName="edge",Position=(X=5.000000,Y=-10.000000,Z=25.000000)))",
              "GripPosition=(X=0.500000,Y=-1.000000,Z=1.500000)", "ModelFile=\"axe.psk\"", "FirstBone=2,BoneCount=2",
              "BlockDistance=6.000000",
              R"(Physics=TyPhysics_Air,Movement=TyMovement_Forward,Attack="drop",Clip="overhead",PlayRate=1.500000)"}) {
            QVERIFY2(text.contains(part), part);
        }
    }

    void everyDefaultIsWellFormedAndDeclared() {
        Project project = awkwardProject();
        project.attacks.edit(0).corrections = {Correction{.at = 0.02}};
        const QString text = QString::fromStdString(
            io::readTextFile(TempExport(ExportFormat::UnrealScript, project).path("TiltyardTables.uc"))->text);
        const QString declared = text.section("defaultproperties", 0, 0);
        const QRegularExpression element(
            "^\\t(\\w+)\\(\\d+\\)=(\\(\\w+=([-\\w.]+|\"([^\"\\\\]|\\\\.)*\"|(?2))(,\\w+=(?3))*\\))$");
        const QStringList lines = text.section("defaultproperties\r\n{\r\n", 1).chopped(5).split("\r\n");
        QVERIFY(lines.size() > 20 * std::ssize(awkwardNames()));
        for (const QString& line : lines) {
            const auto match = element.match(line);
            QVERIFY2(match.hasMatch() && line.size() < 1024, qPrintable(line));
            QVERIFY(declared.contains("> " + match.captured(1) + ';'));
        }
    }
};

TILTYARD_TEST(UnrealTablesTest)

#include "UnrealTablesTest.moc"

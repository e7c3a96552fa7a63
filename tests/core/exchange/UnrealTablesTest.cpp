#include "core/exchange/UnrealSpace.h"
#include "core/io/TextFile.h"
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

    void theHeaderCompilesAndDeclaresEveryColumn() {
        const QString compiler = QStandardPaths::findExecutable("c++");
        if (compiler.isEmpty()) {
            QSKIP("There is no c++ on the path.");
        }
        Project project = awkwardProject();
        project.meters.add({.name = "stamina"});
        const TempExport exported(ExportFormat::Unreal, project);
        writeFileBytes(exported.path("CoreMinimal.h"), R"(#define UENUM(...)
            #define USTRUCT(...)
            #define UPROPERTY(...)
            #define GENERATED_BODY()
            using uint8 = unsigned char; using int32 = int; struct FString {}; template <class T> struct TArray { T* at; };
            struct FVector { static const FVector ZeroVector; }; struct FRotator { static const FRotator ZeroRotator; };)");
        writeFileBytes(exported.path("Engine/DataTable.h"), "struct FTableRowBase {};");
        writeFileBytes(exported.path("TiltyardRows.generated.h"), "");
        QByteArray use = "#include \"TiltyardRows.h\"\n";
        for (const QByteArray& row :
             QByteArrayList{"Settings", "Weapon", "AttackCell", "GuardCell", "Flyer", "Move", "MoveRule", "Meter"}) {
            const QByteArray csv = exported.bytes(row + (row.endsWith('s') ? ".csv" : "s.csv"));
            use += "const FTableRowBase& use(FTiltyard" + row + "& row) {";
            for (const QByteArray& header : csv.left(csv.indexOf('\r')).split(',').mid(1)) {
                use += "(void)row." + header + ';';
            }
            use += "return row; }\n";
        }
        writeFileBytes(exported.path("use.cpp"), use);
        const ProgramRun run =
            runProgram(compiler, {"-fsyntax-only", "-Wall", "-Werror", "use.cpp"}, exported.folder.path());
        QVERIFY2(run.status == 0, run.messages.constData());
    }

    void unrealScriptIsInUnrealUnits() {
        const QByteArray text = TempExport(ExportFormat::UnrealScript, asymmetricProject()).bytes("TiltyardTables.uc");
        for (const char* part :
             {R"(Bones(3)=(Id="edge",DisplayName="edge",Position=(X=5.000000,Y=-10.000000,Z=25.000000)))",
              "GripRotation=(Pitch=0,Yaw=-16384,Roll=0)", "FirstBone=2,BoneCount=2", "BlockDistance=6.000000",
              R"(Physics=TyPhysics_Air,Movement=TyMovement_Forward,Attack="drop",Clip="overhead",PlayRate=1.500000)"}) {
            QVERIFY2(text.contains(part), part);
        }
    }

    void everyDefaultIsWellFormedAndDeclared() {
        const QString text = QString::fromStdString(
            io::readTextFile(TempExport(ExportFormat::UnrealScript, awkwardProject()).path("TiltyardTables.uc"))->text);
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

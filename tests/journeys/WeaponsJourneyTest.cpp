#include "core/geometry/Bounds.h"
#include "core/validation/Validation.h"
#include "tests/journeys/Journey.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "widgets/controls/Plot.h"

#include <QDialog>
#include <QListWidget>
#include <QTest>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::test;

class WeaponsJourneyTest : public QObject {
    Q_OBJECT

    /// A round grip from 0 to 0.2, and a flat blade 10 cm wide from there to `tip`.
    static QByteArray swordAsObj(double tip) {
        QString text;
        for (const auto& [half, from, to] : {std::tuple{Vec2(0.02, 0.02), 0.0, 0.2}, {Vec2(0.05, 0.006), 0.2, tip}}) {
            for (unsigned corner = 0; corner < 8; ++corner) {
                const Vec3 p = Bounds{{-half.x, from, -half.y}, {half.x, to, half.y}}.corner(corner);
                text += QString("v %1 %2 %3\n").arg(p.x).arg(p.y).arg(p.z);
            }
            text += "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n";
        }
        return text.toUtf8();
    }

    static void import(Journey& journey, const QString& file) {
        bool answered = false;
        journey.answerNext([&](QDialog& /*dialog*/) {
            journey.saveScreenshot("weapons-import");
            answered = journey.click("importButton");
        });
        journey.drop({file});
        QTRY_VERIFY_WITH_TIMEOUT(answered, 60000);
        journey.settle();
    }

    static bool warnsOf(const Journey& journey, std::string_view check) {
        return std::ranges::count(journey.document().problems(), check, &Problem::check) > 0;
    }

private slots:
    void aSwordIsImportedGivenBonesAndPutInAHand() {
        Journey journey;
        writeFileBytes(journey.file("sword.obj"), swordAsObj(1.1));
        import(journey, journey.file("sword.obj"));
        QCOMPARE(journey.project().weapons.size(), 1U);
        QVERIFY(journey.project().weapons[0].bones.size() >= 2 && !warnsOf(journey, "no-trace"));
        journey.document().edit("Remove the suggested bones", [](Project& project) {
            project.weapons.edit(0).bones = {};
            project.weapons.edit(0).traces.reset();
        });
        journey.settle();
        QVERIFY(warnsOf(journey, "no-trace"));
        const auto bones = [&] { return journey.project().weapons[0].bones; };

        const QImage bare = journey.pixels();
        QVERIFY(journey.run("weapons.placeBones"));
        journey.clickAt(journey.pixelOf({0.02, 0.25, 0}));
        journey.clickAt(journey.pixelOf({-0.02, 0.8, 0}));
        journey.press(Qt::Key_Escape);
        QCOMPARE(bones().size(), 2U);
        COMPARE_NEAR(bones()[0].position, Vec3(0, 0.25, 0), 0.01);
        QVERIFY(differingPixels(bare, journey.pixels(), around(journey.pixelOf({0, 0.65, 0}), 4)) > 8);

        const QPoint arrow = journey.pixelOf(bones()[1].position) - QPoint(0, 60);
        journey.drag(arrow, arrow + journey.pixelOf({0, 1.08, 0}) - journey.pixelOf({0, 0.8, 0}));
        COMPARE_NEAR(bones()[1].position, Vec3(0, 1.08, 0), 0.03);

        const QImage alone = journey.pixels();
        QVERIFY(journey.run("weapons.armFighter"));
        QCOMPARE(journey.document().scenario()->actors[0].weapon, "sword");
        QVERIFY(differingPixels(alone, journey.pixels(), around(journey.pixelOf({0, 1.3, 0}), 8)) > 150);
    }

    void aModelThatChangesOnDiskKeepsItsBonesAndWarnsOfStrays() {
        Journey journey;
        writeFileBytes(journey.file("sword.obj"), swordAsObj(1.1));
        import(journey, journey.file("sword.obj"));
        QVERIFY(journey.run("weapons.suggestBones"));
        journey.settle();
        const Project before = journey.project();
        COMPARE_NEAR(before.weapons[0].bones.at(1).position, Vec3(0, 1.1, 0), 0.005);
        QVERIFY(!warnsOf(journey, "bone-off-mesh"));

        writeFileBytes(journey.file("sword.obj"), swordAsObj(0.85));
        QTRY_VERIFY_WITH_TIMEOUT(warnsOf(journey, "bone-off-mesh"), 30000);
        QVERIFY(journey.project() == before);
    }

    void aShieldGoesInTheLeftHandBesideTheSword() {
        Journey journey;
        journey.editor().showWorkspace(workspace::WorkspaceId::Weapons);
        QVERIFY(journey.run("weapons.add.sword") && journey.run("weapons.armFighter"));
        QVERIFY(journey.run("weapons.add.shield") && journey.run("weapons.armFighter"));
        QCOMPARE(journey.document().scenario()->actors[0].weapon, "sword");
        QCOMPARE(journey.document().scenario()->actors[0].offhand, "shield");
    }

    void aClickOnTheCoveragePlotTakesThatManyBones() {
        Journey journey;
        journey.editor().showWorkspace(workspace::WorkspaceId::Weapons);
        QVERIFY(journey.run("weapons.add.great axe"));
        const QImage plain = journey.pixels();
        QVERIFY(journey.run("weapons.showCoverage"));
        QVERIFY(differingPixels(plain, journey.pixels(), around(journey.pixelOf({0, 1.2, 0}), 50)) > 500);

        journey.editor().showPanel(journey.editor().window()->findChild<QWidget*>("coveragePanel"));
        controls::Plot* plot = journey.find<controls::Plot>("coveragePlot");
        QTRY_VERIFY_WITH_TIMEOUT(!plot->plotData().series.at(0).points.empty(), 30000);
        journey.saveScreenshot("weapons");
        QTest::mouseClick(plot, Qt::LeftButton, {}, plot->pixelOf({4, 50}).toPoint());
        QCOMPARE(journey.project().weapons[0].bones.size(), 4U);
        journey.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(journey.project().weapons[0].bones.size(), 6U);
    }

    void theRealKnightsWornMeshesAreHiddenAndShown() {
        SKIP_WITHOUT_REAL_ASSETS();
        Journey journey;
        import(journey, realAsset("kaykit/characters/Knight.glb"));
        const auto hidden = [&](const char* mesh) {
            return std::ranges::count(journey.project().characters[0].hiddenMeshes, mesh) > 0;
        };
        QVERIFY(hidden("1H_Sword") && !hidden("Knight_Helmet"));
        journey.preview().pause();
        const QImage helmeted = journey.pixels();
        QTRY_VERIFY(journey.find("wielderMeshes"));
        auto* meshes = journey.find<QListWidget>("wielderMeshes");
        meshes->setCurrentItem(meshes->findItems("Knight_Helmet", Qt::MatchExactly).at(0));
        QTest::keyClick(meshes, Qt::Key_Select);
        QVERIFY(hidden("Knight_Helmet"));
        QVERIFY(differingPixels(helmeted, journey.pixels(), around(journey.pixelOf({0, 1.5, 0}), 40)) > 1000);
    }
};

TILTYARD_TEST(WeaponsJourneyTest)
#include "WeaponsJourneyTest.moc"

#include "core/model/Rig.h"
#include "tests/journeys/Journey.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/weapons/humanoid/BodyDiagram.h"

#include <QAction>
#include <QDialog>
#include <QTest>
#include <QTreeWidget>

using namespace tiltyard;
using namespace tiltyard::test;

class HumanoidJourneyTest : public QObject {
    Q_OBJECT

    static void importAsset(Journey& journey, const char* asset) {
        bool answered = false;
        journey.answerNext([&](QDialog& /*dialog*/) { answered = journey.click("importButton"); });
        journey.drop({realAsset(asset)});
        QTRY_VERIFY_WITH_TIMEOUT(answered, 60000);
        journey.settle();
    }

private slots:
    void aBoneIsMappedFromTheDiagramOrTheKeyboard() {
        Journey journey;
        journey.load({.characters = {{.name = "hero"}}});
        journey.editor().showWorkspace(workspace::WorkspaceId::Weapons);
        journey.settle();
        journey.editor().showPanel(journey.window().findChild<QWidget*>("humanoidPanel"));
        QTRY_VERIFY(journey.action("weapons.pickJoint")->isEnabled());
        auto* diagram = journey.find<weapons::BodyDiagram>("bodyDiagram");
        QTest::mouseClick(diagram, Qt::LeftButton, {},
                          diagram->markerPosition(retarget::HumanBone::RightFoot).toPoint());
        const Rig rig(journey.project().characters[0], journey.document().models());
        journey.clickAt(journey.pixelOf(rig.joint({}, rig.skeleton().find("foot.l")).position));
        const auto overrides = [&] { return journey.project().characters[0].humanoid; };
        QVERIFY((overrides() == std::vector<BoneOverride>{{"rightFoot", "foot.l"}}));
        QVERIFY(journey.run("weapons.resetBone"));
        QVERIFY(overrides().empty());

        journey.find("humanoidBones")->setFocus();
        journey.press(Qt::Key_Home);
        journey.find("humanoidJoint")->setFocus();
        journey.press(Qt::Key_Home);
        QVERIFY((overrides() == std::vector<BoneOverride>{{"hips", ""}}));
        QVERIFY(journey.run("weapons.resetMap"));
        QVERIFY(overrides().empty());
    }

    void aDroppedHumanoidFightsAfterTwoClicks() {
        SKIP_WITHOUT_REAL_ASSETS();
        Journey journey;
        importAsset(journey, "rigs/vrm/Crimsom.vrm");
        QTRY_VERIFY(!journey.notice("weapons.fight").isEmpty());
        QVERIFY(journey.run("weapons.fight"));
        QTRY_VERIFY_WITH_TIMEOUT(journey.preview().playing(), 60000);
        QCOMPARE(journey.document().scenario()->actors[0].character, "Crimsom");
        QVERIFY(journey.playUntil(EventKind::Hit, 8, "bot"));
        journey.press(Qt::Key_Escape);
        journey.document().undo();
        QVERIFY(journey.project().weapons.empty());
    }

    void aDroppedCaptureIsCutIntoAttacksThatHit() {
        SKIP_WITHOUT_REAL_ASSETS();
        Journey journey;
        importAsset(journey, "rigs/cmu/02_09.bvh");
        QTRY_VERIFY(!journey.notice("weapons.cutTake").isEmpty());
        QCOMPARE(journey.find<QTreeWidget>("fitTable")->topLevelItemCount(), 1);
        QVERIFY(journey.run("weapons.cutTake"));
        QVERIFY(journey.project().attacks.find("02_09 3") && !journey.project().attacks.find("02_09 4"));
        QVERIFY(journey.playUntil(EventKind::Hit, 3));
    }
};

TILTYARD_TEST(HumanoidJourneyTest)
#include "HumanoidJourneyTest.moc"

#include "core/io/ModelLibrary.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"
#include "tests/widgets/tools/InputEvents.h"
#include "widgets/document/Document.h"
#include "widgets/render/RenderList.h"
#include "widgets/weapons/WeaponsViewModel.h"
#include "widgets/weapons/humanoid/BodyDiagram.h"
#include "widgets/weapons/humanoid/BoneLabels.h"
#include "widgets/weapons/humanoid/FitTable.h"
#include "widgets/weapons/humanoid/JointPickTool.h"

#include <QTest>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::weapons;
using namespace tiltyard::test;

class HumanoidEditingTest : public QObject {
    Q_OBJECT

    using HumanBone = retarget::HumanBone;

    struct Mapping {
        document::Document document{Project{.characters = {{.name = "hero"}}}};
        WeaponsViewModel viewModel{document};
        JointPickTool tool{viewModel};
        render::Camera camera{.target = {0, 1, 0}, .yaw = 180, .pitch = 0, .distance = 3};

        const Character& character() const { return document.project().characters[0]; }
        authoring::BoneStatus statusOf(HumanBone bone) const {
            return authoring::statusOf(character(), viewModel.humanoidMap(), bone);
        }

        void click(const char* joint) {
            const Rig& rig = viewModel.rig();
            tool.input(pressAt(*camera.pixelOf(rig.joint({}, rig.skeleton().find(joint)).position)), camera);
        }
    };

    /// `twin` is the mannequin with other names for its joints and no clips, and `moves` has two of its clips.
    static ModelSet twinAndMoves() {
        Model twin = **io::loadModel("builtin:mannequin");
        Model moves = twin;
        moves.clips = {*twin.findClip("slash"), *twin.findClip("walk")};
        twin.clips.clear();
        for (Joint& joint : twin.skeleton.joints) {
            joint.name.insert(0, "DEF-");
        }
        ModelSet models = io::emptyModelSet();
        models.set("twin", SharedModel(std::make_shared<const Model>(std::move(twin))));
        models.set("moves", SharedModel(std::make_shared<const Model>(std::move(moves))));
        models.set("builtin:mannequin", io::loadModel("builtin:mannequin"));
        return models;
    }

private slots:
    void aClickedJointIsStoredAndLeavesItsFormerBone() {
        Mapping mapping;
        mapping.viewModel.set(&WeaponViewOptions::humanBone, HumanBone::RightFoot);
        mapping.click("foot.l");
        QVERIFY((mapping.character().humanoid == std::vector<BoneOverride>{{"rightFoot", "foot.l"}}));
        QVERIFY(mapping.statusOf(HumanBone::RightFoot) == authoring::BoneStatus::Overridden);
        QVERIFY(mapping.statusOf(HumanBone::LeftFoot) == authoring::BoneStatus::Missing);
        QCOMPARE(BoneLabels::summaryOf(mapping.viewModel.humanoidMap()), "No joint for: Foot (left).");
        mapping.document.undo();
        QVERIFY(mapping.character().humanoid.empty());
        QVERIFY(mapping.viewModel.humanoidMap().isComplete());
    }

    void missingBonesAreAskedForInTurnAndTheGuessIsNotStored() {
        Mapping mapping;
        for (const HumanBone bone : {HumanBone::RightFoot, HumanBone::LeftFoot}) {
            mapping.viewModel.set(&WeaponViewOptions::humanBone, bone);
            mapping.tool.assign(noJoint);
        }
        QVERIFY((mapping.character().humanoid == std::vector<BoneOverride>{{"rightFoot", ""}, {"leftFoot", ""}}));
        mapping.click("foot.l");
        mapping.click("foot.r");
        QVERIFY(mapping.character() == Character{.name = "hero"});
    }

    void aClickOnNoJointChangesNothing() {
        Mapping mapping;
        mapping.tool.input(pressAt({5, 5}), mapping.camera);
        QVERIFY(!mapping.document.modified());
    }

    void completingAMapGivesTheHandsTheirSockets() {
        const SharedModel twin = twinAndMoves().find("twin");
        Character character{.source = "twin", .humanoid = {{"head", ""}}};
        authoring::resetBone(character, *twin, HumanBone::Head);
        QVERIFY(character.humanoid.empty());
        QVERIFY(twin->skeleton.isInSubtree(twin->skeleton.find(character.sockets.right.joint),
                                           twin->skeleton.find("DEF-hand.r")));
    }

    void everyBoneCanBeClickedInTheSmallestDiagram() {
        BodyDiagram diagram;
        diagram.resize(diagram.minimumSize());
        std::vector<HumanBone> clicked;
        connect(&diagram, &BodyDiagram::boneClicked, this, [&](HumanBone bone) { clicked.push_back(bone); });
        for (const HumanBone bone : retarget::allHumanBones()) {
            QVERIFY(diagram.rect().contains(diagram.markerPosition(bone).toPoint()));
            QTest::mouseClick(&diagram, Qt::LeftButton, {}, diagram.markerPosition(bone).toPoint());
        }
        QVERIFY(std::ranges::equal(clicked, retarget::allHumanBones()));
        QVERIFY(diagram.markerPosition(HumanBone::RightHand).x() < diagram.markerPosition(HumanBone::LeftHand).x());
    }

    /// A socket turned a quarter about X is beyond what the wrist makes up for, so the blade is 90 degrees off.
    void theFitTableMarksPoorFitsAndShowsOnlyTheLatestCharacter() {
        const ModelSet models = twinAndMoves();
        Character twin{.source = "twin", .sockets = {.right = {"DEF-socket.r"}}, .clipSources = {"moves"}};
        FitTable table;
        table.setCharacter(twin, models);
        QCOMPARE(table.pendingCount(), 2);
        QTRY_COMPARE_WITH_TIMEOUT(table.pendingCount(), 0, 30000);
        QCOMPARE(table.poorCount(), 0);
        QCOMPARE(table.topLevelItem(0)->text(FitTable::BladeColumn), "0°");
        table.setFilter({}, true);
        QVERIFY(table.topLevelItem(0)->isHidden());

        table.setCharacter({.source = "twin", .clipSources = {"builtin:mannequin"}}, models);
        twin.sockets.right.rotation = {90, 0, 0};
        table.setCharacter(twin, models);
        QTRY_COMPARE_WITH_TIMEOUT(table.pendingCount(), 0, 30000);
        QCOMPARE(table.topLevelItemCount(), 2);
        QCOMPARE(table.poorCount(), 2);
        QVERIFY(!table.topLevelItem(0)->isHidden());
        COMPARE_NEAR(table.topLevelItem(0)->text(FitTable::BladeColumn).chopped(1).toDouble(), 90.0, 2.0);
    }

    void theFitTableSaysWhenAClipCannotBeFitted() {
        FitTable table;
        table.setCharacter({.source = "twin", .clipSources = {"moves"}, .humanoid = {{"head", ""}}}, twinAndMoves());
        QTRY_COMPARE(table.poorCount(), 2);
        QCOMPARE(table.topLevelItem(0)->text(FitTable::BladeColumn), "Not fitted");
    }
};

TILTYARD_TEST(HumanoidEditingTest)
#include "HumanoidEditingTest.moc"

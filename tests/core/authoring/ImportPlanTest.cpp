#include "core/authoring/import/ImportPlan.h"

#include "core/animation/Skin.h"
#include "core/io/ModelLibrary.h"
#include "core/model/Rig.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::authoring;

class ImportPlanTest : public QObject {
    Q_OBJECT

    static SharedModel mannequinWithClips(const std::vector<std::string>& names) {
        Model model = **io::loadModel("builtin:mannequin");
        model.clips.resize(names.size());
        for (std::size_t i = 0; i < names.size(); ++i) {
            model.clips[i].name = names[i];
        }
        return std::make_shared<const Model>(std::move(model));
    }

    static double swordScale(const std::string& file, const std::string& characterFile, double characterScale) {
        const Project project{.characters = {{.name = "hero", .source = characterFile, .scale = characterScale}}};
        return ImportPlan(*io::loadModel("builtin:sword"), file, project, {}).weapon.scale;
    }

private slots:
    void moreClipsFillOnlyTheRolesThatTheCharacterLacks() {
        Project project{.characters = {{.name = "hero", .source = "hero.glb", .clipSources = {"builtin:mannequin"}}}};
        ModelSet models = io::loadModels({});
        models.set("hero.glb", mannequinWithClips({"idle", "run"}));
        ImportPlan plan(mannequinWithClips({"Sword_Idle", "Running_A", "Walking_A"}), "more.glb", project, models);
        plan.kind = io::ModelKind::Clips;
        plan.addTo(project);
        QVERIFY((project.characters[0].clips == std::vector<ClipAlias>{{"walk", "Walking_A"}}));
        QVERIFY((project.characters[0].clipSources == std::vector<std::string>{"more.glb", "builtin:mannequin"}));
    }

    void aNewCharacterNamesItsOwnStrafesAndBorrowsTheRest() {
        Project project;
        ImportPlan plan(
            mannequinWithClips({"Dodge_Left", "Jog_Fwd_L_Loop", "Running_Strafe_Left", "Left Strafe Walking",
                                "Walk_Back_Sword", "Walking_Backwards", "Run Turn Right"}),
            "hero.glb", project, {});
        plan.kind = io::ModelKind::Character;
        plan.character.clipSources = {};
        plan.addTo(project);
        QVERIFY(project.characters[0].gaits ==
                (Gaits{.walk = {.left = "Left Strafe Walking", .back = "Walking_Backwards"},
                       .run = {.left = "Running_Strafe_Left"}}));
        plan.character.clipSources = {"builtin:mannequin"};
        plan.addTo(project);
        QVERIFY(project.characters[1].gaits.run == (DirectionalClips{"Running_Strafe_Left", "runRight", "runBack"}));
    }

    void aWeaponTakesTheScaleOfACharacterFromItsPack() {
        QCOMPARE(swordScale("pack/sword.glb", "pack/hero.glb", 0.75), 0.75);
        QCOMPARE(swordScale("pack/weapons/sword.glb", "pack/characters/hero.glb", 0.75), 0.75);
        QCOMPARE(swordScale("pack/Assets/gltf/sword.glb", "pack/Characters/fbx/hero.fbx", 0.75), 0.75);
        QCOMPARE(swordScale("other/weapons/sword.glb", "pack/characters/hero.glb", 0.75), 1.0);
        QCOMPARE(swordScale("sword.glb", "builtin:mannequin", 0.75), 1.0);
        // At the scale of a character in centimetres, a sword in metres would be a centimetre long.
        QCOMPARE(swordScale("pack/sword.glb", "pack/hero.glb", 0.01), 1.0);
    }

    void aHumanoidWithNoClipsGetsAllOfOurs() {
        Model model = **io::loadModel("builtin:mannequin");
        model.clips.clear();
        for (std::size_t i = 0; i < model.skeleton.joints.size(); ++i) {
            model.skeleton.joints[i].name = "n" + std::to_string(i);
        }
        model.skeleton.joints[0].rest.rotation = yawRotation(90);
        Project project;
        ImportPlan(std::make_shared<const Model>(model), "bare.glb", {}, {}).addTo(project);
        const Character& added = project.characters[0];
        const Skeleton& named = (*io::loadModel("builtin:mannequin"))->skeleton;
        QCOMPARE(added.clipSources, std::vector<std::string>{"builtin:mannequin"});
        QCOMPARE(added.gaits.run.back, "runBack");
        QCOMPARE(added.facing, -90.0);
        QCOMPARE(added.upperBody, "n" + std::to_string(named.find("spine")));
        QCOMPARE(added.sockets.right.joint, "n" + std::to_string(named[named.find("socket.r")].parent));
        for (const char* source : {"builtin:mannequin", "builtin:flyer"}) {
            QVERIFY(ImportPlan(*io::loadModel(source), source, {}, {}).character.clipSources.empty());
        }
    }

    void aCharacterIsMeasuredInItsBindPose() {
        Model model = **io::loadModel("builtin:mannequin");
        const double standing = restSkin(model).size().y;
        for (Joint& joint : model.skeleton.joints) {
            if (joint.inSkin) {
                joint.rest.rotation = joint.rest.rotation * rotationFromDegrees({20, 0, 5});
            }
        }
        QVERIFY(restSkin(model).size().y < 0.9 * standing);
        COMPARE_NEAR(bindSkin(model).size().y, standing, 1e-3);
        const ImportPlan plan(std::make_shared<const Model>(model), "bent.glb", {}, {});
        QCOMPARE(plan.character.scale, 1.0);
        COMPARE_NEAR(plan.character.height, standing, 0.03);
    }
};

TILTYARD_TEST(ImportPlanTest)
#include "ImportPlanTest.moc"

#include "core/animation/Skin.h"
#include "core/io/ImportGuesses.h"
#include "core/io/ModelLibrary.h"
#include "core/model/Defaults.h"
#include "core/model/Rig.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::io;

class GuessesTest : public QObject {
    Q_OBJECT

    static Model moved(const std::string& source, const JointPose& root) {
        Model model = **loadModel(source);
        model.skeleton.joints[0].rest = root;
        return model;
    }

private slots:
    void theMannequinNeedsNothingButItsName() {
        Character guessed = guessCharacter(**loadModel("builtin:mannequin"), "builtin:mannequin");
        guessed.name = "mannequin";
        QCOMPARE(guessed, mannequin());
    }

    void aFigureIsScaledToAPersonAndTurnedToTheFront() {
        const Character centimetres =
            guessCharacter(moved("builtin:mannequin", {Vec3(0), yawRotation(90), Vec3(100)}), "");
        QCOMPARE(centimetres.scale, 0.01);
        QCOMPARE(centimetres.facing, -90);
        const Character giant = guessCharacter(moved("builtin:mannequin", {Vec3(0), yawRotation(180), Vec3(4)}), "");
        QCOMPARE(giant.scale, 0.25);
        QCOMPARE(giant.facing, 180);
    }

    void anAxeComesUprightWithItsEdgeLeadingHoweverItWasSaved() {
        for (const Vec3& degrees : {Vec3(0), Vec3(90, 0, 0), Vec3(0, 180, 0), Vec3(0, 90, 90), Vec3(180, 0, 0)}) {
            const Quat turn = rotationFromDegrees(degrees);
            const Weapon axe = guessWeapon(moved("builtin:axe", {Vec3(0), turn, Vec3(100)}), "axe.fbx");
            COMPARE_NEAR(transformOf(axe.grip) * (turn * Vec3(-21, 63, 0) * axe.scale), {-0.21, 0.63, 0}, 1e-9);
        }
    }

    void aWeaponFarFromItsOriginIsHeldByItsHilt() {
        const Vec3 offset(2, 3, -1);
        const Weapon sword = guessWeapon(moved("builtin:sword", {offset}), "sword.obj");
        COMPARE_NEAR(transformOf(sword.grip) * offset, Vec3(0), 0.07);
    }

    void rolesAreReadFromClipNames() {
        const std::vector<ClipAlias> roles =
            guessClipRoles({"Sword Idle Fidget", "Breathing Idle", "RunBackwards", "Run_Attack", "FastRun", "Block_Hit",
                            "Crouched Walking", "Falling Idle", "Dying"});
        QCOMPARE(roles, (std::vector<ClipAlias>{{"idle", "Breathing Idle"},
                                                {"run", "FastRun"},
                                                {"crouchWalk", "Crouched Walking"},
                                                {"fall", "Falling Idle"},
                                                {"death", "Dying"}}));
    }
};

TILTYARD_TEST(GuessesTest)
#include "GuessesTest.moc"

#include "core/io/Armoury.h"

#include "core/animation/Skin.h"
#include "core/io/ModelLibrary.h"
#include "core/model/Cells.h"
#include "core/model/Defaults.h"
#include "core/model/GaitSlots.h"
#include "core/model/Rig.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <map>

using namespace tiltyard;
using namespace tiltyard::io;

class ArmouryTest : public QObject {
    Q_OBJECT

    Rig rig_;

    Transform jointAt(const Clip& clip, double time, std::string_view joint) const {
        return rig_.joint(std::array{Layer{&clip, time}}, rig_.skeleton().find(joint));
    }

private slots:
    void initTestCase() { rig_ = Rig(mannequin(), loadModels(armoury())); }

    void everyBuiltInModelLoadsWithoutAWarning() {
        QCOMPARE(builtInModels().size(), 10U);
        for (const std::string& source : builtInModels()) {
            const Result<SharedModel> model = loadModel(source);
            QVERIFY2(model && (*model)->warnings.empty() && (*model)->triangleCount() > 0, source.c_str());
        }
        COMPARE_NEAR(restSkin(rig_.model()).low.y, 0, 0.002);
        COMPARE_NEAR(restSkin(rig_.model()).high.y, 1.8, 0.002);
    }

    void weaponsHaveTheOriginalsBonesAndFullTables() {
        const std::pair<const char*, std::size_t> counts[] = {
            {"sword", 2}, {"axe", 4}, {"great axe", 6}, {"hammer", 6}, {"mace", 6}};
        for (const auto& [name, bones] : counts) {
            QCOMPARE(armoury().weapons.find(name)->bones.size(), bones);
        }
        for (const Weapon& weapon : armoury().weapons) {
            Project project;
            addArmouryWeapon(project, weapon.name);
            const AttackTable& table = project.tables[0];
            for (const Cell& cell : attackCells(project.stances)) {
                QVERIFY(rig_.clip(project.attacks.find(attackIn(table, cell))->clip));
                QVERIFY(rig_.clip(project.guards.find(guardIn(table, cell))->clip));
            }
        }
    }

    void addingKeepsWhatTheDesignerMadeAndRepeatsNothing() {
        Project project;
        project.attacks.add({"slash", "MyOwnSlash"});
        addArmouryWeapon(project, "sword");
        QCOMPARE(project.attacks.find("slash")->clip, "MyOwnSlash");
        QVERIFY(attackIn(project.tables[0], {"medium"}) == "slash 2");
        const Project once = project;
        QCOMPARE(addArmouryWeapon(project, "sword"), "sword");
        QVERIFY(project == once);
    }

    void aTableFitsAProjectWithStancesOfItsOwn() {
        Project project;
        project.stances = {{"calm"}};
        addArmouryWeapon(project, "sword");
        for (const Cell& cell : attackCells(project.stances)) {
            QVERIFY(!attackIn(project.tables[0], cell).empty() && !guardIn(project.tables[0], cell).empty());
        }
    }

    void loopsEndWhereTheyBegin() {
        for (const char* name : {"idle", "walk", "run", "crouch", "crouchWalk", "fall", "swim", "walkLeft", "runRight",
                                 "runBack", "crouchWalkLeft"}) {
            const Clip& clip = *rig_.clip(name);
            for (const Joint& joint : rig_.skeleton().joints) {
                COMPARE_NEAR(jointAt(clip, clip.duration, joint.name) * worldUp, jointAt(clip, 0, joint.name) * worldUp,
                             1e-4);
            }
        }
    }

    void aPlantedFootDoesNotSlide() {
        const std::pair<const char*, double> gaits[] = {{"walk", 1.8}, {"crouchWalk", 1.8}, {"run", 4.5}};
        for (const auto& [name, speed] : gaits) {
            const Clip& clip = *rig_.clip(name);
            const double from = (speed > 2 ? 2 : 4) / 30.0;
            COMPARE_NEAR(
                30 * (jointAt(clip, from, "foot.l").position.z - jointAt(clip, from + 1 / 30.0, "foot.l").position.z),
                speed, 0.1 * speed);
        }
    }

    void aPlantedFootDoesNotSlideInAnyDirection() {
        const std::map<std::string_view, Vec3> ways{{"left", {1, 0, 0}}, {"right", {-1, 0, 0}}, {"back", {0, 0, -1}}};
        for (const GaitSlot& slot : gaitSlots) {
            const Clip& clip = *rig_.clip(slot.in(armoury().characters[0].gaits));
            const double speed = slot.gaitKey == "run" ? 4.5 : 1.8;
            const double from = (speed > 2 ? 2 : 4) / 30.0;
            const Vec3 step =
                jointAt(clip, from, "foot.l").position - jointAt(clip, from + 1 / 30.0, "foot.l").position;
            COMPARE_NEAR(step * 30.0, ways.at(slot.directionKey) * speed, 0.05 * speed);
        }
    }

    void noElbowOrKneeJumpsBetweenFrames() {
        QString faults;
        for (const Clip& clip : rig_.model().clips) {
            for (int frame = 1; frame < 30 * clip.duration; ++frame) {
                for (const char* bone : {"upperArm.l", "upperArm.r", "forearm.l", "forearm.r", "thigh.l", "thigh.r"}) {
                    const double cosine = glm::dot(jointAt(clip, frame / 30.0, bone).rotation,
                                                   jointAt(clip, (frame - 1) / 30.0, bone).rotation);
                    const double degrees = 2 * glm::degrees(std::acos(std::min(1.0, std::abs(cosine))));
                    faults += degrees < 75
                                  ? ""
                                  : QString("%1 %2 %3: %4\n").arg(clip.name.c_str(), bone).arg(frame).arg(degrees);
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void noWeaponGoesIntoTheGround() {
        QString faults;
        for (const Weapon& weapon : armoury().weapons) {
            for (const AttackRule& rule : armoury().tables.find(weapon.table)->attacks) {
                const Clip& clip = *rig_.clip(armoury().attacks.find(rule.attack)->clip);
                double lowest = 1;
                for (int frame = 0; frame < 60 * clip.duration; ++frame) {
                    for (const Bone& bone : weapon.bones) {
                        lowest = std::min(lowest, (jointAt(clip, frame / 60.0, "socket.r") * bone.position).y);
                    }
                }
                faults +=
                    lowest > 0 ? "" : QString("%1 %2: %3\n").arg(weapon.name.c_str(), clip.name.c_str()).arg(lowest);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void aRollTravelsItsWayAndTurnsOver() {
        const std::pair<const char*, Vec3> rolls[] = {
            {"roll", {0, 0, 2.6}}, {"rollBack", {0, 0, -2.2}}, {"rollLeft", {2.6, 0, 0}}, {"rollRight", {-2.6, 0, 0}}};
        for (const auto& [name, travel] : rolls) {
            const Clip& clip = *rig_.clip(name);
            COMPARE_NEAR(rig_.rootMotionOf(clip).at(clip.duration), travel, 1e-4);
            QVERIFY2(jointAt(clip, 0.3, "foot.l").position.y > jointAt(clip, 0.3, "head").position.y, name);
        }
    }

    void moveSetClipsKeepBodyAndSwordAboveTheGroundAndEndAtRest() {
        for (const char* name :
             {"roll", "rollBack", "rollLeft", "rollRight", "parry", "stagger", "knockDown", "kick"}) {
            const Clip& clip = *rig_.clip(name, {.inPlace = true});
            for (int frame = 0; frame < 30 * clip.duration; frame += 2) {
                const Pose pose = poseOf(rig_.skeleton(), clip, frame / 30.0);
                QVERIFY2(skinOf(rig_.model(), modelMatrices(rig_.skeleton(), pose)).low.y > -0.02, name);
                QVERIFY2((jointAt(clip, frame / 30.0, "socket.r") * worldUp).y > 0, name);
            }
            for (const Joint& joint : rig_.skeleton().joints) {
                COMPARE_NEAR(jointAt(clip, clip.duration, joint.name) * worldUp,
                             jointAt(*rig_.clip("idle"), 0, joint.name) * worldUp, 1e-3);
            }
        }
    }

    void bothHandsHoldOnThroughATwoHandedBlow() {
        for (const char* name : {"overhead", "heavy chop", "heavy sweep", "heavy backhand", "heavy upswing"}) {
            const Attack& attack = *armoury().attacks.find(name);
            const Clip& clip = *rig_.clip(attack.clip);
            for (const double time : {attack.windows->front().from, attack.windows->front().to}) {
                const Vec3 left = jointAt(clip, time, "socket.r").inverse() * jointAt(clip, time, "socket.l").position;
                COMPARE_NEAR(horizontal(left), Vec3(0), 0.03);
                QVERIFY(left.y < -0.08 && left.y > -0.3);
            }
        }
    }
};

TILTYARD_TEST(ArmouryTest)
#include "ArmouryTest.moc"

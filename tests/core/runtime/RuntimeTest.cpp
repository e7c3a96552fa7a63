#include "core/codec/EventJson.h"
#include "core/io/ImportGuesses.h"
#include "core/io/ModelLibrary.h"
#include "core/io/ProjectFile.h"
#include "core/model/Defaults.h"
#include "core/retarget/BakedProject.h"
#include "core/runtime/Bundle.h"
#include "core/runtime/tiltyard.h"
#include "core/sim/ActionSystem.h"
#include "core/sim/Simulate.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/MoveSetProject.h"
#include "tests/support/PivotRig.h"
#include "tests/support/ShortEnemy.h"
#include "tests/support/Suites.h"

#include <array>
#include <cmath>

using namespace tiltyard;
using namespace tiltyard::runtime;
using namespace tiltyard::test;

class RuntimeTest : public QObject {
    Q_OBJECT

    using OwnedBundle = std::unique_ptr<TiltyardBundle, void (*)(TiltyardBundle*)>;
    using OwnedWorld = std::unique_ptr<TiltyardWorld, void (*)(TiltyardWorld*)>;

    static Vec3 toVec3(const TiltyardVec3& vector) { return {vector.x, vector.y, vector.z}; }

    OwnedWorld worldOf(const char* scenario) const {
        TiltyardWorld* world = nullptr;
        tiltyard_world_create(bundle_, scenario, &world, nullptr);
        return {world, tiltyard_world_free};
    }

    static std::string restOfLog(TiltyardWorld* world) {
        std::string log;
        while (!tiltyard_world_finished(world) && tiltyard_world_step(world, nullptr) == TILTYARD_OK) {
            TiltyardEvent event;
            for (std::size_t i = 0; tiltyard_world_event(world, i, &event); ++i) {
                log.append(event.json).append("\n");
            }
        }
        return log;
    }

    static OwnedBundle bundleOf(const Project& project, const ModelSet& models) {
        const std::string bytes = writeBundle(project, models);
        TiltyardBundle* bundle = nullptr;
        TiltyardError error;
        if (tiltyard_bundle_load(bytes.data(), bytes.size(), &bundle, &error) != TILTYARD_OK) {
            qFatal("%s", error.message);
        }
        return {bundle, tiltyard_bundle_free};
    }

    static TiltyardContact sweepIn(const Project& project, const ModelSet& models, const TiltyardSweep& sweep) {
        TiltyardContact contact;
        tiltyard_sweep_blade(bundleOf(project, models).get(), &sweep, &contact, nullptr);
        return contact;
    }

    static TiltyardError loadErrorOf(const std::string& bytes) {
        TiltyardBundle* bundle = nullptr;
        TiltyardError error;
        tiltyard_bundle_load(bytes.data(), bytes.size(), &bundle, &error);
        tiltyard_bundle_free(bundle);
        return error;
    }

    Project project_ = io::loadProject(sourceFile("tests/data/yard.tiltyard"))->project;
    std::string bytes_ = writeBundle(project_, io::loadModels(project_));
    TiltyardBundle* bundle_ = nullptr;

private slots:
    void initTestCase() {
        QCOMPARE(tiltyard_bundle_load(bytes_.data(), bytes_.size(), &bundle_, nullptr), TILTYARD_OK);
    }
    void cleanupTestCase() { tiltyard_bundle_free(bundle_); }

    void aGamePlaysAMoveSet() {
        const Project project = moveSetProject();
        const retarget::BakedProject baked = retarget::bakeFittedClips(project, io::loadModels(project));
        const OwnedBundle bundle = bundleOf(baked.project, baked.models);
        const TiltyardCell cell{"sword", "medium", "ground", -1, -1};
        TiltyardMove move;
        tiltyard_choose_move(bundle.get(), &cell, "heavy", &move, nullptr);
        QCOMPARE(move.name, "heavy");
        tiltyard_choose_attack(bundle.get(), &cell, &move, nullptr);
        QCOMPARE(move.name, "punch");

        TiltyardWorld* made = nullptr;
        tiltyard_world_create(bundle.get(), nullptr, &made, nullptr);
        const OwnedWorld world(made, tiltyard_world_free);
        QCOMPARE(tiltyard_world_lock_on(made, "red", "nobody", nullptr), TILTYARD_UNKNOWN_NAME);
        QCOMPARE(tiltyard_world_lock_on(made, "red", "blue", nullptr), TILTYARD_OK);
        tiltyard_world_button(made, "red", "heavy", true, nullptr);
        tiltyard_world_button(made, "blue", "attack", true, nullptr);
        for (int tick = 0; tick < 48; ++tick) {
            tiltyard_world_step(made, nullptr);
        }
        TiltyardAction action;
        QCOMPARE(tiltyard_world_action(made, "red", &action, nullptr), TILTYARD_OK);
        QCOMPARE(action.attack, "heavy");
        QVERIFY(action.armoured && !action.parrying);
        COMPARE_NEAR(action.clipTime, 0.3, 1e-9);
        COMPARE_NEAR(action.chargeScale, 1.5, 1e-9);
        TiltyardMeter meter;
        QVERIFY(tiltyard_world_meter(made, "blue", 0, &meter) && !tiltyard_world_meter(made, "blue", 2, &meter));
        COMPARE_NEAR(meter.value, 85, 1e-6);

        // The punch finds its joint by a humanoid bone, which the bundle must have kept.
        tiltyard_world_order(made, "blue", R"({"move": [-0.01, -0.01]})", nullptr);
        for (int tick = 0; tick < 12; ++tick) {
            tiltyard_world_step(made, nullptr);
        }
        tiltyard_world_button(made, "blue", "attack", true, nullptr);
        QVERIFY(restOfLog(made).find("\"damage\":7") != std::string::npos);
    }

    void aShapedSwingPlaysAsInTheEditor() {
        std::vector<std::string> sources{"", "builtin:mannequin"};
        if (hasRealAssets()) {
            sources.push_back(realAsset("rigs/rocketbox/Male_Adult_01.fbx").toStdString());
        }
        for (const std::string& source : sources) {
            Project project = shortEnemyProject();
            if (!source.empty()) {
                Character& character = project.characters.add(io::guessCharacter(**io::loadModel(source), source));
                character.name = project.scenarios.edit(0).actors.edit(0).character = "knight";
                character.clipSources = {"builtin:mannequin"};
            }
            Attack& slash = slashOf(project);
            slash.aim = {-10, 5};
            slash.autoAim = AutoAim{};
            slash.corrections = {{0.45, {0, -0.1, -0.05}, {10, 0, 0}}};
            const ModelSet models = io::loadModels(project);
            const retarget::BakedProject baked = retarget::bakeFittedClips(project, models);
            TiltyardWorld* world = nullptr;
            tiltyard_world_create(bundleOf(baked.project, baked.models).get(), nullptr, &world, nullptr);
            const std::string log = restOfLog(OwnedWorld(world, tiltyard_world_free).get());
            QVERIFY(log.find("\"damage\"") != std::string::npos);
            QCOMPARE(log, codec::writeEvents(sim::simulate(sim::WorldDef(project, models, project.scenarios[0]))));
        }
    }

    void aSweepFollowsTheAim() {
        Project project = shortEnemyProject();
        TiltyardSweep sweep{};
        sweep.weapon = "sword";
        sweep.attack = "slash";
        sweep.clipFrom = 0.38;
        sweep.clipTo = 0.55;
        sweep.target = {{0, 0.25, 1.1}, {0, 0.65, 1.1}, 0.25};
        QVERIFY(!sweepIn(project, io::loadModels(project), sweep).touched);
        slashOf(project).aim.pitch = -35;
        QVERIFY(sweepIn(project, io::loadModels(project), sweep).touched);
    }

    void everySampleLogsWhatTheEditorLogs() {
        for (const char* sample : {"first-steps", "duel", "diving-bell", "aviary", "stamina-duel", "directional-duel",
                                   "crowd-brawl", "flooded-crypt"}) {
            const Project project = io::loadProject(sourceFile("resources/samples/") + sample + ".tiltyard")->project;
            const ModelSet models = io::loadModels(project);
            const retarget::BakedProject baked = retarget::bakeFittedClips(project, models);
            const std::string bytes = writeBundle(baked.project, baked.models);
            TiltyardBundle* bundle = nullptr;
            TiltyardWorld* world = nullptr;
            QCOMPARE(tiltyard_bundle_load(bytes.data(), bytes.size(), &bundle, nullptr), TILTYARD_OK);
            QCOMPARE(tiltyard_world_create(bundle, nullptr, &world, nullptr), TILTYARD_OK);
            tiltyard_bundle_free(bundle);
            QCOMPARE(restOfLog(OwnedWorld(world, tiltyard_world_free).get()),
                     codec::writeEvents(sim::simulate(sim::WorldDef(project, models, project.scenarios[0]))));
        }
    }

    void inputSwingsTheSwordAndACopyGoesOnAlike() {
        const OwnedWorld world = worldOf("rest");
        const TiltyardInput press{.attack = true};
        QCOMPARE(tiltyard_world_order(world.get(), "squire", R"({"stance": "light"})", nullptr), TILTYARD_OK);
        QCOMPARE(tiltyard_world_input(world.get(), "squire", &press, nullptr), TILTYARD_OK);
        QCOMPARE(tiltyard_world_step(world.get(), nullptr), TILTYARD_OK);
        TiltyardWorld* copy = nullptr;
        QCOMPARE(tiltyard_world_copy(world.get(), &copy, nullptr), TILTYARD_OK);
        QCOMPARE(restOfLog(OwnedWorld(copy, tiltyard_world_free).get()), restOfLog(world.get()));

        TiltyardBody pell;
        QVERIFY(tiltyard_world_body(world.get(), 0, &pell));
        QCOMPARE(pell.name, "pell");
        COMPARE_NEAR(pell.health, 100 - 30 * 0.6, 1e-9);
    }

    void aWeaponsBonesHangFromThePosedSocket() {
        const OwnedWorld world = worldOf("drill");
        for (int tick = 0; tick < 40; ++tick) {
            tiltyard_world_step(world.get(), nullptr);
        }
        std::size_t count = 0;
        QCOMPARE(tiltyard_world_pose(world.get(), "squire", nullptr, 0, &count, nullptr), TILTYARD_OK);
        std::vector<TiltyardJoint> joints(count);
        tiltyard_world_pose(world.get(), "squire", joints.data(), joints.size(), &count, nullptr);
        std::array<TiltyardJoint, 2> bones{};
        tiltyard_world_weapon_bones(world.get(), "squire", bones.data(), bones.size(), &count, nullptr);
        const auto column = [](const TiltyardJoint& joint, int at) {
            return Vec3(joint.matrix[at], joint.matrix[at + 1], joint.matrix[at + 2]);
        };
        std::erase_if(joints, [](const TiltyardJoint& joint) { return std::string_view(joint.name) != "socket.r"; });
        QCOMPARE(bones[1].name, "point");
        COMPARE_NEAR(column(bones[1], 12), column(joints.at(0), 12) + 0.96 * column(joints[0], 4), 1e-5);
    }

    void answersWhoWinsAndWhichAttack() {
        TiltyardVolume winner;
        tiltyard_winner_at(bundle_, {-12, 1, -12}, 0, &winner, nullptr);
        QCOMPARE(winner.name, "dry cell");
        tiltyard_winner_at(bundle_, {-9, 1, -12}, 0, &winner, nullptr);
        QVERIFY(winner.water && winner.fluidFriction == 2.4);
        QCOMPARE(winner.location, "under water");
        tiltyard_winner_at(bundle_, {0, 1, 0}, 0, &winner, nullptr);
        QVERIFY(!winner.name && winner.gravity.y == -9.81);

        TiltyardMove move;
        const TiltyardCell leap{"sword", "strong", "air", 1, 1};
        tiltyard_choose_attack(bundle_, &leap, &move, nullptr);
        QCOMPARE(move.clip, "overhead");
        COMPARE_NEAR(move.damage, 30 * 1.6 * 1.5, 1e-9);
        tiltyard_choose_guard(bundle_, &leap, &move, nullptr);
        QVERIFY(!move.name);
    }

    /// The blade turns a quarter from +Y to -X. A ball of 1 cm lies 0.8 m out at 45 degrees, and the trace's radius is
    /// 2 cm, so they touch asin(0.03 / 0.8) before that.
    void sweepsABladeAlongItsArc() {
        const double half = std::sqrt(0.5);
        const TiltyardVec3 ball{-0.8 * half, 0.8 * half, 0};
        TiltyardSweep sweep{.weapon = "sword", .to = {{}, {0, 0, half, half}}, .target = {ball, ball, 0.01}};
        TiltyardContact contact;
        QCOMPARE(tiltyard_sweep_blade(bundle_, &sweep, &contact, nullptr), TILTYARD_OK);
        COMPARE_NEAR(contact.fraction, (45 - glm::degrees(std::asin(0.03 / 0.8))) / 90, 1e-6);
        sweep.targetMove = {0, 0, 1};
        tiltyard_sweep_blade(bundle_, &sweep, &contact, nullptr);
        QVERIFY(!contact.touched);
    }

    void sweepsAnAttackToTheSimulationsOwnContact() {
        const sim::WorldDef worldDef(project_, io::loadModels(project_), project_.scenarios[0]);
        std::vector<Event> hits = sim::simulate(worldDef);
        std::erase_if(hits, [](const Event& event) { return event.kind() != EventKind::Hit; });
        const double radius = radiusOf(project_, *project_.scenarios[0].actors.find("pell"));
        const TiltyardSweep sweep{.weapon = "sword",
                                  .attack = "slash",
                                  .clipFrom = 0.38,
                                  .clipTo = 0.55,
                                  .target = {{0, radius, 1.3}, {0, 1.8 - radius, 1.3}, radius}};
        TiltyardContact contact;
        QCOMPARE(tiltyard_sweep_blade(bundle_, &sweep, &contact, nullptr), TILTYARD_OK);
        COMPARE_NEAR(0.25 + 0.38 + 0.17 * contact.fraction, hits.at(0).t, 1e-3);
    }

    void sweepsEitherWeaponOfAMirroredAttackAsTheSimulationDoes() {
        for (const int variant : {0, 1, 2, 3}) {
            const bool mirror = variant % 2 == 1;
            const bool offhand = variant >= 2;
            Project project = project_;
            Attack& slash = project.attacks.edit(*project.attacks.indexOf("slash"));
            slash.mirror = mirror;
            slash.windows = {{{0.3, 0.6, offhand ? Hand::Left : Hand::Right}}};
            Actor squire = *project.scenarios[0].actors.find("squire");
            squire.offhand = "sword";
            squire.script = {{.attack = true}};
            const ModelSet models = io::loadModels(project);

            // The ball is where the simulation has that weapon's point in the middle of the window.
            const sim::WorldDef worldDef(project, models, {.duration = 0.45, .actors = {squire}});
            const sim::World world = sim::run(worldDef, {});
            const melee::ActorPose pose = sim::actorPoseOf(worldDef, world.bodies[0], 0.45);
            const Vec3 point = pose.transform.inverse() * pose.weapons.at(offhand ? 1 : 0).bones.back();
            const TiltyardVec3 ball{point.x, point.y, point.z};
            const TiltyardContact contact = sweepIn(project, models,
                                                    {.weapon = "sword",
                                                     .attack = "slash",
                                                     .leftHand = offhand,
                                                     .clipFrom = 0.44,
                                                     .clipTo = 0.45,
                                                     .target = {ball, ball, 0.001}});
            QVERIFY2(contact.touched, qPrintable(QString::number(variant)));
        }
    }

    /// With held keys the blade is 45 degrees to the right until 0.5 s, and then straight ahead.
    void neverSweepsAcrossASteppedKey() {
        Model model = *pivotModels().find("pivot");
        model.clips[0].tracks[1].rotation.interpolation = Interpolation::Step;
        ModelSet models;
        models.set("pivot", SharedModel(std::make_shared<const Model>(std::move(model))));
        const auto sweepAt = [&](double degrees) {
            const Vec3 point = facing(degrees) + Vec3(0, 1.2, 0);
            const TiltyardVec3 ball{point.x, point.y, point.z};
            return sweepIn(pivotProject(), models,
                           {.weapon = "sword",
                            .attack = "sweep",
                            .character = "pivot",
                            .clipFrom = 0.3,
                            .clipTo = 0.7,
                            .target = {ball, ball, 0.05}});
        };
        QVERIFY(!sweepAt(-20).touched);
        COMPARE_NEAR(sweepAt(0).fraction, 0.5, 1e-5);
    }

    void theClassicRulePlaysAtRateOne() {
        Project project = pivotProject();
        project.attacks.edit(0).rate = 2;
        project.stances = {{"quick", 1.5}};
        for (const auto& [rule, rate] : {std::pair(MeleeRule::Swept, 3.0), {MeleeRule::Classic, 1.0}}) {
            project.settings.meleeRule = rule;
            const TiltyardCell cell{"sword", "quick"};
            TiltyardMove move;
            QCOMPARE(tiltyard_choose_attack(bundleOf(project, pivotModels()).get(), &cell, &move, nullptr),
                     TILTYARD_OK);
            QCOMPARE(move.playRate, rate);
        }
    }

    void givesTheFourFlyerBlocks() {
        COMPARE_NEAR(tiltyard_wrong_direction_braking({1, 0, 0}, {0, 0, 5}, 1), 0.8, 1e-9);
        COMPARE_NEAR(toVec3(tiltyard_speed_limit({8.01, 0, 0}, 8, {1.25, 0, 0}, 1.25, 0.99)), {7.9975, 0, 0}, 1e-6);
        const TiltyardCapsule other{{5, 1, 5}, {5, 2, 5}, 0.5};
        const TiltyardAirspace air{0.5, 1, 0, &other, 1};
        for (const auto& [where, expected] :
             {std::pair(TiltyardVec3{-20, 2, 20}, true), {{5, 2, 5.5}, true}, {{0, 2, 0}, false}}) {
            bool blocked = !expected;
            tiltyard_move_blocked(bundle_, &air, where, false, &blocked, nullptr);
            QCOMPARE(blocked, expected);
        }
        TiltyardPass pass;
        tiltyard_scale_obstacle(bundle_, &air, {-20, 2, 17}, {-20, 2, 20}, &pass, nullptr);
        QVERIFY(pass.found && pass.over && pass.height >= 3.5 && pass.height < 3.7);
    }

    void aWrongCallGivesACodeAndAMessage() {
        TiltyardError error;
        TiltyardWorld* none = nullptr;
        QCOMPARE(tiltyard_world_create(bundle_, "feast", &none, &error), TILTYARD_UNKNOWN_NAME);
        QCOMPARE(error.message, "No scenario is named \"feast\".");
        const OwnedWorld world = worldOf(nullptr);
        const TiltyardInput wild{.forward = std::nan("")};
        QCOMPARE(tiltyard_world_input(world.get(), "squire", &wild, &error), TILTYARD_BAD_ARGUMENT);
        QCOMPARE(tiltyard_world_input(world.get(), nullptr, &wild, &error), TILTYARD_UNKNOWN_NAME);
        QCOMPARE(tiltyard_world_order(world.get(), "rook", "{\"goal\": ", &error), TILTYARD_BAD_ARGUMENT);
        TiltyardBundle* missing = nullptr;
        QCOMPARE(tiltyard_bundle_open("no such.tybundle", &missing, &error), TILTYARD_CANNOT_READ);
    }

    void aDamagedBundleGivesACodeAndAMessage() {
        for (std::size_t at = 0; at < bytes_.size(); at += 1 + at / 4) {
            std::string flipped = bytes_;
            flipped[at] = static_cast<char>(~flipped[at]);
            for (const std::string& damaged : {flipped, bytes_.substr(0, at), bytes_ + 'x'}) {
                const TiltyardError error = loadErrorOf(damaged);
                QVERIFY(error.status == TILTYARD_BAD_BUNDLE && error.message[0] != '\0');
            }
        }
        QVERIFY(QString(loadErrorOf(writeBundle({.settings = {.tickRate = 0}}, {})).message).contains("tickRate"));
    }
};

TILTYARD_TEST(RuntimeTest)

#include "RuntimeTest.moc"

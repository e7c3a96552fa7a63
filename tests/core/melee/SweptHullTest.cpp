#include "core/melee/motion/SweptHull.h"

#include "core/io/ModelLibrary.h"
#include "core/model/Defaults.h"
#include "core/sim/ActionSystem.h"
#include "tests/core/melee/MeleeFixture.h"
#include "tests/support/CostlyProjects.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <cmath>

using namespace tiltyard;
using namespace tiltyard::melee;
using namespace tiltyard::test;

class SweptHullTest : public QObject {
    Q_OBJECT

    static bool encloses(const Capsule& capsule, const Vec3& point, double radius = 0) {
        return glm::distance(closestPoint(capsule.axis, point), point) + radius <= capsule.radius;
    }

    /// Holds each volume of one tick to poses sampled from the clips.
    static bool volumesEnclosePoses(PoseSampler& sampler, double from, double to) {
        constexpr int steps = 9;
        const SweptHull hull({&sampler, Hand::Right}, from, to);
        const Capsule zone = sweptZoneCapsule(sampler, sampler.moveSet()->zones()[0], from, to);
        const Combatant& combatant = sampler.combatant();
        const Capsule body = sweptBodyCapsule(combatant);
        bool enclosed = true;
        for (int step = 0; step <= steps; ++step) {
            const double t = glm::mix(from + timeEpsilon, to, static_cast<double>(step) / steps);
            for (const Vec3& bone : sampler.collider(Hand::Right)->bones) {
                const Vec3 point = sampler.weaponTransformAt(Hand::Right, t) * bone;
                enclosed = enclosed && hull.bounds().contains(point) && encloses(hull.capsule(), point) &&
                           !hull.staysClearOf({{point, point}}, 0);
            }
            const Capsule head = sampler.hurtboxAt(0, t);
            const Capsule upright = uprightCapsule(combatant.path->at(t).position, combatant.radius, combatant.height);
            for (const double end : {0, 1}) {
                enclosed = enclosed && encloses(zone, head.axis.at(end), head.radius) &&
                           encloses(body, upright.axis.at(end), upright.radius);
            }
        }
        return enclosed;
    }

private slots:
    void volumesEncloseEveryPoseOfABrawl_data() {
        QTest::addColumn<double>("tickRate");
        QTest::newRow("10 Hz") << 10.0;
        QTest::newRow("60 Hz") << 60.0;
    }

    /// The bots run, turn at once, cross-fade, flinch, and swing mirrored and reversed clips. Some hits make a pose
    /// jump as their hit-stop begins.
    void volumesEncloseEveryPoseOfABrawl() {
        QFETCH(double, tickRate);
        Project project = brawlOf(6, 480 / tickRate, 1e4);
        project.settings.tickRate = tickRate;
        Character& character = project.characters.add(mannequin());
        character.name = "large";
        character.scale = 1.2;
        character.hurtZones = {{"head", "head", {0, 0, 0}, {0, 0.2, 0}, 0.3}};
        for (std::size_t i = 0; i < project.attacks.size(); ++i) {
            Attack& attack = project.attacks.edit(i);
            attack.mirror = i % 3 == 1;
            attack.reverse = i % 4 == 2;
            attack.hitStop = i % 4 == 3 ? 0 : 0.07;
        }
        project.attacks.add({.name = "reel", .clip = "hit", .windows = std::vector<HitWindow>(), .blend = 0});
        project.reactions.add({.name = "reel", .direction = HitDirection::Front, .attack = "reel"});
        Scenario& scenario = project.scenarios.edit(0);
        for (std::size_t i = 0; i < scenario.actors.size(); ++i) {
            scenario.actors.edit(i).character = "large";
        }
        const sim::WorldDef def(project, io::loadModels(project), scenario);
        int alone = 0;
        int blended = 0;
        for (sim::World world = sim::startWorld(def); !sim::finished(def, world);) {
            const double from = world.time;
            sim::step(def, world, {}, {.reasons = false});
            for (const sim::Body& body : world.bodies) {
                const Combatant combatant = sim::combatantOf(body);
                PoseSampler sampler(def.combatAssets(), combatant);
                ++(sampler.soleClipBetween(from, world.time) ? alone : blended);
                QVERIFY2(volumesEnclosePoses(sampler, from, world.time),
                         qPrintable(QString("%1 at %2 s").arg(body.name.c_str()).arg(from)));
            }
        }
        QVERIFY2(alone > 100 && blended > 100, qPrintable(QString("%1 alone, %2 blended").arg(alone).arg(blended)));
    }

    /// From 0.25 s to 0.75 s the blade turns through the quarter ahead, from 0.3 m to 1.5 m out and 1.2 m up. One
    /// capsule round all of that would hold each of these points.
    void theHullOfAPlainSwingFollowsItsArc() {
        const MeleeFixture fixture;
        const sim::WorldDef def = fixture.worldDefOf({attacking(pivotFighter("red"))});
        sim::World world = sim::startWorld(def);
        sim::step(def, world);
        const Combatant combatant = sim::combatantOf(world.bodies[0]);
        PoseSampler sampler(def.combatAssets(), combatant);
        const SweptHull hull({&sampler, Hand::Right}, 0.25, 0.75);
        for (const Vec3& point :
             {Vec3(0, 1.2, 1.6), Vec3(0, 1.3, 1), Vec3(0, 1.2, 0.2), facing(30) * 1.6 + Vec3(0, 1.2, 0)}) {
            QVERIFY(hull.staysClearOf({{point, point}}, 0.08));
            QVERIFY(!hull.staysClearOf({{point, point}}, 0.101));
        }
    }

    void aClipThatJumpsHasNoTrack() {
        const MeleeFixture fixture;
        const Rig rig(fixture.project.characters[0], fixture.models);
        const JointSegment blade{rig.socketJoint(Hand::Right), {{0, 0, 0}, {0, 1, 0}}};
        Clip clip = *rig.clip("sweep");
        QVERIFY(!WeaponTrack(rig, clip, blade).between(0.2, 0.3).empty());
        for (Track& track : clip.tracks) {
            track.rotation.interpolation = Interpolation::Step;
        }
        QVERIFY(WeaponTrack(rig, clip, blade).between(0.2, 0.3).empty());
    }
};

TILTYARD_TEST(SweptHullTest)
#include "SweptHullTest.moc"

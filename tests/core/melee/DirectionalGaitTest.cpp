#include "core/animation/Model.h"
#include "core/geometry/Random.h"
#include "core/io/Armoury.h"
#include "core/io/ModelLibrary.h"
#include "core/melee/motion/Animator.h"
#include "core/sim/ActionSystem.h"
#include "core/sim/Simulate.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>
#include <cmath>

using namespace tiltyard;

class DirectionalGaitTest : public QObject {
    Q_OBJECT

    Project project_;
    ModelSet models_;

    sim::WorldDef worldDefOf(std::vector<ScriptStep> script, double duration) const {
        return {
            project_,
            models_,
            {.duration = duration, .actors = {{.name = "red", .character = "mannequin", .script = std::move(script)}}}};
    }

    /// The clips that show after `duration`, such as "runLeft 1 at 0.4", with their weights and times.
    QString layersAfter(std::vector<ScriptStep> script, double duration) const {
        const sim::WorldDef worldDef = worldDefOf(std::move(script), duration);
        QStringList parts;
        for (const Layer& layer : sim::actorPoseOf(worldDef, sim::run(worldDef, {}).bodies[0], duration).layers) {
            parts << QString("%1 %2 at %3")
                         .arg(layer.clip->name.c_str())
                         .arg(layer.weight, 0, 'g', 2)
                         .arg(layer.time, 0, 'g', 3);
        }
        return parts.join(", ");
    }

private slots:
    void init() {
        project_ = io::armoury();
        project_.solids.add({.name = "floor", .shape = BoxShape{{90, 1, 90}}, .position = {0, -0.5, 0}});
        models_ = io::loadModels(project_);
    }

    /// A run's cycle is 0.6 s, and a walk's 0.8 s.
    void clipsAreBlendedByDirection() {
        QCOMPARE(layersAfter({{.move = Movement::Forward}}, 1), "run 1 at 0.4");
        QCOMPARE(layersAfter({{.move = Movement::Left}}, 1), "runLeft 1 at 0.4");
        QCOMPARE(layersAfter({{.move = Movement::Back, .walk = true}}, 1), "walkBack 1 at 0.2");
        QCOMPARE(layersAfter({{.move = Movement::Right, .crouch = true}}, 0.5), "crouchWalkRight 1 at 0.5");
        QCOMPARE(layersAfter({{.move = Vec2(0.7, 0.7)}}, 1), "runRight 1 at 0.4, run 0.5 at 0.4");
        QCOMPARE(layersAfter({{.move = Vec2(-0.5, -0.866)}}, 1), "runLeft 1 at 0.4, runBack 0.67 at 0.4");
    }

    void aChangeOfDirectionKeepsTheStride() {
        QCOMPARE(layersAfter({{.move = Movement::Forward}, {.at = 0.47, .move = Movement::Left}}, 1),
                 "runLeft 1 at 0.4");
    }

    void aCharacterThatNamesNoneRunsForwardsOrBackwards() {
        project_.characters.edit(0).gaits = {};
        QCOMPARE(layersAfter({{.move = Movement::Left}}, 1), "run 1 at 0.4");
        QCOMPARE(layersAfter({{.move = Vec2(0.5, -0.8)}}, 1), "run 1 at 0.2");
    }

    void forwardAndBackAreNeverMixed() {
        project_.characters.edit(0).gaits = {.run = {.back = "runBack"}};
        QCOMPARE(layersAfter({{.move = Vec2(0.866, -0.5)}}, 1), "run 1 at 0.4");
        QCOMPARE(layersAfter({{.move = Vec2(0.5, -0.866)}}, 1), "runBack 1 at 0.4");
    }

    /// The strafe is made twice as long, and to begin on the other foot. Half way to it the cycle is 0.9 s.
    void aClipOfAnotherLengthAndPhaseIsPutInStep() {
        Model model = *models_.find("builtin:mannequin");
        Clip& strafe = *std::ranges::find(model.clips, "runLeft", &Clip::name);
        const auto shift = [](auto& channel) {
            if (!channel.empty()) {
                channel.values.pop_back();
                std::ranges::rotate(channel.values, channel.values.begin() + 9);
                channel.values.push_back(channel.values.front());
            }
            std::ranges::for_each(channel.times, [](double& time) { time *= 2; });
        };
        for (Track& track : strafe.tracks) {
            shift(track.position);
            shift(track.rotation);
            shift(track.scale);
        }
        strafe.duration *= 2;
        models_.set("builtin:mannequin", SharedModel(std::make_shared<const Model>(std::move(model))));
        QCOMPARE(layersAfter({{.move = Vec2(-0.7, 0.7)}}, 0.3), "runLeft 1 at 1, run 0.5 at 0.2");
    }

    void aJointNeverOutrunsItsBoundAndPosesIgnoreTheTickRate() {
        project_.characters.edit(0).gaits.run.right = "walkRight";
        project_.characters.edit(0).gaits.run.back.clear();
        Random random(3);
        std::vector<ScriptStep> script;
        while (script.empty() || script.back().at < 3) {
            const Vec3 stick = facing(random.between(0, 360));
            script.push_back({.at = script.empty() ? 0 : script.back().at + random.between(0.02, 0.4),
                              .move = Vec2(stick.x, stick.z)});
        }
        std::vector<Vec3> lastPlaces;
        for (const double tickRate : {10, 240}) {
            project_.settings.tickRate = tickRate;
            const sim::WorldDef worldDef = worldDefOf(script, 3);
            const melee::MoveSet& moveSet = *worldDef.combatAssets().moveSetOf(worldDef.scenario().actors[0]);
            const int foot = moveSet.rig().skeleton().find("foot.l");
            for (sim::World world = sim::startWorld(worldDef); !sim::finished(worldDef, world);) {
                const double from = world.time;
                sim::step(worldDef, world);
                const melee::Animator animator(moveSet, world.bodies[0].fighter->action);
                const melee::ChainMotionBound bound = animator.motionBoundOf(foot, from, world.time);
                QVERIFY(glm::distance(animator.jointAt(foot, from).position,
                                      animator.jointAt(foot, bound.until).position) <=
                        bound.speed * (bound.until - from) + 1e-4);
                if (sim::finished(worldDef, world)) {
                    lastPlaces.push_back(animator.jointAt(foot, 3).position);
                }
            }
        }
        COMPARE_NEAR(lastPlaces[0], lastPlaces[1], 1e-9);
    }
};

TILTYARD_TEST(DirectionalGaitTest)
#include "DirectionalGaitTest.moc"

#pragma once

#include "core/sim/ActionSystem.h"
#include "tests/support/Files.h"
#include "tests/support/ScenarioRun.h"

#include <QJsonArray>
#include <QJsonObject>

// Where the simulation has the weapon in each move, for comparing with what an engine shows.
namespace tiltyard::test {

/// A mannequin that is scaled and turned, with a move of each kind. The weapon has no grip, and its tip 1 m along Y.
inline Project movesProject() {
    return projectFrom(R"("solids": [)" + wideFloor + R"(],
        "characters": [{"name": "hero", "scale": 1.2, "facing": 30, "hurtZones": [{"name": "skull", "joint": "head", "to": [0, 0.2, 0]}],
            "sockets": {"right": {"position": [0.02, 0.05, -0.03], "rotation": [10, 40, -20]}, "left": {"position": [0, 0.1, 0]}}}],
        "weapons": [{"name": "rod", "table": "table", "bones": [{"name": "base"}, {"name": "tip", "position": [0, 1, 0]}]}],
        "attacks": [
            {"name": "timed cut", "clip": "slash", "rate": 2, "trimFrom": 0.1, "trimTo": 0.9, "windUpRate": 0.5, "cancelFrom": 0.8,
             "windows": [{"kind": "cue", "from": 0.1, "name": "start"}, {"from": 0.4, "to": 0.6}, {"kind": "cue", "from": 0.4, "name": "swish"}],
             "links": [{"from": 0.6, "to": 1, "button": "attack", "attack": "mirrored"}]},
            {"name": "mirrored", "clip": "chop", "mirror": true, "rate": 1.5},
            {"name": "reversed", "clip": "overhead", "reverse": true, "trimTo": 0.8},
            {"name": "shaped", "clip": "slash", "trimTo": 0.7, "windows": [{"from": 0.38, "to": 0.55}], "aim": {"pitch": 20},
             "corrections": [{"at": 0.45, "offset": [0, 0.1, 0]}]},
            {"name": "travels", "clip": "roll", "rootMotion": "move", "trimFrom": 0.1, "windows": []}],
        "guards": [{"name": "front", "clip": "guardFront", "hold": 0.3}],
        "tables": [{"name": "table"}])");
}

struct SocketSample {
    std::string animation;
    bool mirrored = false;
    double time = 0;
    Vec3 base{0};
    Vec3 tip{0};
};

/// Plays each move of a project like `movesProject` that the character has, from time 0 and with no blend.
inline std::vector<SocketSample> simulatedSamples(Project project, const std::string& character) {
    constexpr int ticksBetween = 3;
    project.settings.tickRate = 97; // So that no sample falls on a key.
    for (std::size_t i = 0; i < project.attacks.size(); ++i) {
        project.attacks.edit(i).blend = 0;
    }
    for (std::size_t i = 0; i < project.guards.size(); ++i) {
        project.guards.edit(i).blend = 0;
    }
    const ModelSet models = io::loadModels(project);
    std::vector<SocketSample> samples;
    const auto play = [&](const std::string& move, bool mirrored, const ScriptStep& step) {
        const Scenario scenario{.name = "move",
                                .duration = step.attack ? 3 : 0.4,
                                .actors = {{.name = "it", .character = character, .weapon = "rod", .script = {step}}}};
        const sim::WorldDef worldDef(project, models, scenario);
        int ticks = 0;
        sim::run(worldDef, [&](const sim::World& world, std::span<const Event>) {
            const sim::Body& body = world.bodies.front();
            if (world.time > 0 && step.attack && !body.fighter->action.swing) {
                return false;
            }
            if (++ticks % ticksBetween == 0) {
                const std::vector<Vec3> bones = sim::actorPoseOf(worldDef, body, world.time).weapons.at(0).bones;
                samples.push_back({move, mirrored, world.time, bones[0], bones[1]});
            }
            return true;
        });
    };
    const Items<Attack> attacks = project.attacks;
    for (const Attack& attack : attacks) {
        project.tables.edit(0).attacks = {{.attack = attack.name}};
        play(attack.name, attack.mirror, {.attack = true});
    }
    const Items<Guard> guards = project.guards;
    for (const Guard& guard : guards) {
        project.tables.edit(0).guards = {{.guard = guard.name}};
        play(guard.name, guard.mirror, {.block = true});
    }
    return samples;
}

/// For a consumer's script. With no `node`, it asks for the socket of the hand that holds the weapon.
inline QJsonArray questionsAbout(const std::vector<SocketSample>& samples, const char* node = nullptr) {
    QJsonArray questions;
    for (const SocketSample& sample : samples) {
        const char* socket = sample.mirrored ? "socket_left" : "socket_right";
        questions.append(QJsonObject{{"animation", QString::fromStdString(sample.animation)},
                                     {"time", sample.time},
                                     {"node", node ? node : socket}});
    }
    return questions;
}

inline Vec3 vectorAt(const QJsonValue& numbers, int first = 0) {
    return {numbers[first].toDouble(), numbers[first + 1].toDouble(), numbers[first + 2].toDouble()};
}

/// Empty if each answer has the base and the tip within 5 mm. It logs the largest error.
inline QString socketMismatch(const std::vector<SocketSample>& samples, const QJsonValue& answers) {
    if (samples.size() < 10 || answers.toArray().size() != std::ssize(samples)) {
        return QString("%1 answers to %2 samples").arg(answers.toArray().size()).arg(samples.size());
    }
    double largest = 0;
    for (int i = 0; i < std::ssize(samples); ++i) {
        const SocketSample& sample = samples[static_cast<std::size_t>(i)];
        const double error = std::max(glm::distance(vectorAt(answers[i]), sample.base),
                                      glm::distance(vectorAt(answers[i], 3), sample.tip));
        if (!(error < 0.005)) {
            return QString("%1 at %2 s is %3 m off").arg(sample.animation.c_str()).arg(sample.time).arg(error);
        }
        largest = std::max(largest, error);
    }
    qInfo("%zu samples, at most %.2f mm off", samples.size(), largest * 1000);
    return {};
}

} // namespace tiltyard::test

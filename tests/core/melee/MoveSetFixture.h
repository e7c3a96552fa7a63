#pragma once

#include "tests/core/melee/MeleeFixture.h"
#include "tests/support/Projects.h"

#include <QStringList>

#include <array>

namespace tiltyard::test {

/// Rates at which the times of these tests fall between ticks and on them.
inline constexpr std::array<double, 4> moveSetTickRates{10, 47, 60, 240};

/// The one-joint fighter with a move set that is written as in the file. An attack's clip is `sweep` unless it names
/// one, and no clip blends. Idle weapons do not block.
struct MoveSetFixture : MeleeFixture {
    explicit MoveSetFixture(const std::string& members) {
        const Project written = projectFrom(members);
        project.settings.idleWeaponsBlock = false;
        project.meters = written.meters;
        project.reactions = written.reactions;
        project.attacks = {};
        for (Attack each : written.attacks) {
            each.clip = each.clip.empty() ? "sweep" : each.clip;
            each.blend = each.blendOut = 0;
            project.attacks.add(std::move(each));
        }
        if (!written.guards.empty()) {
            project.guards = written.guards;
        }
        project.tables = written.tables;
        duration = 4;
    }

    /// `red` stands at the origin and faces +Z. `blue` stands 1.2 m ahead of it, and faces it unless turned.
    static Actor red(const std::string& script) { return withScript(pivotFighter("red"), script); }
    static Actor blue(const std::string& script, double turn = 0) {
        return withScript(pivotFighter("blue", {0, 0, 1.2}, 180 + turn), script);
    }

    /// Such as "0.25 red swing cut, 0.68 red hit blue 20, 1.25 red hit!", or every version if the tick rates disagree.
    QString story(const std::vector<Actor>& actors) {
        QStringList versions;
        for (const double rate : moveSetTickRates) {
            project.settings.tickRate = rate;
            QStringList parts;
            for (const Event& event : run(actors)) {
                parts << QString::number(std::round(event.t * 1000) / 1000) + ' ' + summariseEvents({event}) +
                             detailOf(event);
            }
            versions << parts.join(", ");
        }
        versions.removeDuplicates();
        return versions.join(" | ");
    }

private:
    static Actor withScript(Actor actor, const std::string& script) {
        actor.script = recordFrom<Actor>(R"({"name": "a", "kind": "fighter", "script": [)" + script + "]}").script;
        return actor;
    }

    static QString detailOf(const Event& event) {
        if (const auto* swing = event.as<SwingEvent>()) {
            return ' ' + QString::fromStdString(swing->attack);
        }
        if (const auto* cue = event.as<CueEvent>()) {
            return ' ' + QString::fromStdString(cue->name);
        }
        const auto* block = event.as<BlockEvent>();
        const auto* hit = event.as<HitEvent>();
        const double damage = hit ? hit->damage : block ? block->damage : 0;
        return damage > 0 ? ' ' + QString::number(damage) : QString();
    }
};

} // namespace tiltyard::test

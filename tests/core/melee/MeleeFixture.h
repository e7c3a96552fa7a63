#pragma once

#include "core/sim/Simulate.h"
#include "tests/support/PivotRig.h"

#include <QString>

namespace tiltyard::test {

/// The one-joint fighter's project, to be changed and run.
struct MeleeFixture {
    Project project = pivotProject();
    ModelSet models = pivotModels();
    double duration = 2;

    Attack& attack() { return project.attacks.edit(0); }
    Weapon& sword() { return project.weapons.edit(0); }
    void addWall(const Vec3& size, const Vec3& position);

    sim::WorldDef worldDefOf(const std::vector<Actor>& actors) const;

    /// The melee events and deaths of a run.
    std::vector<Event> run(const std::vector<Actor>& actors) const;
};

/// Such as "red swing, red hit post, red hit!", where a word with "!" is the outcome of a swing's end.
QString summariseEvents(const std::vector<Event>& events);

std::vector<Event> eventsOfKind(const std::vector<Event>& events, EventKind kind);

/// The time of the first event of that kind, or -1.
double timeOf(const std::vector<Event>& events, EventKind kind);

/// When `sweep`, at rate 1, first comes within `separation` of an upright line `distance` straight ahead.
double sweepContactTime(double distance, double separation);

} // namespace tiltyard::test

#pragma once

#include "core/sim/Tick.h"
#include "core/sim/routes/Steering.h"

// How routed fighters get past each other.
namespace tiltyard::sim {

/// The pawns that block fighters, as they stand at the start of the tick.
class Crowd {
public:
    explicit Crowd(const World& world);

    static bool holds(const Body& body);

    /// The others within a distance, on the same storey, in order of name.
    std::vector<const Body*> around(const Body& body, double distance) const;

    /// The nearest that the body is up against in that direction. May be null.
    const Body* blocking(const Body& body, const Vec3& direction) const;

private:
    struct Entry {
        Vec3 position;
        const Body* body;
    };

    std::vector<Entry> entries_;
};

/// The heading nearest to the wanted one that meets nobody soon, and leads into no wall, drop or pain. Two that meet
/// head on both turn to their right. `target` is whom the fighter goes to, and may be null.
Heading avoidOthers(const Tick& tick, const Crowd& crowd, Body& body, const Heading& wanted, const Body* target,
                    double t);

/// Where several are held up on their way into one gap, each leaves room for those that are nearer to it. Empty if the
/// fighter has nobody to wait for.
std::optional<Heading> queueUp(const Tick& tick, const Crowd& crowd, const Body& body, double t);

/// The way for a fighter that has arrived to step back from others who have the same goal. Empty if it may stay.
std::optional<Heading> makeRoomAtGoal(const Tick& tick, const Crowd& crowd, const Body& body, const Vec3& goal,
                                      double t);

/// Where two that come towards each other have no room to pass, one goes back along the other's route until it can
/// stand aside. Returns whether `body` is that one, and has found such a place.
bool giveWay(const Tick& tick, const Crowd& crowd, Body& body, const Body& other, double t);

} // namespace tiltyard::sim

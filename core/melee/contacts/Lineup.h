#pragma once

#include "core/melee/motion/Poser.h"

#include <memory>

namespace tiltyard {

/// The combatants of a tick with what is worked out about them on demand: who is near whom, their poses, and who may
/// strike or block whom. Both melee rules ask here.
class Lineup {
public:
    explicit Lineup(const Ring& ring) : ring_(ring) {}

    const Ring& ring() const { return ring_; }
    const Settings& settings() const { return ring_.armament.project().settings; }
    const Combatant& operator[](std::size_t index) const { return ring_.combatants[index]; }

    Poser& poser(std::size_t index);
    Fighter fighter(std::size_t index) const;

    /// Call the first after a change to a combatant's state, and the second after a change to any path.
    void forget(std::size_t index);
    void forgetAll();

    Bounds roomOf(std::size_t index) const { return Poser::roomOf(ring_.armament, (*this)[index]); }

    /// The living combatants that `striker` does not spare and that may be in the region, by name.
    std::vector<std::size_t> opponentsIn(const Bounds& region, std::size_t striker);

    /// The parts of a time in which a defender's weapon blocks.
    std::vector<std::pair<double, double>> blockingTimes(std::size_t defender, Hand hand, double from, double to);

    /// The time from which the swing may meet the target in that window, which is `never` once it is done with it.
    double mayMeetFrom(std::size_t striker, std::size_t target, std::size_t window);

private:
    void measureRooms();

    const Ring& ring_;
    std::vector<std::unique_ptr<Poser>> posers_;
    std::vector<Bounds> rooms_;
    std::vector<std::pair<double, std::size_t>> byLeastX_; ///< Sorting once a tick costs far less than a tree.
    double widestRoom_ = 0;
};

/// The hands whose weapons strike in a window. A shield never does.
std::vector<Hand> strikingHands(const Poser& poser, const TimedWindow& window);

} // namespace tiltyard

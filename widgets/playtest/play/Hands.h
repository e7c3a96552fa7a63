#pragma once

#include "core/model/Scenario.h"
#include "widgets/playtest/play/Bindings.h"

#include <bitset>

namespace tiltyard {

struct Body;
struct Project;

/// Turns a player's keys and mouse into script steps, with only what has changed in each.
class PlayerHands {
public:
    void press(PlayAction action);
    void release(PlayAction action) { held_.reset(static_cast<std::size_t>(action)); }
    void releaseAll();

    /// Degrees to the left, still to be told to the fighter.
    void turn(double degrees) { turn_ += degrees; }

    /// Where the player looks, which is ahead of the fighter while an attack limits its turning.
    double yawFor(const Body& body) const;

    /// The step for the tick that is about to run, if anything has changed. A tap shorter than a tick still counts.
    std::optional<ScriptStep> stepFor(const Project& project, const Body& body);

private:
    bool holds(PlayAction action) const { return (held_ | tapped_)[static_cast<std::size_t>(action)]; }
    bool tapped(PlayAction action) const { return tapped_[static_cast<std::size_t>(action)]; }
    double axis(PlayAction more, PlayAction less) const { return (holds(more) ? 1 : 0) - (holds(less) ? 1 : 0); }

    std::bitset<playActionCount> held_;
    std::bitset<playActionCount> tapped_; ///< Pressed since the last tick.
    double turn_ = 0;
};

} // namespace tiltyard

#pragma once

#include "core/model/Project.h"

#include <map>

// The oracle for move sets: the manual's rules in steps of 0.1 ms, with countdowns in place of clocks, and with plane
// geometry for the one-joint fighter's `sweep`. It shares no code with the product.
namespace tiltyard::test {

struct DuelEvent {
    double t = 0;
    std::string detail; ///< The attack, the outcome or the cue.
    double damage = 0;
};

/// By actor and kind, in order of time.
using DuelLog = std::map<std::pair<std::string, EventKind>, std::vector<DuelEvent>>;

/// Plays the first scenario: two fighters that stand still, with one table, one guard that has an arc, and one meter.
/// `margin` is added to every distance at which two things touch.
DuelLog referenceDuel(const Project& project, double margin);

/// Whether they have the same events, at times within `seconds` of each other and with damage within 2%.
bool agree(const DuelLog& a, const DuelLog& b, double seconds);

} // namespace tiltyard::test

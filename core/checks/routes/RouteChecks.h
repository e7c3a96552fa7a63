#pragma once

#include "core/validation/Check.h"

namespace tiltyard::checks {

/// Starts, goals and patrol points that a fighter cannot get from or to, and bots that can reach no foe.
std::vector<Problem> findUnreachablePlaces(const Project& project, const ModelSet& models);

inline std::vector<validation::Check> routeChecks() {
    return {{.id = "fighter-no-route", .run = findUnreachablePlaces, .weight = 100}};
}

} // namespace tiltyard::checks

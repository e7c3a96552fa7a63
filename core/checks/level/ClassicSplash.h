#pragma once

#include "core/model/Project.h"

#include <algorithm>

namespace tiltyard::checks {

inline constexpr std::string_view priorityBugCheck = "priority-bug";

/// Whether the project plays by the classic splash rule, or has an export of its volumes to the engine that does.
inline bool usesClassicSplashRule(const Project& project) {
    return project.settings.splashRule == SplashRule::Classic ||
           std::ranges::any_of(project.exports,
                               [](const ExportTarget& target) { return target.format == ExportFormat::T3d; });
}

} // namespace tiltyard::checks

#pragma once

#include "core/model/Project.h"
#include "core/text/Message.h"

namespace tiltyard::exchange {

/// One thing that an import would change, in the file's spelling.
struct ProjectChange {
    enum class Action : std::uint8_t { Added, Changed, Removed };

    Action action = Action::Changed;
    std::string location; ///< Such as `weapons "sword", damage`.
    std::string before;
    std::string after;
};

/// Named items are matched by name, and others by index.
std::vector<ProjectChange> changesBetween(const Project& before, const Project& after);

Message describe(const ProjectChange& change);

} // namespace tiltyard::exchange

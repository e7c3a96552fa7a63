#pragma once

#include "core/model/Project.h"
#include "core/text/Message.h"

namespace tiltyard {

/// One thing that an import would change, in the file's spelling.
struct ProjectChange {
    enum class Sort : std::uint8_t { Added, Changed, Removed };

    Sort sort = Sort::Changed;
    std::string place; ///< Such as `weapons "sword", damage`.
    std::string before;
    std::string after;
};

/// Items with names are matched by them, and others by their place in the list.
std::vector<ProjectChange> changesBetween(const Project& before, const Project& after);

Message describe(const ProjectChange& change);

} // namespace tiltyard

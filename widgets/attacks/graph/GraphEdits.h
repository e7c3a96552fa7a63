#pragma once

#include "core/model/Path.h"
#include "core/model/Project.h"
#include "core/model/Rig.h"

// What a drag in the move graph adds. Each returns the path of the link or rule.
namespace tiltyard::attacks {

/// Adds the link that `authoring::suggestLink` gives.
Path addDefaultLink(Project& project, const Rig& rig, std::size_t from, const std::string& to);

/// Makes the button start the attack in every cell that no more specific rule fills.
Path setButtonMove(Project& project, std::size_t table, const std::string& button, const std::string& attack);

} // namespace tiltyard::attacks

#pragma once

#include "core/model/Path.h"
#include "core/model/Project.h"
#include "core/model/Rig.h"

// What a drag in the move graph adds. Each returns the path of the link or rule.
namespace tiltyard::attacks {

/// The link opens when the last strike window closes, and lasts to the end of the move. It takes the button that
/// starts the next move, or the first that the move's other links leave free. One that leaves a parry for a strike
/// waits for a parry.
Path addDefaultLink(Project& project, const Rig& rig, std::size_t from, const std::string& to);

/// Makes the button start the attack in every cell that no more specific rule fills.
Path setButtonMove(Project& project, std::size_t table, const std::string& button, const std::string& attack);

} // namespace tiltyard::attacks

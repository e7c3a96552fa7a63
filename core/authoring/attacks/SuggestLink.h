#pragma once

#include "core/animation/Clip.h"
#include "core/model/Project.h"

namespace tiltyard::authoring {

/// The link opens when the last strike window closes, and lasts to the end of the move. It takes the button that
/// starts the next move, or the first that the move's other links leave free. One that leaves a parry for a strike
/// waits for a parry. Without `clip`, the move is taken to end a little after its last window.
Link suggestLink(const Project& project, const Attack& attack, const std::string& next, const Clip* clip = nullptr);

/// The first move after this one that it has no link to yet, or else itself.
std::string suggestLinkTarget(const Project& project, const Attack& attack);

} // namespace tiltyard::authoring

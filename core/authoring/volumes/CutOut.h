#pragma once

#include "core/model/Project.h"
#include "core/text/Message.h"

// The remedy for the priority bug that needs no change to the engine: leave no water where the dry volume is.
namespace tiltyard::authoring {

/// Why `dry` cannot be cut out of `water`, or nothing if it can: they must be fixed boxes of one rotation that overlap.
std::optional<Message> explainCannotCutOut(const Volume& water, const Volume& dry);

/// Replaces the water by up to six boxes around the dry volume. The largest keeps the water's name. Does nothing if
/// `explainCannotCutOut` gives a reason.
void cutOut(Project& project, const std::string& water, const std::string& dry);

} // namespace tiltyard::authoring

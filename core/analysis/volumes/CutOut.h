#pragma once

#include "core/model/Project.h"
#include "core/text/Message.h"

// The remedy for the priority bug that needs no change to the engine: leave no water where the dry volume is.
namespace tiltyard {

/// Why `dry` cannot be cut out of `water`, or nothing if it can: they must be fixed boxes of one rotation that overlap.
std::optional<Message> whyNoCutOut(const Volume& water, const Volume& dry);

/// Replaces the water by up to six boxes round the dry volume, and does nothing where `whyNoCutOut` has a reason.
/// The largest keeps the water's name.
void cutOut(Project& project, const std::string& water, const std::string& dry);

} // namespace tiltyard

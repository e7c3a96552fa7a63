#pragma once

#include <string_view>

namespace tiltyard::inline model {

struct Actor;

/// Whether this key of a script step has any effect on the actor.
bool obeysStepKey(const Actor& actor, std::string_view key);

} // namespace tiltyard::inline model

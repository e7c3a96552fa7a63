#pragma once

#include "core/melee/actions/ActionInput.h"
#include "core/text/Message.h"

namespace tiltyard::melee {

/// A few words for the history of inputs, such as "4 frames before the link to light 2 opened".
Message explainPress(const PressResult& result, double framesPerSecond);

} // namespace tiltyard::melee

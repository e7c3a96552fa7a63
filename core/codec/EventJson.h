#pragma once

#include "core/events/Event.h"

namespace tiltyard::codec {

enum class Reasons : std::uint8_t { Omit, Include };

/// The event's line of the log, with no line break. Numbers are rounded to the millionth.
std::string writeEvent(const Event& event, Reasons reasons = Reasons::Omit);

/// A line for each event.
std::string writeEvents(std::span<const Event> events, Reasons reasons = Reasons::Omit);

} // namespace tiltyard::codec

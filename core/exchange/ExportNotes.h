#pragma once

#include "core/text/Message.h"

#include <span>
#include <string_view>

namespace tiltyard::inline model {
struct Project;
} // namespace tiltyard::inline model

namespace tiltyard::exchange {

/// The parts, with a semicolon between each two. There must be one at least.
Message listOf(std::span<const Message> parts);

/// Puts a note first that lists what the project has under other keys than `exportedKeys`, if it has anything.
void noteLeftOutKeys(const Project& project, std::span<const std::string_view> exportedKeys,
                     std::vector<Message>& notes);

} // namespace tiltyard::exchange

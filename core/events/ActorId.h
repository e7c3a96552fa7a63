#pragma once

#include <cstdint>

namespace tiltyard::inline events {

/// Identifies an actor for as long as it is in a running world, whatever comes and goes beside it. The id of an actor
/// that has gone finds nothing. The default is no actor.
struct ActorId {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0;

    explicit operator bool() const { return generation != 0; }
    bool operator==(const ActorId&) const = default;
};

} // namespace tiltyard::inline events

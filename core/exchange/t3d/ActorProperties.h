#pragma once

#include "core/exchange/t3d/T3dText.h"
#include "core/model/ConstValueRef.h"

#include <array>

namespace tiltyard::exchange {

/// An actor's properties by their keys in lower case. A file omits each value, and each member of a struct, that is at
/// its class's default, so the getters take that default as a fallback.
class ActorProperties {
public:
    explicit ActorProperties(const T3dActor& actor) : actor_(actor) {}

    double number(const std::string& key, double fallback);
    int integer(const std::string& key);
    std::uint32_t bits(const std::string& key);
    bool flag(const std::string& key, bool fallback);
    std::string text(const std::string& key, std::string_view fallback) const;
    Vec3 vector(const std::string& key, const Vec3& fallback);

    // Of `MainScale` or `PostScale`.
    Vec3 scale(const std::string& key);
    bool sheared(const std::string& key);

    /// Acts on Unreal's coordinates.
    Quat rotation();

    /// Checks an item that was made of the actor.
    void checkRanges(const ConstValueRef& record);

    /// The first value that was asked for and is malformed, or was checked and is out of range.
    std::optional<Error> error;

private:
    using Value = std::optional<std::string_view>;

    Value valueOf(const std::string& key) const;
    void recordError(const std::string& key);
    double numberIn(const std::string& key, Value value, double fallback);
    Vec3 members(const std::string& key, Value value, const std::array<const char*, 3>& names, Vec3 result);

    const T3dActor& actor_;
};

} // namespace tiltyard::exchange

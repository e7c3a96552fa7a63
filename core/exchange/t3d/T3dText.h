#pragma once

#include "core/geometry/Math.h"
#include "core/text/Result.h"

#include <map>

// The syntax of Unreal Engine 2's text maps, without interpretation.
namespace tiltyard::exchange {

/// Before an actor's name in percent-encoding, on a comment line, where the name is no Unreal identifier.
inline constexpr std::string_view t3dNameComment = "//TiltyardName=";

struct T3dProperty {
    std::string_view value;
    std::size_t line = 0;
};

/// It points into the text that it was read from.
struct T3dActor {
    std::string className; ///< Without its package.
    std::string name;
    std::optional<std::string> originalName; ///< From `t3dNameComment`.
    std::size_t line = 0;
    std::map<std::string, T3dProperty> properties; ///< By their keys in lower case.
    std::vector<std::vector<Vec3>> polygons;       ///< Of its brush, in Unreal's space.
    std::uint32_t commonPolygonFlags = 0;          ///< The `Flags` that every polygon has.
    std::vector<std::string_view> lines;           ///< Its properties and its `Begin Object` blocks, in order.

    // In any letter case.
    bool isA(std::string_view wanted) const;
    bool classEndsWith(std::string_view ending) const;
};

Result<std::vector<T3dActor>> parseT3d(std::string_view text);

/// The value of one member of `(A=1,B=(C=2))`, by its key in any letter case.
std::optional<std::string_view> t3dMember(std::string_view structure, std::string_view key);

/// The first word of a line in lower case, such as `touching` of `Touching(0)=None`.
std::string t3dKeyOf(std::string_view line);

/// A finite number such as `+00320.000000`.
std::optional<double> t3dNumber(std::string_view text);

/// The bits of a 32-bit integer, which may be written with a sign.
std::uint32_t t3dBits(double number);

/// Text without its quotes and escapes.
std::string t3dString(std::string_view text);

Message t3dLocation(std::size_t line);

} // namespace tiltyard::exchange

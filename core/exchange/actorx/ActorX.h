#pragma once

#include "core/animation/Model.h"
#include "core/exchange/Identifiers.h"

#include <optional>

// ActorX's PSK (mesh) and PSA (animation) files. They are right-handed with Z up, and the engine negates Y as it reads.
namespace tiltyard::exchange {

/// Faces count wedges in 16 bits, and materials in 8.
inline constexpr std::size_t maxPskWedges = 65536;
inline constexpr std::size_t maxPskMaterials = 256;

/// A model's point or direction in the files' space.
inline Vec3 toActorX(const Vec3& point) {
    return {point.x, -point.z, point.y};
}

struct ActorXBone {
    std::string name;
    int parent = noJoint; ///< Only the first has none.
    Transform local;      ///< In the files' space and units.
};

/// A mesh's bindings name the bones by index. `scale` multiplies its vertices. Nothing if the model is over the limits.
std::optional<std::string> pskFile(const Model& model, std::span<const ActorXBone> bones, double scale);

struct ActorXSequence {
    std::string name;
    double frameRate = 30;
    std::vector<Transform> keys; ///< Each bone's `local` in the first frame, then in the second, and so on.
};

std::string psaFile(std::span<const ActorXBone> bones, std::span<const ActorXSequence> sequences);

} // namespace tiltyard::exchange

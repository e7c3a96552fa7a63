#pragma once

#include "core/exchange/t3d/ActorProperties.h"
#include "core/exchange/t3d/PolygonMesh.h"

#include <span>

namespace tiltyard::exchange {

/// Takes the places and brushes of one map to our space. Unreal Engine 1 scales a brush by `MainScale` and `PostScale`.
/// Unreal Engine 2 still writes those, but goes by `DrawScale` and `DrawScale3D`.
class MapSpace {
public:
    /// The actors tell which engine wrote the map.
    MapSpace(std::span<const T3dActor> actors, double unitsPerMetre);

    double unitsPerMetre() const { return unitsPerMetre_; }
    Vec3 inMetres(const Vec3& unreal) const;

    /// A mirrored brush faces inwards.
    BrushPolygons brushOf(const T3dActor& actor, ActorProperties& properties) const;

    /// Whether the brush has a sheer that its engine applies, and `brushOf` does not.
    bool losesSheer(ActorProperties& properties) const;

    /// Whether the brush has a `MainScale` or a `PostScale` that its engine ignores.
    bool ignoresScale(ActorProperties& properties) const;

private:
    double unitsPerMetre_;
    bool appliesMainScale_ = true;
    bool appliesDrawScale_ = false;
};

Message lostSheerWarning(const T3dActor& actor);

} // namespace tiltyard::exchange

#include "core/exchange/t3d/MapSpace.h"

#include "core/exchange/UnrealSpace.h"

#include <algorithm>

namespace tiltyard::exchange {

MapSpace::MapSpace(std::span<const T3dActor> actors, double unitsPerMetre) : unitsPerMetre_(unitsPerMetre) {
    for (const T3dActor& actor : actors) {
        // UnrealEd writes each actor's physics volume. A text that has none, but has volumes, is from another program,
        // and gets every scale that it gives.
        const bool fromUnreal2 = actor.properties.contains("physicsvolume") ||
                                 actor.properties.contains("drawscale3d") || actor.isA("DefaultPhysicsVolume") ||
                                 actor.isA("StaticMeshActor");
        appliesMainScale_ = appliesMainScale_ && !fromUnreal2;
        appliesDrawScale_ = appliesDrawScale_ || fromUnreal2 || actor.classEndsWith("Volume");
    }
}

Vec3 MapSpace::inMetres(const Vec3& unreal) const {
    return swapYZ(unreal) / unitsPerMetre_;
}

BrushPolygons MapSpace::brushOf(const T3dActor& actor, ActorProperties& properties) const {
    const Vec3 location = properties.vector("location", Vec3(0));
    const Vec3 pivot = properties.vector("prepivot", Vec3(0));
    const Quat rotation = properties.rotation();
    const Vec3 postScale = appliesMainScale_ ? properties.scale("postscale") : Vec3(1);
    Vec3 scale = appliesMainScale_ ? properties.scale("mainscale") : Vec3(1);
    if (appliesDrawScale_) {
        scale *= properties.number("drawscale", 1) * properties.vector("drawscale3d", Vec3(1));
    }
    BrushPolygons brush = actor.polygons;
    for (std::vector<Vec3>& polygon : brush) {
        for (Vec3& corner : polygon) {
            corner = inMetres(location + postScale * (rotation * (scale * (corner - pivot))));
        }
        std::ranges::reverse(polygon);
    }
    return brush;
}

bool MapSpace::losesSheer(ActorProperties& properties) const {
    return appliesMainScale_ && (properties.sheared("mainscale") || properties.sheared("postscale"));
}

bool MapSpace::ignoresScale(ActorProperties& properties) const {
    return !appliesMainScale_ && (properties.scale("mainscale") != Vec3(1) || properties.scale("postscale") != Vec3(1));
}

Message lostSheerWarning(const T3dActor& actor) {
    return say(TY_TEXT("T3d", "The sheer of %1 was left out. Transform the brush permanently in UnrealEd."),
               actor.name);
}

} // namespace tiltyard::exchange

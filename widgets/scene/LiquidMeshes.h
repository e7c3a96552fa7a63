#pragma once

#include "widgets/render/RenderList.h"

namespace tiltyard::volumes {
class VolumeSet;
struct PlacedVolume;
} // namespace tiltyard::volumes

namespace tiltyard::scene {

/// A volume that outranks a liquid, and may overlap it.
struct LiquidCutter {
    render::SharedRenderMesh mesh;
    Mat4 transform{1};
    bool dry = false;
    bool inverted = false;      ///< Its faces point inwards.
    bool standsOnSolid = false; ///< No water is drawn under it.

    bool operator==(const LiquidCutter&) const = default;
};

/// The liquid's faces without the parts where a higher volume wins, and a wall of water round each dry one. It is in
/// the world's space.
render::SharedRenderMesh carveLiquid(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& liquid, double t,
                                     const render::MeshInstance& whole, std::span<const LiquidCutter> cutters);

/// The plane at `height`, where the liquid wins.
render::SharedRenderMesh capLiquid(const volumes::VolumeSet& volumes, const volumes::PlacedVolume& liquid, double t,
                                   double height);

} // namespace tiltyard::scene

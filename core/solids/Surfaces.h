#pragma once

#include "core/solids/SolidSet.h"

namespace tiltyard::solids {

/// The solid's own surface or, if it has none, that of the material of one of its triangles, which may be -1.
inline Surface surfaceAt(const PlacedSolid& placed, int triangle) {
    const Solid& solid = *placed.solid;
    if (!solid.surface && triangle >= 0) {
        for (const MaterialSurface& entry : solid.materials) {
            if (entry.material == placed.shape.materialOf(triangle)) {
                return entry.surface;
            }
        }
    }
    return solid.surface.value_or(Surface::Default);
}

} // namespace tiltyard::solids

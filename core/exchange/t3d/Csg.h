#pragma once

#include "core/exchange/t3d/ClosedBrush.h"

#include <functional>

// Constructive solid geometry by boundary evaluation. Each face of each brush is split where other faces meet it, and a
// piece is kept if the world is solid on just one of its sides. A piece is judged by testing points against whole
// brushes, so an error in one brush does not spread, as it does through a BSP tree.
namespace tiltyard::exchange {

enum class Matter : std::uint8_t { Empty, Solid };

struct CsgBrush {
    ClosedBrush shape;
    Matter fill = Matter::Empty; ///< What it leaves inside itself.
};

/// The surface of the world after each brush has been applied in order, as convex polygons that face the empty side.
/// Faces within `tolerance` of each other are coplanar, so no thinner wall or gap is left between two brushes.
/// `onProgress` receives the fraction done. If it returns false, so that the work stops, there is no result.
std::optional<BrushPolygons> evaluateCsg(Matter world, std::span<const CsgBrush> brushes, double tolerance,
                                         const std::function<bool(double)>& onProgress = {});

} // namespace tiltyard::exchange

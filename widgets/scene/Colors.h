#pragma once

#include "core/model/Enums.h"

#include <QColor>

// What colour a thing of the level has, in the viewport and in every panel that shows it.
namespace tiltyard::inline model {
struct Volume;
} // namespace tiltyard::inline model

namespace tiltyard::render {
struct ViewportPalette;
} // namespace tiltyard::render

namespace tiltyard::sim {
struct ActorDef;
} // namespace tiltyard::sim

namespace tiltyard::scene {

QColor colorOf(Surface surface, const render::ViewportPalette& palette);

/// `index` is its index in the project's volumes.
QColor colorOf(const Volume& volume, std::size_t index, const render::ViewportPalette& palette);

/// By its team or, without one, by itself. A team or an actor that is named after a colour has that colour.
QColor colorOf(const sim::ActorDef& actorDef, const render::ViewportPalette& palette);

} // namespace tiltyard::scene

#pragma once

#include "widgets/picture/Camera.h"

#include <cstdint>

// What the pointer is over in a level. What is hidden is looked through.
namespace tiltyard {

struct Moment;

/// What a solid of glass does to a line of sight.
enum class Glazing : std::uint8_t { Stops, SeenThrough };

/// The first solid along a line of sight or, failing that, the ground plane.
std::optional<Vec3> groundAlong(const Moment& moment, const SightLine& sight, Glazing glazing = Glazing::Stops);

/// The same, unless the surface of a liquid comes first.
std::optional<Vec3> surfaceAlong(const Moment& moment, const SightLine& sight);

/// Where something new should stand to be in the middle of the view, on a quarter metre.
Vec3 groundInView(const Moment& moment, const Camera& camera);

} // namespace tiltyard

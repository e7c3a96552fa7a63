#include "widgets/tools/Picking.h"

#include "core/animation/ModelSet.h"
#include "core/solids/CollisionShape.h"
#include "widgets/render/Camera.h"

#include <algorithm>

namespace tiltyard::tools {
namespace {

/// Nobody clicks through more than this many things.
constexpr std::size_t maxPickDepth = 64;

/// The distances at which a ray enters and leaves a handle.
struct RayHit {
    std::size_t handle = 0;
    double entry = 0;
    double exit = 0;
    double rank = 0;
};

std::vector<double> shapeCrossings(const Handle& handle, const Segment& ray) {
    // A flat thing needs some thickness to be crossed.
    const Vec3 size = glm::max(handle.size, Vec3(1e-3));
    std::vector<double> fractions;
    if (handle.shape == HandleShape::Capsule) {
        const Capsule body = uprightCapsule({0, -size.y / 2, 0}, size.x / 2, size.y);
        if (const auto impact = sweep(body, {{ray.from, ray.from}, 0}, ray.span())) {
            fractions.push_back(impact->fraction);
        }
        return fractions;
    }
    const Shape shape = handle.shape == HandleShape::Box      ? Shape(BoxShape{size})
                        : handle.shape == HandleShape::Sphere ? Shape(SphereShape{size.x / 2})
                                                              : Shape(CylinderShape{size.x / 2, size.y});
    solids::CollisionShape(shape, Vec3(1), ModelSet()).crossings(ray, fractions);
    return fractions;
}

std::optional<RayHit> raycastHandle(const Handle& handle, const render::PickRay& ray) {
    const Transform centre{handle.transform * handle.centre, handle.transform.rotation};
    const double radius = glm::length(handle.size) / 2 + 1e-3;
    const double along = glm::dot(centre.position - ray.origin, ray.direction);
    if (along < -radius || lengthSquared(ray.at(along) - centre.position) > radius * radius) {
        return std::nullopt;
    }
    const double length = along + radius;
    const auto fractions = shapeCrossings(handle, centre.inverse() * Segment{ray.origin, ray.at(length)});
    if (fractions.empty()) {
        return std::nullopt;
    }
    const auto [first, last] = std::ranges::minmax(fractions);
    const std::optional<double> entry = handle.raycast ? handle.raycast(ray.origin, ray.direction) : first * length;
    return entry ? std::optional(RayHit{0, *entry, last * length, *entry}) : std::nullopt;
}

void rankByDepth(std::vector<RayHit>& hits, std::span<const Handle> handles) {
    std::ranges::stable_sort(hits, {}, &RayHit::entry);
    hits.resize(std::min(hits.size(), maxPickDepth));
    const auto opaque = std::ranges::find_if(hits, [&](const RayHit& p) { return !handles[p.handle].seeThrough; });
    const double hiddenBeyond = opaque == hits.end() ? HUGE_VAL : opaque->entry;
    const auto sizeSquared = [&](const RayHit& hit) { return lengthSquared(handles[hit.handle].size); };

    // Smaller ones first, so that each has its final rank before the shapes that contain it are ranked.
    std::ranges::stable_sort(hits, {}, sizeSquared);
    for (RayHit& outer : hits) {
        for (const RayHit& inner : hits) {
            if (handles[outer.handle].seeThrough && sizeSquared(inner) < sizeSquared(outer) &&
                inner.entry <= std::min(outer.exit, hiddenBeyond)) {
                outer.rank = std::max(outer.rank, inner.rank);
            }
        }
    }
    std::ranges::stable_sort(hits, {}, &RayHit::rank);
}

} // namespace

double pixelDistanceTo(const Vec3& point, const Vec2& pixel, const render::Camera& camera) {
    const auto drawn = camera.pixelOf(point);
    return drawn ? glm::distance(*drawn, pixel) : HUGE_VAL;
}

std::vector<Pick> picksAt(std::span<const Handle> handles, const Vec2& pixel, const render::Camera& camera) {
    const render::PickRay ray = camera.rayThrough(pixel);
    const double pixelSizePerMetre = camera.orthographic ? 0 : camera.metresPerPixel(camera.target) / camera.distance;
    const double constantPixelSize = camera.orthographic ? camera.metresPerPixel(camera.target) : 0;
    std::vector<RayHit> dots;
    std::vector<RayHit> shapes;
    for (std::size_t i = 0; i < handles.size(); ++i) {
        if (handles[i].shape == HandleShape::Point) {
            const Vec3& position = handles[i].transform.position;
            const double along = glm::dot(position - ray.origin, ray.direction);
            const double pixels =
                glm::distance(ray.at(along), position) / (constantPixelSize + pixelSizePerMetre * along);
            if (along > 0 && pixels <= grabDistance) {
                dots.push_back({i, along, along, pixels});
            }
        } else if (auto hit = raycastHandle(handles[i], ray)) {
            hit->handle = i;
            shapes.push_back(*hit);
        }
    }
    std::ranges::stable_sort(dots, {}, &RayHit::rank);
    rankByDepth(shapes, handles);

    std::vector<Pick> picks;
    for (const RayHit& dot : dots) {
        picks.push_back({dot.handle, handles[dot.handle].transform.position});
    }
    for (const RayHit& shape : shapes) {
        picks.push_back({shape.handle, ray.at(shape.entry)});
    }
    return picks;
}

std::vector<std::size_t> handlesInRect(std::span<const Handle> handles, const Vec2& from, const Vec2& to,
                                       const render::Camera& camera) {
    const Bounds box = Bounds::between({from, 0}, {to, 0});
    const double diagonal = glm::distance(from, to);
    std::vector<std::size_t> inside;
    for (std::size_t i = 0; i < handles.size(); ++i) {
        const Vec3 centre = handles[i].transform * handles[i].centre;
        const auto pixel = camera.pixelOf(centre);
        if (pixel && box.contains({*pixel, 0}) &&
            glm::length(handles[i].size) <= 2 * diagonal * camera.metresPerPixel(centre)) {
            inside.push_back(i);
        }
    }
    return inside;
}

Bounds boundsOf(const Handle& handle) {
    return handle.transform * Bounds::around(handle.centre, handle.size / 2.0);
}

} // namespace tiltyard::tools

#include "widgets/tools/Picking.h"

#include "core/animation/ModelSet.h"
#include "core/solids/Form.h"
#include "widgets/picture/Camera.h"

#include <algorithm>

namespace tiltyard {
namespace {

/// Nobody clicks through more than this many things.
constexpr std::size_t deepestPick = 64;

/// Where a line of sight is inside a handle.
struct Piercing {
    std::size_t handle = 0;
    double enters = 0;
    double leaves = 0;
    double rank = 0;
};

std::vector<double> outlineCrossings(const Handle& handle, const Segment& ray) {
    // A flat thing needs some thickness to be crossed.
    const Vec3 size = glm::max(handle.size, Vec3(1e-3));
    std::vector<double> fractions;
    if (handle.outline == Outline::Capsule) {
        const Capsule body = uprightCapsule({0, -size.y / 2, 0}, size.x / 2, size.y);
        if (const auto impact = sweep(body, {{ray.from, ray.from}, 0}, ray.span())) {
            fractions.push_back(impact->fraction);
        }
        return fractions;
    }
    const Shape shape = handle.outline == Outline::Box      ? Shape(BoxShape{size})
                        : handle.outline == Outline::Sphere ? Shape(SphereShape{size.x / 2})
                                                            : Shape(CylinderShape{size.x / 2, size.y});
    Form(shape, Vec3(1), ModelSet()).crossings(ray, fractions);
    return fractions;
}

std::optional<Piercing> piercingOf(const Handle& handle, const SightLine& sight) {
    const Transform middle{handle.transform * handle.centre, handle.transform.rotation};
    const double radius = glm::length(handle.size) / 2 + 1e-3;
    const double abreast = glm::dot(middle.position - sight.origin, sight.direction);
    if (abreast < -radius || lengthSquared(sight.at(abreast) - middle.position) > radius * radius) {
        return std::nullopt;
    }
    const double length = abreast + radius;
    const auto fractions = outlineCrossings(handle, middle.inverse() * Segment{sight.origin, sight.at(length)});
    if (fractions.empty()) {
        return std::nullopt;
    }
    const auto [first, last] = std::ranges::minmax(fractions);
    const std::optional<double> enters = handle.hit ? handle.hit(sight.origin, sight.direction) : first * length;
    return enters ? std::optional(Piercing{0, *enters, last * length, *enters}) : std::nullopt;
}

void rankByDepth(std::vector<Piercing>& piercings, std::span<const Handle> handles) {
    std::ranges::stable_sort(piercings, {}, &Piercing::enters);
    piercings.resize(std::min(piercings.size(), deepestPick));
    const auto opaque =
        std::ranges::find_if(piercings, [&](const Piercing& p) { return !handles[p.handle].seeThrough; });
    const double hiddenBeyond = opaque == piercings.end() ? HUGE_VAL : opaque->enters;
    const auto bulk = [&](const Piercing& piercing) { return lengthSquared(handles[piercing.handle].size); };

    // Smaller ones first, so that each has its final rank before what holds it asks.
    std::ranges::stable_sort(piercings, {}, bulk);
    for (Piercing& outer : piercings) {
        for (const Piercing& inner : piercings) {
            if (handles[outer.handle].seeThrough && bulk(inner) < bulk(outer) &&
                inner.enters <= std::min(outer.leaves, hiddenBeyond)) {
                outer.rank = std::max(outer.rank, inner.rank);
            }
        }
    }
    std::ranges::stable_sort(piercings, {}, &Piercing::rank);
}

} // namespace

double pixelsTo(const Vec3& point, const Vec2& pixel, const Camera& camera) {
    const auto drawn = camera.pixelOf(point);
    return drawn ? glm::distance(*drawn, pixel) : HUGE_VAL;
}

std::vector<Pick> picksAt(std::span<const Handle> handles, const Vec2& pixel, const Camera& camera) {
    const SightLine sight = camera.rayThrough(pixel);
    const double widening = camera.orthographic ? 0 : camera.metresPerPixel(camera.target) / camera.distance;
    const double atAnyDepth = camera.orthographic ? camera.metresPerPixel(camera.target) : 0;
    std::vector<Piercing> dots;
    std::vector<Piercing> shapes;
    for (std::size_t i = 0; i < handles.size(); ++i) {
        if (handles[i].outline == Outline::Point) {
            const Vec3& position = handles[i].transform.position;
            const double abreast = glm::dot(position - sight.origin, sight.direction);
            const double pixels = glm::distance(sight.at(abreast), position) / (atAnyDepth + widening * abreast);
            if (abreast > 0 && pixels <= grabDistance) {
                dots.push_back({i, abreast, abreast, pixels});
            }
        } else if (auto piercing = piercingOf(handles[i], sight)) {
            piercing->handle = i;
            shapes.push_back(*piercing);
        }
    }
    std::ranges::stable_sort(dots, {}, &Piercing::rank);
    rankByDepth(shapes, handles);

    std::vector<Pick> picks;
    for (const Piercing& dot : dots) {
        picks.push_back({dot.handle, handles[dot.handle].transform.position});
    }
    for (const Piercing& shape : shapes) {
        picks.push_back({shape.handle, sight.at(shape.enters)});
    }
    return picks;
}

std::vector<std::size_t> handlesBetween(std::span<const Handle> handles, const Vec2& from, const Vec2& to,
                                        const Camera& camera) {
    const Bounds box = Bounds::between({from, 0}, {to, 0});
    const double diagonal = glm::distance(from, to);
    std::vector<std::size_t> held;
    for (std::size_t i = 0; i < handles.size(); ++i) {
        const Vec3 middle = handles[i].transform * handles[i].centre;
        const auto pixel = camera.pixelOf(middle);
        if (pixel && box.contains({*pixel, 0}) &&
            glm::length(handles[i].size) <= 2 * diagonal * camera.metresPerPixel(middle)) {
            held.push_back(i);
        }
    }
    return held;
}

Bounds boundsOf(const Handle& handle) {
    return handle.transform * Bounds::around(handle.centre, handle.size / 2.0);
}

} // namespace tiltyard

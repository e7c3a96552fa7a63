#include "core/runtime/LevelCallbacks.h"

#include "core/runtime/Boundary.h"
#include "core/solids/SolidSet.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace tiltyard::runtime {
namespace {

static_assert(static_cast<int>(Surface::Glass) == TILTYARD_SURFACE_GLASS);

thread_local bool hadBadLevelAnswer = false;

TiltyardCapsule capsuleToC(const Capsule& capsule) {
    return {toC(capsule.axis.from), toC(capsule.axis.to), capsule.radius};
}

} // namespace

bool LevelCallbacks::takeBadAnswer() {
    return std::exchange(hadBadLevelAnswer, false);
}

std::optional<TiltyardLevelHit> LevelCallbacks::ask(TiltyardLevelCallback callback,
                                                    const TiltyardLevelQuery& query) const {
    TiltyardLevelHit hit{sizeof hit};
    if (!callback || callback(level_.context, &query, &hit) == 0) {
        return std::nullopt;
    }
    const Vec3 normal = fromC(hit.normal);
    if (!areInRange({fromC(hit.point), normal, Vec3(hit.fraction, hit.depth, 0)}) || glm::length(normal) < 1e-6 ||
        hit.surface < 0 || hit.surface > TILTYARD_SURFACE_GLASS) {
        hadBadLevelAnswer = true;
        return std::nullopt;
    }
    hit.normal = toC(glm::normalize(normal));
    return hit;
}

auto LevelCallbacks::cast(TiltyardLevelCallback callback, const Capsule& shape, const Vec3& move, double time) const
    -> std::optional<Answer<Impact>> {
    const auto hit = ask(callback, {sizeof(TiltyardLevelQuery), false, capsuleToC(shape), toC(move), time});
    // Engines report a face that the shape starts in and moves away from, which must not hold it.
    if (!hit || glm::dot(fromC(hit->normal), move) >= 0) {
        return std::nullopt;
    }
    return Answer<Impact>{{std::clamp(hit->fraction, 0.0, 1.0), fromC(hit->point), fromC(hit->normal)},
                          static_cast<Surface>(hit->surface)};
}

auto LevelCallbacks::raycast(const Segment& ray, double time) const -> std::optional<Answer<Impact>> {
    return cast(level_.raycast, {{ray.from, ray.from}, 0}, ray.span(), time);
}

auto LevelCallbacks::sweep(const Capsule& capsule, const Vec3& move, double time) const
    -> std::optional<Answer<Impact>> {
    return cast(level_.sweep, capsule, move, time);
}

auto LevelCallbacks::overlap(const Capsule& capsule, bool ignoreGround, double time) const
    -> std::optional<Answer<Separation>> {
    const auto hit = ask(level_.overlap, {sizeof(TiltyardLevelQuery), ignoreGround, capsuleToC(capsule), {}, time});
    if (!hit || hit->depth < 0 || (ignoreGround && hit->normal.y >= std::numbers::sqrt2 / 2)) {
        return std::nullopt;
    }
    const Vec3 point = fromC(hit->point);
    return Answer<Separation>{
        {capsule.radius - hit->depth, closestPoint(capsule.axis, point), point, fromC(hit->normal)},
        static_cast<Surface>(hit->surface)};
}

std::shared_ptr<const sim::WorldDef> withGameLevel(const std::shared_ptr<const sim::WorldDef>& bundled,
                                                   const std::shared_ptr<const LevelCallbacks>& level) {
    if (!level) {
        return bundled;
    }
    const solids::SolidSet own = level->replacesSolids() ? solids::SolidSet() : bundled->solids();
    return std::make_shared<const sim::WorldDef>(bundled->withSolids(own.with(level)));
}

} // namespace tiltyard::runtime

#include "core/solids/SolidSet.h"

#include "core/animation/ModelSet.h"
#include "core/geometry/BoundsTreeTraversal.h"
#include "core/model/Project.h"
#include "core/solids/ExternalSolids.h"
#include "core/solids/Surfaces.h"

namespace tiltyard::solids {

struct SolidSet::Impl {
    Items<Solid> items;
    Items<Mover> moverItems;
    ModelSet models;
    Movers movers;
    CollisionShapeCache shapeCache;
    std::vector<PlacedSolid> solids;
    BoundsTree tree; ///< Over each solid's bounds across all time.
};

namespace {

/// A solid's local space at one time. Most solids are not rotated, and skip the rotations.
class SolidSpace {
public:
    explicit SolidSpace(const Transform& transform)
        : transform_(transform), rotated_(transform.rotation != noRotation) {}

    Vec3 directionToLocal(const Vec3& world) const {
        return rotated_ ? glm::conjugate(transform_.rotation) * world : world;
    }
    Vec3 pointToLocal(const Vec3& world) const { return directionToLocal(world - transform_.position); }
    Segment toLocal(const Segment& world) const { return {pointToLocal(world.from), pointToLocal(world.to)}; }
    Bounds toLocal(const Bounds& world) const {
        return rotated_ ? transform_.inverse() * world : Bounds{pointToLocal(world.low), pointToLocal(world.high)};
    }
    Capsule toLocal(const Capsule& world) const { return {toLocal(world.axis), world.radius}; }

    Vec3 directionToWorld(const Vec3& local) const { return rotated_ ? transform_.rotation * local : local; }
    Vec3 pointToWorld(const Vec3& local) const { return directionToWorld(local) + transform_.position; }

    Impact toWorld(const Impact& local) const {
        return {local.fraction, pointToWorld(local.point), directionToWorld(local.normal), local.triangle};
    }

    Separation toWorld(const Separation& local) const {
        return {local.distance, pointToWorld(local.onSegment), pointToWorld(local.point),
                directionToWorld(local.normal), local.triangle};
    }

private:
    Transform transform_;
    bool rotated_;
};

double sortKeyOf(const Impact& impact) {
    return impact.fraction;
}

double sortKeyOf(const Separation& separation) {
    return separation.distance;
}

/// What a hit on a game's own geometry refers to. It has no shape.
const PlacedSolid& externalStandIn() {
    static const Solid solid{.name = "game", .shape = MeshShape{}};
    static const PlacedSolid placed{&solid};
    return placed;
}

/// The closest hit so far of a query that visits solids. `Hit` is a `Plain` with its solid.
template <class Hit, class Plain>
class ClosestHit {
public:
    ClosestHit(const SolidSet& set, double time, double limit) : set_(set), time_(time), limit_(limit) {}

    /// A tree visitor that queries each solid, and narrows the traversal to the closest hit.
    template <class Query>
    auto visitor(const Query& query) {
        return [this, &query](std::uint32_t index) {
            const PlacedSolid& placed = set_.solids()[index];
            const SolidSpace space(set_.transformAt(placed, time_));
            if (const std::optional<Plain> local = query(placed.shape, space)) {
                if (!solid_ || sortKeyOf(*local) < limit_ ||
                    (sortKeyOf(*local) == limit_ && placed.solid->name < solid_->solid->name)) {
                    hit_ = space.toWorld(*local);
                    solid_ = &placed;
                    limit_ = sortKeyOf(*local);
                }
            }
            return std::max(limit_, 0.0);
        };
    }

    /// It, or the game's answer if that is closer.
    std::optional<Hit> closerOf(const std::optional<ExternalSolids::Answer<Plain>>& other) const {
        if (!other || (solid_ && limit_ <= sortKeyOf(other->hit))) {
            return result();
        }
        return Hit{other->hit, {externalStandIn().solid, {}, other->surface}};
    }

    std::optional<Hit> result() const {
        if (!solid_) {
            return std::nullopt;
        }
        const auto index = static_cast<std::uint32_t>(solid_ - set_.solids().data());
        return Hit{hit_, {solid_->solid, solid_->mover, surfaceAt(*solid_, hit_.triangle), index}};
    }

private:
    const SolidSet& set_;
    double time_;
    double limit_;
    const PlacedSolid* solid_ = nullptr;
    Plain hit_;
};

} // namespace

SolidSet::SolidSet() : impl_(std::make_shared<Impl>()) {}

SolidSet::SolidSet(const Project& project, const ModelSet& models, const SolidSet* previous) {
    const Impl* old = previous ? previous->impl_.get() : nullptr;
    if (old && old->items == project.solids && old->moverItems == project.movers && old->models == models) {
        impl_ = previous->impl_;
        return;
    }
    auto impl = std::make_shared<Impl>(Impl{project.solids, project.movers, models, Movers(project.movers)});
    std::vector<Bounds> sweptBoxes;
    sweptBoxes.reserve(impl->items.size());
    impl->solids.reserve(impl->items.size());
    for (const Solid& solid : impl->items) {
        const std::size_t index = sweptBoxes.size();
        const bool same = old && index < old->solids.size() && old->solids[index].solid == &solid;
        PlacedSolid& placed = impl->solids.emplace_back();
        placed.solid = &solid;
        placed.shape = impl->shapeCache.getOrCreate(solid.shape, solid.scale, models, old ? &old->shapeCache : nullptr,
                                                    solid.omittedMeshes);
        placed.restTransform = same ? old->solids[index].restTransform : restTransformOf(solid);
        placed.mover = impl->movers.find(solid.mover);
        placed.restBounds = placed.restTransform * placed.shape.bounds();
        sweptBoxes.push_back(impl->movers.sweptBounds(placed.mover, placed.restBounds));
    }
    impl->tree = BoundsTree(sweptBoxes, sweptBoxes.size() / 2);
    impl_ = std::move(impl);
}

SolidSet SolidSet::with(std::shared_ptr<const ExternalSolids> external) const {
    SolidSet both = *this;
    both.external_ = std::move(external);
    return both;
}

std::span<const PlacedSolid> SolidSet::solids() const {
    return impl_->solids;
}

const Movers& SolidSet::movers() const {
    return impl_->movers;
}

bool SolidSet::hasMovers() const {
    return !impl_->moverItems.empty();
}

Transform SolidSet::transformAt(const PlacedSolid& solid, double time) const {
    return solid.mover ? movers().transformAt(solid.mover, time) * solid.restTransform : solid.restTransform;
}

Bounds SolidSet::boundsAt(const PlacedSolid& solid, double time) const {
    return solid.mover ? transformAt(solid, time) * solid.shape.bounds() : solid.restBounds;
}

const PlacedSolid& SolidSet::placed(const SolidRef& face) const {
    return face.solid == externalStandIn().solid ? externalStandIn() : impl_->solids[face.index];
}

Bounds SolidSet::bounds() const {
    return impl_->tree.bounds();
}

[[gnu::flatten]] std::optional<SolidImpact> SolidSet::raycast(const Segment& ray, double time) const {
    ClosestHit<SolidImpact, Impact> best(*this, time, 1);
    const auto query = [&](const CollisionShape& shape, const SolidSpace& space) {
        return shape.raycast(space.toLocal(ray));
    };
    impl_->tree.traverseSweep({ray.from, ray.from}, ray.span(), best.visitor(query));
    return external_ ? best.closerOf(external_->raycast(ray, time)) : best.result();
}

[[gnu::flatten]] std::optional<SolidImpact> SolidSet::sweep(const Capsule& capsule, const Vec3& move,
                                                            double time) const {
    // Most sweeps in open air end here.
    const double lowest = std::min(capsule.axis.from.y, capsule.axis.to.y) - capsule.radius + std::min(move.y, 0.0);
    if (lowest > bounds().high.y + faceTolerance && !external_) {
        return std::nullopt;
    }
    ClosestHit<SolidImpact, Impact> best(*this, time, 1);
    const auto query = [&](const CollisionShape& shape, const SolidSpace& space) {
        return shape.sweep(space.toLocal(capsule), space.directionToLocal(move));
    };
    impl_->tree.traverseSweep(capsule.bounds(), move, best.visitor(query));
    return external_ ? best.closerOf(external_->sweep(capsule, move, time)) : best.result();
}

std::optional<SolidSeparation> SolidSet::nearest(const Segment& segment, double maxDistance, double time) const {
    ClosestHit<SolidSeparation, Separation> best(*this, time, maxDistance);
    const auto query = [&](const CollisionShape& shape, const SolidSpace& space) {
        return shape.nearest(space.toLocal(segment), maxDistance);
    };
    impl_->tree.traverseNearest(segment.bounds(), std::max(maxDistance, 0.0), best.visitor(query));
    return external_ ? best.closerOf(external_->overlap({segment, maxDistance}, false, time)) : best.result();
}

std::optional<SolidSeparation> SolidSet::nearestWall(const Segment& segment, double maxDistance, double time,
                                                     const Vec3& viewpoint) const {
    ClosestHit<SolidSeparation, Separation> best(*this, time, maxDistance);
    const auto query = [&](const CollisionShape& shape, const SolidSpace& space) {
        const Vec3 up = space.directionToLocal(worldUp);
        const Vec3 eye = space.pointToLocal(viewpoint);
        const auto isWall = [&](const Triangle& face) {
            const Vec3 normal = face.areaNormal();
            const double rise = glm::dot(normal, up);
            const bool isFlat = rise * rise >= (0.5 - 1e-9) * lengthSquared(normal);
            return !isFlat || (rise < 0 && glm::dot(normal, eye - face.a) > 0);
        };
        return shape.nearestFace(space.toLocal(segment), maxDistance, std::cref(isWall));
    };
    impl_->tree.traverseNearest(segment.bounds(), std::max(maxDistance, 0.0), best.visitor(query));
    return external_ ? best.closerOf(external_->overlap({segment, maxDistance}, true, time)) : best.result();
}

std::optional<SolidSeparation> SolidSet::penetration(const Capsule& capsule, double time) const {
    ClosestHit<SolidSeparation, Separation> best(*this, time, capsule.radius);
    const auto query = [&](const CollisionShape& shape, const SolidSpace& space) {
        return shape.penetration(space.toLocal(capsule));
    };
    impl_->tree.traverseNearest(capsule.axis.bounds(), capsule.radius, best.visitor(query));
    return external_ ? best.closerOf(external_->overlap(capsule, false, time)) : best.result();
}

Vec3 SolidSet::depenetrate(const Capsule& capsule, double time) const {
    Vec3 move{0};
    for (int push = 0; push < 8; ++push) {
        const auto separation = penetration(capsule.moved(move), time);
        if (!separation) {
            break;
        }
        move += separation->normal * (capsule.radius - separation->distance + faceTolerance);
    }
    return move;
}

void SolidSet::queryOverlaps(const Bounds& region, BoundsTree::Callback<void> visit) const {
    impl_->tree.queryOverlaps(region, visit);
}

bool SolidSet::mayOverlap(const Bounds& region) const {
    bool found = external_ != nullptr;
    queryOverlaps(region, [&](std::uint32_t index) {
        const PlacedSolid& placed = impl_->solids[index];
        found = found || placed.mover || placed.shape.mayOverlap(SolidSpace(placed.restTransform).toLocal(region));
    });
    return found;
}

double SolidSet::speedBound(const Bounds& region) const {
    double speed = 0;
    if (hasMovers()) {
        queryOverlaps(region, [&](std::uint32_t index) {
            const PlacedSolid& placed = impl_->solids[index];
            if (placed.mover && movers().sweptBounds(placed.mover, placed.restBounds).overlaps(region)) {
                speed = std::max(speed, movers().speedBound(placed.mover, placed.restBounds));
            }
        });
    }
    return speed;
}

} // namespace tiltyard::solids

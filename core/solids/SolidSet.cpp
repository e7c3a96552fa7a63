#include "core/solids/SolidSet.h"

#include "core/animation/ModelSet.h"
#include "core/geometry/BoundsWalk.h"
#include "core/model/Project.h"
#include "core/solids/Surfaces.h"

namespace tiltyard {

struct SolidSet::Content {
    Items<Solid> items;
    Items<Mover> moverItems;
    ModelSet models;
    Movers movers;
    FormCache forms;
    std::vector<PlacedSolid> solids;
    BoundsTree tree; ///< Of where each solid ever is.
};

namespace {

/// A solid's own space at one time. Most solids are not turned, and are spared the rotations.
class SolidSpace {
public:
    explicit SolidSpace(const Transform& place) : place_(place), turned_(place.rotation != noRotation) {}

    Vec3 directionIn(const Vec3& world) const { return turned_ ? glm::conjugate(place_.rotation) * world : world; }
    Vec3 pointIn(const Vec3& world) const { return directionIn(world - place_.position); }
    Segment in(const Segment& world) const { return {pointIn(world.from), pointIn(world.to)}; }
    Capsule in(const Capsule& world) const { return {in(world.axis), world.radius}; }

    Vec3 directionOut(const Vec3& own) const { return turned_ ? place_.rotation * own : own; }
    Vec3 pointOut(const Vec3& own) const { return directionOut(own) + place_.position; }

    Impact out(const Impact& own) const {
        return {own.fraction, pointOut(own.point), directionOut(own.normal), own.triangle};
    }

    Gap out(const Gap& own) const {
        return {own.distance, pointOut(own.onSegment), pointOut(own.point), directionOut(own.normal), own.triangle};
    }

private:
    Transform place_;
    bool turned_;
};

double rankOf(const Impact& impact) {
    return impact.fraction;
}

double rankOf(const Gap& gap) {
    return gap.distance;
}

/// A visitor for a walk of the tree that asks each solid, keeps the least answer, and narrows the walk to it.
template <class Answer, class Ask>
auto keepingLeast(const SolidSet& set, double time, double limit, std::optional<Answer>& best, const Ask& ask) {
    return [&set, time, limit, &best, &ask](std::uint32_t index) {
        const PlacedSolid& placed = set.solids()[index];
        const SolidSpace space(set.placeAt(placed, time));
        if (const auto own = ask(placed.form, space)) {
            if (!best || rankOf(*own) < rankOf(*best) ||
                (rankOf(*own) == rankOf(*best) && placed.solid->name < best->solid->name)) {
                best = Answer{space.out(*own), {placed.solid, placed.mover, surfaceAt(placed, own->triangle), index}};
            }
        }
        return std::max(best ? rankOf(*best) : limit, 0.0);
    };
}

} // namespace

SolidSet::SolidSet() : content_(std::make_shared<Content>()) {}

SolidSet::SolidSet(const Project& project, const ModelSet& models, const SolidSet* earlier) {
    const Content* old = earlier ? earlier->content_.get() : nullptr;
    if (old && old->items == project.solids && old->moverItems == project.movers && old->models == models) {
        content_ = earlier->content_;
        return;
    }
    auto content = std::make_shared<Content>(Content{project.solids, project.movers, models, Movers(project.movers)});
    std::vector<Bounds> ranges;
    ranges.reserve(content->items.size());
    content->solids.reserve(content->items.size());
    for (const Solid& solid : content->items) {
        const std::size_t index = ranges.size();
        const bool same = old && index < old->solids.size() && old->solids[index].solid == &solid;
        PlacedSolid& placed = content->solids.emplace_back();
        placed.solid = &solid;
        placed.form = content->forms.formOf(solid.shape, solid.scale, models, old ? &old->forms : nullptr);
        placed.place = same ? old->solids[index].place : placeOf(solid);
        placed.mover = content->movers.find(solid.mover);
        placed.placedBounds = placed.place * placed.form.bounds();
        ranges.push_back(content->movers.range(placed.mover, placed.placedBounds));
    }
    content->tree = BoundsTree(ranges);
    content_ = std::move(content);
}

std::span<const PlacedSolid> SolidSet::solids() const {
    return content_->solids;
}

const Movers& SolidSet::movers() const {
    return content_->movers;
}

Transform SolidSet::placeAt(const PlacedSolid& solid, double time) const {
    return solid.mover ? movers().transformAt(solid.mover, time) * solid.place : solid.place;
}

Bounds SolidSet::boundsAt(const PlacedSolid& solid, double time) const {
    return solid.mover ? placeAt(solid, time) * solid.form.bounds() : solid.placedBounds;
}

const PlacedSolid& SolidSet::placed(const SolidFace& face) const {
    return content_->solids[face.index];
}

Bounds SolidSet::bounds() const {
    return content_->tree.bounds();
}

std::optional<SolidImpact> SolidSet::ray(const Segment& ray, double time) const {
    std::optional<SolidImpact> best;
    const auto ask = [&](const Form& form, const SolidSpace& space) { return form.ray(space.in(ray)); };
    content_->tree.walkAlong({ray.from, ray.from}, ray.span(), keepingLeast(*this, time, 1, best, ask));
    return best;
}

std::optional<SolidImpact> SolidSet::sweep(const Capsule& capsule, const Vec3& move, double time) const {
    std::optional<SolidImpact> best;
    const auto ask = [&](const Form& form, const SolidSpace& space) {
        return form.sweep(space.in(capsule), space.directionIn(move));
    };
    content_->tree.walkAlong(capsule.bounds(), move, keepingLeast(*this, time, 1, best, ask));
    return best;
}

std::optional<SolidGap> SolidSet::nearest(const Segment& segment, double reach, double time) const {
    std::optional<SolidGap> best;
    const auto ask = [&](const Form& form, const SolidSpace& space) { return form.nearest(space.in(segment), reach); };
    content_->tree.walkNear(segment.bounds(), std::max(reach, 0.0), keepingLeast(*this, time, reach, best, ask));
    return best;
}

std::optional<SolidGap> SolidSet::nearestWall(const Segment& segment, double reach, double time,
                                              const Vec3& viewpoint) const {
    std::optional<SolidGap> best;
    const auto ask = [&](const Form& form, const SolidSpace& space) {
        const Vec3 up = space.directionIn(worldUp);
        const Vec3 eye = space.pointIn(viewpoint);
        const auto isWall = [&](const Triangle& face) {
            const Vec3 normal = face.areaNormal();
            const double rise = glm::dot(normal, up);
            const bool level = rise * rise >= (0.5 - 1e-9) * lengthSquared(normal);
            return !level || (rise < 0 && glm::dot(normal, eye - face.a) > 0);
        };
        return form.nearestFace(space.in(segment), reach, std::cref(isWall));
    };
    content_->tree.walkNear(segment.bounds(), std::max(reach, 0.0), keepingLeast(*this, time, reach, best, ask));
    return best;
}

std::optional<SolidGap> SolidSet::overlap(const Capsule& capsule, double time) const {
    std::optional<SolidGap> best;
    const auto ask = [&](const Form& form, const SolidSpace& space) { return form.overlap(space.in(capsule)); };
    content_->tree.walkNear(capsule.axis.bounds(), capsule.radius,
                            keepingLeast(*this, time, capsule.radius, best, ask));
    return best;
}

Vec3 SolidSet::pushOut(const Capsule& capsule, double time) const {
    Vec3 move{0};
    for (int push = 0; push < 8; ++push) {
        const auto gap = overlap(capsule.moved(move), time);
        if (!gap) {
            break;
        }
        move += gap->normal * (capsule.radius - gap->distance + faceTolerance);
    }
    return move;
}

void SolidSet::around(const Bounds& region, BoundsTree::Visit<void> visit) const {
    content_->tree.overlapping(region, visit);
}

double SolidSet::speedBound(const Bounds& region) const {
    double speed = 0;
    if (!content_->moverItems.empty()) {
        around(region, [&](std::uint32_t index) {
            const PlacedSolid& placed = content_->solids[index];
            if (placed.mover && movers().range(placed.mover, placed.placedBounds).overlaps(region)) {
                speed = std::max(speed, movers().speedBound(placed.mover, placed.placedBounds));
            }
        });
    }
    return speed;
}

} // namespace tiltyard

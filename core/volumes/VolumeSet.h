#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"

#include <memory>
#include <span>

namespace tiltyard::inline geometry {
struct Bounds;
} // namespace tiltyard::inline geometry

namespace tiltyard::solids {
class CollisionShape;
} // namespace tiltyard::solids

namespace tiltyard::volumes {

/// A volume prepared for queries. Pointers to it are valid while its set lives.
struct PlacedVolume {
    const Volume* volume = nullptr;
    std::size_t index = 0; ///< In the project's `volumes`.
    std::size_t rank = 0;  ///< 0 beats all others: by priority, then smaller size, then name.
    std::shared_ptr<const solids::CollisionShape> shape; ///< In local space: see `VolumeSet::transformAt`.
    double enclosedVolume = 0;                           ///< Cubic metres enclosed.
    DefaultVolume physics;                               ///< With omitted values filled in.
    std::string location;                                ///< Empty if it names no location.

    const std::string& name() const { return volume->name; }
};

/// Some volumes, in rank order.
using VolumeList = std::vector<const PlacedVolume*>;

/// The first that has physics. Null is the default volume.
const PlacedVolume* winnerOf(const VolumeList& containing);

/// Of those that name a location, the one with the highest `locationPriority`, with the same tie-break. May be null.
const PlacedVolume* locationOf(const VolumeList& containing);

/// Whether a volume contains all the points of a ball, or none.
enum class BallPlace : std::uint8_t { Inside, Outside, Unknown };

/// What a flyer needs to know of the volumes about it.
struct Surroundings {
    const PlacedVolume* winner = nullptr;
    bool nearFluid = false; ///< One that `queryOverlaps` gives has a current, or is water with friction.
};

/// A level's volumes at any time `t`, with movers where they then are. A face is inside, to within 0.1 mm.
class VolumeSet {
public:
    /// The shapes of volumes that have not changed since `previous` are shared with it.
    VolumeSet(const Project& project, const ModelSet& models, const VolumeSet* previous = nullptr);
    VolumeSet(const VolumeSet&) = delete;
    VolumeSet& operator=(const VolumeSet&) = delete;
    ~VolumeSet();

    /// In rank order.
    std::span<const PlacedVolume> all() const;
    const PlacedVolume* find(std::string_view name) const;

    /// The physics of a winner, which may be null.
    const DefaultVolume& physicsOf(const PlacedVolume* winner) const;

    /// From the volume's local space to the world.
    Transform transformAt(const PlacedVolume& volume, double t) const;
    Bounds boundsOf(const PlacedVolume& volume, double t) const;
    bool moves(const PlacedVolume& volume) const;

    bool contains(const PlacedVolume& volume, const Vec3& point, double t) const;
    VolumeList containing(const Vec3& point, double t = 0) const;
    const PlacedVolume* winnerAt(const Vec3& point, double t = 0) const;
    const PlacedVolume* locationAt(const Vec3& point, double t = 0) const;

    /// Whether an upright capsule with its lowest point at `foot` touches the volume.
    bool touches(const PlacedVolume& volume, const Vec3& foot, double radius, double height, double t) const;

    /// Those whose bounds overlap `region` at some time, and perhaps a few more.
    VolumeList queryOverlaps(const Bounds& region) const;

    /// The same, into a list whose memory is used again.
    void queryOverlaps(const Bounds& region, VolumeList& list) const;

    /// One search for both the winner at `point` and the fluids within `reach` of it along each axis.
    Surroundings surroundingsOf(const Vec3& point, double reach, double t) const;

    /// Where a ball is at all times. It may answer `Unknown` for any ball, and does for a mesh or a volume that moves.
    BallPlace placeOfBall(const PlacedVolume& volume, const Vec3& centre, double radius) const;

    /// True only if `winner`, which may be null, wins at every point of the ball at all times.
    bool surelyWinsThroughout(const PlacedVolume* winner, const Vec3& centre, double radius) const;

    /// Adds the fractions, from 0 to 1, at which a point that moves linearly from `a` at time `from` to `b` at time
    /// `to` may enter or leave the volume.
    void addCrossings(const PlacedVolume& volume, const Vec3& a, double from, const Vec3& b, double to,
                      std::vector<double>& fractions) const;

    std::span<const FluidSurface* const> fluidSurfaces() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace tiltyard::volumes

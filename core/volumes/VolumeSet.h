#pragma once

#include "core/animation/ModelSet.h"
#include "core/model/Project.h"

#include <memory>
#include <span>

namespace tiltyard {

class Form;
struct Bounds;

/// A volume ready to be asked about. Pointers to it are good as long as its set is.
struct PlacedVolume {
    const Volume* volume = nullptr;
    std::size_t index = 0;            ///< In the project's `volumes`.
    std::size_t rank = 0;             ///< 0 beats all others: by priority, then less space, then name.
    std::shared_ptr<const Form> form; ///< In the volume's own space: see `VolumeSet::placeOf`.
    double space = 0;                 ///< Cubic metres enclosed.
    DefaultVolume physics;            ///< With what it leaves out filled in.
    std::string location;             ///< Empty if it names no place.

    const std::string& name() const { return volume->name; }
};

/// Some volumes, in rank order.
using VolumeList = std::vector<const PlacedVolume*>;

/// The first that has physics. Null is the default volume.
const PlacedVolume* winnerOf(const VolumeList& containing);

/// Of those that name a place, the one with the highest `locationPriority`, with the same tie-break. May be null.
const PlacedVolume* locationOf(const VolumeList& containing);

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

    /// From the volume's own space to the world.
    Transform placeOf(const PlacedVolume& volume, double t) const;
    Bounds boundsOf(const PlacedVolume& volume, double t) const;
    bool moves(const PlacedVolume& volume) const;

    bool contains(const PlacedVolume& volume, const Vec3& point, double t) const;
    VolumeList containing(const Vec3& point, double t = 0) const;
    const PlacedVolume* winnerAt(const Vec3& point, double t = 0) const;
    const PlacedVolume* locationAt(const Vec3& point, double t = 0) const;

    /// Whether an upright capsule with its lowest point at `foot` touches the volume.
    bool touches(const PlacedVolume& volume, const Vec3& foot, double radius, double height, double t) const;

    /// Those whose bounds meet `region` at some time, and perhaps a few more.
    VolumeList near(const Bounds& region) const;

    /// Adds the shares of the way, from 0 to 1, at which a point that goes evenly from `a` at time `from` to `b` at
    /// time `to` may enter or leave the volume.
    void addCrossings(const PlacedVolume& volume, const Vec3& a, double from, const Vec3& b, double to,
                      std::vector<double>& shares) const;

    std::span<const FluidSurface* const> fluidSurfaces() const;

private:
    struct Content;
    std::unique_ptr<Content> content_;
};

} // namespace tiltyard

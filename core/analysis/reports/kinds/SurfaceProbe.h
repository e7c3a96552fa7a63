#pragma once

#include "core/melee/contacts/Probes.h"

#include <map>

namespace tiltyard {

struct WeaponMesh;

/// A weapon as it is seen, in the space that its grip places. One with no model is its traces, as thick as they strike.
struct WeaponSurface {
    /// Edges that lie near one another, in a ball.
    struct Cluster {
        Vec3 centre{0};
        double radius = 0;
        std::vector<Segment> edges;
    };

    WeaponSurface(const Blade& blade, const ModelSet& models);

    /// From a line to the surface, or `reach` if that is less.
    double distanceFrom(const Segment& line, double reach) const;

    std::shared_ptr<const WeaponMesh> mesh;
    double scale = 1;
    double thickness = 0;
    double leverage = 1; ///< How much faster than the fastest bone a point of it can move.
    std::vector<Cluster> clusters;
};

/// Makes each weapon's surface once.
class WeaponSurfaces {
public:
    explicit WeaponSurfaces(const ModelSet& models) : models_(models) {}

    const WeaponSurface& of(const Blade& blade) { return made_.try_emplace(blade.index, blade, models_).first->second; }

private:
    const ModelSet& models_;
    std::map<std::size_t, WeaponSurface> made_;
};

/// The gap between two weapons' meshes. It is exact up to `least` and to the least that it has read since.
/// Any greater gap is a lower bound, which is all that a search for the closest approach needs.
class SurfaceProbe final : public Probe {
public:
    SurfaceProbe(WeaponSurfaces& surfaces, Wielded striker, Wielded defender, double least)
        : striker_(striker), defender_(defender), own_(surfaces.of(striker.blade())),
          other_(surfaces.of(defender.blade())), least_(least) {}

    Pace pace(double from, double to) override;
    Reading read(double t) override;

private:
    Wielded striker_;
    Wielded defender_;
    const WeaponSurface& own_;
    const WeaponSurface& other_;
    double least_;
};

} // namespace tiltyard

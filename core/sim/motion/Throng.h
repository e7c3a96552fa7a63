#pragma once

#include "core/sim/Body.h"

namespace tiltyard {

/// Where the living fighters and dummies stood as a slice began. They keep out of each other, whoever moves first, and
/// nobody is shoved: two that start in each other may only part.
class Throng {
public:
    Throng(std::span<Body* const> bodies, double t);

    /// Takes from a level move, and from the velocity behind it, what would lead into somebody else.
    void hinder(const Body& body, Vec3& move, Vec3& velocity) const;

private:
    struct Place {
        const Body* body = nullptr;
        Vec3 position{0};
        double height = 0;
    };

    std::vector<Place> places_; ///< Sorted by x.
    double widest_ = 0;
};

} // namespace tiltyard

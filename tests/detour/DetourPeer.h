#pragma once

#include "core/geometry/Random.h"
#include "core/navigation/NavAgent.h"
#include "core/solids/SolidSet.h"

#include <memory>
#include <optional>

namespace tiltyard::test {

/// A level baked by Recast's usual steps, in one piece, and searched by Detour. It shares no code with our routes.
class DetourPeer {
public:
    DetourPeer(const solids::SolidSet& solids, const navigation::NavAgent& agent);
    ~DetourPeer();

    /// A point of its mesh, evenly by area, at the height of the ground there.
    Vec3 anyPoint(Random& random) const;

    /// Empty if Detour finds the two not connected.
    std::optional<double> routeLength(const Vec3& from, const Vec3& to) const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace tiltyard::test

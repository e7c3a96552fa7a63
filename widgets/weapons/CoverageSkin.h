#pragma once

#include "core/analysis/bones/WeaponMesh.h"
#include "core/model/Fighting.h"
#include "widgets/picture/Facets.h"

namespace tiltyard {

class Workbench;
struct Picture;

/// Colours the striking part by its distance from the nearest trace, and hatches what lies beyond the tolerance.
class CoverageSkin {
public:
    void draw(Picture& picture, const Workbench& bench);

private:
    void recolour(const Workbench& bench);

    std::shared_ptr<const WeaponMesh> mesh_;
    std::vector<Triangle> shreds_; ///< The mesh cut small enough for colours at the corners to show a gap.
    std::optional<Weapon> weapon_;
    SharedFacets striking_;
    SharedFacets uncovered_;
};

} // namespace tiltyard

#pragma once

#include "core/authoring/bones/WeaponMesh.h"
#include "core/model/Combat.h"
#include "widgets/render/RenderMesh.h"

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::weapons {

class WeaponsViewModel;

/// Colours the striking part by its distance from the nearest trace, and hatches what lies beyond the tolerance.
class CoverageOverlay {
public:
    void draw(render::RenderList& renderList, const WeaponsViewModel& viewModel);

private:
    void recolour(const WeaponsViewModel& viewModel);

    std::shared_ptr<const authoring::WeaponMesh> mesh_;
    std::vector<Triangle> triangles_; ///< Subdivided until vertex colours can show a coverage gap.
    std::optional<Weapon> weapon_;
    render::SharedRenderMesh striking_;
    render::SharedRenderMesh uncovered_;
};

} // namespace tiltyard::weapons

#include "widgets/weapons/BoneTools.h"

#include "core/authoring/bones/BoneEdits.h"
#include "widgets/document/Document.h"
#include "widgets/render/RenderList.h"
#include "widgets/tools/Picking.h"
#include "widgets/weapons/WeaponsViewModel.h"

#include <algorithm>

namespace tiltyard::weapons {
namespace {

void extendWeaponEdit(document::Transaction& transaction, const WeaponsViewModel& viewModel,
                      const std::function<void(Weapon&)>& change) {
    transaction.extend([&](Project& project) { change(project.weapons.edit(viewModel.weaponPath().index(1))); });
}

} // namespace

bool WeaponTool::input(const render::Input& input, const render::Camera& camera) {
    if (input.kind == render::Input::Kind::Move || input.kind == render::Input::Kind::Press) {
        pointer = input.pixel;
    } else if (input.kind == render::Input::Kind::Leave) {
        pointer.reset();
    }
    if (!viewModel.weapon() || viewModel.isEditingCharacter()) {
        return false;
    }
    if (input.pressed(Qt::LeftButton) && !input.with(Qt::AltModifier)) {
        press(input, camera);
        return true;
    }
    if (!busy()) {
        return false;
    }
    if (input.kind == render::Input::Kind::Move) {
        drag(input, camera);
    } else if (input.released(Qt::LeftButton)) {
        transaction.commit();
    } else if (input.pressed(Qt::Key_Escape) || input.pressed(Qt::RightButton) ||
               input.kind == render::Input::Kind::FocusLost) {
        cancel();
    } else {
        return false;
    }
    return true;
}

std::optional<std::size_t> WeaponTool::hoveredBone(const render::Camera& camera) const {
    std::optional<std::size_t> hovered;
    double nearest = tools::grabDistance;
    for (std::size_t i = 0; pointer && viewModel.weapon() && i < viewModel.weapon()->bones.size(); ++i) {
        if (const double pixels =
                tools::pixelDistanceTo(viewModel.toWorld(viewModel.weapon()->bones[i].position), *pointer, camera);
            pixels <= nearest) {
            nearest = pixels;
            hovered = i;
        }
    }
    return hovered;
}

std::optional<std::size_t> WeaponTool::anchorBone() const {
    const std::vector<std::size_t> selected = viewModel.selectedBones();
    return selected.empty() ? std::nullopt : std::optional(selected.back());
}

void WeaponTool::selectBone(std::size_t bone) {
    viewModel.document().select(viewModel.weaponPath() / "bones" / bone);
}

std::optional<std::size_t> PlaceBoneTool::traceStartBone() const {
    const std::size_t count = viewModel.weapon()->bones.size();
    return anchorBone() || count == 0 ? anchorBone() : count - 1;
}

void PlaceBoneTool::press(const render::Input& input, const render::Camera& camera) {
    pressedAt_ = input.pixel;
    if (const auto bone = hoveredBone(camera)) {
        draggedBone_ = *bone;
        selectBone(draggedBone_);
        transaction = viewModel.document().beginTransaction(tr("Move bone"));
    } else if (const auto position =
                   viewModel.positionUnder(camera.rayThrough(input.pixel), viewModel.options().snap)) {
        draggedBone_ = viewModel.weapon()->bones.size();
        const auto from = input.with(Qt::ShiftModifier) ? std::nullopt : traceStartBone();
        transaction = viewModel.document().beginTransaction(tr("Place bone"));
        extendWeaponEdit(transaction, viewModel,
                         [&](Weapon& weapon) { authoring::addBone(weapon, "bone1", *position, from); });
        selectBone(draggedBone_);
    }
}

void PlaceBoneTool::drag(const render::Input& input, const render::Camera& camera) {
    if (pressedAt_ && glm::distance(*pressedAt_, input.pixel) < 4) {
        return;
    }
    pressedAt_.reset();
    const auto position = viewModel.positionUnder(camera.rayThrough(input.pixel), viewModel.options().snap);
    if (position && draggedBone_ < viewModel.weapon()->bones.size()) {
        extendWeaponEdit(transaction, viewModel,
                         [&](Weapon& weapon) { weapon.bones[draggedBone_].position = *position; });
    }
}

void PlaceBoneTool::draw(render::RenderList& renderList, const render::Camera& camera) const {
    if (!pointer || !renderList.hasPointer || busy() || !viewModel.weapon() || viewModel.isEditingCharacter()) {
        return;
    }
    const std::vector<Bone>& bones = viewModel.weapon()->bones;
    if (const auto bone = hoveredBone(camera)) {
        renderList.overlay.dot(viewModel.toWorld(bones[*bone].position), renderList.palette.hover, 24,
                               render::MarkerShape::Ring);
    } else if (const auto position = viewModel.positionUnder(camera.rayThrough(*pointer), viewModel.options().snap)) {
        if (const auto from = traceStartBone()) {
            renderList.overlay.dashedLine(viewModel.toWorld(bones[*from].position), viewModel.toWorld(*position),
                                          renderList.palette.blade, 2);
        }
        renderList.overlay.dot(viewModel.toWorld(*position), renderList.palette.textBackground, 18,
                               render::MarkerShape::Ring);
        renderList.overlay.dot(viewModel.toWorld(*position), renderList.palette.selection, 14,
                               render::MarkerShape::Ring);
    }
}

QString PlaceBoneTool::hint() const {
    return tr(
        "Click the weapon to place a bone, with Shift for one without a trace. Drag a bone to slide it. Esc ends.");
}

void TraceTool::press(const render::Input& input, const render::Camera& camera) {
    if (!hoveredBone(camera)) {
        viewModel.document().select(viewModel.weaponPath());
        return;
    }
    transaction = viewModel.document().beginTransaction(tr("Draw trace"));
    drag(input, camera);
}

void TraceTool::drag(const render::Input& /*input*/, const render::Camera& camera) {
    const auto from = anchorBone();
    const auto to = hoveredBone(camera);
    if (!to || from == to) {
        return;
    }
    if (from) {
        extendWeaponEdit(transaction, viewModel, [&](Weapon& weapon) {
            authoring::addTrace(weapon, weapon.bones[*from].name, weapon.bones[*to].name);
        });
    }
    selectBone(*to);
}

void TraceTool::draw(render::RenderList& renderList, const render::Camera& camera) const {
    if (!pointer || !renderList.hasPointer || !viewModel.weapon() || viewModel.isEditingCharacter()) {
        return;
    }
    const auto positionOf = [&](std::size_t bone) {
        return viewModel.toWorld(viewModel.weapon()->bones[bone].position);
    };
    const auto to = hoveredBone(camera);
    if (to) {
        renderList.overlay.dot(positionOf(*to), renderList.palette.hover, 24, render::MarkerShape::Ring);
    }
    if (const auto from = anchorBone()) {
        const Vec3 freeEnd =
            camera.rayThrough(*pointer).intersectPlane(positionOf(*from), camera.forward()).value_or(positionOf(*from));
        renderList.overlay.dashedLine(positionOf(*from), to ? positionOf(*to) : freeEnd, renderList.palette.selection,
                                      2);
    }
}

QString TraceTool::hint() const {
    return anchorBone() ? tr("Click the bone to join it to, or empty space to start from another. Esc ends.")
                        : tr("Click the bone that the trace starts from. Esc ends.");
}

bool PaintTool::input(const render::Input& input, const render::Camera& camera) {
    erases_ = input.key == Qt::Key_Shift ? input.kind == render::Input::Kind::KeyDown : input.with(Qt::ShiftModifier);
    if (input.pressed(Qt::Key_Plus) || input.pressed(Qt::Key_Equal) || input.pressed(Qt::Key_Minus)) {
        brushRadius_ = std::clamp(input.key == Qt::Key_Minus ? brushRadius_ / 1.25 : brushRadius_ * 1.25, 0.01, 0.4);
        return true;
    }
    return WeaponTool::input(input, camera);
}

void PaintTool::press(const render::Input& input, const render::Camera& camera) {
    transaction = viewModel.document().beginTransaction(tr("Paint striking part"));
    drag(input, camera);
}

void PaintTool::drag(const render::Input& input, const render::Camera& camera) {
    const auto mesh = viewModel.mesh();
    const auto position =
        mesh ? viewModel.positionUnder(camera.rayThrough(input.pixel), authoring::BoneSnap::Surface) : std::nullopt;
    if (!position) {
        return;
    }
    const PaintStamp stamp{*position, authoring::roundToMeshPrecision(Vec3(brushRadius_ * mesh->size), *mesh).x,
                           !erases_};
    const authoring::WeaponParts& weaponParts = viewModel.weaponParts();
    // Only a stamp that changes something is kept, so that repeated strokes do not bloat the file.
    if (std::ranges::any_of(mesh->samples, [&](const Vec3& sample) {
            return glm::distance(sample, stamp.position) < 0.85 * stamp.radius &&
                   weaponParts.isStriking(sample) != stamp.strikes;
        })) {
        extendWeaponEdit(transaction, viewModel, [&](Weapon& weapon) { weapon.strikingPart.push_back(stamp); });
    }
}

void PaintTool::draw(render::RenderList& renderList, const render::Camera& camera) const {
    const auto mesh = pointer && renderList.hasPointer ? viewModel.mesh() : nullptr;
    if (const auto position =
            mesh ? viewModel.positionUnder(camera.rayThrough(*pointer), authoring::BoneSnap::Surface) : std::nullopt) {
        const QColor colour = erases_ ? renderList.palette.danger : renderList.palette.selection;
        renderList.overlay.circle(viewModel.toWorld(*position), camera.forward(),
                                  brushRadius_ * mesh->size * viewModel.weapon()->scale, colour, 2);
        renderList.labels.push_back(
            {viewModel.toWorld(*position), erases_ ? "−" : "+", colour, render::LabelStyle::Pinned});
    }
}

QString PaintTool::hint() const {
    return tr("Drag over what strikes, and with Shift over what does not. + and − size the brush. Esc ends.");
}

} // namespace tiltyard::weapons

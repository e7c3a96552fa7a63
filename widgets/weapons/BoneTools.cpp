#include "widgets/weapons/BoneTools.h"

#include "core/analysis/bones/BoneEdits.h"
#include "widgets/document/Document.h"
#include "widgets/picture/Picture.h"
#include "widgets/tools/Picking.h"
#include "widgets/weapons/Workbench.h"

#include <algorithm>

namespace tiltyard {
namespace {

void extendOnWeapon(Transaction& stroke, const Workbench& bench, const std::function<void(Weapon&)>& change) {
    stroke.extend([&](Project& project) { change(project.weapons.edit(bench.weaponPath().index(1))); });
}

} // namespace

bool WeaponTool::input(const Input& input, const Camera& camera) {
    if (input.kind == Input::Kind::Move || input.kind == Input::Kind::Press) {
        pointer = input.pixel;
    } else if (input.kind == Input::Kind::Leave) {
        pointer.reset();
    }
    if (!bench.weapon() || bench.onCharacter()) {
        return false;
    }
    if (input.pressed(Qt::LeftButton) && !input.with(Qt::AltModifier)) {
        press(input, camera);
        return true;
    }
    if (!busy()) {
        return false;
    }
    if (input.kind == Input::Kind::Move) {
        drag(input, camera);
    } else if (input.released(Qt::LeftButton)) {
        stroke.commit();
    } else if (input.pressed(Qt::Key_Escape) || input.pressed(Qt::RightButton) ||
               input.kind == Input::Kind::FocusLost) {
        cancel();
    } else {
        return false;
    }
    return true;
}

std::optional<std::size_t> WeaponTool::hoveredBone(const Camera& camera) const {
    std::optional<std::size_t> hovered;
    double nearest = grabDistance;
    for (std::size_t i = 0; pointer && bench.weapon() && i < bench.weapon()->bones.size(); ++i) {
        if (const double pixels = pixelsTo(bench.inWorld(bench.weapon()->bones[i].position), *pointer, camera);
            pixels <= nearest) {
            nearest = pixels;
            hovered = i;
        }
    }
    return hovered;
}

std::optional<std::size_t> WeaponTool::anchorBone() const {
    const std::vector<std::size_t> selected = bench.selectedBones();
    return selected.empty() ? std::nullopt : std::optional(selected.back());
}

void WeaponTool::selectBone(std::size_t bone) {
    bench.document().select(bench.weaponPath() / "bones" / bone);
}

std::optional<std::size_t> PlaceBoneTool::joinedTo() const {
    const std::size_t count = bench.weapon()->bones.size();
    return anchorBone() || count == 0 ? anchorBone() : count - 1;
}

void PlaceBoneTool::press(const Input& input, const Camera& camera) {
    pressedAt_ = input.pixel;
    if (const auto bone = hoveredBone(camera)) {
        held_ = *bone;
        selectBone(held_);
        stroke = bench.document().begin(tr("Move bone"));
    } else if (const auto place = bench.placeUnder(camera.rayThrough(input.pixel), bench.options().snap)) {
        held_ = bench.weapon()->bones.size();
        const auto from = input.with(Qt::ShiftModifier) ? std::nullopt : joinedTo();
        stroke = bench.document().begin(tr("Place bone"));
        extendOnWeapon(stroke, bench, [&](Weapon& weapon) { addBone(weapon, "bone1", *place, from); });
        selectBone(held_);
    }
}

void PlaceBoneTool::drag(const Input& input, const Camera& camera) {
    if (pressedAt_ && glm::distance(*pressedAt_, input.pixel) < 4) {
        return;
    }
    pressedAt_.reset();
    const auto place = bench.placeUnder(camera.rayThrough(input.pixel), bench.options().snap);
    if (place && held_ < bench.weapon()->bones.size()) {
        extendOnWeapon(stroke, bench, [&](Weapon& weapon) { weapon.bones[held_].position = *place; });
    }
}

void PlaceBoneTool::draw(Picture& picture, const Camera& camera) const {
    if (!pointer || busy() || !bench.weapon() || bench.onCharacter()) {
        return;
    }
    const std::vector<Bone>& bones = bench.weapon()->bones;
    if (const auto bone = hoveredBone(camera)) {
        picture.overlay.dot(bench.inWorld(bones[*bone].position), picture.inks.hover, 24, Glyph::Ring);
    } else if (const auto place = bench.placeUnder(camera.rayThrough(*pointer), bench.options().snap)) {
        if (const auto from = joinedTo()) {
            picture.overlay.dashes(bench.inWorld(bones[*from].position), bench.inWorld(*place), picture.inks.blade, 2);
        }
        picture.overlay.dot(bench.inWorld(*place), picture.inks.plate, 18, Glyph::Ring);
        picture.overlay.dot(bench.inWorld(*place), picture.inks.selection, 14, Glyph::Ring);
    }
}

QString PlaceBoneTool::hint() const {
    return tr(
        "Click the weapon to place a bone, with Shift for one without a trace. Drag a bone to slide it. Esc ends.");
}

void TraceTool::press(const Input& input, const Camera& camera) {
    if (!hoveredBone(camera)) {
        bench.document().select(bench.weaponPath());
        return;
    }
    stroke = bench.document().begin(tr("Draw trace"));
    drag(input, camera);
}

void TraceTool::drag(const Input& /*input*/, const Camera& camera) {
    const auto from = anchorBone();
    const auto to = hoveredBone(camera);
    if (!to || from == to) {
        return;
    }
    if (from) {
        extendOnWeapon(stroke, bench,
                       [&](Weapon& weapon) { addTrace(weapon, weapon.bones[*from].name, weapon.bones[*to].name); });
    }
    selectBone(*to);
}

void TraceTool::draw(Picture& picture, const Camera& camera) const {
    if (!pointer || !bench.weapon() || bench.onCharacter()) {
        return;
    }
    const auto placeOf = [&](std::size_t bone) { return bench.inWorld(bench.weapon()->bones[bone].position); };
    const auto to = hoveredBone(camera);
    if (to) {
        picture.overlay.dot(placeOf(*to), picture.inks.hover, 24, Glyph::Ring);
    }
    if (const auto from = anchorBone()) {
        const Vec3 loose =
            camera.rayThrough(*pointer).meetPlane(placeOf(*from), camera.forward()).value_or(placeOf(*from));
        picture.overlay.dashes(placeOf(*from), to ? placeOf(*to) : loose, picture.inks.selection, 2);
    }
}

QString TraceTool::hint() const {
    return anchorBone() ? tr("Click the bone to join it to, or empty space to start from another. Esc ends.")
                        : tr("Click the bone that the trace starts from. Esc ends.");
}

bool PaintTool::input(const Input& input, const Camera& camera) {
    erases_ = input.key == Qt::Key_Shift ? input.kind == Input::Kind::KeyDown : input.with(Qt::ShiftModifier);
    if (input.pressed(Qt::Key_Plus) || input.pressed(Qt::Key_Equal) || input.pressed(Qt::Key_Minus)) {
        brush_ = std::clamp(input.key == Qt::Key_Minus ? brush_ / 1.25 : brush_ * 1.25, 0.01, 0.4);
        return true;
    }
    return WeaponTool::input(input, camera);
}

void PaintTool::press(const Input& input, const Camera& camera) {
    stroke = bench.document().begin(tr("Paint striking part"));
    drag(input, camera);
}

void PaintTool::drag(const Input& input, const Camera& camera) {
    const auto mesh = bench.mesh();
    const auto place = mesh ? bench.placeUnder(camera.rayThrough(input.pixel), BoneSnap::Surface) : std::nullopt;
    if (!place) {
        return;
    }
    const Dab dab{*place, tidied(Vec3(brush_ * mesh->size), *mesh).x, !erases_};
    const Anatomy& anatomy = bench.anatomy();
    // Only a dab that changes something is kept, so that scrubbing does not fill the file.
    if (std::ranges::any_of(mesh->samples, [&](const Vec3& sample) {
            return glm::distance(sample, dab.position) < 0.85 * dab.radius && anatomy.strikes(sample) != dab.strikes;
        })) {
        extendOnWeapon(stroke, bench, [&](Weapon& weapon) { weapon.strikingPart.push_back(dab); });
    }
}

void PaintTool::draw(Picture& picture, const Camera& camera) const {
    const auto mesh = pointer ? bench.mesh() : nullptr;
    if (const auto place = mesh ? bench.placeUnder(camera.rayThrough(*pointer), BoneSnap::Surface) : std::nullopt) {
        const QColor colour = erases_ ? picture.inks.danger : picture.inks.selection;
        picture.overlay.circle(bench.inWorld(*place), camera.forward(), brush_ * mesh->size * bench.weapon()->scale,
                               colour, 2);
        picture.labels.push_back({bench.inWorld(*place), erases_ ? "−" : "+", colour, Lettering::Plain});
    }
}

QString PaintTool::hint() const {
    return tr("Drag over what strikes, and with Shift over what does not. + and − size the brush. Esc ends.");
}

} // namespace tiltyard

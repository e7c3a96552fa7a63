#include "widgets/level/kit/PlaceTool.h"

#include "core/animation/ModelSet.h"
#include "core/animation/Skin.h"
#include "core/authoring/level/Kit.h"
#include "core/io/QtText.h"
#include "widgets/document/Document.h"
#include "widgets/level/LevelRaycasts.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/SceneSnapshot.h"
#include "widgets/tools/SelectTool.h"

namespace tiltyard::level {

const KitPiece* PlaceTool::heldPiece() const {
    const KitPiece* piece = document_.project().kit.find(piece_);
    return piece != nullptr && document_.models().find(piece->source) ? piece : nullptr;
}

void PlaceTool::updateGround(const render::Input& input, const render::Camera& camera) {
    const KitPiece& piece = *heldPiece();
    if (const SharedModel model = document_.models().find(piece.source); model != measured_) {
        const Skin skin = restSkin(*model);
        measured_ = model;
        modelBounds_ = {skin.low, skin.high};
    }
    bounds_ = Bounds::between(modelBounds_.low * piece.scale, modelBounds_.high * piece.scale);
    const bool fromTheSide = camera.sideViewAxis().has_value();
    ground_ = fromTheSide ? camera.sideViewPoint(input.pixel)
                          : raycastStandingRoom(preview_.snapshot(), camera.rayThrough(input.pixel),
                                                Transform{Vec3(0), yawRotation(yaw_)} * bounds_);
    if (ground_) {
        const double step = select_.snap().on != input.with(Qt::ControlModifier) ? select_.snap().grid : 0.01;
        const Vec3 snapped = glm::round(*ground_ / step) * step;
        ground_ = {snapped.x, fromTheSide ? snapped.y : ground_->y, snapped.z};
    }
}

bool PlaceTool::input(const render::Input& input, const render::Camera& camera) {
    const bool pressed = input.pressed(Qt::LeftButton);
    if (heldPiece() == nullptr || input.kind == render::Input::Kind::Leave) {
        ground_.reset();
    } else if (pressed || input.kind == render::Input::Kind::Move) {
        updateGround(input, camera);
    }
    if (pressed && ground_) {
        const KitPiece piece = *heldPiece();
        const Vec3 position = authoring::restingTransform(bounds_, *ground_, yaw_).position;
        document_.editAndSelect(tr("Place %1").arg(io::toQt(piece.name)), [&](Project& project) {
            return document::Selection{authoring::placeKitPiece(project, piece, position, yaw_)};
        });
        ground_.reset();
    }
    return pressed;
}

void PlaceTool::draw(render::RenderList& renderList, const render::Camera& /*camera*/) const {
    const KitPiece* piece = heldPiece();
    if (piece == nullptr || !ground_) {
        return;
    }
    const QColor& color = renderList.palette.selection;
    const Transform transform = authoring::restingTransform(bounds_, *ground_, yaw_);
    renderList.models.push_back({.model = document_.models().find(piece->source),
                                 .transform = render::scaledMatrix(transform, Vec3(piece->scale)),
                                 .glow = render::faded(color, 0.2),
                                 .opacity = 0.75});
    renderList.scene.wireBox({transform * bounds_.centre(), transform.rotation}, bounds_.size(), color, 1.2);
    renderList.overlay.dot(*ground_, color, 11, render::MarkerShape::Ring);
}

QString PlaceTool::hint() const {
    return heldPiece() != nullptr
               ? tr("Click to place %1. T rotates it, and Ctrl switches snapping. Esc ends.").arg(io::toQt(piece_))
               : tr("The model of this piece is not loaded. See Problems.");
}

} // namespace tiltyard::level

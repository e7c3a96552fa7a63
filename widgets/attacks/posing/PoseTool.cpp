#include "widgets/attacks/posing/PoseTool.h"

#include "core/posing/KeyEdits.h"
#include "core/posing/KeyPoses.h"
#include "core/retarget/body/Frames.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/posing/PoseDrawing.h"
#include "widgets/attacks/posing/PoseViewModel.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/Picking.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <utility>

namespace tiltyard::attacks {

using posing::Control;

namespace {

/// Pixels across.
constexpr double poseDotSize = 11;

bool isTipControl(Control control) {
    return control == Control::RightTip || control == Control::LeftTip;
}

bool isFootControl(Control control) {
    return control == Control::RightFoot || control == Control::LeftFoot;
}

int axisAlong(const Vec3& direction) {
    const Vec3 share = glm::abs(direction);
    return share.x >= std::max(share.y, share.z) ? 0 : share.y > share.z ? 1 : 2;
}

/// As in most control rigs: the right side red, the left blue and the middle yellow.
QColor controlColour(Control control, const render::ViewportPalette& palette) {
    if (control == Control::RightHand || control == Control::RightFoot || control == Control::RightTip) {
        return palette.axisX;
    }
    const bool isLeft = control == Control::LeftHand || control == Control::LeftFoot || control == Control::LeftTip;
    return isLeft ? palette.axisZ : palette.warning;
}

} // namespace

PoseTool::PoseTool(PoseViewModel& viewModel, const tools::SelectTool& settings)
    : viewModel_(viewModel), settings_(settings) {}

const PoseHandles& PoseTool::handles() const {
    const AttacksViewModel& attacks = viewModel_.attacks();
    if (!handles_) {
        handles_.emplace(attacks.resolvedLoadout());
    } else if (loadoutRevision_ != attacks.loadoutRevision()) {
        handles_->setLoadout(attacks.resolvedLoadout());
    }
    loadoutRevision_ = attacks.loadoutRevision();
    return *handles_;
}

posing::ControlPose PoseTool::controls() const {
    return posing::keyframesOf(*viewModel_.clip()).curves()(viewModel_.playhead());
}

Vec3 PoseTool::positionOf(Control control) const {
    const Clip* clip = viewModel_.attacks().resolvedLoadout().rig.clip(viewModel_.playedClip());
    return handles().position(control, {clip, viewModel_.playhead()});
}

tools::Handle PoseTool::handleOf(Control control) const {
    const posing::ControlPose pose = controls();
    const bool turns = !isTipControl(control) && !(control == Control::LeftHand && pose.bothHands >= 0.5);
    return {.transform = {positionOf(control), posing::axesOf(pose, control)},
            .rotationMode = turns ? tools::RotationMode::Free : tools::RotationMode::None};
}

std::optional<tools::Gizmo> PoseTool::gizmo() const {
    using PartKind = tools::GizmoPart::Kind;
    if (!selected_ || !handles().has(*selected_)) {
        return std::nullopt;
    }
    const tools::Handle handle = handleOf(*selected_);
    const std::array chosen{&handle};
    tools::Gizmo made(chosen, tools::GizmoMode::Move, settings_.localAxes() || isFootControl(*selected_));
    std::erase_if(made.parts, [](const tools::GizmoPart& part) { return part.kind != PartKind::Arrow; });
    // A foot does not roll.
    const int rings = handle.rotationMode == tools::RotationMode::None ? 0 : isFootControl(*selected_) ? 2 : 3;
    for (int axis = 0; axis < rings; ++axis) {
        made.parts.push_back({PartKind::Ring, axis});
    }
    return made;
}

std::optional<Control> PoseTool::controlAt(const Vec2& pixel, const render::Camera& camera) const {
    std::optional<Control> nearest;
    double least = tools::grabDistance + 2;
    for (const Control control : controlsFromBackToFront(camera)) {
        // Of the dots under the pointer, the one in front is meant.
        const double pixels = std::max(tools::pixelDistanceTo(positionOf(control), pixel, camera), poseDotSize / 2);
        if (pixels <= least) {
            nearest = control;
            least = pixels;
        }
    }
    return nearest;
}

std::vector<Control> PoseTool::controlsFromBackToFront(const render::Camera& camera) const {
    std::multimap<double, Control, std::greater<>> byDepth;
    for (const Control control : posing::allControls) {
        if (handles().has(control)) {
            byDepth.emplace(camera.depthOf(positionOf(control)), control);
        }
    }
    std::vector<Control> sorted;
    sorted.reserve(byDepth.size());
    for (const auto& [depth, control] : byDepth) {
        sorted.push_back(control);
    }
    return sorted;
}

bool PoseTool::input(const render::Input& input, const render::Camera& camera) {
    using InputKind = render::Input::Kind;
    if (input.kind == InputKind::Move || input.kind == InputKind::Leave) {
        pointer_ = input.kind == InputKind::Move ? std::optional(input.pixel) : std::nullopt;
    }
    if (viewModel_.clip() == nullptr || (drag_ && !viewModel_.dragging())) {
        cancel();
        return false;
    }
    if (input.pressed(Qt::LeftButton)) {
        return press(input.pixel, camera);
    }
    if (!press_) {
        return false;
    }
    if (input.kind == InputKind::Move) {
        constexpr double dragThreshold = 4;
        if (!drag_ && glm::distance(press_->pixel, input.pixel) >= dragThreshold) {
            startDrag(camera);
        }
        continueDrag(input, camera);
    } else if (input.released(Qt::LeftButton)) {
        press_.reset();
        drag_.reset();
        viewModel_.finishDrag();
    } else if (input.pressed(Qt::RightButton) || input.kind == InputKind::FocusLost) {
        cancel();
    } else {
        return false;
    }
    return true;
}

bool PoseTool::press(const Vec2& pixel, const render::Camera& camera) {
    cancel();
    if (viewModel_.attacks().preview().playing()) {
        viewModel_.settlePlayhead();
        return true;
    }
    const std::optional<tools::Gizmo> shown = gizmo();
    if (const std::optional<Control> control = controlAt(pixel, camera)) {
        selected_ = control;
        press_ = Press{pixel, {tools::GizmoPart::Kind::Plane, axisAlong(camera.forward())}};
    } else if (const auto part = shown ? shown->partAt(pixel, camera) : std::nullopt) {
        press_ = Press{pixel, *part};
    } else {
        selected_.reset();
    }
    return true;
}

void PoseTool::startDrag(const render::Camera& camera) {
    const bool turns = press_->part.kind == tools::GizmoPart::Kind::Ring;
    viewModel_.beginDrag(turns ? tr("Turn in pose") : tr("Move in pose"));
    std::optional<tools::Gizmo> shown = viewModel_.dragging() ? gizmo() : std::nullopt;
    if (!shown) {
        return;
    }
    tools::Handle handle = handleOf(*selected_);
    movement_ = {handle.transform, handle.transform,
                 positionOf(selected_ == Control::LeftTip ? Control::LeftHand : Control::RightHand)};
    handle.store = [this](Project&, const tools::Placement& placement) { movement_.to = placement.transform; };
    if (press_->part.kind == tools::GizmoPart::Kind::Plane) {
        shown->frame.rotation = noRotation;
    }
    drag_.emplace(std::vector{handle}, *shown, press_->part, press_->pixel, camera, handle.transform.position);
}

void PoseTool::continueDrag(const render::Input& input, const render::Camera& camera) {
    if (!drag_) {
        return;
    }
    drag_->update(input, camera, settings_.snap());
    Project unused;
    drag_->apply(unused);
    const Control control = *selected_;
    const double scale = handles().scaleToMannequin(control);
    viewModel_.dragTo([&](KeyedClip& clip) {
        const std::size_t index = posing::ensureKey(clip, viewModel_.playhead());
        posing::ControlPose pose = posing::controlsOf(clip.keys[index]);
        if (isTipControl(control)) {
            posing::turnControl(pose, control, turnOfTip());
        } else if (press_->part.kind == tools::GizmoPart::Kind::Ring) {
            posing::turnControl(pose, control, movement_.to.rotation * glm::conjugate(movement_.from.rotation));
        } else {
            posing::moveControl(pose, control, (movement_.to.position - movement_.from.position) * scale);
        }
        posing::storeControls(clip.keys[index], pose);
    });
}

Quat PoseTool::turnOfTip() const {
    const Vec3 from = movement_.from.position - movement_.hand;
    const Vec3 to = movement_.to.position - movement_.hand;
    if (press_->part.kind != tools::GizmoPart::Kind::Plane) {
        return retarget::turnBetween(from, to);
    }
    // A turn about the plane's normal leaves the blade as far out of the plane as it was, and does not roll the edge.
    Vec3 normal(0);
    normal[press_->part.axis] = 1;
    return glm::angleAxis(
        std::atan2(glm::dot(glm::cross(from, to), normal), glm::dot(retarget::squareTo(from, normal), to)), normal);
}

void PoseTool::cancel() {
    press_.reset();
    if (std::exchange(drag_, std::nullopt)) {
        viewModel_.cancelDrag();
    }
}

void PoseTool::draw(render::RenderList& renderList, const render::Camera& camera) const {
    if (viewModel_.clip() == nullptr) {
        return;
    }
    drawSwingPath(renderList, viewModel_);
    if (viewModel_.attacks().preview().playing()) {
        return;
    }
    if (showsOnionSkins_) {
        drawOnionSkins(renderList, viewModel_);
    }
    drawPredictedOutcome(renderList, viewModel_);
    drawHandles(renderList, camera);
}

void PoseTool::drawHandles(render::RenderList& renderList, const render::Camera& camera) const {
    const bool hovers = pointer_ && renderList.hasPointer && !drag_;
    const std::optional<Control> hovered = hovers ? controlAt(*pointer_, camera) : std::nullopt;
    if (drag_) {
        drag_->draw(renderList, camera);
    } else if (const std::optional<tools::Gizmo> shown = gizmo()) {
        renderList.gizmoPoints = shown->allPartPoints(camera);
        shown->draw(renderList, camera, hovers && !hovered ? shown->partAt(*pointer_, camera) : std::nullopt);
    }
    const posing::ControlPose pose = controls();
    for (const Control control : controlsFromBackToFront(camera)) {
        const Vec3 position = positionOf(control);
        const double size = poseDotSize + (control == hovered ? 3 : 0);
        const render::MarkerShape shape =
            isTipControl(control) ? render::MarkerShape::Square : render::MarkerShape::Disc;
        renderList.overlay.dot(position, renderList.palette.textBackground, size + 4, shape);
        renderList.overlay.dot(position, controlColour(control, renderList.palette), size, shape);

        constexpr double noticeable = 0.015;
        const double shortfall =
            control == selected_ || isFootControl(control) ? posing::shortfallOf(pose, control) : 0;
        if (shortfall > noticeable) {
            const double centimetres = 100 * shortfall / handles().scaleToMannequin(control);
            renderList.labels.push_back(
                {.position = position,
                 .text = tr("%1: %2 cm out of reach").arg(PoseHandles::nameOf(control)).arg(qRound(centimetres)),
                 .color = renderList.palette.warning,
                 .offset = {0, -24}});
        } else if (control == hovered) {
            renderList.labels.push_back(
                {.position = position, .text = PoseHandles::nameOf(control), .offset = {0, -22}});
        }
    }
}

QString PoseTool::hint() const {
    if (viewModel_.attacks().preview().playing()) {
        return tr("Click here or on the timeline to pause, and the handles appear.");
    }
    if (drag_) {
        return tr("Hold Ctrl to snap. Esc cancels.");
    }
    return tr("Drag a dot to pose the key at the playhead, or the square to point the blade. Click a dot for its "
              "arrows and rings.");
}

} // namespace tiltyard::attacks

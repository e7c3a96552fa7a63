#include "widgets/attacks/shaping/ShapeTool.h"

#include "core/authoring/attacks/CorrectionEdits.h"
#include "core/io/QtText.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/shaping/ShapingViewModel.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/Picking.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tiltyard::attacks {
namespace {

/// A press is a click until the pointer has gone this many pixels.
constexpr double shapeDragThreshold = 5;

constexpr tools::Snap keySnap{.grid = 0.05, .angle = 15};

} // namespace

std::optional<ArmHandle> ShapeTool::selectedHandle() const {
    if (selected_ && !viewModel_.attacks().preview().playing()) {
        for (ArmHandle& arm : armHandlesOf(viewModel_.attacks())) {
            if (arm.point == selected_) {
                return std::move(arm);
            }
        }
    }
    return std::nullopt;
}

tools::Gizmo ShapeTool::gizmoOf(const ArmHandle& arm) const {
    return {std::array{&arm.handle}, rotates_ ? tools::GizmoMode::Rotate : tools::GizmoMode::Move, false};
}

ShapeTool::Pick ShapeTool::pickAt(const Vec2& pixel, const render::Camera& camera) const {
    const std::shared_ptr<const ShapedSwing> swing = viewModel_.swing();
    if (!swing || !swing->hasArms) {
        return {};
    }
    Pick picked;
    double nearest = tools::grabDistance;
    const auto offer = [&](const Vec3& point, const Pick& pick) {
        if (const double pixels = tools::pixelDistanceTo(point, pixel, camera); pixels < nearest) {
            nearest = pixels;
            picked = pick;
        }
    };
    // While it plays they move too fast to be meant.
    if (!viewModel_.attacks().preview().playing()) {
        for (const ArmHandle& arm : armHandlesOf(viewModel_.attacks())) {
            offer(arm.handle.transform.position, arm.point);
        }
    }
    if (picked.index() != 0) {
        return picked;
    }
    if (const std::optional<ArmHandle> arm = selectedHandle()) {
        if (const std::optional<tools::GizmoPart> part = gizmoOf(*arm).partAt(pixel, camera)) {
            return *part;
        }
    }
    const std::vector<Correction>& keys = viewModel_.attacks().attack()->corrections;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (const std::optional<Vec3> tip = tipOnRibbon(swing->trace, keys[i].hand, keys[i].at)) {
            offer(*tip, KeyPick{i});
        }
    }
    const std::optional<RibbonPick> ribbon =
        picked.index() == 0 ? pickRibbon(swing->trace, pixel, camera) : std::nullopt;
    return ribbon ? Pick(*ribbon) : picked;
}

bool ShapeTool::input(const render::Input& input, const render::Camera& camera) {
    using Kind = render::Input::Kind;
    if (input.kind == Kind::Move || input.kind == Kind::Leave) {
        pointer_ = input.kind == Kind::Move ? std::optional(input.pixel) : std::nullopt;
    }
    if (input.pressed(Qt::LeftButton)) {
        press(input.pixel, camera);
        return true;
    }
    if (!press_) {
        return false;
    }
    if (input.kind == Kind::Move) {
        drag(input, camera);
    } else if (input.released(Qt::LeftButton)) {
        release();
    } else if (input.pressed(Qt::RightButton) || input.kind == Kind::FocusLost) {
        cancel();
    } else {
        return false;
    }
    return true;
}

void ShapeTool::press(const Vec2& pixel, const render::Camera& camera) {
    cancel();
    Press pressed{pixel, pickAt(pixel, camera)};
    if (const auto* point = std::get_if<ArmPoint>(&pressed.pick)) {
        pressed.wasSelected = std::exchange(selected_, *point) == *point;
        rotates_ = rotates_ && pressed.wasSelected;
    } else if (const auto* key = std::get_if<KeyPick>(&pressed.pick)) {
        // A drag from a key moves the tip at that key.
        const Correction correction = viewModel_.attacks().attack()->corrections[key->index];
        selected_ = ArmPoint{correction.hand == Hand::Left ? Hand::Left : Hand::Right, true};
        rotates_ = false;
        viewModel_.attacks().scrubTo(correction.at);
        selectKey(key->index);
    }
    press_ = std::move(pressed);
}

void ShapeTool::startDrag(const Vec2& pixel, const render::Camera& camera) {
    const std::shared_ptr<const ShapedSwing> swing = viewModel_.swing();
    if (!press_ || !swing || press_->pick.index() == 0) {
        return;
    }
    Press started = *press_;
    document::Document& document = viewModel_.attacks().document();
    if (const auto* ribbon = std::get_if<RibbonPick>(&started.pick)) {
        started.aimDrag.emplace(*viewModel_.attacks().attack(), swing->trace.fighter, ribbon->point, started.from,
                                pixel, camera);
        transaction_ = document.beginTransaction(tr("Aim swing"));
    } else if (const std::optional<ArmHandle> arm = selectedHandle()) {
        const auto* part = std::get_if<tools::GizmoPart>(&started.pick);
        started.keyTime = arm->clipTime;
        started.keyDrag.emplace(std::vector{arm->handle}, gizmoOf(*arm),
                                part ? *part : tools::GizmoPart{tools::GizmoPart::Kind::Centre}, started.from, camera,
                                arm->handle.transform.position);
        transaction_ = document.beginTransaction(tr("Correct swing"));
    }
    press_ = std::move(started);
}

void ShapeTool::drag(const render::Input& input, const render::Camera& camera) {
    if (press_ && !press_->moved && glm::distance(press_->from, input.pixel) >= shapeDragThreshold) {
        press_->moved = true;
        startDrag(input.pixel, camera);
    }
    const std::optional<Path> path = viewModel_.attacks().movePath();
    if (press_ && press_->aimDrag && path) {
        const Aim aim = press_->aimDrag->aimAt(input.pixel, input.with(Qt::ControlModifier) ? 5 : 0.5);
        if (aim != viewModel_.attacks().document().project().attacks[path->index(1)].aim) {
            transaction_.update([&](Project& project) { project.attacks.edit(path->index(1)).aim = aim; });
        }
    } else if (press_ && press_->keyDrag) {
        press_->keyDrag->update(input, camera, keySnap);
        transaction_.update([drag = *press_->keyDrag](Project& project) { drag.apply(project); });
    }
}

void ShapeTool::release() {
    const Press pressed = std::exchange(press_, std::nullopt).value_or(Press{});
    transaction_.commit();
    if (const Attack* attack = viewModel_.attacks().attack(); attack && pressed.keyDrag) {
        if (const std::optional<std::size_t> key = authoring::correctionAt(*attack, hand(), pressed.keyTime)) {
            selectKey(*key);
        }
    }
    if (pressed.moved) {
        return;
    }
    if (const auto* ribbon = std::get_if<RibbonPick>(&pressed.pick)) {
        viewModel_.attacks().scrubTo(std::round(ribbon->clipTime * 1000) / 1000);
    } else if (const auto* point = std::get_if<ArmPoint>(&pressed.pick)) {
        rotates_ = pressed.wasSelected && !point->isTip && !rotates_;
    } else if (pressed.pick.index() == 0) {
        selected_.reset();
    }
}

void ShapeTool::selectKey(std::size_t index) {
    if (const std::optional<Path> path = viewModel_.attacks().movePath()) {
        viewModel_.attacks().document().select(*path / "corrections" / index);
    }
}

void ShapeTool::cancel() {
    press_.reset();
    transaction_.cancel();
}

void ShapeTool::draw(render::RenderList& renderList, const render::Camera& camera) const {
    const std::shared_ptr<const ShapedSwing> swing = viewModel_.swing();
    if (!swing) {
        return;
    }
    const Pick hovered = press_ ? press_->pick : pointer_ && renderList.hasPointer ? pickAt(*pointer_, camera) : Pick();
    if (const previews::SwingTrace* ghost = viewModel_.ghost()) {
        drawGhostRibbon(renderList, *ghost);
    }
    drawRibbon(renderList, swing->trace, std::holds_alternative<RibbonPick>(hovered));
    if (swing->trace.outcome) {
        drawSwingOutcome(renderList, *swing->trace.outcome);
    }
    drawKeys(renderList);
    drawHandles(renderList, camera, hovered);

    const std::string& character = viewModel_.attacks().resolvedLoadout().rig.character().name;
    if (!swing->hasArms) {
        renderList.captions.push_back(
            {render::Anchor::Bottom,
             tr("No humanoid arm was found in %1, so its swings cannot be shaped.").arg(io::toQt(character)),
             renderList.palette.warning});
    } else if (!swing->errors.empty()) {
        const melee::CorrectionError worst = std::ranges::max(swing->errors, {}, &melee::CorrectionError::metres);
        renderList.captions.push_back(
            {render::Anchor::Bottom, io::translated(melee::describe(worst, character)), renderList.palette.warning});
    }
    if (const auto* grabbed = std::get_if<RibbonPick>(&hovered); grabbed && press_ && press_->aimDrag) {
        const Aim& aim = viewModel_.attacks().attack()->aim;
        renderList.labels.push_back({.position = grabbed->point,
                                     .text = press_->aimDrag->setsPitch()
                                                 ? tr("Pitch %1°").arg(controls::numberText(aim.pitch, 1))
                                                 : tr("Yaw %1°").arg(controls::numberText(aim.yaw, 1)),
                                     .offset = {0, -24}});
    }
}

void ShapeTool::drawKeys(render::RenderList& renderList) const {
    const std::shared_ptr<const ShapedSwing> swing = viewModel_.swing();
    const std::vector<Correction>& keys = viewModel_.attacks().attack()->corrections;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (const std::optional<Vec3> tip = tipOnRibbon(swing->trace, keys[i].hand, keys[i].at)) {
            const bool isMet = std::ranges::count(swing->errors, i, &melee::CorrectionError::correction) == 0;
            renderList.overlay.dot(*tip, renderList.palette.textBackground, 17, render::MarkerShape::Diamond);
            renderList.overlay.dot(*tip, isMet ? renderList.palette.text : renderList.palette.warning, 13,
                                   render::MarkerShape::Diamond);
        }
    }
}

void ShapeTool::drawHandles(render::RenderList& renderList, const render::Camera& camera, const Pick& hovered) const {
    if (viewModel_.attacks().preview().playing()) {
        return;
    }
    const auto* hoveredPoint = std::get_if<ArmPoint>(&hovered);
    for (const ArmHandle& arm : armHandlesOf(viewModel_.attacks())) {
        const Vec3& position = arm.handle.transform.position;
        const bool lit = arm.point == selected_ || (hoveredPoint && *hoveredPoint == arm.point);
        renderList.overlay.dot(position, renderList.palette.textBackground, 11);
        renderList.overlay.dot(position, lit ? renderList.palette.selection : renderList.palette.goal, 8);
        if (arm.point == selected_ && !(press_ && press_->keyDrag)) {
            const auto* part = std::get_if<tools::GizmoPart>(&hovered);
            const tools::Gizmo gizmo = gizmoOf(arm);
            gizmo.draw(renderList, camera, part ? std::optional(*part) : std::nullopt);
            renderList.gizmoPoints = gizmo.allPartPoints(camera);
        }
    }
    if (press_ && press_->keyDrag) {
        press_->keyDrag->draw(renderList, camera);
    }
}

QString ShapeTool::hint() const {
    if (busy()) {
        return tr("Hold Ctrl to snap. Esc cancels.");
    }
    if (!viewModel_.attacks().attack() || !viewModel_.attacks().movePath()) {
        return tr("Select an attack to shape.");
    }
    if (selected_ && !viewModel_.attacks().preview().playing()) {
        return tr("Drag to set a key at this moment. Click a selected hand to change between moving and turning it.");
    }
    return tr("Drag the ribbon up, down or round to aim. Click it to go to that moment, then drag a hand or the tip.");
}

} // namespace tiltyard::attacks

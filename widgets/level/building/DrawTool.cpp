#include "widgets/level/building/DrawTool.h"

#include "widgets/document/Document.h"
#include "widgets/level/LevelRaycasts.h"
#include "widgets/level/building/Footprint.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/SceneSnapshot.h"
#include "widgets/tools/SelectTool.h"

#include <QLocale>

#include <cmath>

namespace tiltyard::level {
namespace {

constexpr double minDrawnSize = 0.05;
constexpr double clickTolerancePixels = 8;

double roundedTo(double value, double step) {
    return std::round(std::round(value / step) * step * 1e4) / 1e4 + 0.0;
}

} // namespace

double heightUnder(const Vec2& pixel, const Vec3& base, const render::Camera& camera) {
    const std::optional<Vec3> upright = camera.rayThrough(pixel).intersectPlane(base, facing(camera.yaw));
    if (upright && camera.up().y > 0.5) {
        return upright->y - base.y;
    }
    return 2 * (camera.pixelOf(base).value_or(pixel).y - pixel.y) * camera.metresPerPixel(base);
}

DrawTool::DrawTool(document::Document& document, const scene::Preview& preview, const tools::SelectTool& select)
    : document_(document), preview_(preview), select_(select) {}

bool DrawTool::input(const render::Input& input, const render::Camera& camera) {
    const bool undone = !createdPath_.empty() && !transaction_.active();
    const bool awaitsRelease = phase_ == Phase::Base && shape != DrawnShape::Footprint;
    if (undone || (input.kind == render::Input::Kind::FocusLost && awaitsRelease)) {
        cancel();
    }
    if (input.kind == render::Input::Kind::Move) {
        updateCursor(input, camera);
    } else if (input.pressed(Qt::LeftButton)) {
        press(input, camera);
    } else if (input.released(Qt::LeftButton)) {
        release(input, camera);
    } else if (input.kind == render::Input::Kind::Leave && !busy()) {
        cursor_.reset();
    } else {
        return input.kind == render::Input::Kind::KeyDown && handleKey(input);
    }
    return input.kind != render::Input::Kind::Move || input.buttons == Qt::LeftButton;
}

void DrawTool::updateCursor(const render::Input& input, const render::Camera& camera) {
    const double step = select_.snap().on != input.with(Qt::ControlModifier) ? select_.snap().grid : 0.01;
    pixel_ = input.pixel;
    viewDirection_ = camera.forward();
    if (phase_ == Phase::Height) {
        const bool sameView = viewDirection_ == extrudeViewDirection_;
        const double start = sameView ? heightUnder(extrudeStartPixel_, extrudeFrom_, camera) : 0;
        height_ = roundedTo(heightUnder(pixel_, extrudeFrom_, camera) - start, step);
        updateTransaction();
        return;
    }
    if (phase_ == Phase::Idle) {
        sideViewAxis_ = camera.sideViewAxis();
    }
    const render::PickRay pickRay = camera.rayThrough(pixel_);
    std::optional<Vec3> point;
    if (!sideViewAxis_) {
        point = phase_ == Phase::Idle ? raycastGround(preview_.snapshot(), pickRay)
                                      : pickRay.intersectPlane(corners_[0], worldUp);
    } else if (shape != DrawnShape::Footprint) {
        point = camera.sideViewPoint(pixel_);
    }
    if (point && (camera.orthographic || glm::distance(*point, pickRay.origin) < 5000)) {
        cursor_ = {roundedTo(point->x, step), roundedTo(point->y, sideViewAxis_ ? step : 0.001),
                   roundedTo(point->z, step)};
    } else if (phase_ == Phase::Idle) {
        cursor_.reset();
    }
    if (phase_ == Phase::Base && shape != DrawnShape::Footprint) {
        corners_[1] = *cursor_;
        updateTransaction();
    }
}

void DrawTool::press(const render::Input& input, const render::Camera& camera) {
    updateCursor(input, camera);
    pressedAt_ = input.pixel;
    if (phase_ == Phase::Height) {
        finish();
    } else if (cursor_ && shape == DrawnShape::Footprint) {
        addCorner(input, camera);
    } else if (cursor_) {
        corners_ = {*cursor_, *cursor_};
        phase_ = Phase::Base;
    }
}

void DrawTool::release(const render::Input& input, const render::Camera& camera) {
    if (phase_ != Phase::Base || shape == DrawnShape::Footprint) {
        return;
    }
    updateCursor(input, camera);
    if (glm::distance(input.pixel, pressedAt_) < clickTolerancePixels) {
        const bool box = shape == DrawnShape::Box;
        corners_ = {corners_[0] - (box ? Vec3(1, 0, 1) : Vec3(0)), corners_[0] + Vec3(1, 0, box ? 1 : 0)};
        height_ = 2;
        sideViewAxis_.reset();
        finish();
    } else if (shape == DrawnShape::Sphere || sideViewAxis_) {
        finish();
    } else {
        beginExtrude();
    }
}

void DrawTool::addCorner(const render::Input& input, const render::Camera& camera) {
    const auto isAt = [&](const Vec3& corner) {
        const std::optional<Vec2> pixel = camera.pixelOf(corner);
        return pixel && glm::distance(*pixel, input.pixel) < clickTolerancePixels;
    };
    if (!corners_.empty() && (isAt(corners_.front()) || isAt(corners_.back()))) {
        if (isSimpleOutline(corners_, true)) {
            beginExtrude();
        }
        return;
    }
    corners_.push_back(*cursor_);
    if (!isSimpleOutline(corners_, false)) {
        corners_.pop_back();
    }
    phase_ = Phase::Base;
}

bool DrawTool::handleKey(const render::Input& input) {
    const bool enter = input.key == Qt::Key_Return || input.key == Qt::Key_Enter;
    const bool outlining = phase_ == Phase::Base && shape == DrawnShape::Footprint;
    if (input.key == Qt::Key_Escape && busy()) {
        cancel();
    } else if (enter && phase_ == Phase::Height) {
        finish();
    } else if (enter && outlining && isSimpleOutline(corners_, true)) {
        beginExtrude();
    } else if (input.key == Qt::Key_Backspace && outlining) {
        corners_.pop_back();
        phase_ = corners_.empty() ? Phase::Idle : Phase::Base;
    } else {
        return false;
    }
    return true;
}

void DrawTool::beginExtrude() {
    phase_ = Phase::Height;
    extrudeStartPixel_ = pixel_;
    extrudeFrom_ = cursor_.value_or(corners_.back());
    extrudeViewDirection_ = viewDirection_;
    updateTransaction();
}

/// A box is as deep as it is wide. A cylinder fills the rectangle, and a sphere is centred on the press.
PlacedShape DrawTool::shapeFromTheSide() const {
    const Vec3 diagonal = glm::abs(corners_.back() - corners_.front());
    const double width = std::max(roundedTo(diagonal[2 - *sideViewAxis_], 1e-4), minDrawnSize);
    const double height = std::max(roundedTo(diagonal.y, 1e-4), minDrawnSize);
    const Vec3 centre = glm::round((corners_.front() + corners_.back()) / 2.0 * 1e4) / 1e4 + 0.0;
    if (shape == DrawnShape::Sphere) {
        return {SphereShape{std::max(roundedTo(glm::length(diagonal), 0.01), minDrawnSize)}, corners_.front()};
    }
    return {shape == DrawnShape::Box ? Shape(BoxShape{{width, height, width}})
                                     : Shape(CylinderShape{width / 2, height}),
            centre};
}

PlacedShape DrawTool::currentShape() const {
    if (sideViewAxis_) {
        return shapeFromTheSide();
    }
    const double height = std::abs(height_) < minDrawnSize ? minDrawnSize : height_;
    const Vec3 diagonal = corners_.back() - corners_.front();
    const double radius = std::max(roundedTo(glm::length(diagonal), 0.01), minDrawnSize);
    const auto rounded = [](const Vec3& v) { return glm::round(v * 1e4) / 1e4 + 0.0; };
    switch (shape) {
    case DrawnShape::Box:
        return {BoxShape{rounded(glm::max(glm::abs(diagonal + worldUp * height), minDrawnSize))},
                rounded(corners_[0] + (diagonal + worldUp * height) / 2.0)};
    case DrawnShape::Sphere:
        return {SphereShape{radius}, rounded(corners_[0] + worldUp * (volumePreset ? 0 : radius))};
    case DrawnShape::Cylinder:
        return {CylinderShape{radius, std::abs(height)}, rounded(corners_[0] + worldUp * (height / 2))};
    case DrawnShape::Footprint:
        break;
    }
    return extrudeFootprint(corners_, height);
}

void DrawTool::updateTransaction() {
    if (createdPath_.empty()) {
        transaction_ = document_.beginTransaction(volumePreset ? tr("Draw volume") : tr("Draw solid"));
    }
    transaction_.update([this](Project& project) {
        createdPath_ = addShape(project, document_.models(), volumePreset, currentShape());
    });
}

void DrawTool::finish() {
    updateTransaction();
    document_.select(createdPath_);
    transaction_.commit();
    cancel();
    if (finished) {
        finished();
    }
}

void DrawTool::cancel() {
    transaction_.cancel();
    createdPath_ = {};
    corners_.clear();
    height_ = 0;
    phase_ = Phase::Idle;
}

QString DrawTool::sizeText() const {
    const auto metres = [](double value) { return QLocale().toString(std::abs(value), 'f', 2); };
    const Vec3 diagonal = corners_.back() - corners_.front();
    if (phase_ == Phase::Height) {
        return (height_ < 0 ? tr("%1 m deep") : tr("%1 m high")).arg(metres(height_));
    }
    if (shape == DrawnShape::Footprint) {
        return tr("%1 m").arg(metres(glm::distance(corners_.back(), *cursor_)));
    }
    if (sideViewAxis_ && shape != DrawnShape::Sphere) {
        return tr("%1 × %2 m").arg(metres(diagonal[2 - *sideViewAxis_]), metres(diagonal.y));
    }
    return shape == DrawnShape::Box ? tr("%1 × %2 m").arg(metres(diagonal.x), metres(diagonal.z))
                                    : tr("Radius %1 m").arg(metres(glm::length(diagonal)));
}

void DrawTool::draw(render::RenderList& renderList, const render::Camera& /*camera*/) const {
    if (!cursor_) {
        return;
    }
    const QColor& tint = renderList.palette.selection;
    Vec3 tip = *cursor_;
    if (phase_ == Phase::Height) {
        tip = extrudeFrom_ + worldUp * height_;
        renderList.overlay.line(extrudeFrom_, tip, tint, 2.5);
    } else if (phase_ == Phase::Base && shape == DrawnShape::Footprint) {
        std::vector<Vec3> withCursor = corners_;
        withCursor.push_back(tip);
        const bool allowed = isSimpleOutline(withCursor, false);
        renderList.overlay.path(corners_, tint, 2.5);
        renderList.overlay.lines.push_back(
            {corners_.back(), tip, allowed ? tint : renderList.palette.danger, 2, !allowed});
        renderList.overlay.dashedLine(tip, corners_.front(), render::faded(tint, 0.5));
        for (const Vec3& corner : corners_) {
            renderList.overlay.dot(corner, tint, corner == corners_.front() ? 12 : 7, render::MarkerShape::Square);
        }
    }
    renderList.overlay.dot(tip, tint, 13, render::MarkerShape::Ring);
    if (busy()) {
        renderList.labels.push_back({tip, sizeText(), {}, render::LabelStyle::Tag, {0, -22}});
    }
}

QString DrawTool::hint() const {
    if (phase_ == Phase::Height) {
        return tr("Move up or down to set the height, and click. Ctrl switches snapping. Esc cancels.");
    }
    if (sideViewAxis_ && shape != DrawnShape::Sphere) {
        return shape == DrawnShape::Footprint ? tr("A footprint lies flat. Click its corners in a view from above.")
                                              : tr("Drag from corner to corner for the width and the height.");
    }
    switch (shape) {
    case DrawnShape::Box:
        return tr("Drag from corner to corner of the base, or click for a box of 2 m.");
    case DrawnShape::Sphere:
    case DrawnShape::Cylinder:
        return tr("Drag from the middle outwards, or click for a radius of 1 m.");
    case DrawnShape::Footprint:
        break;
    }
    return tr("Click each corner. Click the first again or press Enter to close it. Backspace takes one back.");
}

} // namespace tiltyard::level

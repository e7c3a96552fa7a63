#include "widgets/level/building/DrawTool.h"

#include "widgets/document/Document.h"
#include "widgets/level/Pointing.h"
#include "widgets/level/building/Footprint.h"
#include "widgets/picture/Picture.h"
#include "widgets/scene/Moment.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/SelectTool.h"

#include <QLocale>

#include <cmath>

namespace tiltyard {
namespace {

constexpr double thinnestDrawn = 0.05;
constexpr double samePlacePixels = 8;

double roundedTo(double value, double step) {
    return std::round(std::round(value / step) * step * 1e4) / 1e4 + 0.0;
}

/// How far above `base` a pixel points. Seen from nearly straight above, height takes up no pixels, so there they
/// count as if the view were tilted.
double heightUnder(const Vec2& pixel, const Vec3& base, const Camera& camera) {
    const std::optional<Vec3> upright = camera.rayThrough(pixel).meetPlane(base, facing(camera.yaw));
    if (upright && camera.up().y > 0.5) {
        return upright->y - base.y;
    }
    return 2 * (camera.pixelOf(base).value_or(pixel).y - pixel.y) * camera.metresPerPixel(base);
}

} // namespace

DrawTool::DrawTool(Document& document, const Preview& preview, const SelectTool& select)
    : document_(document), preview_(preview), select_(select) {}

bool DrawTool::input(const Input& input, const Camera& camera) {
    const bool undone = !made_.empty() && !transaction_.active();
    if (undone || (input.kind == Input::Kind::FocusLost && shape != DrawnShape::Footprint)) {
        cancel();
    }
    if (input.kind == Input::Kind::Move) {
        point(input, camera);
    } else if (input.pressed(Qt::LeftButton)) {
        press(input, camera);
    } else if (input.released(Qt::LeftButton)) {
        release(input, camera);
    } else if (input.kind == Input::Kind::Leave && !busy()) {
        cursor_.reset();
    } else {
        return input.kind == Input::Kind::KeyDown && takeKey(input);
    }
    return input.kind != Input::Kind::Move || input.buttons == Qt::LeftButton;
}

void DrawTool::point(const Input& input, const Camera& camera) {
    const double step = select_.snap().on != input.with(Qt::ControlModifier) ? select_.snap().grid : 0.01;
    pixel_ = input.pixel;
    if (phase_ == Phase::Height) {
        height_ = roundedTo(
            heightUnder(pixel_, corners_.back(), camera) - heightUnder(pulledFrom_, corners_.back(), camera), step);
        show();
        return;
    }
    const SightLine sight = camera.rayThrough(pixel_);
    const std::optional<Vec3> point =
        phase_ == Phase::Idle ? groundAlong(preview_.moment(), sight) : sight.meetPlane(corners_[0], worldUp);
    if (point && glm::distance(*point, sight.origin) < 5000) {
        cursor_ = {roundedTo(point->x, step), roundedTo(point->y, 0.001), roundedTo(point->z, step)};
    } else if (phase_ == Phase::Idle) {
        cursor_.reset();
    }
    if (phase_ == Phase::Base && shape != DrawnShape::Footprint) {
        corners_[1] = *cursor_;
        show();
    }
}

void DrawTool::press(const Input& input, const Camera& camera) {
    point(input, camera);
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

void DrawTool::release(const Input& input, const Camera& camera) {
    if (phase_ != Phase::Base || shape == DrawnShape::Footprint) {
        return;
    }
    point(input, camera);
    if (glm::distance(input.pixel, pressedAt_) < samePlacePixels) {
        const bool box = shape == DrawnShape::Box;
        corners_ = {corners_[0] - (box ? Vec3(1, 0, 1) : Vec3(0)), corners_[0] + Vec3(1, 0, box ? 1 : 0)};
        height_ = 2;
        finish();
    } else if (shape == DrawnShape::Sphere) {
        finish();
    } else {
        startPulling();
    }
}

void DrawTool::addCorner(const Input& input, const Camera& camera) {
    const auto isAt = [&](const Vec3& corner) {
        const std::optional<Vec2> pixel = camera.pixelOf(corner);
        return pixel && glm::distance(*pixel, input.pixel) < samePlacePixels;
    };
    if (!corners_.empty() && (isAt(corners_.front()) || isAt(corners_.back()))) {
        if (isSimpleOutline(corners_, true)) {
            startPulling();
        }
        return;
    }
    corners_.push_back(*cursor_);
    if (!isSimpleOutline(corners_, false)) {
        corners_.pop_back();
    }
    phase_ = Phase::Base;
}

bool DrawTool::takeKey(const Input& input) {
    const bool enter = input.key == Qt::Key_Return || input.key == Qt::Key_Enter;
    const bool outlining = phase_ == Phase::Base && shape == DrawnShape::Footprint;
    if (input.key == Qt::Key_Escape && busy()) {
        cancel();
    } else if (enter && phase_ == Phase::Height) {
        finish();
    } else if (enter && outlining && isSimpleOutline(corners_, true)) {
        startPulling();
    } else if (input.key == Qt::Key_Backspace && outlining) {
        corners_.pop_back();
        phase_ = corners_.empty() ? Phase::Idle : Phase::Base;
    } else {
        return false;
    }
    return true;
}

void DrawTool::startPulling() {
    phase_ = Phase::Height;
    pulledFrom_ = pixel_;
    show();
}

PlacedShape DrawTool::drawn() const {
    const double height = std::abs(height_) < thinnestDrawn ? thinnestDrawn : height_;
    const Vec3 across = corners_.back() - corners_.front();
    const double radius = std::max(roundedTo(glm::length(across), 0.01), thinnestDrawn);
    const auto tidy = [](const Vec3& v) { return glm::round(v * 1e4) / 1e4 + 0.0; };
    switch (shape) {
    case DrawnShape::Box:
        return {BoxShape{tidy(glm::max(glm::abs(across + worldUp * height), thinnestDrawn))},
                tidy(corners_[0] + (across + worldUp * height) / 2.0)};
    case DrawnShape::Sphere:
        return {SphereShape{radius}, tidy(corners_[0] + worldUp * (substance ? 0 : radius))};
    case DrawnShape::Cylinder:
        return {CylinderShape{radius, std::abs(height)}, tidy(corners_[0] + worldUp * (height / 2))};
    case DrawnShape::Footprint:
        break;
    }
    return pulledUp(corners_, height);
}

void DrawTool::show() {
    if (made_.empty()) {
        transaction_ = document_.begin(substance ? tr("Draw volume") : tr("Draw solid"));
    }
    transaction_.update(
        [this](Project& project) { made_ = addShape(project, document_.models(), substance, drawn()); });
}

void DrawTool::finish() {
    show();
    document_.select(made_);
    transaction_.commit();
    cancel();
    if (finished) {
        finished();
    }
}

void DrawTool::cancel() {
    transaction_.cancel();
    made_ = {};
    corners_.clear();
    height_ = 0;
    phase_ = Phase::Idle;
}

QString DrawTool::sizeText() const {
    const auto metres = [](double value) { return QLocale().toString(std::abs(value), 'f', 2); };
    const Vec3 across = corners_.back() - corners_.front();
    if (phase_ == Phase::Height) {
        return (height_ < 0 ? tr("%1 m deep") : tr("%1 m high")).arg(metres(height_));
    }
    if (shape == DrawnShape::Footprint) {
        return tr("%1 m").arg(metres(glm::distance(corners_.back(), *cursor_)));
    }
    return shape == DrawnShape::Box ? tr("%1 × %2 m").arg(metres(across.x), metres(across.z))
                                    : tr("Radius %1 m").arg(metres(glm::length(across)));
}

void DrawTool::draw(Picture& picture, const Camera& /*camera*/) const {
    if (!cursor_) {
        return;
    }
    const QColor& ink = picture.inks.selection;
    Vec3 tip = *cursor_;
    if (phase_ == Phase::Height) {
        tip = corners_.back() + worldUp * height_;
        picture.overlay.line(corners_.back(), tip, ink, 2.5);
    } else if (phase_ == Phase::Base && shape == DrawnShape::Footprint) {
        std::vector<Vec3> withCursor = corners_;
        withCursor.push_back(tip);
        const bool allowed = isSimpleOutline(withCursor, false);
        picture.overlay.path(corners_, ink, 2.5);
        picture.overlay.strokes.push_back({corners_.back(), tip, allowed ? ink : picture.inks.danger, 2, !allowed});
        picture.overlay.dashes(tip, corners_.front(), faded(ink, 0.5));
        for (const Vec3& corner : corners_) {
            picture.overlay.dot(corner, ink, corner == corners_.front() ? 12 : 7, Glyph::Square);
        }
    }
    picture.overlay.dot(tip, ink, 13, Glyph::Ring);
    if (busy()) {
        picture.labels.push_back({tip, sizeText(), {}, Lettering::Tag, {0, -22}});
    }
}

QString DrawTool::hint() const {
    if (phase_ == Phase::Height) {
        return tr("Move up or down to set the height, and click. Ctrl switches snapping. Esc cancels.");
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

} // namespace tiltyard

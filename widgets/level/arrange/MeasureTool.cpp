#include "widgets/level/arrange/MeasureTool.h"

#include "core/sim/WorldDef.h"
#include "widgets/level/LevelRaycasts.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/SceneSnapshot.h"
#include "widgets/scene/ViewRaycasts.h"
#include "widgets/tools/Picking.h"
#include "widgets/tools/SelectTool.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace tiltyard::level {
namespace {

/// Those of the triangle or the box that a ray hits.
std::vector<Vec3> cornersUnder(const scene::SceneSnapshot& snapshot, const render::PickRay& ray) {
    const auto impact = scene::raycastPointer(snapshot, {ray.origin, ray.at(maxPickDistance)});
    if (!impact) {
        return {};
    }
    const solids::PlacedSolid& placed = snapshot.worldDef.solids().placed(*impact);
    std::vector<Vec3> corners;
    if (const std::optional<Triangle> face = placed.shape.triangleAt(impact->triangle)) {
        corners = {face->a, face->b, face->c};
    } else if (std::holds_alternative<BoxShape>(placed.solid->shape)) {
        corners = placed.shape.triangles().vertices;
    }
    for (Vec3& corner : corners) {
        corner = snapshot.worldDef.solids().transformAt(placed, snapshot.time) * corner;
    }
    std::erase_if(corners, [&](const Vec3& corner) { return snapshot.view.cutsAway(corner.y); });
    return corners;
}

} // namespace

std::optional<Vec3> MeasureTool::pointUnder(const render::Input& input, const render::Camera& camera) const {
    const render::PickRay ray = camera.rayThrough(input.pixel);
    const std::optional<int> sideAxis = camera.sideViewAxis();
    const auto pixelsTo = [&](const Vec3& corner) { return tools::pixelDistanceTo(corner, input.pixel, camera); };
    const std::vector<Vec3> corners = cornersUnder(preview_.snapshot(), ray);
    std::optional<Vec3> point = sideAxis ? camera.sideViewPoint(input.pixel) : raycastGround(preview_.snapshot(), ray);
    if (const auto corner = std::ranges::min_element(corners, {}, pixelsTo);
        corner != corners.end() && pixelsTo(*corner) <= tools::grabDistance) {
        point = *corner;
    } else if (const tools::Snap& snap = select_.snap(); point && snap.on != input.with(Qt::ControlModifier)) {
        const Vec3 snapped = glm::round(*point / snap.grid) * snap.grid;
        point = {snapped.x, sideAxis ? snapped.y : point->y, snapped.z};
    }
    if (point && sideAxis) {
        (*point)[*sideAxis] = camera.target[*sideAxis];
    }
    return point;
}

bool MeasureTool::input(const render::Input& input, const render::Camera& camera) {
    const bool pressed = input.pressed(Qt::LeftButton);
    const bool released = input.released(Qt::LeftButton);
    if (pressed || released || input.kind == render::Input::Kind::Move) {
        cursor_ = pointUnder(input, camera);
    }
    if (pressed && (!from_ || to_)) {
        from_ = cursor_;
        to_.reset();
        pressedAt_ = input.pixel;
    } else if (from_ && !to_ &&
               (pressed || (released && glm::distance(input.pixel, pressedAt_) > tools::grabDistance))) {
        to_ = cursor_;
    }
    return pressed || released;
}

void MeasureTool::draw(render::RenderList& renderList, const render::Camera& /*camera*/) const {
    const QColor& color = renderList.palette.selection;
    if (cursor_) {
        renderList.overlay.dot(*cursor_, color, 13, render::MarkerShape::Ring);
    }
    const std::optional<Vec3>& end = to_ ? to_ : cursor_;
    if (!from_ || !end) {
        return;
    }
    const auto metres = [](double value) { return QLocale().toString(std::abs(value), 'f', 2); };
    const Vec3 span = *end - *from_;
    const std::array colors{renderList.palette.axisX, renderList.palette.axisY, renderList.palette.axisZ};
    Vec3 corner = *from_;
    for (const int axis : {0, 2, 1}) {
        const Vec3 start = corner;
        corner[axis] += span[axis];
        renderList.overlay.dashedLine(start, corner, colors[static_cast<std::size_t>(axis)], 1.2);
    }
    renderList.overlay.line(*from_, *end, color, 2.5);
    for (const Vec3& point : {*from_, *end}) {
        renderList.overlay.dot(point, color, 7, render::MarkerShape::Square);
    }
    const QString distance = tr("%1 m").arg(metres(glm::length(span)));
    renderList.labels.push_back({*from_ + span / 2.0, distance, {}, render::LabelStyle::Tag, {0, -18}});
    renderList.captions.push_back(
        {.anchor = render::Anchor::BottomRight,
         .text = tr("X %1 m, Y %2 m, Z %3 m").arg(metres(span.x), metres(span.y), metres(span.z)),
         .heading = distance});
}

QString MeasureTool::hint() const {
    return tr("Click two points, or drag between them. It snaps to corners. Esc goes back to selecting.");
}

void MeasureTool::cancel() {
    cursor_ = from_ = to_ = std::nullopt;
}

} // namespace tiltyard::level

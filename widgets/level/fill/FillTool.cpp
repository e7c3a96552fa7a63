#include "widgets/level/fill/FillTool.h"

#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "core/volumes/VolumeSet.h"
#include "widgets/document/Document.h"
#include "widgets/level/LevelRaycasts.h"
#include "widgets/level/building/DrawTool.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/SceneSnapshot.h"
#include "widgets/scene/ViewRaycasts.h"
#include "widgets/tools/SelectTool.h"
#include "widgets/workspace/Editor.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace tiltyard::level {
namespace {

constexpr double minFillDragPixels = 8;

// In metres.
constexpr double maxFillDepth = 500;
constexpr double minRectangleSide = 0.25;

QString fillDepthText(double metres) {
    return QLocale().toString(metres, 'f', 2);
}

TriangleMesh transformedMesh(TriangleMesh mesh, const Transform& transform) {
    std::ranges::for_each(mesh.vertices, [&](Vec3& vertex) { vertex = transform * vertex; });
    return mesh;
}

} // namespace

FillTool::FillTool(workspace::Editor& editor) : editor_(editor) {
    QObject::connect(&preview_, &FillPreview::answered, &preview_, [this] {
        finishIfAnswered();
        editor_.redraw();
    });
    QObject::connect(&editor.document(), &document::Document::replaced, &preview_, [this] { cancel(); });
}

bool FillTool::input(const render::Input& input, const render::Camera& camera) {
    if (input.kind == render::Input::Kind::Move) {
        updateCursor(input, camera);
        return input.buttons == Qt::LeftButton;
    }
    if (input.pressed(Qt::LeftButton)) {
        press(input, camera);
    } else if (input.released(Qt::LeftButton)) {
        updateCursor(input, camera);
        release(input);
    } else if (phase_ == Phase::Height && (input.pressed(Qt::Key_Return) || input.pressed(Qt::Key_Enter))) {
        phase_ = Phase::Finishing;
        finishIfAnswered();
    } else if (input.kind == render::Input::Kind::FocusLost && phase_ == Phase::Rectangle) {
        cancel();
    } else if (input.kind == render::Input::Kind::Leave) {
        cursor_.reset();
    } else {
        return false;
    }
    return true;
}

std::optional<Vec3> FillTool::floorUnder(const Vec2& pixel, const render::Camera& camera) const {
    const scene::SceneSnapshot snapshot = editor_.preview().snapshot();
    const render::PickRay ray = camera.rayThrough(pixel);
    // A side view sees floors edge on, and a click on a wall stands for the floor at its foot.
    std::optional<Vec3> above = camera.sideViewPoint(pixel);
    if (!above) {
        const std::optional<Vec3> hit = raycastGround(snapshot, ray, GlassMode::Transparent);
        above = hit ? std::optional(*hit - ray.direction * 0.05) : std::nullopt;
    }
    const auto floor = above ? scene::raycastLevel(snapshot, {*above, *above - worldUp * maxFillDepth},
                                                   scene::RayTarget::OpaqueSurface)
                             : std::nullopt;
    return floor ? std::optional(floor->point) : std::nullopt;
}

void FillTool::updateCursor(const render::Input& input, const render::Camera& camera) {
    const tools::Snap& snap = editor_.selectTool().snap();
    const double step = snap.on != input.with(Qt::ControlModifier) ? snap.grid : 0.01;
    if (phase_ == Phase::Idle) {
        cursor_ = floorUnder(input.pixel, camera);
    } else if (phase_ == Phase::Rectangle) {
        const Vec3 corner =
            camera.rayThrough(input.pixel).intersectPlane(rectangle_->from, worldUp).value_or(rectangle_->to);
        rectangle_->from = horizontal(glm::round(rectangle_->from / step) * step) + worldUp * rectangle_->from.y;
        rectangle_->to = horizontal(glm::round(corner / step) * step) + worldUp * rectangle_->from.y;
    } else if (phase_ == Phase::Height) {
        const Vec3& floor = request_.floor;
        // From far off a pixel spans too much to choose a shallow depth by, so there the water lags behind the pointer.
        const double pixels = std::abs(pressedAt_.y - input.pixel.y);
        const double depth = std::min(heightUnder(input.pixel, floor, camera) - heightUnder(pressedAt_, floor, camera),
                                      pixels * (0.05 + 0.0003 * pixels));
        const double surface = std::round((floor.y + std::clamp(depth, 0.0, maxFillDepth)) / step) * step;
        if (std::exchange(request_.surface, surface) != surface) {
            preview_.request(request_);
        }
    }
}

bool FillTool::isInRectangle(const Vec3& point) const {
    return rectangle_ && rectangle_->bounds().contains({point.x, rectangle_->from.y, point.z});
}

std::optional<TriangleMesh> FillTool::boundAround(const Vec3& floor) const {
    if (extent == FillExtent::Rectangle) {
        const Vec3 half = glm::abs(rectangle_->span()) / 2.0 + worldUp * (2 * maxFillDepth);
        return transformedMesh(boxMesh(half), {rectangle_->at(0.5)});
    }
    if (extent != FillExtent::SelectedVolume) {
        return TriangleMesh();
    }
    const document::Document& document = editor_.document();
    const volumes::VolumeSet& volumes = editor_.preview().worldDef().volumes();
    const std::optional<std::size_t> index = document.selectedIn("volumes");
    const volumes::PlacedVolume* bound = index ? volumes.find(document.project().volumes[*index].name) : nullptr;
    if (!bound) {
        return std::nullopt;
    }
    const Transform transform = volumes.transformAt(*bound, editor_.preview().time());
    return bound->shape->contains(transform.inverse() * (floor + worldUp * 0.002))
               ? std::optional(transformedMesh(bound->shape->triangles(), transform))
               : std::nullopt;
}

void FillTool::press(const render::Input& input, const render::Camera& camera) {
    updateCursor(input, camera);
    if (phase_ == Phase::Height) {
        phase_ = Phase::Finishing;
        finishIfAnswered();
        return;
    }
    if (phase_ != Phase::Idle) {
        return;
    }
    pressedAt_ = input.pixel;
    preview_.clear();
    const std::optional<Vec3> corner =
        cursor_ ? cursor_ : raycastGround(editor_.preview().snapshot(), camera.rayThrough(input.pixel));
    if (extent == FillExtent::Rectangle && corner && !(cursor_ && isInRectangle(*cursor_))) {
        rectangle_ = Segment{*corner, *corner};
        phase_ = Phase::Rectangle;
    } else if (!cursor_) {
        editor_.showStatus(tr("There is no floor under the pointer."));
    } else if (std::optional<TriangleMesh> bound = boundAround(*cursor_)) {
        request_ = {*cursor_, cursor_->y, std::move(*bound), extent == FillExtent::Room, doorwayWidth};
        preview_.setLevel(editor_.preview().worldDef().solids(), editor_.preview().time());
        phase_ = Phase::Height;
    } else {
        editor_.showStatus(tr("Select a volume, and press on a floor inside it."));
    }
}

void FillTool::release(const render::Input& input) {
    if (phase_ == Phase::Rectangle) {
        const Vec3 size = rectangle_->bounds().size();
        if (std::min(size.x, size.z) < minRectangleSide) {
            rectangle_.reset();
        }
        phase_ = Phase::Idle;
    } else if (phase_ == Phase::Height && glm::distance(input.pixel, pressedAt_) >= minFillDragPixels) {
        phase_ = Phase::Finishing;
        finishIfAnswered();
    }
}

void FillTool::finishIfAnswered() {
    if (phase_ != Phase::Finishing || preview_.pending()) {
        return;
    }
    phase_ = Phase::Idle;
    const authoring::SpaceFill fill = preview_.result() ? preview_.result()->fill : authoring::SpaceFill();
    if (!fill.water) {
        // The leak stays in view until the next press.
        editor_.showStatus(fill.leak ? tr("Close the leak, or flood only a room or a rectangle.")
                                     : tr("There is no room for water there. Drag upwards from a floor."));
        return;
    }
    document::Document& document = editor_.document();
    document.editAndSelect(tr("Fill with water"), [&](Project& project) {
        return document::Selection{
            addShape(project, document.models(), VolumePreset::Water, {fill.water->shape, fill.water->position})};
    });
    if (fill.leak) {
        editor_.showStatus(tr("The water is %1 m deep. Any deeper, it would spill.")
                               .arg(fillDepthText(fill.water->surface - request_.floor.y)));
    }
    editor_.setTool(nullptr);
}

void FillTool::cancel() {
    phase_ = Phase::Idle;
    cursor_.reset();
    rectangle_.reset();
    preview_.clear();
}

void FillTool::drawResult(render::RenderList& renderList, const FillResult& result) const {
    const render::ViewportPalette& palette = renderList.palette;
    const std::optional<authoring::FilledWater>& water = result.fill.water;
    if (water) {
        renderList.scene.instances.push_back(
            {result.mesh, Mat4(1), render::faded(palette.water, 0.5), render::Shading::Water});
        // The water line shows through roofs and walls.
        for (const auto& [from, to] : result.mesh->edges) {
            if (std::min(from.y, to.y) > water->surface - 1e-3) {
                renderList.overlay.line(from, to, palette.water.lighter(130), 2);
            }
        }
    }
    for (const Segment& doorway : result.fill.doorways) {
        const Vec3 up = worldUp * result.request.surface;
        renderList.overlay.line(horizontal(doorway.from) + up, horizontal(doorway.to) + up, palette.warning, 4);
    }
    if (const std::optional<authoring::Leak>& leak = result.fill.leak) {
        for (std::size_t i = 1; i < leak->path.size(); ++i) {
            renderList.overlay.dashedLine(leak->path[i - 1], leak->path[i], palette.danger, 2.5);
        }
        renderList.overlay.dot(leak->point, palette.danger, 24, render::MarkerShape::Ring);
        renderList.overlay.dot(leak->point, palette.danger, 9);
        const QString text =
            water ? tr("Spills here above %1 m").arg(fillDepthText(water->surface - result.request.floor.y))
                  : tr("Runs out here");
        renderList.labels.push_back({leak->point, text, palette.danger, render::LabelStyle::Tag, {0, -28}});
        renderList.captions.push_back({render::Anchor::Bottom,
                                       water ? tr("The water rises no further: it would spill along the red line.")
                                             : tr("No water stays here: it runs out along the red line."),
                                       palette.danger});
    }
}

void FillTool::draw(render::RenderList& renderList, const render::Camera& /*camera*/) const {
    const QColor& tint = renderList.palette.selection;
    if (preview_.result()) {
        drawResult(renderList, *preview_.result());
    }
    if (rectangle_ && extent == FillExtent::Rectangle) {
        renderList.overlay.wireBox({rectangle_->at(0.5)}, glm::abs(rectangle_->span()), tint, 2);
    }
    if (phase_ == Phase::Height || phase_ == Phase::Finishing) {
        const Vec3 tip(request_.floor.x, request_.surface, request_.floor.z);
        const QString depth = fillDepthText(std::max(tip.y - request_.floor.y, 0.0));
        renderList.overlay.line(request_.floor, tip, tint, 2.5);
        renderList.overlay.dot(tip, tint, 13, render::MarkerShape::Ring);
        renderList.labels.push_back({tip,
                                     (preview_.pending() ? tr("%1 m deep…") : tr("%1 m deep")).arg(depth),
                                     {},
                                     render::LabelStyle::Tag,
                                     {0, -22}});
    } else if (cursor_ && phase_ == Phase::Idle) {
        renderList.overlay.dot(*cursor_, tint, 13, render::MarkerShape::Ring);
    }
}

QString FillTool::hint() const {
    if (phase_ == Phase::Height || phase_ == Phase::Finishing) {
        return tr("Move up for the height of the water, and release or click. Ctrl switches snapping. Esc cancels.");
    }
    if (extent == FillExtent::Rectangle) {
        return rectangle_ && phase_ == Phase::Idle
                   ? tr("Press on a floor inside the rectangle and drag up, or drag out another from outside it.")
                   : tr("Drag from corner to corner of the part to flood.");
    }
    return extent == FillExtent::SelectedVolume ? tr("Press on a floor inside the selected volume, and drag up.")
                                                : tr("Press on the floor of a basin or a room, and drag up.");
}

} // namespace tiltyard::level

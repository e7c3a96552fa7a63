#include "widgets/level/building/CornerTool.h"

#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "widgets/document/Document.h"
#include "widgets/level/building/Footprint.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Preview.h"
#include "widgets/tools/Picking.h"
#include "widgets/tools/SelectTool.h"

#include <QLocale>

#include <glm/gtc/matrix_inverse.hpp>

namespace tiltyard::level {

std::optional<CornerTool::Subject> CornerTool::subject() const {
    const Project& project = document_.project();
    const Path item = document_.selection().size() == 1 ? document_.selection().front() : Path();
    const std::optional<authoring::Footprint> footprint = footprintAt(project, item);
    if (!footprint) {
        return std::nullopt;
    }
    const auto subjectOf = [&](const auto& placed) -> std::optional<Subject> {
        if (placed.hidden || placed.locked) {
            return std::nullopt;
        }
        const solids::Movers& movers = preview_.worldDef().solids().movers();
        const Transform transform =
            movers.transformAt(movers.find(placed.mover), preview_.time()) * solids::restTransformOf(placed);
        Subject found{item, *footprint, render::scaledMatrix(transform, placed.scale), footprint->top};
        if (preview_.levelView().cutsAway(found.inWorld(footprint->corners[0]).y)) {
            found.level = footprint->bottom;
        }
        return found;
    };
    return item.key(0) == "solids" ? subjectOf(project.solids[item.index(1)])
                                   : subjectOf(project.volumes[item.index(1)]);
}

Vec3 CornerTool::positionOf(const Subject& subject, const Grip& grip) {
    const std::vector<Vec3>& corners = subject.footprint.corners;
    return subject.inWorld(
        glm::mix(corners[grip.corner], corners[(grip.corner + 1) % corners.size()], grip.onSide ? 0.5 : 0));
}

std::optional<CornerTool::Grip> CornerTool::gripAt(const Subject& subject, const Vec2& pixel,
                                                   const render::Camera& camera) {
    std::optional<Grip> found;
    double nearest = tools::grabDistance;
    for (const bool onSide : {false, true}) {
        for (std::size_t i = 0; i < subject.footprint.corners.size(); ++i) {
            if (const double pixels = tools::pixelDistanceTo(positionOf(subject, {i, onSide}), pixel, camera);
                pixels < nearest) {
                nearest = pixels;
                found = Grip{i, onSide};
            }
        }
    }
    return found;
}

bool CornerTool::input(const render::Input& input, const render::Camera& camera) {
    using Kind = render::Input::Kind;
    if (dragged_ && (!transaction_.active() || input.kind == Kind::FocusLost)) {
        cancel();
    }
    if (dragged_) {
        if (input.kind == Kind::Move) {
            drag(input, camera);
        } else if (input.released(Qt::LeftButton)) {
            transaction_.commit();
            dragged_.reset();
        }
        return true;
    }
    const std::optional<Subject> current = subject();
    const bool pressed = input.pressed(Qt::LeftButton);
    if (pressed || input.kind == Kind::Move || input.kind == Kind::Leave) {
        hovered_ = current && input.kind != Kind::Leave ? gripAt(*current, input.pixel, camera) : std::nullopt;
        removalRefused_ = removalRefused_ && hovered_;
    }
    if (!current || !hovered_ || hovered_->corner >= current->footprint.corners.size()) {
        return false;
    }
    if (!hovered_->onSide && (input.pressed(Qt::Key_Backspace) || (pressed && input.with(Qt::ShiftModifier)))) {
        remove(*current, hovered_->corner);
        return true;
    }
    if (pressed) {
        transaction_ = document_.beginTransaction(hovered_->onSide ? tr("Add corner") : tr("Move corner"));
        dragged_ = Dragged{*current, *hovered_, input.pixel};
    }
    return pressed;
}

void CornerTool::drag(const render::Input& input, const render::Camera& camera) {
    const Subject& before = dragged_->subject;
    const Grip& grip = dragged_->grip;
    const Vec3 start = positionOf(before, grip);
    const Vec3 normal = normalisedOr(Vec3(before.toWorld[1]), worldUp);
    const std::optional<Vec3> point = camera.rayThrough(input.pixel).intersectPlane(start, normal);
    dragged_->moved = dragged_->moved || glm::distance(input.pixel, dragged_->pressedAt) >= 3;
    if (!point || !dragged_->moved) {
        return;
    }
    const double step = select_.snap().on != input.with(Qt::ControlModifier) ? select_.snap().grid : 0.01;
    const Vec3 snapped = glm::round(*point / step) * step;
    const Vec3 local = glm::affineInverse(before.toWorld) * glm::dvec4(snapped, 1);
    const std::optional<authoring::Footprint> edited =
        grip.onSide ? authoring::withCornerAdded(before.footprint, grip.corner, local)
                    : authoring::withCornerMoved(before.footprint, grip.corner, local);
    dragged_->refused = edited ? std::nullopt : point;
    if (edited) {
        hovered_ = Grip{grip.corner + (grip.onSide ? 1 : 0)};
        transaction_.update([&](Project& project) { setFootprint(project, before.item, *edited); });
    }
}

void CornerTool::remove(const Subject& subject, std::size_t corner) {
    const std::optional<authoring::Footprint> edited = authoring::withCornerRemoved(subject.footprint, corner);
    removalRefused_ = !edited;
    if (edited) {
        hovered_.reset();
        document_.edit(tr("Remove corner"), [&](Project& project) { setFootprint(project, subject.item, *edited); });
    }
}

void CornerTool::cancel() {
    transaction_.cancel();
    dragged_.reset();
    hovered_.reset();
}

void CornerTool::draw(render::RenderList& renderList, const render::Camera& /*camera*/) const {
    const std::optional<Subject> current = subject();
    if (!current) {
        return;
    }
    const render::ViewportPalette& palette = renderList.palette;
    const std::size_t count = current->footprint.corners.size();
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t next = (i + 1) % count;
        const Segment side{positionOf(*current, {i}), positionOf(*current, {next})};
        const bool onCorner = hovered_ == Grip{i};
        const bool onSide = hovered_ == Grip{i, true};
        renderList.overlay.line(side.from, side.to, palette.selection, 2);
        renderList.overlay.dot(side.from, onCorner ? palette.text : palette.selection, onCorner ? 14 : 11,
                               render::MarkerShape::Square);
        renderList.overlay.dot(side.at(0.5), onSide ? palette.text : palette.selection, onSide ? 14 : 10,
                               render::MarkerShape::Ring);
        if (onCorner || hovered_ == Grip{next}) {
            renderList.labels.push_back({side.at(0.5),
                                         tr("%1 m").arg(QLocale().toString(side.length(), 'f', 2)),
                                         {},
                                         render::LabelStyle::Tag,
                                         {0, -18}});
        }
    }
    if (dragged_ && dragged_->refused) {
        renderList.overlay.dot(*dragged_->refused, palette.danger, 13, render::MarkerShape::Cross);
    }
}

QString CornerTool::hint() const {
    if (removalRefused_ || (dragged_ && dragged_->refused)) {
        return tr("A footprint needs three corners, and may not cross itself.");
    }
    return hasFootprint()
               ? tr("Drag a corner, or the middle of a side to add one. Shift and a click removes one. Esc ends.")
               : tr("Select one footprint in the outliner. Esc goes back to selecting.");
}

} // namespace tiltyard::level

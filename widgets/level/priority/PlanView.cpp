#include "widgets/level/priority/PlanView.h"

#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "widgets/controls/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/level/priority/PriorityAnalysis.h"
#include "widgets/render/ViewportPalette.h"
#include "widgets/scene/Colors.h"
#include "widgets/scene/Preview.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::level {

PlanView::PlanView(document::Document& document, const scene::Preview& preview, PriorityAnalysis& analysis,
                   QWidget* parent)
    : QWidget(parent), document_(document), preview_(preview), analysis_(analysis),
      picture_(tr("Drawing the plan"), [this] { update(); }) {
    setObjectName(QStringLiteral("plan"));
    setAccessibleName(tr("Plan of the slice, by winning volume"));
    setToolTip(tr("Click to select. The wheel zooms, the right button pans, and a double click shows everything."));
    setMouseTracking(true);
    setMinimumSize(140, 80);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    // A playing preview would otherwise repaint it at each frame.
    auto* repaintTimer = new QTimer(this);
    repaintTimer->setSingleShot(true);
    repaintTimer->setInterval(90);
    connect(repaintTimer, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&preview, &scene::Preview::changed, this, [repaintTimer] {
        if (!repaintTimer->isActive()) {
            repaintTimer->start();
        }
    });
    connect(&analysis, &PriorityAnalysis::bugBoxesChanged, this, qOverload<>(&QWidget::update));
    connect(&analysis, &PriorityAnalysis::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &document::Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &document::Document::changed, this, [this] {
        if (picture_.cancelledByUser()) {
            contents_.size = {};
        }
    });
    connect(&document, &document::Document::replaced, this, [this] { zoom_.reset(); });
}

QTransform PlanView::worldToPixels() const {
    Bounds bounds = analysis_.slice().bounds;
    bounds.include(analysis_.walls().bounds);
    if (bounds.empty()) {
        return {};
    }
    const Vec3 size = glm::max(bounds.size(), 0.1);
    const double scale = std::min((width() - 16) / size.x, (height() - 16) / size.z);
    return QTransform::fromTranslate(-bounds.centre().x, -bounds.centre().z) * QTransform::fromScale(scale, scale) *
           QTransform::fromTranslate(width() / 2.0, height() / 2.0) * zoom_;
}

QPointF PlanView::pixelOf(const Vec3& point) const {
    return worldToPixels().map(projectToPlan(point));
}

Vec3 PlanView::pointAt(const QPointF& pixel) const {
    const QPointF position = worldToPixels().inverted().map(pixel);
    return {position.x(), analysis_.height(), position.y()};
}

void PlanView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), controls::theme().field);
    const bool noVolumes = analysis_.slice().regions.empty();
    const bool noWalls = analysis_.walls().walls.empty();
    if ((noVolumes && noWalls) || analysis_.isCutCancelled()) {
        paintNote(painter, analysis_.isCutting() || analysis_.isCutCancelled()
                               ? unfinishedNote()
                               : tr("No wall or volume reaches this height."));
        return;
    }
    const render::ViewportPalette& colors = render::ViewportPalette::of(controls::theme().dark());
    updatePicture();
    if (picture_.get()->image.isNull()) {
        paintNote(painter, unfinishedNote());
        return;
    }
    // A picture from before a pan or a zoom is moved to match, until the next one is ready.
    painter.setTransform(picture_.get()->toPixels == worldToPixels()
                             ? QTransform()
                             : picture_.get()->toPixels.inverted() * worldToPixels());
    painter.drawImage(QPointF(), picture_.get()->image);
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    paintBodies(painter, colors);
    if (analysis_.probePoint()) {
        painter.setPen(QPen(controls::theme().text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(pixelOf(*analysis_.probePoint()), 4, 4);
    }
}

void PlanView::paintNote(QPainter& painter, const QString& text) const {
    painter.setPen(controls::theme().mutedText);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, text);
}

QString PlanView::unfinishedNote() const {
    return analysis_.isCutting() || picture_.busy() ? tr("Drawing the plan…")
                                                    : tr("Cancelled. The plan is drawn again after the next edit.");
}

void PlanView::updatePicture() {
    if (picture_.busy()) {
        if (contents_.slice != analysis_.sharedSlice() && contents_.slice->volumes != analysis_.slice().volumes) {
            picture_.outdate();
        }
        return;
    }
    const controls::Theme& theme = controls::theme();
    const PlanContents contents{.slice = analysis_.sharedSlice(),
                                .walls = analysis_.sharedWalls(),
                                .bugBoxes = showsPriorityBug() ? analysis_.sharedBugBoxes() : nullptr,
                                .selection = document_.selection(),
                                .height = analysis_.height(),
                                .toPixels = worldToPixels(),
                                .size = size(),
                                .pixelRatio = devicePixelRatioF(),
                                .font = font(),
                                .dark = theme.dark(),
                                .background = theme.field,
                                .wallColor = theme.mutedText};
    if (std::exchange(contents_, contents) != contents) {
        constexpr std::size_t maxQuickOutlines = 64;
        constexpr std::size_t maxQuickBoxes = 2000;
        picture_.compute(contents.slice->regions.size() + contents.walls->walls.size() <= maxQuickOutlines &&
                             (!contents.bugBoxes || contents.bugBoxes->size() <= maxQuickBoxes),
                         [contents] { return std::make_shared<const PlanPicture>(paintPlan(contents)); });
    }
}

void PlanView::paintBodies(QPainter& painter, const render::ViewportPalette& colors) const {
    const QTransform toPixels = worldToPixels();
    painter.setPen(QPen(controls::theme().text, 1));
    for (const sim::Body& body : preview_.world().bodies) {
        if (body.present() && !body.actor().hidden) {
            painter.setBrush(scene::colorOf(*body.def, colors));
            painter.drawEllipse(toPixels.map(projectToPlan(body.position)), 3, 3);
        }
    }
}

std::optional<Path> PlanView::itemAt(const QPointF& pixel) const {
    constexpr double grabPixels = 4;
    const Project& project = document_.project();
    const sim::WorldDef& def = preview_.worldDef();
    const Vec3 point = pointAt(pixel);
    const double reach = grabPixels / worldToPixels().m11();
    const auto pathOf = [](const auto& items, const Path& list, const std::string& name) -> std::optional<Path> {
        const std::optional<std::size_t> index = items.indexOf(name);
        return index && !items[*index].hidden && !items[*index].locked ? std::optional(list / *index) : std::nullopt;
    };
    for (const sim::Body& body : preview_.world().bodies) {
        if (document_.scenario() && body.present() && glm::length(horizontal(body.position - point)) <= reach) {
            if (auto actor = pathOf(document_.scenario()->actors, document_.scenarioPath() / "actors", body.name)) {
                return actor;
            }
        }
    }
    std::optional<Path> wall;
    double nearest = reach;
    const LevelWalls& walls = analysis_.walls();
    for (const LevelWalls::Wall& each : walls.walls) {
        for (const Segment& line : each.outline) {
            if (const double distance = glm::distance(closestPoint(line, point), point); distance < nearest) {
                if (auto solid = pathOf(project.solids, Path("solids"), walls.solids[each.solid].name)) {
                    wall = std::move(solid);
                    nearest = distance;
                }
            }
        }
    }
    if (wall) {
        return wall;
    }
    if (const volumes::PlacedVolume* winner = def.volumes().winnerAt(point, preview_.time())) {
        return pathOf(project.volumes, Path("volumes"), winner->name());
    }
    const auto below = def.solids().raycast({point, point - worldUp * 1000.0}, preview_.time());
    return below ? pathOf(project.solids, Path("solids"), below->solid->name) : std::nullopt;
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(lastPixel_, event->position());
    if (event->buttons().testAnyFlags(Qt::RightButton | Qt::MiddleButton)) {
        zoom_ *= QTransform::fromTranslate(moved.x(), moved.y());
        update();
    }
    analysis_.setProbePoint(pointAt(event->position()));
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    lastPixel_ = event->position();
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const bool adds = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    document::Selection selection = adds ? document_.selection() : document::Selection();
    if (const std::optional<Path> item = itemAt(event->position()); item && std::erase(selection, *item) == 0) {
        selection.push_back(*item);
    }
    document_.select(std::move(selection));
}

void PlanView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    zoom_.reset();
    update();
}

void PlanView::wheelEvent(QWheelEvent* event) {
    const double scale = std::clamp(zoom_.m11() * std::pow(1.25, event->angleDelta().y() / 120.0), 1.0, 200.0);
    const double factor = scale / zoom_.m11();
    const QPointF at = event->position();
    zoom_ = scale == 1 ? QTransform()
                       : zoom_ * QTransform(factor, 0, 0, factor, at.x() * (1 - factor), at.y() * (1 - factor));
    update();
}

void PlanView::leaveEvent(QEvent* /*event*/) {
    analysis_.setProbePoint({});
}

} // namespace tiltyard::level

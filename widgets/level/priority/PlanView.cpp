#include "widgets/level/priority/PlanView.h"

#include "core/authoring/volumes/Carve.h"
#include "core/io/QtText.h"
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
#include <QPainterPath>
#include <QTimer>

#include <algorithm>

namespace tiltyard::level {
namespace {

QPointF projectToPlan(const Vec3& point) {
    return {point.x, point.z};
}

void paintSection(QPainter& painter, const QTransform& worldToPixels, std::span<const Segment> section) {
    for (const Segment& line : section) {
        painter.drawLine(worldToPixels.map(projectToPlan(line.from)), worldToPixels.map(projectToPlan(line.to)));
    }
}

} // namespace

PlanView::PlanView(document::Document& document, const scene::Preview& preview, PriorityAnalysis& analysis,
                   QWidget* parent)
    : QWidget(parent), document_(document), preview_(preview), analysis_(analysis) {
    setObjectName(QStringLiteral("plan"));
    setAccessibleName(tr("Plan of the slice, by winning volume"));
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
}

QTransform PlanView::worldToPixels() const {
    const Bounds& bounds = analysis_.slice().bounds;
    if (bounds.empty()) {
        return {};
    }
    const Vec3 size = glm::max(bounds.size(), 0.1);
    const double scale = std::min((width() - 16) / size.x, (height() - 16) / size.z);
    return QTransform::fromTranslate(-bounds.centre().x, -bounds.centre().z) * QTransform::fromScale(scale, scale) *
           QTransform::fromTranslate(width() / 2.0, height() / 2.0);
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
    if (analysis_.slice().regions.empty()) {
        painter.setPen(controls::theme().mutedText);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("No volume reaches this height."));
        return;
    }
    const render::ViewportPalette& colors = render::ViewportPalette::of(controls::theme().dark());
    paintWinners(painter, colors);
    if (showsPriorityBug()) {
        paintPriorityBug(painter, colors);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintSolids(painter);
    paintNames(painter, colors);
    paintBodies(painter, colors);
    if (analysis_.probePoint()) {
        painter.setPen(QPen(controls::theme().text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(pixelOf(*analysis_.probePoint()), 4, 4);
    }
}

void PlanView::paintWinners(QPainter& painter, const render::ViewportPalette& colors) const {
    static constexpr std::array patterns{Qt::Dense6Pattern, Qt::HorPattern, Qt::FDiagPattern, Qt::CrossPattern};
    const QTransform toPixels = worldToPixels();
    const auto colorOfRegion = [&](const LevelSlice::Region& region) {
        return scene::colorOf(preview_.worldDef().project().volumes[region.volume], region.volume, colors);
    };
    for (const LevelSlice::Region& region : analysis_.slice().regions) {
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        for (const std::vector<Vec3>& area : region.polygons) {
            QPolygonF polygon;
            for (const Vec3& corner : area) {
                polygon << toPixels.map(projectToPlan(corner));
            }
            path.addPolygon(polygon);
            path.closeSubpath();
        }
        painter.fillPath(path, render::mixed(controls::theme().field, colorOfRegion(region), 0.4));
        painter.fillPath(path,
                         QBrush(render::faded(colorOfRegion(region), 0.5), patterns[region.volume % patterns.size()]));
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const LevelSlice::Region& region : analysis_.slice().regions) {
        const bool selected = document_.isSelected(Path("volumes") / region.volume);
        painter.setPen(selected ? QPen(colors.selection, 2.2) : QPen(colorOfRegion(region), 1.2));
        paintSection(painter, toPixels, region.outline);
    }
    painter.restore();
}

void PlanView::paintSolids(QPainter& painter) const {
    constexpr int maxSolids = 200;
    const solids::SolidSet& solids = preview_.worldDef().solids();
    const double y = analysis_.height();
    int painted = 0;
    painter.setPen(QPen(controls::theme().mutedText, 1));
    for (const solids::PlacedSolid& solid : solids.solids()) {
        const Bounds bounds = solids.boundsAt(solid, preview_.time());
        if (!solid.solid->hidden && bounds.low.y < y && y < bounds.high.y && painted++ < maxSolids) {
            paintSection(painter, worldToPixels(),
                         authoring::crossSectionOf(solid.shape, solids.transformAt(solid, preview_.time()), worldUp * y,
                                                   worldUp));
        }
    }
}

void PlanView::paintPriorityBug(QPainter& painter, const render::ViewportPalette& colors) const {
    const QTransform toPixels = worldToPixels();
    const double y = analysis_.height();
    for (const authoring::PriorityBugBox& box : analysis_.bugBoxes()) {
        if (box.low.y <= y && y <= box.high.y + (box.inDryVolume ? 0 : authoring::WalkerSize().height)) {
            const QRectF area = toPixels.mapRect(QRectF(projectToPlan(box.low), projectToPlan(box.high)));
            painter.fillRect(area, QBrush(render::faded(colors.danger, box.inDryVolume ? 1 : 0.5), Qt::BDiagPattern));
        }
    }
}

void PlanView::paintNames(QPainter& painter, const render::ViewportPalette& colors) const {
    const QTransform toPixels = worldToPixels();
    std::vector<QRectF> taken;
    for (const LevelSlice::Region& region : analysis_.slice().regions) {
        QPointF middle;
        double largest = 0;
        for (const std::vector<Vec3>& area : region.polygons) {
            for (std::size_t i = 2; i < area.size(); ++i) {
                if (const Triangle part{area[0], area[i - 1], area[i]}; part.area() > largest) {
                    largest = part.area();
                    middle = toPixels.map(projectToPlan(part.centre()));
                }
            }
        }
        const QString name = fontMetrics().elidedText(
            io::toQt(preview_.worldDef().project().volumes[region.volume].name), Qt::ElideRight, 110);
        QRectF labelRect(0, 0, fontMetrics().horizontalAdvance(name) + 8, fontMetrics().height());
        labelRect.moveCenter(middle);
        if (largest > 0 &&
            std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(labelRect); })) {
            taken.push_back(labelRect);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colors.textBackground);
            painter.drawRoundedRect(labelRect, 3, 3);
            painter.setPen(colors.text);
            painter.drawText(labelRect, Qt::AlignCenter, name);
        }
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

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    analysis_.setProbePoint(pointAt(event->position()));
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    const volumes::PlacedVolume* winner =
        preview_.worldDef().volumes().winnerAt(pointAt(event->position()), preview_.time());
    if (const auto index = winner ? document_.project().volumes.indexOf(winner->name()) : std::nullopt) {
        document_.select(Path("volumes") / *index);
    }
}

void PlanView::leaveEvent(QEvent* /*event*/) {
    analysis_.setProbePoint({});
}

} // namespace tiltyard::level

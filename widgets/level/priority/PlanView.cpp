#include "widgets/level/priority/PlanView.h"

#include "core/analysis/volumes/Carve.h"
#include "core/io/QtText.h"
#include "core/sim/Stage.h"
#include "core/sim/World.h"
#include "core/solids/SolidSet.h"
#include "widgets/controls/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/level/priority/Survey.h"
#include "widgets/picture/Inks.h"
#include "widgets/scene/Colors.h"
#include "widgets/scene/Preview.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QTimer>

#include <algorithm>

namespace tiltyard {
namespace {

QPointF fromAbove(const Vec3& point) {
    return {point.x, point.z};
}

void paintSection(QPainter& painter, const QTransform& fit, std::span<const Segment> section) {
    for (const Segment& line : section) {
        painter.drawLine(fit.map(fromAbove(line.from)), fit.map(fromAbove(line.to)));
    }
}

} // namespace

PlanView::PlanView(Document& document, const Preview& preview, Survey& survey, QWidget* parent)
    : QWidget(parent), document_(document), preview_(preview), survey_(survey) {
    setObjectName(QStringLiteral("plan"));
    setAccessibleName(tr("Plan of the slice, by winning volume"));
    setMouseTracking(true);
    setMinimumSize(140, 80);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);

    // A playing preview would otherwise repaint it at each frame.
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    soon->setInterval(90);
    connect(soon, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&preview, &Preview::changed, this, [soon] {
        if (!soon->isActive()) {
            soon->start();
        }
    });
    connect(&survey, &Survey::marked, this, qOverload<>(&QWidget::update));
    connect(&survey, &Survey::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
}

QTransform PlanView::fit() const {
    const Bounds& bounds = survey_.slice().bounds;
    if (bounds.empty()) {
        return {};
    }
    const Vec3 size = glm::max(bounds.size(), 0.1);
    const double scale = std::min((width() - 16) / size.x, (height() - 16) / size.z);
    return QTransform::fromTranslate(-bounds.centre().x, -bounds.centre().z) * QTransform::fromScale(scale, scale) *
           QTransform::fromTranslate(width() / 2.0, height() / 2.0);
}

QPointF PlanView::pixelOf(const Vec3& point) const {
    return fit().map(fromAbove(point));
}

Vec3 PlanView::pointAt(const QPointF& pixel) const {
    const QPointF place = fit().inverted().map(pixel);
    return {place.x(), survey_.height(), place.y()};
}

void PlanView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().field);
    if (survey_.slice().shares.empty()) {
        painter.setPen(theme().mutedText);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("No volume reaches this height."));
        return;
    }
    const Inks& inks = Inks::of(theme().dark());
    paintWinners(painter, inks);
    if (showsBug()) {
        paintBug(painter, inks);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintSolids(painter);
    paintNames(painter, inks);
    paintBodies(painter, inks);
    if (survey_.point()) {
        painter.setPen(QPen(theme().text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(pixelOf(*survey_.point()), 4, 4);
    }
}

void PlanView::paintWinners(QPainter& painter, const Inks& inks) const {
    static constexpr std::array patterns{Qt::Dense6Pattern, Qt::HorPattern, Qt::FDiagPattern, Qt::CrossPattern};
    const QTransform toPixels = fit();
    const auto colorOfShare = [&](const LevelSlice::Share& share) {
        return colorOf(preview_.stage().project().volumes[share.volume], share.volume, inks);
    };
    for (const LevelSlice::Share& share : survey_.slice().shares) {
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        for (const std::vector<Vec3>& area : share.areas) {
            QPolygonF polygon;
            for (const Vec3& corner : area) {
                polygon << toPixels.map(fromAbove(corner));
            }
            path.addPolygon(polygon);
            path.closeSubpath();
        }
        painter.fillPath(path, mixed(theme().field, colorOfShare(share), 0.4));
        painter.fillPath(path, QBrush(faded(colorOfShare(share), 0.5), patterns[share.volume % patterns.size()]));
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const LevelSlice::Share& share : survey_.slice().shares) {
        const bool selected = document_.isSelected(Path("volumes") / share.volume);
        painter.setPen(selected ? QPen(inks.selection, 2.2) : QPen(colorOfShare(share), 1.2));
        paintSection(painter, toPixels, share.outline);
    }
    painter.restore();
}

void PlanView::paintSolids(QPainter& painter) const {
    constexpr int mostSolids = 200;
    const SolidSet& solids = preview_.stage().solids();
    const double y = survey_.height();
    int painted = 0;
    painter.setPen(QPen(theme().mutedText, 1));
    for (const PlacedSolid& solid : solids.solids()) {
        const Bounds bounds = solids.boundsAt(solid, preview_.time());
        if (!solid.solid->hidden && bounds.low.y < y && y < bounds.high.y && painted++ < mostSolids) {
            paintSection(painter, fit(),
                         sectionOf(solid.form, solids.placeAt(solid, preview_.time()), worldUp * y, worldUp));
        }
    }
}

void PlanView::paintBug(QPainter& painter, const Inks& inks) const {
    const QTransform toPixels = fit();
    const double y = survey_.height();
    for (const BugBox& box : survey_.bugBoxes()) {
        if (box.low.y <= y && y <= box.high.y + (box.inDryVolume ? 0 : WalkerSize().height)) {
            const QRectF area = toPixels.mapRect(QRectF(fromAbove(box.low), fromAbove(box.high)));
            painter.fillRect(area, QBrush(faded(inks.danger, box.inDryVolume ? 1 : 0.5), Qt::BDiagPattern));
        }
    }
}

void PlanView::paintNames(QPainter& painter, const Inks& inks) const {
    const QTransform toPixels = fit();
    std::vector<QRectF> taken;
    for (const LevelSlice::Share& share : survey_.slice().shares) {
        QPointF middle;
        double largest = 0;
        for (const std::vector<Vec3>& area : share.areas) {
            for (std::size_t i = 2; i < area.size(); ++i) {
                if (const Triangle part{area[0], area[i - 1], area[i]}; part.area() > largest) {
                    largest = part.area();
                    middle = toPixels.map(fromAbove(part.centre()));
                }
            }
        }
        const QString name =
            fontMetrics().elidedText(toQt(preview_.stage().project().volumes[share.volume].name), Qt::ElideRight, 110);
        QRectF plate(0, 0, fontMetrics().horizontalAdvance(name) + 8, fontMetrics().height());
        plate.moveCenter(middle);
        if (largest > 0 && std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(plate); })) {
            taken.push_back(plate);
            painter.setPen(Qt::NoPen);
            painter.setBrush(inks.plate);
            painter.drawRoundedRect(plate, 3, 3);
            painter.setPen(inks.text);
            painter.drawText(plate, Qt::AlignCenter, name);
        }
    }
}

void PlanView::paintBodies(QPainter& painter, const Inks& inks) const {
    const QTransform toPixels = fit();
    painter.setPen(QPen(theme().text, 1));
    for (const Body& body : preview_.world().bodies) {
        if (body.present() && !body.actor().hidden) {
            painter.setBrush(colorOf(*body.role, inks));
            painter.drawEllipse(toPixels.map(fromAbove(body.position)), 3, 3);
        }
    }
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    survey_.setPoint(pointAt(event->position()));
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    const PlacedVolume* winner = preview_.stage().volumes().winnerAt(pointAt(event->position()), preview_.time());
    if (const auto index = winner ? document_.project().volumes.indexOf(winner->name()) : std::nullopt) {
        document_.select(Path("volumes") / *index);
    }
}

void PlanView::leaveEvent(QEvent* /*event*/) {
    survey_.setPoint({});
}

} // namespace tiltyard

#include "widgets/weapons/humanoid/BodyDiagram.h"

#include "widgets/controls/Theme.h"
#include "widgets/weapons/humanoid/BoneLabels.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace tiltyard::weapons {
namespace {

using retarget::HumanBone;

/// The left side's bones in their order, in heights of the body from the top of its head.
constexpr std::array<QPointF, 31> diagramPoints{{
    {0, 0.53},      {0, 0.455},     {0, 0.38},      {0, 0.305},     {0, 0.23}, {0, 0.035}, {0, 0.155}, // Hips to jaw.
    {0.048, 0.092},                                                                                    // Eye.
    {0.075, 0.58},  {0.09, 0.75},   {0.1, 0.915},   {0.165, 0.965},                                    // Leg.
    {0.075, 0.255}, {0.16, 0.27},   {0.235, 0.41},  {0.29, 0.55},                                      // Arm.
    {0.55, 0.66},   {0.48, 0.59},   {0.435, 0.51},                                                     // Thumb.
    {0.565, 0.48},  {0.545, 0.37},  {0.53, 0.28},                                                      // Index.
    {0.645, 0.46},  {0.64, 0.34},   {0.638, 0.235},                                                    // Middle.
    {0.722, 0.475}, {0.735, 0.365}, {0.743, 0.27},                                                     // Ring.
    {0.795, 0.515}, {0.822, 0.43},  {0.84, 0.35},                                                      // Little.
}};
constexpr QPointF diagramWrist(0.66, 0.72);
constexpr double diagramWidth = 1.8;

void paintBoneMarker(QPainter& painter, const QPointF& centre, double radius, authoring::BoneStatus status) {
    using enum authoring::BoneStatus;
    const controls::Theme& theme = controls::theme();
    const QPointF across(radius, 0);
    const QPointF down(0, radius);
    if (status == Missing) {
        painter.setPen(QPen(theme.error, 0.6 * radius, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre - 0.8 * (across + down), centre + 0.8 * (across + down));
        painter.drawLine(centre - 0.8 * (across - down), centre + 0.8 * (across - down));
        return;
    }
    const bool byUser = status == Overridden || status == Cleared;
    const QColor colour = byUser ? theme.accent : status == Guessed ? theme.good : theme.mutedText;
    painter.setPen(QPen(colour, 1.2));
    painter.setBrush(status == Guessed || status == Overridden ? colour : theme.panel);
    if (byUser) {
        painter.drawPolygon(
            QPolygonF({centre - 1.3 * across, centre - 1.3 * down, centre + 1.3 * across, centre + 1.3 * down}));
    } else {
        painter.drawEllipse(centre, radius, radius);
    }
}

} // namespace

BodyDiagram::BodyDiagram(QWidget* parent) : QWidget(parent) {
    setObjectName("bodyDiagram");
    setAccessibleName(tr("Body diagram"));
    setMinimumSize(220, 130);
}

void BodyDiagram::setMap(const Statuses& statuses, HumanBone selected) {
    statuses_ = statuses;
    selected_ = selected;
    update();
}

QIcon BodyDiagram::iconOf(authoring::BoneStatus status) {
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(2, 2);
    paintBoneMarker(painter, {8, 8}, 4, status);
    painter.end();
    return pixmap;
}

double BodyDiagram::unit() const {
    return std::min(height() - 10.0, width() / diagramWidth);
}

QPointF BodyDiagram::toPixel(const QPointF& point, BodySide side) const {
    return QRectF(rect()).center() +
           QPointF(side == BodySide::Right ? -point.x() : point.x(), point.y() - 0.5) * unit();
}

QPointF BodyDiagram::markerPosition(HumanBone bone) const {
    return toPixel(diagramPoints[static_cast<std::size_t>(retarget::onSide(bone, BodySide::Left))],
                   retarget::sideOfBone(bone));
}

std::optional<HumanBone> BodyDiagram::boneAt(const QPointF& pixel) const {
    const auto distanceTo = [&](HumanBone bone) { return QLineF(markerPosition(bone), pixel).length(); };
    const HumanBone nearest = std::ranges::min(retarget::allHumanBones(), {}, distanceTo);
    return distanceTo(nearest) < 0.09 * unit() ? std::optional(nearest) : std::nullopt;
}

void BodyDiagram::paintSilhouette(QPainter& painter) const {
    using enum HumanBone;
    const QColor fill = controls::blended(controls::theme().panel, controls::theme().text, 0.14);
    const auto stroke = [&](const QPointF& from, const QPointF& to, double width) {
        painter.setPen(QPen(fill, width * unit(), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(from, to);
    };
    stroke(toPixel({0, 0.075}, BodySide::Middle), toPixel({0, 0.105}, BodySide::Middle), 0.17);
    stroke(markerPosition(Jaw), markerPosition(UpperChest), 0.07);
    stroke(toPixel({0, 0.33}, BodySide::Middle), toPixel({0, 0.5}, BodySide::Middle), 0.22);
    for (const HumanBone bone : retarget::allHumanBones()) {
        const BodySide side = retarget::sideOfBone(bone);
        const HumanBone left = retarget::onSide(bone, BodySide::Left);
        if (left > LeftEye) {
            const HumanBone parent = retarget::parentOf(bone).value_or(Hips);
            const bool isKnuckle = retarget::onSide(parent, BodySide::Left) == LeftHand;
            stroke(isKnuckle ? toPixel(diagramWrist, side) : markerPosition(parent), markerPosition(bone),
                   isKnuckle         ? 0.095
                   : left > LeftHand ? 0.065
                                     : 0.085);
        }
    }
    for (const BodySide side : retarget::bothSides) {
        stroke(toPixel(diagramWrist - QPointF(0, 0.08), side), toPixel(diagramWrist, side), 0.19);
        const QPointF below = toPixel(diagramWrist + QPointF(0, 0.12), side);
        painter.setPen(controls::theme().mutedText);
        painter.drawText(QRectF(below.x() - 50, below.y(), 100, 30), Qt::AlignHCenter | Qt::AlignTop,
                         side == BodySide::Left ? tr("Left") : tr("Right"));
    }
}

void BodyDiagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSilhouette(painter);
    const double radius = std::clamp(0.022 * unit(), 3.0, 7.0);
    for (const HumanBone bone : retarget::allHumanBones()) {
        paintBoneMarker(painter, markerPosition(bone), radius, statuses_[static_cast<std::size_t>(bone)]);
    }
    painter.setPen(QPen(controls::theme().text, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(markerPosition(selected_), radius + 4, radius + 4);
}

void BodyDiagram::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<HumanBone> bone = boneAt(event->position()); bone && event->button() == Qt::LeftButton) {
        emit boneClicked(*bone);
    }
}

bool BodyDiagram::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<HumanBone> bone = boneAt(help->pos());
    QToolTip::showText(
        help->globalPos(),
        bone ? tr("%1: %2").arg(BoneLabels::of(*bone), BoneLabels::of(statuses_[static_cast<std::size_t>(*bone)]))
             : QString(),
        this);
    return true;
}

} // namespace tiltyard::weapons

#include "widgets/level/priority/PlanPicture.h"

#include "core/geometry/Triangle.h"
#include "core/io/QtText.h"
#include "core/tasks/SlowTask.h"
#include "widgets/render/ViewportPalette.h"
#include "widgets/scene/Colors.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>
#include <set>

namespace tiltyard::level {
namespace {

void paintSection(QPainter& painter, const QTransform& worldToPixels, std::span<const Segment> section) {
    for (const Segment& line : section) {
        painter.drawLine(worldToPixels.map(projectToPlan(line.from)), worldToPixels.map(projectToPlan(line.to)));
    }
}

void paintWinners(QPainter& painter, const PlanContents& plan, const render::ViewportPalette& colors) {
    static constexpr std::array patterns{Qt::Dense6Pattern, Qt::HorPattern, Qt::FDiagPattern, Qt::CrossPattern};
    const QTransform& toPixels = plan.toPixels;
    const auto colorOfRegion = [&](const LevelSlice::Region& region) {
        return scene::colorOf(plan.slice->volumes[region.volume], region.volume, colors);
    };
    tasks::SlowTask task(plan.slice->regions.size());
    for (const LevelSlice::Region& region : plan.slice->regions) {
        task.step();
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
        painter.fillPath(path, render::mixed(plan.background, colorOfRegion(region), 0.4));
        painter.fillPath(path,
                         QBrush(render::faded(colorOfRegion(region), 0.5), patterns[region.volume % patterns.size()]));
    }
    const std::set<Path> selection(plan.selection.begin(), plan.selection.end());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const LevelSlice::Region& region : plan.slice->regions) {
        const bool selected = selection.contains(Path("volumes") / region.volume);
        painter.setPen(selected ? QPen(colors.selection, 2.2) : QPen(colorOfRegion(region), 1.2));
        paintSection(painter, toPixels, region.outline);
    }
    painter.restore();
}

void paintSolids(QPainter& painter, const PlanContents& plan, const render::ViewportPalette& colors) {
    const QTransform& toPixels = plan.toPixels;
    const std::set<Path> selection(plan.selection.begin(), plan.selection.end());
    for (const LevelWalls::Wall& wall : plan.walls->walls) {
        const bool selected = selection.contains(Path("solids") / wall.solid);
        painter.setPen(QPen(selected ? colors.selection : plan.wallColor, 1));
        paintSection(painter, toPixels, wall.outline);
    }
}

void paintPriorityBug(QPainter& painter, const PlanContents& plan, const render::ViewportPalette& colors) {
    const QTransform& toPixels = plan.toPixels;
    const double y = plan.height;
    for (const authoring::PriorityBugBox& box : *plan.bugBoxes) {
        if (box.low.y <= y && y <= box.high.y + (box.inDryVolume ? 0 : authoring::WalkerSize().height)) {
            const QRectF area = toPixels.mapRect(QRectF(projectToPlan(box.low), projectToPlan(box.high)));
            painter.fillRect(area, QBrush(render::faded(colors.danger, box.inDryVolume ? 1 : 0.5), Qt::BDiagPattern));
        }
    }
}

void paintNames(QPainter& painter, const PlanContents& plan, const render::ViewportPalette& colors) {
    const QTransform& toPixels = plan.toPixels;
    const QFontMetrics metrics = painter.fontMetrics();
    std::vector<QRectF> taken;
    for (const LevelSlice::Region& region : plan.slice->regions) {
        QPointF middle;
        double largest = 0;
        Bounds extent;
        for (const std::vector<Vec3>& area : region.polygons) {
            for (const Vec3& corner : area) {
                extent.include(corner);
            }
            for (std::size_t i = 2; i < area.size(); ++i) {
                if (const Triangle part{area[0], area[i - 1], area[i]}; part.area() > largest) {
                    largest = part.area();
                    middle = toPixels.map(projectToPlan(part.centre()));
                }
            }
        }
        const QString name = metrics.elidedText(io::toQt(plan.slice->volumes[region.volume].name), Qt::ElideRight, 110);
        QRectF labelRect(0, 0, metrics.horizontalAdvance(name) + 8, metrics.height());
        labelRect.moveCenter(middle);
        // A name would hide a small region altogether.
        if (largest > 0 && glm::length(extent.size()) * toPixels.m11() > 1.5 * labelRect.height() &&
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

} // namespace

PlanPicture paintPlan(const PlanContents& contents) {
    QImage image(contents.size * contents.pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(contents.pixelRatio);
    image.fill(contents.background);
    const render::ViewportPalette& colors = render::ViewportPalette::of(contents.dark);
    QPainter painter(&image);
    painter.setFont(contents.font);
    paintWinners(painter, contents, colors);
    if (contents.bugBoxes) {
        paintPriorityBug(painter, contents, colors);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintSolids(painter, contents, colors);
    paintNames(painter, contents, colors);
    painter.end();
    return {image, contents.toPixels};
}

} // namespace tiltyard::level

#include "widgets/attacks/shaping/Ribbon.h"

#include "core/io/QtText.h"
#include "widgets/render/RenderList.h"
#include "widgets/tools/Picking.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace tiltyard::attacks {
namespace {

using previews::BladeSample;

/// Calls `visit` with each sample and the one before it, and whether the blade strikes between them.
template <class Visitor>
void forEachStep(const previews::SwingTrace& trace, const Visitor& visit) {
    for (const std::vector<BladeSample>& samples : trace.blades) {
        for (std::size_t i = 1; i < samples.size(); ++i) {
            visit(samples[i - 1], samples[i], samples[i - 1].striking && samples[i].striking);
        }
    }
}

} // namespace

void drawRibbon(render::RenderList& renderList, const previews::SwingTrace& trace, bool highlighted) {
    const QColor colour = highlighted ? renderList.palette.selection : renderList.palette.blade;
    const QColor inner = render::faded(colour, 0.14);
    const QColor outer = render::faded(colour, 0.42);
    forEachStep(trace, [&](const BladeSample& last, const BladeSample& next, bool striking) {
        const Segment& from = last.blade;
        const Segment& to = next.blade;
        if (striking) {
            renderList.scene.triangles.push_back({{from.from, from.to, to.to}, {inner, outer, outer}});
            renderList.scene.triangles.push_back({{from.from, to.to, to.from}, {inner, outer, inner}});
            renderList.overlay.line(from.to, to.to, colour, 2.5);
        } else {
            renderList.scene.line(from.to, to.to, render::faded(renderList.palette.blade, 0.4), 1.2);
        }
    });
}

void drawGhostRibbon(render::RenderList& renderList, const previews::SwingTrace& trace) {
    const QColor& colour = renderList.palette.text;
    forEachStep(trace, [&](const BladeSample& last, const BladeSample& next, bool striking) {
        if (striking) {
            renderList.scene.quad(last.blade.from, last.blade.to, next.blade.to, next.blade.from,
                                  render::faded(colour, 0.08));
            renderList.scene.line(last.blade.to, next.blade.to, render::faded(colour, 0.55), 1.4);
            renderList.scene.line(last.blade.from, next.blade.from, render::faded(colour, 0.25), 1);
        }
    });
}

void drawSwingOutcome(render::RenderList& renderList, const Event& outcome) {
    const render::ViewportPalette& palette = renderList.palette;
    if (const std::optional<Vec3> point = pointOf(outcome)) {
        const QColor colour = outcome.kind() == EventKind::Hit ? palette.good : palette.block;
        renderList.overlay.dot(*point, colour, 16, render::MarkerShape::Ring);
        renderList.labels.push_back(
            {*point, io::translated(labelOf(outcome.kind())), colour, render::LabelStyle::Tag, {0, -22}});
    }
    for (const DebugShape& shape : outcome.reason.debugShapes) {
        if (outcome.reason.nearestPass && shape.role == DebugShape::Role::Measure) {
            renderList.overlay.line(shape.from, shape.to, palette.danger, 2);
            renderList.overlay.dot(shape.to, palette.danger, 6, render::MarkerShape::Square);
            renderList.labels.push_back(
                {(shape.from + shape.to) / 2.0,
                 QCoreApplication::translate("Ribbon", "Misses by %1").arg(io::translated(shape.label)),
                 palette.danger,
                 render::LabelStyle::Tag,
                 {64, 0}});
        }
    }
}

std::optional<RibbonPick> pickRibbon(const previews::SwingTrace& trace, const Vec2& pixel,
                                     const render::Camera& camera) {
    constexpr int partsOfStep = 4;
    constexpr double rayLength = 1e4;
    const render::PickRay ray = camera.rayThrough(pixel);
    const Segment sight{ray.origin, ray.at(rayLength)};
    std::optional<RibbonPick> picked;
    double nearest = tools::grabDistance;
    forEachStep(trace, [&](const BladeSample& last, const BladeSample& next, bool striking) {
        for (int part = 0; striking && part <= partsOfStep; ++part) {
            const double fraction = static_cast<double>(part) / partsOfStep;
            const Segment blade{glm::mix(last.blade.from, next.blade.from, fraction),
                                glm::mix(last.blade.to, next.blade.to, fraction)};
            const ClosestPoints points = closestPoints(blade, sight);
            if (const double pixels = points.distance() / camera.metresPerPixel(points.first); pixels < nearest) {
                nearest = pixels;
                picked = RibbonPick{points.first, std::lerp(last.clipTime, next.clipTime, fraction)};
            }
        }
    });
    return picked;
}

std::optional<Vec3> tipOnRibbon(const previews::SwingTrace& trace, Hand hand, double clipTime) {
    const std::vector<BladeSample>& samples = trace.blades[hand == Hand::Left ? 1 : 0];
    for (std::size_t i = 1; i < samples.size(); ++i) {
        const double span = samples[i].clipTime - samples[i - 1].clipTime;
        if (const double fraction = span != 0 ? (clipTime - samples[i - 1].clipTime) / span : -1;
            fraction >= 0 && fraction <= 1) {
            return glm::mix(samples[i - 1].blade.to, samples[i].blade.to, fraction);
        }
    }
    return std::nullopt;
}

} // namespace tiltyard::attacks

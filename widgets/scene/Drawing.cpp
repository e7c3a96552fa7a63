#include "widgets/scene/Drawing.h"

#include "core/io/QtText.h"
#include "core/sim/WorldDef.h"
#include "widgets/document/Document.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Occlusion.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/RouteDrawing.h"
#include "widgets/scene/SampleNotes.h"

#include <QCoreApplication>

#include <algorithm>

namespace tiltyard::scene {
namespace {

/// The note has faded after this many seconds of playing. A pause brings it back.
constexpr double noteDuration = 10;

QColor colorOfDebugShape(DebugShape::Role role, const render::ViewportPalette& palette) {
    switch (role) {
    case DebugShape::Role::Subject:
        return palette.blade;
    case DebugShape::Role::Object:
        return palette.block;
    case DebugShape::Role::Measure:
        return palette.text;
    case DebugShape::Role::Rejected:
        break;
    }
    return palette.danger;
}

void drawDebugShape(render::RenderList& renderList, const DebugShape& shape) {
    const QColor color = colorOfDebugShape(shape.role, renderList.palette);
    const bool rejected = shape.role == DebugShape::Role::Rejected;
    render::ShapeList& overlay = renderList.overlay;
    if (shape.radius > 0) {
        overlay.capsule(shape.from, shape.to, shape.radius, render::faded(color, 0.14), render::Shading::Glass);
        overlay.wireCapsule(shape.from, shape.to, shape.radius, render::faded(color, 0.8), 1.3);
    } else if (shape.from == shape.to) {
        overlay.dot(shape.from, color, 11, rejected ? render::MarkerShape::Cross : render::MarkerShape::Disc);
    } else {
        overlay.lines.push_back(
            {shape.from, shape.to, color, shape.role == DebugShape::Role::Measure ? 2.0 : 2.6, rejected});
        if (shape.role == DebugShape::Role::Measure) {
            overlay.dot(shape.from, color, 6, render::MarkerShape::Square);
            overlay.dot(shape.to, color, 6, render::MarkerShape::Square);
        } else if (rejected) {
            overlay.dot(shape.to, color, 11, render::MarkerShape::Cross);
        }
    }
    if (!shape.label.empty()) {
        renderList.labels.push_back(
            {(shape.from + shape.to) / 2.0, io::translated(shape.label), color, render::LabelStyle::Tag, {0, -18}});
    }
}

} // namespace

void drawPreview(render::RenderList& renderList, const Preview& preview, const Overlays& overlays,
                 const document::Document& document) {
    const SceneSnapshot snapshot = preview.snapshot();
    const bool upToDate = !preview.hasPreviewScenario() && snapshot.worldDef.project() == document.project();
    drawLevel(renderList, snapshot, overlays, upToDate ? document.selection() : std::span<const Path>());
    drawOccluded(renderList, snapshot, overlays, [&] {
        drawBodies(renderList, snapshot, overlays);
        drawEffects(renderList, snapshot, overlays);
    });
    if (overlays.shows(Overlay::Goals)) {
        drawRoutesUnderWay(renderList, snapshot);
    }

    if (preview.halted()) {
        renderList.captions.push_back(
            {render::Anchor::Top,
             QCoreApplication::translate("Preview", "The project has a value that cannot be simulated. See Problems."),
             renderList.palette.danger});
    } else if (!preview.hasPreviewScenario() && !upToDate) {
        renderList.captions.push_back(
            {render::Anchor::Top,
             QCoreApplication::translate("Preview", "This moment was played before your last edit."),
             renderList.palette.warning});
    }
    if (!preview.hasPreviewScenario() && overlays.shows(Overlay::Note) && !document.project().note.empty()) {
        renderList.captions.push_back({.text = translatedNote(document.project().note),
                                       .avoidsGizmo = true,
                                       .opacity = std::clamp(noteDuration - preview.playingFor(), 0.0, 1.0),
                                       .closeCommand = QStringLiteral("overlay.note")});
    }
}

void drawReason(render::RenderList& renderList, const Reason& reason) {
    for (const DebugShape& shape : reason.debugShapes) {
        drawDebugShape(renderList, shape);
    }
    QString text = reason.sentence.empty() ? QString() : io::translated(reason.sentence);
    if (reason.suggestion) {
        text += QLatin1Char('\n') + io::translated(reason.suggestion->sentence);
    }
    renderList.captions.push_back({render::Anchor::Bottom, text});
}

} // namespace tiltyard::scene

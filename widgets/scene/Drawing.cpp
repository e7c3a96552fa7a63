#include "widgets/scene/Drawing.h"

#include "core/io/QtText.h"
#include "core/sim/Stage.h"
#include "widgets/document/Document.h"
#include "widgets/picture/Picture.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/SampleNotes.h"

#include <QCoreApplication>

namespace tiltyard {
namespace {

QColor inkOfMark(Mark::Role role, const Inks& inks) {
    switch (role) {
    case Mark::Role::Subject:
        return inks.blade;
    case Mark::Role::Object:
        return inks.block;
    case Mark::Role::Measure:
        return inks.text;
    case Mark::Role::Rejected:
        break;
    }
    return inks.danger;
}

void drawMark(Picture& picture, const Mark& mark) {
    const QColor color = inkOfMark(mark.role, picture.inks);
    const bool rejected = mark.role == Mark::Role::Rejected;
    Sketch& overlay = picture.overlay;
    if (mark.radius > 0) {
        overlay.capsule(mark.from, mark.to, mark.radius, faded(color, 0.14), Finish::Glass);
        overlay.wireCapsule(mark.from, mark.to, mark.radius, faded(color, 0.8), 1.3);
    } else if (mark.from == mark.to) {
        overlay.dot(mark.from, color, 11, rejected ? Glyph::Cross : Glyph::Disc);
    } else {
        overlay.strokes.push_back({mark.from, mark.to, color, mark.role == Mark::Role::Measure ? 2.0 : 2.6, rejected});
        if (mark.role == Mark::Role::Measure) {
            overlay.dot(mark.from, color, 6, Glyph::Square);
            overlay.dot(mark.to, color, 6, Glyph::Square);
        } else if (rejected) {
            overlay.dot(mark.to, color, 11, Glyph::Cross);
        }
    }
    if (!mark.label.empty()) {
        picture.labels.push_back(
            {(mark.from + mark.to) / 2.0, translated(mark.label), color, Lettering::Tag, {0, -18}});
    }
}

} // namespace

void drawPreview(Picture& picture, const Preview& preview, const Overlays& overlays, const Document& document) {
    const Moment moment = preview.moment();
    const bool upToDate = !preview.rehearsing() && moment.stage.project() == document.project();
    drawLevel(picture, moment, overlays, upToDate ? document.selection() : std::span<const Path>());
    drawBodies(picture, moment, overlays);
    drawEffects(picture, moment, overlays);

    if (preview.halted()) {
        picture.captions.push_back(
            {Anchor::Top,
             QCoreApplication::translate("Preview", "The project has a value that cannot be simulated. See Problems."),
             picture.inks.danger});
    } else if (!preview.rehearsing() && !upToDate) {
        picture.captions.push_back(
            {Anchor::Top, QCoreApplication::translate("Preview", "This moment was played before your last edit."),
             picture.inks.warning});
    }
    if (!preview.rehearsing() && overlays.shows(Overlay::Note) && !document.project().note.empty()) {
        picture.captions.push_back({.text = shownNote(document.project().note), .givesWay = true});
    }
}

void drawReason(Picture& picture, const Reason& reason) {
    for (const Mark& mark : reason.marks) {
        drawMark(picture, mark);
    }
    QString text = reason.sentence.empty() ? QString() : translated(reason.sentence);
    if (reason.suggestion) {
        text += QLatin1Char('\n') + translated(reason.suggestion->sentence);
    }
    picture.captions.push_back({Anchor::Bottom, text});
}

} // namespace tiltyard

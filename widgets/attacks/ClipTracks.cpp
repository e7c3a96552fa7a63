#include "widgets/attacks/ClipTracks.h"

#include "core/animation/Clip.h"
#include "core/io/QtText.h"
#include "widgets/controls/Numbers.h"

#include <QTransform>

#include <algorithm>
#include <cmath>

namespace tiltyard::attacks {

double frameRateOf(const Clip& clip) {
    const auto fits = [&clip](double rate) {
        const auto onFrames = [rate](const std::vector<double>& times) {
            return std::ranges::all_of(
                times, [rate](double time) { return std::abs(time * rate - std::round(time * rate)) < 0.02; });
        };
        return std::ranges::all_of(clip.tracks, [&](const Track& track) {
            return onFrames(track.position.times) && onFrames(track.rotation.times);
        });
    };
    for (const double rate : {30.0, 24.0, 25.0, 60.0, 50.0, 48.0, 120.0}) {
        if (fits(rate)) {
            return rate;
        }
    }
    return 30;
}

ClipTracks::ClipTracks(const ClipData& clip, const Attack* attack, const Guard* guard)
    : content_{.duration = clip.duration, .frameRate = clip.frameRate, .playsTo = clip.duration} {
    if (clip.duration <= 0) {
        content_.placeholder = attack || guard ? tr("This character lacks the clip, or it has no length.")
                                               : tr("Choose a cell, an attack or a clip to see its timeline.");
        return;
    }
    if (attack) {
        addAttack(*attack);
    } else if (guard) {
        content_.playsTo = std::min(guard->hold, clip.duration);
        add(Kind::Hold,
            {.title = tr("Hold"), .colour = 1, .items = {{.from = guard->hold, .text = io::toQt(guard->clip)}}});
    }
    addSpeeds(clip);
}

std::optional<std::size_t> ClipTracks::trackOf(Kind kind) const {
    const auto found = std::ranges::find(kinds_, kind);
    return found == kinds_.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - kinds_.begin()));
}

ClipMarker ClipTracks::markerOf(const controls::TrackGrip& grip) const {
    using Part = controls::TrackGrip::Part;
    switch (kindOf(grip.track)) {
    case Kind::Trim:
        return {grip.part == Part::End ? ClipMarker::Kind::TrimEnd : ClipMarker::Kind::TrimStart};
    case Kind::HitWindows:
        return {grip.part == Part::Whole ? ClipMarker::Kind::WholeWindow
                : grip.part == Part::End ? ClipMarker::Kind::WindowEnd
                                         : ClipMarker::Kind::WindowStart,
                grip.item};
    case Kind::Cancel:
        return {ClipMarker::Kind::Cancel};
    case Kind::Hold:
    case Kind::TipSpeed:
        break;
    }
    return {ClipMarker::Kind::Hold};
}

void ClipTracks::add(Kind kind, controls::Track track) {
    kinds_.push_back(kind);
    content_.tracks.push_back(std::move(track));
}

void ClipTracks::addAttack(const Attack& attack) {
    content_.playsFrom = std::min(attack.trimFrom, content_.duration);
    content_.playsTo = std::min(attack.trimTo.value_or(content_.duration), content_.duration);
    add(Kind::Trim, {.title = tr("Clip"),
                     .colour = 3,
                     .items = {{content_.playsFrom, content_.playsTo, io::toQt(attack.clip), false}}});

    controls::Track windows{
        .title = tr("Hit windows"), .hint = tr("None, so it never hits. Double-click to add one."), .colour = 1};
    for (const HitWindow& window : effectiveWindows(attack, content_.duration)) {
        windows.items.push_back({window.from, window.to,
                                 window.hand == Hand::Right ? QString() : io::translated(labelOf(window.hand)),
                                 attack.windows.has_value()});
    }
    add(Kind::HitWindows, std::move(windows));

    controls::Track cancel{
        .title = tr("Cancel"), .hint = tr("Double-click where the next swing may start."), .colour = 5};
    if (attack.cancelFrom) {
        cancel.items.push_back({.from = *attack.cancelFrom, .text = tr("Next swing")});
    }
    add(Kind::Cancel, std::move(cancel));
}

void ClipTracks::addSpeeds(const ClipData& clip) {
    const double top = std::max({clip.speed.boundingRect().bottom(), clip.leftSpeed.boundingRect().bottom(), 0.1});
    const QTransform normalise = QTransform::fromScale(1, 1 / top);
    const QString hint = clip.leftSpeed.empty() ? tr("Up to %1 m/s") : tr("Up to %1 m/s (left hand dashed)");
    add(Kind::TipSpeed, {.title = tr("Tip speed"),
                         .hint = hint.arg(controls::numberText(top, top < 10 ? 1 : 0)),
                         .curves = {{normalise.map(clip.speed), 0}, {normalise.map(clip.leftSpeed), 2, true}}});
}

} // namespace tiltyard::attacks

#include "widgets/attacks/ClipTracks.h"

#include "core/animation/Clip.h"
#include "core/io/QtText.h"
#include "widgets/controls/Numbers.h"
#include "widgets/inspector/Captions.h"

#include <QTransform>

#include <algorithm>
#include <array>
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

std::size_t colourOf(WindowKind kind) {
    constexpr std::array<std::size_t, 5> colours{1, 0, 2, 7, 4};
    return colours.at(static_cast<std::size_t>(kind));
}

ClipTracks::Kind ClipTracks::trackFor(WindowKind kind) {
    constexpr std::array tracks{Kind::HitWindows, Kind::Invulnerable, Kind::Parry, Kind::Armour, Kind::Cues};
    return tracks.at(static_cast<std::size_t>(kind));
}

std::optional<WindowKind> ClipTracks::windowKindOf(Kind track) {
    for (const WindowKind kind : allValues<WindowKind>()) {
        if (trackFor(kind) == track) {
            return kind;
        }
    }
    return std::nullopt;
}

ClipTracks::ClipTracks(const ClipData& clip, const Attack* attack, const Guard* guard, double shownFrameRate)
    : content_{.duration = clip.duration, .frameRate = clip.frameRate, .playsTo = clip.duration} {
    if (clip.duration <= 0) {
        content_.placeholder = attack || guard ? tr("This character lacks the clip, or it has no length.")
                                               : tr("Choose a cell, an attack or a clip to see its timeline.");
        return;
    }
    if (attack) {
        addAttack(*attack, shownFrameRate);
    } else if (guard) {
        content_.playsTo = std::min(guard->hold, clip.duration);
        add(Kind::Hold,
            {.title = tr("Hold"), .colour = 1, .items = {{.from = guard->hold, .text = io::toQt(guard->clip)}}});
    }
    addSpeeds(clip);
}

bool ClipTracks::dropSpareTrack() {
    for (const Kind kind : {Kind::Corrections, Kind::Cues, Kind::Armour, Kind::Charge, Kind::Parry, Kind::Invulnerable,
                            Kind::TipSpeed, Kind::Cancel, Kind::Links, Kind::HitWindows}) {
        if (const std::optional<std::size_t> track = trackOf(kind); track && content_.tracks[*track].items.empty()) {
            // The speed helps to place a strike, so it goes on showing behind those.
            if (const auto strikes = trackOf(Kind::HitWindows);
                kind == Kind::TipSpeed && strikes && !content_.tracks[*strikes].items.empty()) {
                content_.tracks[*strikes].curves = content_.tracks[*track].curves;
            }
            kinds_.erase(kinds_.begin() + static_cast<std::ptrdiff_t>(*track));
            content_.tracks.erase(content_.tracks.begin() + static_cast<std::ptrdiff_t>(*track));
            return true;
        }
    }
    return false;
}

void ClipTracks::keepOnly(const std::vector<Kind>& kept) {
    for (std::size_t track = kinds_.size(); track-- > 0;) {
        if (std::ranges::find(kept, kinds_[track]) == kept.end()) {
            kinds_.erase(kinds_.begin() + static_cast<std::ptrdiff_t>(track));
            content_.tracks.erase(content_.tracks.begin() + static_cast<std::ptrdiff_t>(track));
        }
    }
}

std::optional<std::size_t> ClipTracks::trackOf(Kind kind) const {
    const auto found = std::ranges::find(kinds_, kind);
    return found == kinds_.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - kinds_.begin()));
}

ClipMarker ClipTracks::markerOf(const controls::TrackHandle& grip) const {
    using Part = controls::TrackHandle::Part;
    switch (kindOf(grip.track)) {
    case Kind::Trim:
        return {grip.part == Part::End ? ClipMarker::Kind::TrimEnd : ClipMarker::Kind::TrimStart};
    case Kind::HitWindows:
    case Kind::Invulnerable:
    case Kind::Parry:
    case Kind::Armour:
        return {grip.part == Part::Whole ? ClipMarker::Kind::WholeWindow
                : grip.part == Part::End ? ClipMarker::Kind::WindowEnd
                                         : ClipMarker::Kind::WindowStart,
                windowIndices_.at(kindOf(grip.track))[grip.item]};
    case Kind::Cues:
        return {ClipMarker::Kind::Cue, windowIndices_.at(Kind::Cues)[grip.item]};
    case Kind::Links:
        return {grip.part == Part::Whole ? ClipMarker::Kind::WholeLink
                : grip.part == Part::End ? ClipMarker::Kind::LinkEnd
                                         : ClipMarker::Kind::LinkStart,
                grip.item};
    case Kind::Charge:
        return {ClipMarker::Kind::Charge};
    case Kind::Cancel:
        return {ClipMarker::Kind::Cancel};
    case Kind::Corrections:
        return {ClipMarker::Kind::Correction, grip.item};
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

void ClipTracks::addWindows(const Attack& attack, WindowKind kind, const QString& title, const QString& hint) {
    controls::Track track{.title = title, .hint = hint, .colour = colourOf(kind)};
    const std::vector<HitWindow> windows = effectiveWindows(attack, content_.duration);
    for (std::size_t i = 0; i < windows.size(); ++i) {
        if (const HitWindow& window = windows[i]; window.kind == kind) {
            track.items.push_back({window.from, kind == WindowKind::Cue ? std::nullopt : std::optional(window.to),
                                   inspector::windowText(window), attack.windows.has_value()});
            windowIndices_[trackFor(kind)].push_back(i);
        }
    }
    add(trackFor(kind), std::move(track));
}

void ClipTracks::addAttack(const Attack& attack, double shownFrameRate) {
    content_.playsFrom = std::min(attack.trimFrom, content_.duration);
    content_.playsTo = std::min(attack.trimTo.value_or(content_.duration), content_.duration);
    add(Kind::Trim, {.title = tr("Clip, %1 fps").arg(controls::numberText(shownFrameRate, 2)),
                     .colour = 3,
                     .items = {{content_.playsFrom, content_.playsTo, io::toQt(attack.clip), false}}});

    addWindows(attack, WindowKind::Strike, tr("Strike"), tr("None, so it never hits. Double-click to add one."));
    addWindows(attack, WindowKind::Invulnerable, tr("Invulnerable"), tr("Double-click where blades should pass."));
    addWindows(attack, WindowKind::Parry, tr("Parry"), tr("Double-click where a blow should be parried."));
    addWindows(attack, WindowKind::Armour, tr("Armour"), tr("Double-click where a hit should not stun."));
    addWindows(attack, WindowKind::Cue, tr("Cues"), tr("Double-click to send the game an event."));

    controls::Track charge{
        .title = tr("Charge"), .hint = tr("Double-click where the clip waits while the button is held."), .colour = 6};
    if (attack.charge) {
        charge.items.push_back({.from = attack.charge->at,
                                .text = tr("×%1 after %2 s")
                                            .arg(controls::numberText(attack.charge->damageScale, 2),
                                                 controls::numberText(attack.charge->full, 2))});
    }
    add(Kind::Charge, std::move(charge));

    controls::Track links{.title = tr("Links"),
                          .hint = tr("Double-click where another move may follow. Right-click to add other kinds."),
                          .colour = 5};
    for (const Link& link : attack.links) {
        links.items.push_back({link.from, link.to, inspector::linkText(link)});
    }
    add(Kind::Links, std::move(links));

    controls::Track cancel{
        .title = tr("Cancel"), .hint = tr("Double-click where the next swing may start."), .colour = 5};
    if (attack.cancelFrom) {
        cancel.items.push_back({.from = *attack.cancelFrom, .text = tr("Next swing")});
    }
    add(Kind::Cancel, std::move(cancel));
    addCorrections(attack);
}

void ClipTracks::addCorrections(const Attack& attack) {
    controls::Track track{.title = tr("Corrections"),
                          .hint = tr("With Shape Swing, drag a hand or the tip to set a key at the playhead."),
                          .colour = 7};
    for (const Correction& key : attack.corrections) {
        track.items.push_back(
            {.from = key.at, .text = key.hand == Hand::Right ? QString() : io::translated(labelOf(key.hand))});
    }
    add(Kind::Corrections, std::move(track));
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

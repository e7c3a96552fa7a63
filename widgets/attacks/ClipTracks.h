#pragma once

#include "core/model/Combat.h"
#include "widgets/attacks/ClipMarkers.h"
#include "widgets/controls/timeline/Tracks.h"

#include <QCoreApplication>

namespace tiltyard::inline animation {
struct Clip;
} // namespace tiltyard::inline animation

namespace tiltyard::attacks {

/// The rate at which the clip's keys were sampled, or 30 if they keep to none.
double frameRateOf(const Clip& clip);

/// The tracks that the timeline shows for a move.
class ClipTracks {
    Q_DECLARE_TR_FUNCTIONS(ClipTracks)

public:
    enum class Kind : std::uint8_t { Trim, HitWindows, Cancel, Hold, TipSpeed };

    /// What is known of the clip, whichever move plays it.
    struct ClipData {
        double duration = 0;
        double frameRate = 30;
        QPolygonF speed;     ///< Clip time and metres a second, of the right hand's tip.
        QPolygonF leftSpeed; ///< Likewise, if the left hand holds a weapon.
    };

    ClipTracks() = default;

    /// At most one of the two moves is given.
    ClipTracks(const ClipData& clip, const Attack* attack, const Guard* guard);

    const controls::TimelineContent& content() const { return content_; }
    Kind kindOf(std::size_t track) const { return kinds_[track]; }
    std::optional<std::size_t> trackOf(Kind kind) const;

    /// The time of the move that a grip sets.
    ClipMarker markerOf(const controls::TrackGrip& grip) const;

private:
    void add(Kind kind, controls::Track track);
    void addAttack(const Attack& attack);
    void addSpeeds(const ClipData& clip);

    controls::TimelineContent content_;
    std::vector<Kind> kinds_;
};

} // namespace tiltyard::attacks

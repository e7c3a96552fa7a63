#pragma once

#include "core/model/Combat.h"
#include "widgets/attacks/ClipMarkers.h"
#include "widgets/controls/timeline/Tracks.h"

#include <QCoreApplication>

#include <map>

namespace tiltyard::inline animation {
struct Clip;
} // namespace tiltyard::inline animation

namespace tiltyard::attacks {

/// The rate at which the clip's keys were sampled, or 30 if they keep to none.
double frameRateOf(const Clip& clip);

/// Its index in the theme's series.
std::size_t colourOf(WindowKind kind);

/// The tracks that the timeline shows for a move.
class ClipTracks {
    Q_DECLARE_TR_FUNCTIONS(ClipTracks)

public:
    enum class Kind : std::uint8_t {
        Trim,
        HitWindows,
        Invulnerable,
        Parry,
        Armour,
        Cues,
        Charge,
        Links,
        Cancel,
        Corrections,
        Hold,
        TipSpeed
    };

    static Kind trackFor(WindowKind kind);
    static std::optional<WindowKind> windowKindOf(Kind track);

    /// What is known of the clip, whichever move plays it.
    struct ClipData {
        double duration = 0;
        double frameRate = 30;
        QPolygonF speed;     ///< Clip time and metres a second, of the right hand's tip.
        QPolygonF leftSpeed; ///< Likewise, if the left hand holds a weapon.
    };

    ClipTracks() = default;

    /// At most one of the two moves is given. The ruler counts at `shownFrameRate`.
    ClipTracks(const ClipData& clip, const Attack* attack, const Guard* guard, double shownFrameRate);

    /// Leaves out the least needed of the tracks that have no items. Returns whether there was one.
    bool dropSpareTrack();

    /// Leaves out all other tracks.
    void keepOnly(const std::vector<Kind>& kept);

    const controls::TimelineContent& content() const { return content_; }
    Kind kindOf(std::size_t track) const { return kinds_[track]; }
    std::optional<std::size_t> trackOf(Kind kind) const;

    /// The time of the move that a grip sets.
    ClipMarker markerOf(const controls::TrackHandle& grip) const;

private:
    void add(Kind kind, controls::Track track);
    void addAttack(const Attack& attack, double shownFrameRate);
    void addWindows(const Attack& attack, WindowKind kind, const QString& title, const QString& hint);
    void addCorrections(const Attack& attack);
    void addSpeeds(const ClipData& clip);

    controls::TimelineContent content_;
    std::vector<Kind> kinds_;
    std::map<Kind, std::vector<std::size_t>> windowIndices_; ///< Of each track's items, in the attack's windows.
};

} // namespace tiltyard::attacks

#pragma once

#include "core/analysis/volumes/PriorityBug.h"
#include "core/geometry/Segment.h"
#include "widgets/level/priority/VolumeWatch.h"

#include <QFutureWatcher>

namespace tiltyard {

class Preview;
struct Facets;
struct Overlays;
struct Picture;

/// A level cut at one height.
struct LevelSlice {
    /// Where one volume wins.
    struct Share {
        std::size_t volume = 0; ///< Its place in the staged project's volumes.
        std::vector<std::vector<Vec3>> areas;
        std::vector<Segment> outline; ///< Of the whole volume, also where it loses.
    };

    Bounds bounds;             ///< Of all volumes at any height.
    std::vector<Share> shares; ///< In rank order.
};

/// Who wins where in the preview's level: the slice, the places of the priority bug and the point that is asked about.
/// The viewport and the plan both show it, and each part is worked out only when it is needed and out of date.
class Survey : public QObject {
    Q_OBJECT

public:
    explicit Survey(const Preview& preview, QObject* parent = nullptr);

    /// Until one is set, it is a height that cuts as many volumes as it can.
    double height() const;
    void setHeight(std::optional<double> height);

    bool sliceInViewport() const { return sliceInViewport_; }
    void setSliceInViewport(bool shown);

    const std::optional<Vec3>& point() const { return point_; }
    void setPoint(const std::optional<Vec3>& point);

    const LevelSlice& slice();

    /// The marks as last made. If they are out of date it has new ones made off this thread, and `marked` follows.
    const std::vector<BugBox>& bugBoxes();

    /// One line on the winner at `point`, for the status bar. Empty without a point.
    QString readout() const;

    void draw(Picture& picture, const Overlays& overlays);

signals:
    void changed();
    void marked();

private:
    void drawSlice(Picture& picture);
    void drawPoint(Picture& picture) const;

    const Preview& preview_;
    std::optional<double> height_;
    bool sliceInViewport_ = false;
    std::optional<Vec3> point_;

    VolumeWatch sliceWatch_;
    LevelSlice slice_;
    std::vector<std::shared_ptr<const Facets>> sliceFacets_; ///< One for each share, once drawn.
    VolumeWatch bugWatch_;
    Items<Solid> bugSolids_;
    std::vector<BugBox> bugBoxes_;
    QFutureWatcher<std::vector<BugBox>> marks_;
    bool marking_ = false;
};

} // namespace tiltyard

#pragma once

#include "core/authoring/volumes/PriorityBug.h"
#include "widgets/level/priority/BackgroundValue.h"
#include "widgets/level/priority/LevelSlice.h"
#include "widgets/level/priority/VolumeChangeTracker.h"

#include <QObject>

namespace tiltyard::render {
struct RenderMesh;
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::scene {
class Preview;
struct Overlays;
} // namespace tiltyard::scene

namespace tiltyard::level {

class PriorityBugOverlay;

/// Volume priority analysis of the preview's level: the slice, the priority bug's boxes and the probe point. The
/// viewport and the plan both show it. Each part is computed on demand and cached. That of a large level is computed
/// in the background, and its last value stands until `changed` or `bugBoxesChanged`.
class PriorityAnalysis : public QObject {
    Q_OBJECT

public:
    using BugBoxes = std::vector<authoring::PriorityBugBox>;

    explicit PriorityAnalysis(const scene::Preview& preview, QObject* parent = nullptr);

    /// Until one is set, the height that cuts the most volumes, or with none a metre above the main floor.
    /// It is never above the cutaway.
    double height() const;
    void setHeight(std::optional<double> height);

    bool sliceInViewport() const { return sliceInViewport_; }
    void setSliceInViewport(bool shown);

    const std::optional<Vec3>& probePoint() const { return probePoint_; }
    void setProbePoint(const std::optional<Vec3>& point);

    const LevelSlice& slice() { return *sharedSlice(); }
    const LevelWalls& walls() { return *sharedWalls(); }
    const BugBoxes& bugBoxes() { return *sharedBugBoxes(); }

    /// The same, for other threads. An unchanged part keeps its address.
    const std::shared_ptr<const LevelSlice>& sharedSlice();
    const std::shared_ptr<const LevelWalls>& sharedWalls();
    const std::shared_ptr<const BugBoxes>& sharedBugBoxes();

    /// Whether the slice or the walls are being worked out, and whether the user has cancelled that.
    bool isCutting() const { return slice_.busy() || walls_.busy(); }
    bool isCutCancelled() const { return slice_.cancelledByUser() || walls_.cancelledByUser(); }

    /// Stops the background work, until a part is asked for again.
    void stop();

    /// One line on the winner at `probePoint`, for the status bar. Empty without a probe point.
    QString readout() const;

    void draw(render::RenderList& renderList, const scene::Overlays& overlays);

signals:
    void changed();
    void bugBoxesChanged();

private:
    /// What a result that is derived from the solids was made from.
    struct SolidsKey {
        Items<Solid> solids;
        Items<Mover> movers;
        ModelSet models;
        double height = 0;
        double time = 0;

        bool operator==(const SolidsKey&) const = default;
    };

    SolidsKey solidsKey(double height, double time) const;
    double mainFloorHeight() const;
    std::optional<double> heightOfMostVolumes() const;
    void startBugBoxes(std::shared_ptr<const sim::WorldDef> def);
    void resumeCancelled();
    void stopBugBoxes();
    void drawSlice(render::RenderList& renderList);
    void drawProbePoint(render::RenderList& renderList) const;

    const scene::Preview& preview_;
    std::weak_ptr<const sim::WorldDef> lastEdit_;
    std::optional<double> height_;
    bool sliceInViewport_ = false;
    std::optional<Vec3> probePoint_;

    VolumeChangeTracker sliceTracker_;
    BackgroundValue<LevelSlice> slice_;
    std::optional<SolidsKey> wallsKey_;
    BackgroundValue<LevelWalls> walls_;
    mutable VolumeChangeTracker heightTracker_;
    mutable std::optional<double> volumesHeight_;
    mutable std::optional<SolidsKey> floorKey_;
    mutable double floorHeight_ = 0;
    double sliceHeight_ = 0;
    std::shared_ptr<const LevelSlice> drawnSlice_;
    std::vector<std::shared_ptr<const render::RenderMesh>> sliceMeshes_; ///< One per region, once drawn.
    VolumeChangeTracker bugTracker_;
    std::shared_ptr<const sim::WorldDef> bugLevel_;  ///< The last that the boxes were asked of.
    std::shared_ptr<PriorityBugOverlay> bugOverlay_; ///< Used by one background job at a time.
    BackgroundValue<BugBoxes> bugBoxes_;
};

} // namespace tiltyard::level

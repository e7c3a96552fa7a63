#pragma once

#include "core/authoring/volumes/PriorityBug.h"
#include "core/geometry/Segment.h"
#include "widgets/level/priority/VolumeChangeTracker.h"

#include <QFutureWatcher>

namespace tiltyard::render {
struct RenderMesh;
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::scene {
class Preview;
struct Overlays;
} // namespace tiltyard::scene

namespace tiltyard::level {

/// A level cut at one height.
struct LevelSlice {
    /// Where one volume wins.
    struct Region {
        std::size_t volume = 0; ///< Index into the volumes of the WorldDef's project.
        std::vector<std::vector<Vec3>> polygons;
        std::vector<Segment> outline; ///< Of the whole volume, also where it loses.
    };

    Bounds bounds;               ///< Of all volumes at any height.
    std::vector<Region> regions; ///< In rank order.
};

/// The solids of a level, cut at one height.
struct LevelWalls {
    struct Wall {
        std::size_t solid = 0; ///< Index into the solids of the WorldDef's project.
        std::vector<Segment> outline;
    };

    Bounds bounds; ///< Of the solids at any height. A flat slab of ground counts only if there is nothing else.
    std::vector<Wall> walls;
};

/// Volume priority analysis of the preview's level: the slice, the priority bug's boxes and the probe point. The
/// viewport and the plan both show it. Each part is computed on demand and cached.
class PriorityAnalysis : public QObject {
    Q_OBJECT

public:
    explicit PriorityAnalysis(const scene::Preview& preview, QObject* parent = nullptr);

    /// Until one is set, the height that cuts the most volumes, or with none a metre above the main floor.
    /// It is never above the cutaway.
    double height() const;
    void setHeight(std::optional<double> height);

    bool sliceInViewport() const { return sliceInViewport_; }
    void setSliceInViewport(bool shown);

    const std::optional<Vec3>& probePoint() const { return probePoint_; }
    void setProbePoint(const std::optional<Vec3>& point);

    const LevelSlice& slice();
    const LevelWalls& walls();

    /// The cached boxes. If they are stale, a background job recomputes them and `bugBoxesChanged` follows.
    const std::vector<authoring::PriorityBugBox>& bugBoxes();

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
    double heightOfMostVolumes() const;
    void drawSlice(render::RenderList& renderList);
    void drawProbePoint(render::RenderList& renderList) const;

    const scene::Preview& preview_;
    std::optional<double> height_;
    bool sliceInViewport_ = false;
    std::optional<Vec3> probePoint_;

    VolumeChangeTracker sliceTracker_;
    LevelSlice slice_;
    std::optional<SolidsKey> wallsKey_;
    LevelWalls walls_;
    mutable std::optional<SolidsKey> floorKey_;
    mutable double floorHeight_ = 0;
    double sliceHeight_ = 0;
    std::vector<std::shared_ptr<const render::RenderMesh>> sliceMeshes_; ///< One per region, once drawn.
    VolumeChangeTracker bugTracker_;
    Items<Solid> bugSolids_;
    std::vector<authoring::PriorityBugBox> bugBoxes_;
    QFutureWatcher<std::vector<authoring::PriorityBugBox>> bugBoxWatcher_;
    bool computingBugBoxes_ = false;
};

} // namespace tiltyard::level

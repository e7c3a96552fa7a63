#pragma once

#include "core/checks/flyers/PlannedLegs.h"
#include "widgets/document/BackgroundTask.h"

#include <QCoreApplication>

#include <functional>
#include <memory>

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::scene {
class Preview;
} // namespace tiltyard::scene

namespace tiltyard::sim {
class WorldDef;
} // namespace tiltyard::sim

namespace tiltyard::flyers {

/// Draws the routes that the flyers' scripts ask for, and the space that one flyer can reach. Both are worked out on
/// another thread when a frame finds them out of date, which also builds the octrees that the preview will need.
class RouteOverlay {
    Q_DECLARE_TR_FUNCTIONS(RouteOverlay)

public:
    struct Options {
        bool routes = false;
        bool others = false; ///< Whether routes are drawn for more flyers than `flyer`.
        bool space = false;
        std::string flyer; ///< Whose space is shown, and whose routes stand out. Empty is the first flyer's space.

        bool operator==(const Options&) const = default;
    };

    /// `onReady` is called when there is something new to draw.
    RouteOverlay(scene::Preview& preview, std::function<void()> onReady);

    void draw(render::RenderList& renderList, const Options& options);

    /// Stops the background work, until it is next drawn.
    void stop();

private:
    struct FlyerLegs {
        std::string flyer;
        std::vector<checks::PlannedLeg> legs;
    };

    struct Plans {
        std::vector<FlyerLegs> routes;
        std::string spaceOf;
        std::vector<Bounds> slice; ///< Of no height: the reachable cells at the height of that flyer's centre.
        bool sliceIsPartial = false;
    };

    static Plans plan(const sim::WorldDef& def, const Options& options);
    void drawSpace(render::RenderList& renderList) const;
    void drawRoutes(render::RenderList& renderList) const;

    scene::Preview& preview_;
    Plans plans_;

    // What the last run was started from.
    std::shared_ptr<const sim::WorldDef> def_;
    Options options_;
    bool cancelledByUser_ = false;
    document::BackgroundTask task_;
};

} // namespace tiltyard::flyers

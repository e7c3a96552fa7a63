#include "widgets/flyers/RouteOverlay.h"

#include "core/flight/RouteReasons.h"
#include "core/io/QtText.h"
#include "core/sim/Recording.h"
#include "core/tasks/SlowTask.h"
#include "widgets/controls/Numbers.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Preview.h"
#include "widgets/scene/RouteDrawing.h"

#include <algorithm>

namespace tiltyard::flyers {
namespace {

constexpr std::size_t maxRoutedFlyers = 40;
constexpr std::size_t maxRouteExpansions = 600'000;
constexpr std::size_t maxSpaceCells = 250'000;
constexpr std::size_t maxSliceCells = 20'000;

} // namespace

RouteOverlay::RouteOverlay(scene::Preview& preview, std::function<void()> onReady)
    : preview_(preview), task_(tr("Planning flights"), std::move(onReady)) {
    task_.cancelledByUser = [this] {
        plans_ = {};
        cancelledByUser_ = true;
    };
}

void RouteOverlay::stop() {
    if (task_.running()) {
        task_.cancel();
        def_.reset();
    }
}

RouteOverlay::Plans RouteOverlay::plan(const sim::WorldDef& def, const Options& options) {
    Project project = def.project();
    project.scenarios = {def.scenario()};
    const std::vector<checks::FlyerRoute> flyers = checks::flyerRoutes(project);
    Plans plans;
    std::size_t budget = maxRouteExpansions;
    tasks::SlowTask task(flyers.size());
    for (const checks::FlyerRoute& flyer : flyers) {
        task.step();
        const std::string& name = flyer.actor->name;
        if (options.routes && !flyer.actor->hidden &&
            ((options.others && flyers.size() <= maxRoutedFlyers) || name == options.flyer)) {
            plans.routes.push_back({name, checks::planLegs(def.flightPlanner(), project, flyer, budget)});
        }
        if (!options.space || !plans.spaceOf.empty() || (!options.flyer.empty() && name != options.flyer)) {
            continue;
        }
        plans.spaceOf = name;
        // Open sky above the level is part of the space, as the way over its walls.
        Bounds region = def.solids().bounds();
        region.include(Bounds::around(flyer.start, Vec3(flyer.height)));
        region.high.y += 2 * flyer.height;
        const std::vector<flight::ReachedCell> cells = def.flightPlanner().reachableFrom(
            {flyer.radius, flyer.height}, flyer.start, {.cells = maxSpaceCells, .within = region});
        for (const flight::ReachedCell& cell : cells) {
            if (cell.bounds.low.y <= flyer.start.y && flyer.start.y < cell.bounds.high.y &&
                plans.slice.size() < maxSliceCells) {
                Bounds& square = plans.slice.emplace_back(
                    Bounds{glm::max(cell.bounds.low, region.low), glm::min(cell.bounds.high, region.high)});
                square.low.y = square.high.y = flyer.start.y;
            }
        }
        plans.sliceIsPartial = cells.size() == maxSpaceCells || plans.slice.size() == maxSliceCells;
    }
    return plans;
}

void RouteOverlay::draw(render::RenderList& renderList, const Options& options) {
    if (!options.routes && !options.space) {
        stop();
        return;
    }
    const bool outdated = def_ != preview_.recording().latestWorldDef() || options != options_;
    if (outdated && task_.running()) {
        task_.outdate();
        def_.reset();
    } else if (outdated) {
        def_ = preview_.recording().latestWorldDef();
        options_ = options;
        cancelledByUser_ = false;
        task_.start([this, def = def_, options] { return [this, result = plan(*def, options)] { plans_ = result; }; });
    }
    if (options.space && !cancelledByUser_) {
        drawSpace(renderList);
    }
    if (options.routes) {
        drawRoutes(renderList);
    }
}

void RouteOverlay::drawSpace(render::RenderList& renderList) const {
    const QColor fill = render::faded(renderList.palette.series(1), 0.25);
    for (const Bounds& cell : plans_.slice) {
        // A gap between the cells shows their sizes.
        const Vec3 inset = horizontal(glm::min(cell.size() * 0.04, Vec3(0.04)));
        const Bounds square{cell.low + inset, cell.high - inset};
        renderList.scene.quad(square.corner(0), square.corner(1), square.corner(5), square.corner(4), fill);
    }
    QString text = tr("Flyable space: add a flyer to see it.");
    if (!plans_.slice.empty()) {
        text = (plans_.sliceIsPartial ? tr("The nearest of the space that %1 can reach, at its height of %2 m")
                                      : tr("The space that %1 can reach, at its height of %2 m"))
                   .arg(io::toQt(plans_.spaceOf), controls::numberText(plans_.slice.front().low.y, 1));
    } else if (!plans_.spaceOf.empty()) {
        text = tr("%1 has no room where it starts.").arg(io::toQt(plans_.spaceOf));
    } else if (task_.running()) {
        text = tr("Finding the flyable space…");
    }
    renderList.captions.push_back({render::Anchor::BottomLeft, text});
}

void RouteOverlay::drawRoutes(render::RenderList& renderList) const {
    for (const auto& [flyer, legs] : plans_.routes) {
        for (const auto& [leg, route] : legs) {
            std::optional<scene::RouteFailure> failure;
            if (route.failure) {
                failure = {route.failure->place, flight::describeNoRoute(*route.failure, flyer),
                           flight::shapesOf(*route.failure)};
            }
            scene::drawPlannedRoute(renderList, route.points, leg.segment.to, failure, flyer == options_.flyer);
        }
    }
}

} // namespace tiltyard::flyers

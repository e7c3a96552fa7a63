#include "widgets/level/priority/PriorityAnalysis.h"

#include "core/authoring/level/Floors.h"
#include "core/authoring/volumes/VolumeProbe.h"
#include "core/checks/level/ClassicSplash.h"
#include "core/io/QtText.h"
#include "core/sim/Recording.h"
#include "core/solids/CollisionShape.h"
#include "core/volumes/Wetness.h"
#include "widgets/level/priority/PriorityBugOverlay.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Colors.h"
#include "widgets/scene/Overlays.h"
#include "widgets/scene/Preview.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::level {
namespace {

/// Up to these numbers a level is cut at once, so that the plan follows a drag without a lag.
constexpr std::size_t maxQuickVolumes = 32;
constexpr std::size_t maxQuickSolids = 256;

bool hasSameLevel(const sim::WorldDef& a, const sim::WorldDef& b) {
    return &a.solids() == &b.solids() && &a.volumes() == &b.volumes();
}

} // namespace

PriorityAnalysis::PriorityAnalysis(const scene::Preview& preview, QObject* parent)
    : QObject(parent), preview_(preview), slice_(tr("Slicing the volumes"), [this] { emit changed(); }),
      walls_(tr("Slicing the solids"), [this] { emit changed(); }), bugOverlay_(std::make_shared<PriorityBugOverlay>()),
      bugBoxes_(tr("Finding priority bugs"), [this] { emit bugBoxesChanged(); }) {
    connect(&preview, &scene::Preview::levelViewChanged, this, &PriorityAnalysis::changed);
    connect(&preview, &scene::Preview::changed, this, [this] {
        const std::shared_ptr<const sim::WorldDef>& latest = preview_.recording().latestWorldDef();
        if (std::exchange(lastEdit_, latest).lock() != latest) {
            resumeCancelled();
        }
    });
}

void PriorityAnalysis::resumeCancelled() {
    if (slice_.cancelledByUser()) {
        sliceTracker_.invalidate();
    }
    if (walls_.cancelledByUser()) {
        wallsKey_.reset();
    }
    if (bugBoxes_.cancelledByUser()) {
        bugTracker_.invalidate();
    }
}

void PriorityAnalysis::stop() {
    if (slice_.busy()) {
        slice_.cancel();
        sliceTracker_.invalidate();
    }
    if (walls_.busy()) {
        walls_.cancel();
        wallsKey_.reset();
    }
    stopBugBoxes();
}

void PriorityAnalysis::stopBugBoxes() {
    if (bugBoxes_.busy()) {
        bugBoxes_.cancel();
        bugTracker_.invalidate();
    }
}

double PriorityAnalysis::height() const {
    if (height_) {
        return *height_;
    }
    if (heightTracker_.changed(preview_.worldDef(), 0)) {
        volumesHeight_ = heightOfMostVolumes();
    }
    const double height = volumesHeight_ ? *volumesHeight_ : mainFloorHeight() + 1;
    const std::optional<double>& cut = preview_.levelView().cutHeight;
    if (!cut) {
        return height;
    }
    // On a storey above the volumes, the plan shows that storey, unless one of them is in view from it.
    constexpr double storey = 4;
    const sim::WorldDef& def = preview_.worldDef();
    const auto isUncovered = [&](const volumes::PlacedVolume& volume) {
        const Bounds bounds = def.volumes().boundsOf(volume, 0);
        const Vec3 middle = horizontal(bounds.centre());
        return bounds.low.y <= height && height <= bounds.high.y &&
               !def.solids().blocks({middle + worldUp * height, middle + worldUp * *cut}, 0);
    };
    const bool inView =
        height <= *cut && (height >= *cut - storey || std::ranges::any_of(def.volumes().all(), isUncovered));
    return inView ? height : std::round(*cut * 20) / 20 - 1;
}

PriorityAnalysis::SolidsKey PriorityAnalysis::solidsKey(double height, double time) const {
    const sim::WorldDef& def = preview_.worldDef();
    return {def.project().solids, def.project().movers, def.models(), height, time};
}

double PriorityAnalysis::mainFloorHeight() const {
    if (const SolidsKey key = solidsKey(0, 0); floorKey_ != key) {
        floorKey_ = key;
        const Vec3 floor = authoring::surveyFloors(preview_.worldDef().solids()).mainFloor.value_or(Vec3(0));
        floorHeight_ = std::round(floor.y * 20) / 20;
    }
    return floorHeight_;
}

std::optional<double> PriorityAnalysis::heightOfMostVolumes() const {
    const volumes::VolumeSet& volumes = preview_.worldDef().volumes();
    std::vector<double> bottoms;
    std::vector<double> tops;
    std::vector<double> heights;
    for (const volumes::PlacedVolume& volume : volumes.all()) {
        if (const Bounds bounds = volumes.boundsOf(volume, 0); volume.volume->physics && !volume.shape->empty()) {
            bottoms.push_back(bounds.low.y);
            tops.push_back(bounds.high.y);
            heights.push_back(std::max(bounds.high.y - 0.25, bounds.centre().y));
        }
    }
    std::ranges::sort(bottoms);
    std::ranges::sort(tops);
    const auto volumesCut = [&](double y) {
        const auto begun = std::ranges::upper_bound(bottoms, y) - bottoms.begin();
        return std::pair(begun - (std::ranges::lower_bound(tops, y) - tops.begin()), -y);
    };
    std::ranges::sort(heights);
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    return heights.empty() ? std::nullopt : std::optional(std::ranges::max(heights, {}, volumesCut));
}

void PriorityAnalysis::setHeight(std::optional<double> height) {
    height_ = height;
    emit changed();
}

void PriorityAnalysis::setSliceInViewport(bool shown) {
    sliceInViewport_ = shown;
    emit changed();
}

void PriorityAnalysis::setProbePoint(const std::optional<Vec3>& point) {
    if (std::exchange(probePoint_, point) != point) {
        emit changed();
    }
}

const std::shared_ptr<const LevelSlice>& PriorityAnalysis::sharedSlice() {
    const sim::WorldDef& def = preview_.worldDef();
    const double t = preview_.time();
    const double y = height();
    if (std::exchange(sliceHeight_, y) != y || sliceTracker_.edited(def)) {
        sliceTracker_.invalidate();
        slice_.outdate();
    }
    if (!slice_.busy() && sliceTracker_.changed(def, t, preview_.playing() ? 0.05 : 0)) {
        slice_.compute(def.project().volumes.size() <= maxQuickVolumes,
                       [def, y, t] { return std::make_shared<const LevelSlice>(sliceVolumes(def, y, t)); });
    }
    return slice_.get();
}

const std::shared_ptr<const LevelWalls>& PriorityAnalysis::sharedWalls() {
    const sim::WorldDef& def = preview_.worldDef();
    const double y = height();
    const double t = def.project().movers.empty() ? 0 : preview_.time();
    if (wallsKey_ && wallsKey_ != solidsKey(y, wallsKey_->time)) {
        wallsKey_.reset();
        walls_.outdate();
    }
    if (const SolidsKey key = solidsKey(y, t); !walls_.busy() && wallsKey_ != key) {
        const bool onlyTimeDiffers = wallsKey_ && !walls_.cancelledByUser();
        wallsKey_ = key;
        walls_.compute(def.project().solids.size() <= maxQuickSolids,
                       [def, y, t, before = onlyTimeDiffers ? walls_.get() : nullptr] {
                           return std::make_shared<const LevelWalls>(sliceSolids(def, y, t, before.get()));
                       });
    }
    return walls_.get();
}

const std::shared_ptr<const PriorityAnalysis::BugBoxes>& PriorityAnalysis::sharedBugBoxes() {
    if (!checks::usesClassicSplashRule(preview_.worldDef().project())) {
        static const auto none = std::make_shared<const BugBoxes>();
        stopBugBoxes();
        return none;
    }
    const std::shared_ptr<const sim::WorldDef>& def = preview_.recording().latestWorldDef();
    if (!bugLevel_ || !hasSameLevel(*bugLevel_, *def)) {
        bugLevel_ = def;
        bugBoxes_.outdate();
        bugTracker_.invalidate();
    }
    if (!bugBoxes_.busy() && bugTracker_.changed(*def, preview_.time(), preview_.playing() ? 0.1 : 0)) {
        startBugBoxes(def);
    }
    return bugBoxes_.get();
}

void PriorityAnalysis::startBugBoxes(std::shared_ptr<const sim::WorldDef> def) {
    // Boxes that follow a mover are recomputed often, so they use a coarser grid.
    const PriorityBugOverlay::Resolution resolution{.movingCells = preview_.playing() ? 20 : 48};
    bugBoxes_.compute(false, [overlay = bugOverlay_, def = std::move(def), t = preview_.time(), resolution] {
        return std::make_shared<const BugBoxes>(overlay->boxesFor(*def, t, resolution));
    });
}

QString PriorityAnalysis::readout() const {
    if (!probePoint_) {
        return {};
    }
    const volumes::PlacedVolume* winner = preview_.worldDef().volumes().winnerAt(*probePoint_, preview_.time());
    return winner ? tr("Winner: %1").arg(io::toQt(winner->name())) : tr("Winner: the default volume");
}

void PriorityAnalysis::draw(render::RenderList& renderList, const scene::Overlays& overlays) {
    if (sliceInViewport_) {
        drawSlice(renderList);
    }
    if (overlays.shows(scene::Overlay::PriorityBug)) {
        for (const authoring::PriorityBugBox& box : bugBoxes()) {
            const Mat4 transform =
                render::scaledMatrix({(box.low + box.high) / 2.0}, glm::max(box.high - box.low, 1e-3));
            renderList.scene.instances.push_back(
                {box.inDryVolume ? render::unitBox() : render::unitSquare(), transform,
                 render::faded(renderList.palette.danger, box.inDryVolume ? 0.3 : 0.42), render::Shading::Hatched,
                 true});
        }
    } else {
        stopBugBoxes();
    }
    if (probePoint_) {
        drawProbePoint(renderList);
    }
}

void PriorityAnalysis::drawSlice(render::RenderList& renderList) {
    const LevelSlice& cut = slice();
    if (std::exchange(drawnSlice_, slice_.get()) != slice_.get()) {
        sliceMeshes_.clear();
    }
    for (std::size_t i = 0; i < cut.regions.size(); ++i) {
        const LevelSlice::Region& region = cut.regions[i];
        if (i == sliceMeshes_.size()) {
            auto mesh = std::make_shared<render::RenderMesh>();
            for (const std::vector<Vec3>& area : region.polygons) {
                for (std::size_t corner = 2; corner < area.size(); ++corner) {
                    mesh->add(area[0], area[corner - 1], area[corner]);
                    mesh->add(area[0], area[corner], area[corner - 1]);
                }
            }
            sliceMeshes_.push_back(std::move(mesh));
        }
        const QColor color = scene::colorOf(cut.volumes[region.volume], region.volume, renderList.palette);
        const auto pattern =
            static_cast<render::Shading>(static_cast<std::size_t>(render::Shading::Dotted) + region.volume % 4);
        renderList.overlay.instances.push_back({sliceMeshes_[i], Mat4(1), render::faded(color, 0.62), pattern});
        for (const Segment& line : region.outline) {
            renderList.overlay.line(line.from, line.to, color, 1.8);
        }
    }
    if (!cut.bounds.empty()) {
        const Vec3 middle(cut.bounds.centre().x, height(), cut.bounds.centre().z);
        renderList.overlay.outline(*render::unitSquare(), render::scaledMatrix({middle}, cut.bounds.size() + 1.0),
                                   renderList.palette.faint, 1.2);
    }
}

void PriorityAnalysis::drawProbePoint(render::RenderList& renderList) const {
    constexpr std::size_t maxListed = 6;
    const volumes::VolumeSet& volumes = preview_.worldDef().volumes();
    const authoring::VolumeProbe probe = authoring::probeVolumes(volumes, *probePoint_, preview_.time());
    const bool bug = authoring::priorityBugAt(volumes, *probePoint_ - worldUp * volumes::feetHeight, preview_.time());
    if (probe.containing.empty() && !bug) {
        return;
    }
    QStringList lines;
    for (const volumes::PlacedVolume* volume :
         std::span(probe.containing).first(std::min(probe.containing.size(), maxListed))) {
        const QString ordinal = QString::number(lines.size() + 1);
        lines << (volume->volume->physics
                      ? tr("%1. %2, priority %3")
                            .arg(ordinal, io::toQt(volume->name()), QString::number(volume->volume->priority))
                      : tr("%1. %2, name only").arg(ordinal, io::toQt(volume->name())));
    }
    lines << io::translated(probe.explanation);
    if (probe.location) {
        lines << tr("Location: %1").arg(io::toQt(probe.location->location));
    }
    if (bug && checks::usesClassicSplashRule(preview_.worldDef().project())) {
        lines << tr("Priority bug: under the classic rule, steps here are wet.");
    }
    const QColor color = probe.winner ? scene::colorOf(*probe.winner->volume, probe.winner->index, renderList.palette)
                                      : renderList.palette.text;
    renderList.overlay.dot(*probePoint_, color, 11, render::MarkerShape::Ring);
    renderList.captions.push_back({render::Anchor::BottomLeft, lines.join(QLatin1Char('\n')), color, readout()});
}

} // namespace tiltyard::level

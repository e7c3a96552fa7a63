#include "widgets/level/priority/PriorityAnalysis.h"

#include "core/authoring/level/Floors.h"
#include "core/authoring/volumes/Carve.h"
#include "core/authoring/volumes/VolumeProbe.h"
#include "core/checks/level/ClassicSplash.h"
#include "core/io/QtText.h"
#include "core/sim/Recording.h"
#include "core/solids/CollisionShape.h"
#include "core/volumes/Wetness.h"
#include "widgets/document/Background.h"
#include "widgets/level/priority/PriorityBugOverlay.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Colors.h"
#include "widgets/scene/Overlays.h"
#include "widgets/scene/Preview.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tiltyard::level {

PriorityAnalysis::PriorityAnalysis(const scene::Preview& preview, QObject* parent)
    : QObject(parent), preview_(preview) {
    connect(&bugBoxWatcher_, &QFutureWatcherBase::finished, this, [this] {
        computingBugBoxes_ = false;
        bugBoxes_ = bugBoxWatcher_.result();
        emit bugBoxesChanged();
    });
    connect(&preview, &scene::Preview::levelViewChanged, this, &PriorityAnalysis::changed);
}

double PriorityAnalysis::height() const {
    if (height_) {
        return *height_;
    }
    const double height = heightOfMostVolumes();
    const std::optional<double>& cut = preview_.levelView().cutHeight;
    // On a storey above the volumes, the plan shows that storey.
    constexpr double storey = 4;
    return cut && (height > *cut || height < *cut - storey) ? std::round(*cut * 20) / 20 - 1 : height;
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

double PriorityAnalysis::heightOfMostVolumes() const {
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
    return heights.empty() ? mainFloorHeight() + 1 : std::ranges::max(heights, {}, volumesCut);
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

const LevelSlice& PriorityAnalysis::slice() {
    const double t = preview_.time();
    const double y = height();
    if (std::exchange(sliceHeight_, y) != y) {
        sliceTracker_.invalidate();
    }
    if (!sliceTracker_.changed(preview_.worldDef(), t, preview_.playing() ? 0.05 : 0)) {
        return slice_;
    }
    const volumes::VolumeSet& volumes = preview_.worldDef().volumes();
    slice_ = {};
    sliceMeshes_.clear();
    std::map<std::size_t, LevelSlice::Region> byRank;
    for (const volumes::PlacedVolume& volume : volumes.all()) {
        const Bounds bounds = volumes.boundsOf(volume, t).grown(solids::faceTolerance);
        slice_.bounds.include(bounds);
        if (volume.volume->physics && bounds.low.y <= y && y <= bounds.high.y) {
            byRank[volume.rank] = {
                volume.index,
                {},
                authoring::crossSectionOf(*volume.shape, volumes.transformAt(volume, t), worldUp * y, worldUp)};
        }
    }
    if (!byRank.empty()) {
        const auto& [low, high] = slice_.bounds;
        for (authoring::WinnerPolygon& area : authoring::carveByWinner(
                 volumes, {{low.x, y, low.z}, {low.x, y, high.z}, {high.x, y, high.z}, {high.x, y, low.z}}, t)) {
            if (area.winner) {
                byRank[area.winner->rank].polygons.push_back(std::move(area.corners));
            }
        }
    }
    for (auto& [rank, region] : byRank) {
        slice_.regions.push_back(std::move(region));
    }
    return slice_;
}

const LevelWalls& PriorityAnalysis::walls() {
    const solids::SolidSet& solids = preview_.worldDef().solids();
    const double y = height();
    const double t = preview_.worldDef().project().movers.empty() ? 0 : preview_.time();
    const SolidsKey key = solidsKey(y, t);
    if (wallsKey_ == key) {
        return walls_;
    }
    const bool onlyTimeDiffers = wallsKey_ && wallsKey_ == solidsKey(y, wallsKey_->time);
    wallsKey_ = key;
    std::erase_if(walls_.walls,
                  [&](const LevelWalls::Wall& wall) { return !onlyTimeDiffers || solids.solids()[wall.solid].mover; });
    Bounds ground;
    walls_.bounds = {};
    for (std::size_t i = 0; i < solids.solids().size(); ++i) {
        const solids::PlacedSolid& placed = solids.solids()[i];
        if (placed.solid->hidden || placed.shape.empty()) {
            continue;
        }
        const Vec3 size = placed.restBounds.size();
        const bool slab = !placed.shape.isMesh() && size.y < 0.1 * std::min(size.x, size.z);
        (slab ? ground : walls_.bounds).include(placed.restBounds);
        const Bounds bounds = solids.boundsAt(placed, t);
        if ((!onlyTimeDiffers || placed.mover) && bounds.low.y < y && y < bounds.high.y) {
            walls_.walls.push_back(
                {i, authoring::crossSectionOf(placed.shape, solids.transformAt(placed, t), worldUp * y, worldUp)});
        }
    }
    if (walls_.bounds.empty() && preview_.worldDef().project().volumes.empty()) {
        walls_.bounds = ground;
    }
    return walls_;
}

const std::vector<authoring::PriorityBugBox>& PriorityAnalysis::bugBoxes() {
    if (!checks::usesClassicSplashRule(preview_.worldDef().project())) {
        static const std::vector<authoring::PriorityBugBox> none;
        return none;
    }
    const std::shared_ptr<const sim::WorldDef>& def = preview_.recording().latestWorldDef();
    if (computingBugBoxes_) {
        return bugBoxes_;
    }
    if (bugSolids_ != def->project().solids) {
        bugSolids_ = def->project().solids;
        bugTracker_.invalidate();
    }
    // Boxes that follow a mover are recomputed often, so they use a coarser grid.
    const bool coarse = preview_.playing() && !bugBoxes_.empty();
    if (bugTracker_.changed(*def, preview_.time(), preview_.playing() ? 0.1 : 0)) {
        computingBugBoxes_ = true;
        bugBoxWatcher_.setFuture(document::runInBackground(
            [def, t = preview_.time(), coarse] { return priorityBugOverlayBoxes(*def, t, coarse ? 20 : 48); }));
    }
    return bugBoxes_;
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
    }
    if (probePoint_) {
        drawProbePoint(renderList);
    }
}

void PriorityAnalysis::drawSlice(render::RenderList& renderList) {
    const LevelSlice& cut = slice();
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
        const QColor color =
            scene::colorOf(preview_.worldDef().project().volumes[region.volume], region.volume, renderList.palette);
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

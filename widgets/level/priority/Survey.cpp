#include "widgets/level/priority/Survey.h"

#include "core/analysis/volumes/Carve.h"
#include "core/analysis/volumes/Probe.h"
#include "core/io/QtText.h"
#include "core/sim/Recording.h"
#include "core/solids/Form.h"
#include "core/volumes/Wetness.h"
#include "widgets/document/Background.h"
#include "widgets/level/priority/BugMarks.h"
#include "widgets/picture/Picture.h"
#include "widgets/scene/Colors.h"
#include "widgets/scene/Overlays.h"
#include "widgets/scene/Preview.h"

#include <algorithm>
#include <map>

namespace tiltyard {

Survey::Survey(const Preview& preview, QObject* parent) : QObject(parent), preview_(preview) {
    connect(&marks_, &QFutureWatcherBase::finished, this, [this] {
        marking_ = false;
        bugBoxes_ = marks_.result();
        emit marked();
    });
}

double Survey::height() const {
    if (height_) {
        return *height_;
    }
    const VolumeSet& volumes = preview_.stage().volumes();
    std::vector<double> bottoms;
    std::vector<double> tops;
    std::vector<double> heights;
    for (const PlacedVolume& volume : volumes.all()) {
        if (const Bounds bounds = volumes.boundsOf(volume, 0); volume.volume->physics && !volume.form->empty()) {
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
    return heights.empty() ? 0 : std::ranges::max(heights, {}, volumesCut);
}

void Survey::setHeight(std::optional<double> height) {
    height_ = height;
    sliceWatch_.forget();
    emit changed();
}

void Survey::setSliceInViewport(bool shown) {
    sliceInViewport_ = shown;
    emit changed();
}

void Survey::setPoint(const std::optional<Vec3>& point) {
    if (std::exchange(point_, point) != point) {
        emit changed();
    }
}

const LevelSlice& Survey::slice() {
    const double t = preview_.time();
    if (!sliceWatch_.changed(preview_.stage(), t, preview_.playing() ? 0.05 : 0)) {
        return slice_;
    }
    const VolumeSet& volumes = preview_.stage().volumes();
    const double y = height();
    slice_ = {};
    sliceFacets_.clear();
    std::map<std::size_t, LevelSlice::Share> byRank;
    for (const PlacedVolume& volume : volumes.all()) {
        const Bounds bounds = volumes.boundsOf(volume, t).grown(faceTolerance);
        slice_.bounds.include(bounds);
        if (volume.volume->physics && bounds.low.y <= y && y <= bounds.high.y) {
            byRank[volume.rank] = {
                volume.index, {}, sectionOf(*volume.form, volumes.placeOf(volume, t), worldUp * y, worldUp)};
        }
    }
    if (!byRank.empty()) {
        const auto& [low, high] = slice_.bounds;
        for (WonArea& area : carveByWinner(
                 volumes, {{low.x, y, low.z}, {low.x, y, high.z}, {high.x, y, high.z}, {high.x, y, low.z}}, t)) {
            if (area.winner) {
                byRank[area.winner->rank].areas.push_back(std::move(area.corners));
            }
        }
    }
    for (auto& [rank, share] : byRank) {
        slice_.shares.push_back(std::move(share));
    }
    return slice_;
}

const std::vector<BugBox>& Survey::bugBoxes() {
    const std::shared_ptr<const Stage>& stage = preview_.recording().latestStage();
    if (marking_) {
        return bugBoxes_;
    }
    if (bugSolids_ != stage->project().solids) {
        bugSolids_ = stage->project().solids;
        bugWatch_.forget();
    }
    // Marks that follow a mover are made often, so they are coarser.
    const bool following = preview_.playing() && !bugBoxes_.empty();
    if (bugWatch_.changed(*stage, preview_.time(), preview_.playing() ? 0.1 : 0)) {
        marking_ = true;
        marks_.setFuture(runInBackground(
            [stage, t = preview_.time(), following] { return bugMarks(*stage, t, following ? 20 : 48); }));
    }
    return bugBoxes_;
}

QString Survey::readout() const {
    if (!point_) {
        return {};
    }
    const PlacedVolume* winner = preview_.stage().volumes().winnerAt(*point_, preview_.time());
    return winner ? tr("Winner: %1").arg(toQt(winner->name())) : tr("Winner: the default volume");
}

void Survey::draw(Picture& picture, const Overlays& overlays) {
    if (sliceInViewport_) {
        drawSlice(picture);
    }
    if (overlays.shows(Overlay::PriorityBug)) {
        for (const BugBox& box : bugBoxes()) {
            const Mat4 transform = stretched({(box.low + box.high) / 2.0}, glm::max(box.high - box.low, 1e-3));
            picture.scene.pieces.push_back({box.inDryVolume ? unitBox() : unitSquare(), transform,
                                            faded(picture.inks.danger, box.inDryVolume ? 0.3 : 0.42), Finish::Hatched});
        }
    }
    if (point_) {
        drawPoint(picture);
    }
}

void Survey::drawSlice(Picture& picture) {
    const LevelSlice& cut = slice();
    for (std::size_t i = 0; i < cut.shares.size(); ++i) {
        const LevelSlice::Share& share = cut.shares[i];
        if (i == sliceFacets_.size()) {
            auto facets = std::make_shared<Facets>();
            for (const std::vector<Vec3>& area : share.areas) {
                for (std::size_t corner = 2; corner < area.size(); ++corner) {
                    facets->add(area[0], area[corner - 1], area[corner]);
                    facets->add(area[0], area[corner], area[corner - 1]);
                }
            }
            sliceFacets_.push_back(std::move(facets));
        }
        const QColor color = colorOf(preview_.stage().project().volumes[share.volume], share.volume, picture.inks);
        const auto pattern = static_cast<Finish>(static_cast<std::size_t>(Finish::Dotted) + share.volume % 4);
        picture.overlay.pieces.push_back({sliceFacets_[i], Mat4(1), faded(color, 0.62), pattern});
        for (const Segment& line : share.outline) {
            picture.overlay.line(line.from, line.to, color, 1.8);
        }
    }
    if (!cut.bounds.empty()) {
        const Vec3 middle(cut.bounds.centre().x, height(), cut.bounds.centre().z);
        picture.overlay.outline(*unitSquare(), stretched({middle}, cut.bounds.size() + 1.0), picture.inks.faint, 1.2);
    }
}

void Survey::drawPoint(Picture& picture) const {
    constexpr std::size_t mostListed = 6;
    const VolumeSet& volumes = preview_.stage().volumes();
    const VolumeProbe probe = probeVolumes(volumes, *point_, preview_.time());
    const bool bug = priorityBugAt(volumes, *point_ - worldUp * feetHeight, preview_.time());
    if (probe.containing.empty() && !bug) {
        return;
    }
    QStringList lines;
    for (const PlacedVolume* volume :
         std::span(probe.containing).first(std::min(probe.containing.size(), mostListed))) {
        const QString place = QString::number(lines.size() + 1);
        lines << (volume->volume->physics
                      ? tr("%1. %2, priority %3")
                            .arg(place, toQt(volume->name()), QString::number(volume->volume->priority))
                      : tr("%1. %2, name only").arg(place, toQt(volume->name())));
    }
    lines << translated(probe.why);
    if (probe.location) {
        lines << tr("Location: %1").arg(toQt(probe.location->location));
    }
    if (bug) {
        lines << tr("Priority bug: under the classic rule, steps here are wet.");
    }
    const QColor color =
        probe.winner ? colorOf(*probe.winner->volume, probe.winner->index, picture.inks) : picture.inks.text;
    picture.overlay.dot(*point_, color, 11, Glyph::Ring);
    picture.captions.push_back({Anchor::BottomLeft, lines.join(QLatin1Char('\n')), color, readout()});
}

} // namespace tiltyard

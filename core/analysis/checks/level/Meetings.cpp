#include "core/analysis/checks/level/Meetings.h"

#include "core/analysis/volumes/Shares.h"
#include "core/geometry/Bounds.h"

#include <algorithm>
#include <limits>

namespace tiltyard {
namespace {

constexpr int looksAlongAPath = 24;

} // namespace

std::vector<double> timesToLookAt(const Project& project, const VolumeSet& volumes, const VolumeList& some) {
    std::vector<double> times{0};
    double last = 0;
    for (const PlacedVolume* volume : some) {
        const Mover* mover = volumes.moves(*volume) ? project.movers.find(volume->volume->mover) : nullptr;
        for (std::size_t depth = 0; mover && depth < project.movers.size(); ++depth) {
            for (const MoverKey& key : mover->keys) {
                last = std::max(last, key.at);
            }
            mover = project.movers.find(mover->mover);
        }
    }
    for (int i = 1; last > 0 && i <= looksAlongAPath; ++i) {
        times.push_back(last * i / looksAlongAPath);
    }
    return times;
}

std::vector<Meeting> meetingsIn(const Project& project, const VolumeSet& volumes, OnePer onePer,
                                const std::function<bool(const Meeting&)>& matters) {
    std::vector<Meeting> meetings;
    for (const PlacedVolume& volume : volumes.all()) {
        Bounds range;
        for (const double t : timesToLookAt(project, volumes, {&volume})) {
            range.include(volumes.boundsOf(volume, t));
        }
        for (const PlacedVolume* other : volume.volume->physics ? volumes.near(range) : VolumeList{}) {
            const Meeting meeting = onePer == OnePer::Winner ? Meeting{&volume, other} : Meeting{other, &volume};
            if (meeting.winner->rank < meeting.loser->rank && other->volume->physics && matters(meeting) &&
                std::ranges::any_of(timesToLookAt(project, volumes, {&volume, other}),
                                    [&](double t) { return overlapOf(volumes, volume, *other, t).has_value(); })) {
                meetings.push_back(meeting);
                break;
            }
        }
    }
    return meetings;
}

int priorityAbove(int priority) {
    return priority < std::numeric_limits<int>::max() ? priority + 1 : priority;
}

} // namespace tiltyard

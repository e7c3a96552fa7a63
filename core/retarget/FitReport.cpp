#include "core/retarget/FitReport.h"

#include "core/retarget/FitCache.h"
#include "core/retarget/body/Frames.h"
#include "core/retarget/fitting/Fitting.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::retarget {
namespace {

double depthInBody(const PosedBody& pose) {
    const Segment blade = bladeOf(pose.body(), BodySide::Right, pose.socket(BodySide::Right));
    double depth = 0;
    for (const BodyPart& part : pose.body().parts) {
        depth = std::max(depth, -separationFrom(pose.shape(part), blade).distance);
    }
    return depth;
}

void measureFoot(FitReport& report, BodySide side, std::span<const PosedBody> source,
                 std::span<const PosedBody> target) {
    const HumanBone foot = legOf(side).end;
    const auto travel = [&](std::span<const PosedBody> poses, std::size_t i) {
        const MeasuredHumanoid& body = poses[i].body();
        return glm::length(contactTravel(body.feet[side], poses[i - 1].motion(foot), poses[i].motion(foot))) /
               body.legLength();
    };
    const auto isPlanted = [&](std::size_t i) { return std::abs(source[i].soleHeight(side)) < plantedHeight; };
    double slide = 0;
    for (std::size_t i = 0; i < source.size(); ++i) {
        if (!isPlanted(i)) {
            slide = 0;
            continue;
        }
        report.footGap = std::max(report.footGap, std::abs(target[i].soleHeight(side)));
        if (i > 0 && isPlanted(i - 1)) {
            slide += (travel(target, i) - travel(source, i)) * target[i].body().legLength();
            report.footSlide = std::max(report.footSlide, slide);
        }
    }
}

} // namespace

std::optional<FitReport> measureFit(const Rig& rig, std::string_view name, double from, double to) {
    const ClipOrigin origin = rig.originOf(name);
    const auto retargeter =
        origin.clip ? fitCache().retargeter(rig.character(), rig.sharedModel(), origin.model) : nullptr;
    if (!retargeter) {
        return std::nullopt;
    }
    const Clip& fitted = *rig.clip(name);
    const SourceMotion motion = sampleSource(retargeter->source(), *origin.clip);
    // With the frame on either side, so that a short span has some.
    const auto after = static_cast<std::size_t>(std::ranges::upper_bound(motion.times, from) - motion.times.begin());
    const auto last = static_cast<std::size_t>(std::ranges::lower_bound(motion.times, to) - motion.times.begin());
    const std::size_t first = std::max<std::size_t>(after, 1) - 1;
    const std::size_t count = std::clamp(last + 1, first + 1, motion.times.size()) - first;
    const auto times = std::span(motion.times).subspan(first, count);
    const auto source = std::span(motion.poses).subspan(first, count);
    const std::vector<PosedBody> target = posesOf(retargeter->target(), fitted, times);

    FitReport report{origin.source, Transform{-motion.origin}.matrix() * retargeter->source().modelToActor};
    double sourceReach = 0;
    double targetReach = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Layer layer{&fitted, times[i]};
        const Transform held = rig.socket({&layer, 1}, Hand::Right);
        const Transform original = source[i].socket(BodySide::Right);
        report.bladeError =
            std::max(report.bladeError, degreesBetween(held.rotation * worldUp, original.rotation * worldUp));
        sourceReach = std::max(sourceReach, glm::length(horizontal(original.position)));
        targetReach = std::max(targetReach, glm::length(horizontal(held.position)));
        if (motion.twoHanded[first + i] > 0.99) {
            const Vec3 place = target[i].socket(BodySide::Right) * offHandPlace(source[i], retargeter->target());
            const double gap = glm::distance(place, target[i].socket(BodySide::Left).position);
            report.offHandGap = std::max(report.offHandGap.value_or(0), gap);
        }
        if (depthInBody(source[i]) <= 0) {
            report.bladeInBody = std::max(report.bladeInBody, depthInBody(target[i]));
        }
    }
    report.reachChange = targetReach - sourceReach;
    for (const BodySide side : bothSides) {
        measureFoot(report, side, source, target);
    }
    return report;
}

} // namespace tiltyard::retarget

#include "tests/core/retarget/FitMeasures.h"

#include "core/animation/RootMotionTrack.h"
#include "core/io/ImportGuesses.h"
#include "core/io/ModelLibrary.h"
#include "core/retarget/FitCache.h"
#include "core/retarget/FitReport.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::test {
namespace {

using retarget::HumanBone;
using retarget::onSide;

constexpr double framesPerSecond = 30;

double angleBetween(const Vec3& a, const Vec3& b) {
    return glm::degrees(std::acos(std::clamp(glm::dot(glm::normalize(a), glm::normalize(b)), -1.0, 1.0)));
}

void keepWorst(double& worst, double value) {
    worst = value <= worst || std::isnan(worst) ? worst : value;
}

/// The skin of the joints whose nearest bone is one of `bones`.
SkinPatch patchOf(const Model& model, const retarget::HumanoidMap& map, std::vector<std::string> hidden,
                  std::initializer_list<HumanBone> bones) {
    std::vector<bool> owns;
    for (const Joint& joint : model.skeleton.joints) {
        const std::optional<HumanBone> bone = map.boneOf(static_cast<int>(owns.size()));
        owns.push_back(bone ? std::ranges::count(bones, *bone) > 0
                            : joint.parent != noJoint && owns[static_cast<std::size_t>(joint.parent)]);
    }
    for (const Mesh& mesh : model.meshes) {
        if (hasWord(mesh.name, {"cape"})) {
            hidden.push_back(mesh.name);
        }
    }
    return {model, owns, hidden};
}

struct PosedFigure {
    const Figure* figure = nullptr;
    std::vector<Mat4> joints;

    const Mat4& matrix(HumanBone bone) const { return joints[static_cast<std::size_t>(figure->map[bone])]; }
    Vec3 at(HumanBone bone) const { return matrix(bone)[3]; }

    Quat rotation(int joint) const {
        const glm::dmat3 axes(joints[static_cast<std::size_t>(joint)]);
        return glm::normalize(
            glm::quat_cast(glm::dmat3(glm::normalize(axes[0]), glm::normalize(axes[1]), glm::normalize(axes[2]))));
    }

    Transform socket(const Socket& held) const {
        const int joint = figure->model.skeleton.find(held.joint);
        return Transform{joints[static_cast<std::size_t>(joint)][3], rotation(joint)} * transformOf(held);
    }

    Transform weapon() const { return socket(figure->sockets.right); }
    Vec3 offHand() const { return weapon().inverse() * socket(figure->sockets.left).position; }

    double length(HumanBone upper, HumanBone lower, HumanBone end) const {
        return glm::distance(at(upper), at(lower)) + glm::distance(at(lower), at(end));
    }

    double legLength() const {
        using enum HumanBone;
        return (length(LeftUpperLeg, LeftLowerLeg, LeftFoot) + length(RightUpperLeg, RightLowerLeg, RightFoot)) / 2;
    }

    /// How far the blade must move aside to pass through no triangle of the head or trunk.
    double bladeDepth() const {
        const std::vector<Vec3> skin = figure->trunk.points(joints);
        const Transform held = weapon();
        for (int step = 0; step < 20; ++step) {
            for (int way = 0; way < (step == 0 ? 1 : 8); ++way) {
                const Vec3 aside = facing(45.0 * way) * (0.02 * step);
                if (!figure->trunk.isCrossed(skin, held * (aside + 0.1 * worldUp), held * (aside + worldUp))) {
                    return 0.02 * step;
                }
            }
        }
        return 0.4;
    }
};

using Take = std::vector<PosedFigure>;

Take takeOf(const Figure& figure, const Clip& clip, double duration, const Mat4& placement) {
    Take take;
    for (int frame = 0; frame == 0 || (frame + 0.37) / framesPerSecond < duration; ++frame) {
        take.push_back(
            {&figure, plainJoints(figure.model.skeleton, &clip, (frame + 0.37) / framesPerSecond, placement)});
    }
    return take;
}

/// The points of one foot in each frame. Without a mesh they are the ankle and the toes, each less the height at which
/// it stands in the clip or, if it never does, at rest.
std::vector<std::vector<Vec3>> solesOf(const Take& take, BodySide side) {
    const Figure& figure = *take.front().figure;
    const SkinPatch& skin = figure.feet[side == BodySide::Left ? 0 : 1];
    std::vector<std::vector<Vec3>> soles;
    for (const PosedFigure& stance : take) {
        soles.push_back(skin.points(stance.joints));
    }
    const PosedFigure rest{&figure, plainJoints(figure.model.skeleton, nullptr, 0, figure.placement)};
    for (const HumanBone bone : {HumanBone::LeftFoot, HumanBone::LeftToes}) {
        if (!skin.empty() || !figure.map.has(bone)) {
            continue;
        }
        std::vector<double> heights;
        for (const PosedFigure& stance : take) {
            heights.push_back(std::min(stance.at(bone).y, stance.at(onSide(bone, BodySide::Right)).y));
        }
        std::ranges::sort(heights);
        const double low = heights[heights.size() / 10];
        const double height = rest.at(HumanBone::LeftFoot).y <= 0      ? heights[heights.size() / 2]
                              : std::abs(low - rest.at(bone).y) < 0.03 ? low
                                                                       : rest.at(bone).y;
        for (std::size_t i = 0; i < take.size(); ++i) {
            soles[i].push_back(take[i].at(onSide(bone, side)) - worldUp * height);
        }
    }
    return soles;
}

void measureFoot(const Take& source, const Take& target, BodySide side, FitMeasures& worst) {
    using Soles = std::vector<std::vector<Vec3>>;
    const Soles from = solesOf(source, side);
    const Soles to = solesOf(target, side);
    const auto height = [](const std::vector<Vec3>& sole) {
        return std::ranges::min(sole, {}, [](const Vec3& p) { return p.y; }).y;
    };
    // A foot that pivots does not slide, so this takes the slowest of the points that touch the ground.
    const auto step = [&](const Soles& soles, std::size_t i) {
        double slowest = 1;
        double lowest = 1;
        for (std::size_t k = 0; k < soles[i].size(); ++k) {
            lowest = std::min(lowest, soles[i][k].y + soles[i - 1][k].y);
        }
        for (std::size_t k = 0; k < soles[i].size(); ++k) {
            if (soles[i][k].y + soles[i - 1][k].y < lowest + 0.02) {
                slowest = std::min(slowest, glm::length(horizontal(soles[i][k] - soles[i - 1][k])));
            }
        }
        return slowest;
    };
    const auto isPlanted = [&](std::size_t i) { return std::abs(height(from[i])) < 0.01; };
    const double scale = target.front().legLength() / source.front().legLength();
    double slide = 0;
    for (std::size_t i = 0; i < from.size(); ++i) {
        if (!isPlanted(i)) {
            slide = 0;
            continue;
        }
        ++worst.plantedFrames;
        keepWorst(worst.footGap, std::abs(height(to[i])));
        if (i > 0 && isPlanted(i - 1)) {
            slide += step(to, i) - step(from, i) * scale;
            keepWorst(worst.footSlide, slide);
        }
    }
}

/// A hold is a third of a second with the left hand within 6 cm of the weapon's axis and 50 cm of the right hand.
void measureOffHand(const Take& source, const Take& target, FitMeasures& worst) {
    const auto holds = [](const PosedFigure& stance) {
        return glm::length(horizontal(stance.offHand())) < 0.06 && std::abs(stance.offHand().y) < 0.5;
    };
    for (std::size_t i = 5; i + 5 < source.size(); ++i) {
        if (!std::ranges::all_of(std::span(source).subspan(i - 5, 11), holds)) {
            continue;
        }
        using enum HumanBone;
        const PosedFigure& own = target[i];
        const Vec3 miss = own.weapon().rotation * (source[i].offHand() - own.offHand());
        const double arm = own.length(LeftUpperArm, LeftLowerArm, LeftHand);
        ++worst.twoHandedFrames;
        if (glm::distance(own.at(LeftHand) + miss, own.at(LeftUpperArm)) > arm + 0.01) {
            ++worst.outOfReachFrames;
        } else {
            keepWorst(worst.offHand, glm::length(miss));
        }
    }
}

void measureLimb(const Take& source, const Take& target, HumanBone upper, FitMeasures& worst) {
    const auto bone = [upper](int i) { return static_cast<HumanBone>(static_cast<int>(upper) + i); };
    const auto fastestTurn = [&](const Take& take, std::size_t i) {
        double fastest = 0;
        for (int k = 0; k < 3; ++k) {
            const int joint = take[i].figure->map[bone(k)];
            const double cosine = std::abs(glm::dot(take[i].rotation(joint), take[i - 1].rotation(joint)));
            keepWorst(fastest, glm::degrees(2 * std::acos(std::min(cosine, 1.0))));
        }
        return fastest;
    };
    const Figure& figure = *target.front().figure;
    const Skeleton& skeleton = figure.model.skeleton;
    const PosedFigure rest{&figure, plainJoints(skeleton, nullptr, 0, figure.placement)};
    for (std::size_t i = 0; i < target.size(); ++i) {
        for (int k = 0; k < 2; ++k) {
            // A foot that hangs from the root has no length to the knee but that of the bind pose.
            const PosedFigure& known =
                skeleton.isInSubtree(figure.map[bone(k + 1)], figure.map[bone(k)]) ? rest : target.front();
            const auto length = [&](const PosedFigure& stance) {
                return glm::distance(stance.at(bone(k)), stance.at(bone(k + 1)));
            };
            keepWorst(worst.boneStretch, std::abs(length(target[i]) - length(known)));
        }
        if (i > 0) {
            keepWorst(worst.jolt, fastestTurn(target, i) - 2 * fastestTurn(source, i));
        }
    }
}

void measureFingers(const PosedFigure& stance, FitMeasures& worst) {
    using retarget::Finger;
    for (const Finger finger : {Finger::Index, Finger::Middle, Finger::Ring, Finger::Little}) {
        const auto bone = [finger](int segment) { return retarget::fingerBone(BodySide::Right, finger, segment); };
        if (stance.figure->map.has(bone(2))) {
            const Vec3 palm = stance.at(bone(0)) - stance.at(HumanBone::RightHand);
            keepWorst(worst.openFingers, 90 - angleBetween(palm, stance.at(bone(2)) - stance.at(bone(1))));
        }
    }
}

Rig borrowingRig(const SharedModel& source, const SharedModel& target) {
    Character character = io::guessCharacter(*target, "target");
    character.clips.clear();
    character.clipSources = {"source"};
    // Its own clips would hide those of the same name.
    Model renamed = *target;
    for (Clip& clip : renamed.clips) {
        clip.name = "own " + clip.name;
    }
    ModelSet models = io::emptyModelSet();
    models.set("source", source);
    models.set("target", std::make_shared<const Model>(std::move(renamed)));
    return {character, models};
}

} // namespace

Figure::Figure(const Model& shown, const Character& character, const Mat4& toActor)
    : model(shown), map(retarget::mapHumanoid(shown)), placement(toActor), sockets(character.sockets),
      trunk(patchOf(model, map, character.hiddenMeshes,
                    {HumanBone::Hips, HumanBone::Spine, HumanBone::Chest, HumanBone::UpperChest, HumanBone::Neck,
                     HumanBone::Head, HumanBone::Jaw})),
      feet{patchOf(model, map, {}, {HumanBone::LeftFoot, HumanBone::LeftToes}),
           patchOf(model, map, {}, {HumanBone::RightFoot, HumanBone::RightToes})} {}

FittedPair::FittedPair(const SharedModel& source, const SharedModel& target)
    : rig_(borrowingRig(source, target)), target_(rig_.model(), rig_.character(), rig_.modelToActor()) {
    if (const auto retargeter = retarget::fitCache().retargeter(rig_.character(), rig_.sharedModel(), source)) {
        const Mat4& placement = retargeter->source().modelToActor;
        const auto socketOn = [&](BodySide side) {
            return retarget::guessSocket(*source, retarget::mapHumanoid(*source), side, glm::length(placement[0]));
        };
        Character performer = io::guessCharacter(*source, "source");
        performer.sockets = {socketOn(BodySide::Right), socketOn(BodySide::Left)};
        source_.emplace(*source, performer, placement);
    }
}

FitMeasures FittedPair::measure(const Clip& clip) const {
    // Only where the source stands is taken from the product.
    const Mat4 placement = retarget::measureFit(rig_, clip.name, 0, 0).value().sourceToActor;
    Take source = takeOf(source_.value(), clip, clip.duration, placement);
    Take target = takeOf(target_, fitted(clip), clip.duration, target_.placement);
    // A clip may shrink its figure to nothing, to make it appear or vanish.
    const double size =
        PosedFigure{source[0].figure, plainJoints(source[0].figure->model.skeleton, nullptr, 0, placement)}.legLength();
    for (std::size_t i = source.size(); i-- > 0;) {
        if (!(std::abs(source[i].legLength() / size - 1) < 0.25)) {
            source.erase(source.begin() + static_cast<std::ptrdiff_t>(i));
            target.erase(target.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    FitMeasures worst;
    for (std::size_t i = 0; i < source.size(); ++i) {
        keepWorst(worst.blade,
                  angleBetween(source[i].weapon().rotation * worldUp, target[i].weapon().rotation * worldUp));
        if (const double depth = i % 2 == 0 ? target[i].bladeDepth() : 0;
            depth > worst.bladeInBody && source[i].bladeDepth() == 0) {
            worst.bladeInBody = depth;
        }
    }
    measureOffHand(source, target, worst);
    measureFingers(target.front(), worst);
    for (const BodySide side : retarget::bothSides) {
        measureFoot(source, target, side, worst);
        measureLimb(source, target, onSide(HumanBone::LeftUpperArm, side), worst);
        measureLimb(source, target, onSide(HumanBone::LeftUpperLeg, side), worst);
    }
    const Vec3 travel = glm::dmat3(placement) * RootMotionTrack(source_.value().model.skeleton, clip).at(clip.duration);
    worst.travel = glm::distance(rig_.rootMotionOf(fitted(clip)).at(clip.duration),
                                 travel * target.front().legLength() / source.front().legLength());
    return worst;
}

} // namespace tiltyard::test

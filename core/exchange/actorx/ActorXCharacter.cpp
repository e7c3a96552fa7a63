#include "core/exchange/actorx/ActorXCharacter.h"

#include "core/exchange/actorx/ActorX.h"
#include "core/exchange/models/CharacterModel.h"
#include "core/exchange/models/TrackBaker.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::exchange {
namespace {

constexpr double minFrameRate = 30;
constexpr double maxFrameRate = 960;
constexpr double maxFrames = 4000;
constexpr double socketTolerance = 0.004;
constexpr std::size_t maxUnreal2Bones = 256;

/// The root stays unrotated, so the bones under it take the turn from Y up to Z up. All keep their own axes.
Transform actorXLocal(const JointPose& pose, int parent, double units) {
    const Transform local{pose.position * units, pose.rotation};
    if (parent == noJoint) {
        return {toActorX(local.position)};
    }
    return parent == 0 ? Transform{Vec3(0), glm::angleAxis(glm::radians(90.0), Vec3(1, 0, 0))} * local : local;
}

/// A PSA has evenly spaced frames, which cut the corners between a clip's own keys. This measures by how much.
class SocketError {
public:
    SocketError(const Skeleton& skeleton, const Clip& clip) : skeleton_(skeleton), clip_(clip) {
        for (const char* name : socketNodes) {
            const int socket = skeleton.find(name);
            Track chain;
            for (int joint = socket; joint != noJoint; joint = skeleton[joint].parent) {
                std::ranges::copy(keyTimesOf(clip.tracks[static_cast<std::size_t>(joint)]),
                                  std::back_inserter(chain.position.times));
            }
            for (const double time : keyTimesOf(chain)) {
                const Layer layers[] = {{&clip, time}};
                probes_.push_back({socket, time, positionOf(socket, layers)});
            }
        }
    }

    /// The first error over `enough` that it finds, or else the largest.
    double with(double intervals, double enough) {
        double largest = 0;
        const double step = clip_.duration / intervals;
        for (auto probe = probes_.begin(); probe != probes_.end() && step > 0; ++probe) {
            const double frame = std::floor(probe->time / step);
            const Layer layers[] = {{&clip_, frame * step}, {&clip_, (frame + 1) * step, probe->time / step - frame}};
            largest = std::max(largest, glm::distance(positionOf(probe->socket, layers), probe->position));
            if (largest > enough) {
                std::iter_swap(probes_.begin(), probe); // The next try is likely to fail here too.
                break;
            }
        }
        return largest;
    }

private:
    struct Probe {
        int socket = 0;
        double time = 0;
        Vec3 position{0};
    };

    Vec3 positionOf(int joint, std::span<const Layer> layers) const {
        return modelTransform(skeleton_, layers, joint).position;
    }

    const Skeleton& skeleton_;
    const Clip& clip_;
    std::vector<Probe> probes_;
};

double intervalsAt(double frameRate, const Clip& clip) {
    return std::clamp(std::ceil(clip.duration * frameRate - 1e-3), 1.0, maxFrames);
}

/// Few intervals that keep the sockets within tolerance. Small counts are all tried, to find the source's own frames.
double intervalsForMove(const std::string& character, const Skeleton& skeleton, const Clip& clip,
                        std::vector<Message>& notes) {
    SocketError error(skeleton, clip);
    const double most = intervalsAt(maxFrameRate, clip);
    double intervals = intervalsAt(minFrameRate, clip);
    while (intervals < most && error.with(intervals, socketTolerance) > socketTolerance) {
        intervals = std::min(most, intervals + 1 + std::floor(intervals / 100));
    }
    if (const double left = intervals < most ? 0 : error.with(most, HUGE_VAL); left > socketTolerance) {
        notes.push_back(say(TY_TEXT("Export", "Between two frames of \"%1\" in the PSA of \"%2\", a socket is up to %3 "
                                              "mm off."),
                            clip.name, character, Number{left * 1000, 0}));
    }
    return intervals;
}

ActorXSequence sequenceOf(const CharacterModel& baked, const Clip& clip, double intervals, double units) {
    const Skeleton& skeleton = baked.model.skeleton;
    ActorXSequence sequence{.frameRate = clip.duration > 0 ? intervals / clip.duration : minFrameRate};
    for (int frame = 0; frame <= static_cast<int>(intervals); ++frame) {
        for (int joint = 0; joint < baked.poseJointCount; ++joint) {
            sequence.keys.push_back(actorXLocal(sampleJoint(skeleton, clip, joint, clip.duration * frame / intervals),
                                                skeleton[joint].parent, units));
        }
    }
    return sequence;
}

bool scalesABone(const Clip& clip) {
    const auto isScaled = [](const Vec3& scale) { return glm::distance(scale, Vec3(1)) > 0.005; };
    return std::ranges::any_of(clip.tracks,
                               [&](const Track& track) { return std::ranges::any_of(track.scale.values, isScaled); });
}

} // namespace

void addActorXCharacter(Export& result, const ExportedCharacter& character, double unitsPerMetre) {
    const std::string& name = character.character.name;
    const CharacterModel baked = characterModel(character);
    const Skeleton& skeleton = baked.model.skeleton;
    const NameMap boneNames = unreal2Naming.namesFor(character.nodeNames());
    std::vector<ActorXBone> bones;
    for (const Joint& joint : std::span(skeleton.joints).first(static_cast<std::size_t>(baked.poseJointCount))) {
        bones.push_back({boneNames.at(joint.name), joint.parent, actorXLocal(joint.rest, joint.parent, unitsPerMetre)});
    }
    if (auto psk = pskFile(baked.model, bones, unitsPerMetre)) {
        result.files.push_back({character.fileStem + unreal2Naming.modelSuffix, std::move(*psk)});
    } else {
        result.notes.push_back(say(TY_TEXT("Export", "Left out: the mesh of \"%1\", since a PSK file holds at most %2 "
                                                     "vertices and %3 materials."),
                                   name, static_cast<double>(maxPskWedges), static_cast<double>(maxPskMaterials)));
    }
    if (bones.size() > maxUnreal2Bones) {
        result.notes.push_back(say(TY_TEXT("Export", "Character \"%1\" has %2 bones, which UnrealEd may refuse."), name,
                                   static_cast<double>(bones.size())));
    }
    const NameMap sequenceNames = unreal2Naming.namesFor(namesOf(character.animations));
    noteNumberedNames(sequenceNames, result.notes);
    std::vector<ActorXSequence> sequences;
    for (std::size_t i = 0; i < character.animations.size(); ++i) {
        const Clip& clip = baked.model.clips[i];
        const double intervals = character.animations[i].role.empty()
                                     ? intervalsForMove(name, skeleton, clip, result.notes)
                                     : intervalsAt(minFrameRate, clip);
        sequences.emplace_back(sequenceOf(baked, clip, intervals, unitsPerMetre)).name = sequenceNames.at(clip.name);
    }
    if (!sequences.empty()) {
        result.files.push_back({character.fileStem + ".psa", psaFile(bones, sequences)});
    }
    if (std::ranges::any_of(baked.model.clips, scalesABone)) {
        result.notes.push_back(
            say(TY_TEXT("Export", "Left out of the PSA of \"%1\": the keys that scale bones."), name));
    }
}

} // namespace tiltyard::exchange

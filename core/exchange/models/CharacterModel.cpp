#include "core/exchange/models/CharacterModel.h"

#include "core/exchange/models/MeshCopier.h"
#include "core/exchange/models/TrackBaker.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::exchange {
namespace {

constexpr std::array bothHands{Hand::Right, Hand::Left};

bool isInvertible(const Mat4& matrix) {
    return std::isnormal(glm::determinant(matrix));
}

JointPose asJointPose(const Transform& transform) {
    return {transform.position, transform.rotation};
}

/// The source's joints that anything needs, which leaves out cameras, lights and the holders of skinned meshes.
std::vector<bool> neededJoints(const ExportedCharacter& character) {
    const Rig& rig = character.rig();
    std::vector<bool> needed(rig.skeleton().joints.size());
    const auto need = [&](int joint) {
        for (; joint != noJoint && !needed[static_cast<std::size_t>(joint)]; joint = rig.skeleton()[joint].parent) {
            needed[static_cast<std::size_t>(joint)] = true;
        }
    };
    for (int joint = 0; joint < rig.skeleton().size(); ++joint) {
        need(rig.skeleton()[joint].inSkin ? joint : noJoint);
    }
    const MeshFilter shown{.hidden = character.character.hiddenMeshes};
    for (const Mesh& mesh : rig.model().meshes) {
        for (const Binding& binding : mesh.bindings) {
            need(shown.passes(rig.model(), mesh) ? binding.joint : noJoint);
        }
    }
    need(rig.socketJoint(Hand::Right));
    need(rig.socketJoint(Hand::Left));
    need(rig.upperBody());
    for (const melee::ResolvedHurtZone& zone : character.moveSet->zones()) {
        need(zone.joint);
    }
    for (const ExportedAnimation& animation : character.animations) {
        if (animation.attack) {
            for (const auto& [window, hitbox] : animation.attack->hitboxes) {
                need(hitbox.joint);
            }
        }
    }
    return needed;
}

/// Drops a channel that stays at its rest value in every clip. One that any clip moves stays in all of them, since most
/// players leave a joint with no keys as the last animation had it.
template <class Value>
void dropIfAlwaysAtRest(std::vector<Clip>& clips, std::size_t joint, Channel<Value> Track::*channel,
                        const Value& rest) {
    const auto isAtRest = [&](const Clip& clip) {
        return std::ranges::all_of((clip.tracks[joint].*channel).values,
                                   [&](const Value& value) { return isSameValue(value, rest); });
    };
    if (std::ranges::all_of(clips, isAtRest)) {
        for (Clip& clip : clips) {
            clip.tracks[joint].*channel = {};
        }
    }
}

class CharacterBaker {
public:
    explicit CharacterBaker(const ExportedCharacter& character)
        : character_(character), rig_(character.rig()), bindPose_(bindMatrices(rig_.model())) {
        for (Mat4& matrix : bindPose_) {
            matrix = rig_.modelToActor() * matrix;
        }
    }

    CharacterModel bake() {
        addBones();
        addAttachments(weaponNodes, true);
        addAttachments(socketNodes, false);
        const int poseJointCount = model_.skeleton.size();
        addMeshes();
        for (const ExportedAnimation& animation : character_.animations) {
            model_.clips.push_back(bakeClip(animation));
        }
        for (std::size_t joint = 0; joint < static_cast<std::size_t>(poseJointCount); ++joint) {
            const JointPose& rest = model_.skeleton.joints[joint].rest;
            // The root keeps its position keys, which give each animation its length.
            if (joint > 0) {
                dropIfAlwaysAtRest(model_.clips, joint, &Track::position, rest.position);
            }
            dropIfAlwaysAtRest(model_.clips, joint, &Track::rotation, rest.rotation);
            dropIfAlwaysAtRest(model_.clips, joint, &Track::scale, rest.scale);
        }
        return {std::move(model_), poseJointCount};
    }

private:
    /// A bone's local transform is `before * its source's * after`.
    struct SourceBone {
        int source = noJoint;
        Mat4 before{1};
        Mat4 after{1};
        Transform rest; ///< In actor space.
    };

    /// A node at a hand's socket. One that follows a weapon is at the other hand's in a mirrored move.
    struct Attachment {
        int joint = 0;
        Hand hand = Hand::Right;
        bool followsWeapon = false;
    };

    int boneOf(int source) const { return source == noJoint ? 0 : boneOfSource_[static_cast<std::size_t>(source)]; }
    const SourceBone& bone(int index) const { return bones_[static_cast<std::size_t>(index)]; }

    void addBones() {
        model_.skeleton.joints.push_back({actorRootNode, noJoint, {}, true});
        bones_.emplace_back();
        const std::vector<bool> needed = neededJoints(character_);
        boneOfSource_.resize(needed.size());
        for (std::size_t source = 0; source < needed.size(); ++source) {
            if (!needed[source]) {
                continue;
            }
            const int parent = boneOf(rig_.skeleton().joints[source].parent);
            const Mat4& bound = bindPose_[source];
            const Transform rest = withoutScale(bound);
            const SourceBone added{static_cast<int>(source),
                                   parent == 0 ? rig_.modelToActor() : glm::inverse(bone(parent).after),
                                   isInvertible(bound) ? glm::inverse(bound) * rest.matrix() : Mat4(1), rest};
            boneOfSource_[source] = model_.skeleton.size();
            model_.skeleton.joints.push_back(
                {character_.jointNames[source], parent, asJointPose(bone(parent).rest.inverse() * rest), true});
            bones_.push_back(added);
        }
    }

    void addAttachments(const std::array<const char*, 2>& names, bool followsWeapon) {
        for (std::size_t i = 0; i < names.size(); ++i) {
            const WeaponAttachment socket = rig_.attachment(bothHands[i], false, {});
            attachments_.push_back({model_.skeleton.size(), bothHands[i], followsWeapon});
            model_.skeleton.joints.push_back(
                {names[i], boneOf(socket.joint), asJointPose(socket.offset), followsWeapon});
        }
    }

    void addMeshes() {
        const std::vector<Mat4> rest = modelMatrices(model_.skeleton, restPose(model_.skeleton));
        std::vector<Binding> bindings;
        for (int joint = 0; model_.skeleton[joint].inSkin; ++joint) {
            bindings.push_back({joint, glm::affineInverse(rest[static_cast<std::size_t>(joint)])});
        }
        MeshCopier copier(model_);
        std::map<std::string, int> nodes;
        for (const Mesh& source : rig_.model().meshes) {
            if (!MeshFilter{.hidden = character_.character.hiddenMeshes}.passes(rig_.model(), source)) {
                continue;
            }
            const auto [node, isNew] = nodes.try_emplace(source.name, model_.skeleton.size());
            if (isNew) {
                std::string name = source.name;
                while (model_.skeleton.find(name) != noJoint) {
                    name += "_mesh";
                }
                model_.skeleton.joints.push_back({name});
            }
            Mesh& mesh = copier.addPosed(rig_.model(), source, bindPose_);
            for (Vertex& vertex : mesh.vertices) {
                rebind(vertex, source);
            }
            mesh.joint = node->second;
            mesh.skinned = true;
            mesh.bindings = bindings;
        }
    }

    /// From the source mesh's bindings to the bones, each of which a vertex may name once.
    void rebind(Vertex& vertex, const Mesh& source) const {
        for (int i = 0; i < 4; ++i) {
            std::uint16_t& binding = vertex.bindings[static_cast<std::size_t>(i)];
            binding = static_cast<std::uint16_t>(vertex.weights[i] > 0 ? boneOf(source.bindings[binding].joint) : 0);
            for (int earlier = 0; earlier < i; ++earlier) {
                if (vertex.bindings[static_cast<std::size_t>(earlier)] == binding) {
                    vertex.weights[earlier] += std::exchange(vertex.weights[i], 0.0F);
                }
            }
        }
    }

    JointPose bonePose(const Clip& clip, int index, double clipTime) const {
        const SourceBone& it = bone(index);
        return jointPoseOf(it.before * sampleJoint(rig_.skeleton(), clip, it.source, clipTime).matrix() * it.after);
    }

    /// Relative to its bone as that is exported, which takes out any scale that the clip gives the bone.
    JointPose attachmentPose(const ExportedAnimation& animation, const Attachment& attachment, double time) const {
        const Layer layers[] = {{animation.clip, animation.clipTimeAt(time)}};
        const WeaponAttachment socket =
            rig_.attachment(attachment.hand, attachment.followsWeapon && animation.mirrored(), {});
        const Joint& joint = model_.skeleton[attachment.joint];
        Mat4 parent(1);
        for (int index = joint.parent; index > 0; index = model_.skeleton[index].parent) {
            parent = bonePose(*animation.clip, index, layers[0].time).matrix() * parent;
        }
        const Transform wanted = rig_.joint(layers, socket.joint) * socket.offset;
        return isInvertible(parent) ? jointPoseOf(glm::inverse(parent) * wanted.matrix()) : joint.rest;
    }

    Track bakeAttachment(const ExportedAnimation& animation, const Attachment& attachment, const Clip& baked) const {
        const Joint& joint = model_.skeleton[attachment.joint];
        bool isRigid = !(attachment.followsWeapon && animation.mirrored());
        std::vector<double> seeds;
        for (int index = joint.parent; index > 0; index = model_.skeleton[index].parent) {
            const Track& track = baked.tracks[static_cast<std::size_t>(index)];
            std::ranges::copy(keyTimesOf(track), std::back_inserter(seeds));
            isRigid = isRigid && std::ranges::all_of(track.scale.values,
                                                     [](const Vec3& scale) { return isSameValue(scale, Vec3(1)); });
        }
        if (isRigid) {
            return bakeTrack([&](double) { return joint.rest; }, animation.duration, {});
        }
        return bakeTrack([&](double time) { return attachmentPose(animation, attachment, time); }, animation.duration,
                         std::move(seeds));
    }

    /// The animation's times of the clip's keys, and of its changes of rate.
    static std::vector<double> seedsOf(const ExportedAnimation& animation, std::vector<double> times) {
        if (times.size() < 2) {
            return {};
        }
        for (double& time : times) {
            time = animation.timeAt(time);
        }
        if (animation.attack) {
            const melee::AttackTiming& timing = animation.timing();
            times.insert(times.end(), {timing.windUp(), timing.windUp() + timing.active()});
        }
        return times;
    }

    /// The travel that moves the body goes on the root, where engines look for root motion.
    Track bakeRoot(const ExportedAnimation& animation) const {
        const auto travelAt = [&](double time) {
            return animation.attack ? animation.attack->rootMotion.at(animation.clipTimeAt(time)) : Vec3(0);
        };
        return bakeTrack(
            [&, start = travelAt(0)](double time) { return JointPose{travelAt(time) - start}; }, animation.duration,
            animation.attack && animation.attack->movesBody ? seedsOf(animation, animation.attack->rootMotionKeys)
                                                            : std::vector<double>());
    }

    Clip bakeClip(const ExportedAnimation& animation) const {
        const Clip& clip = *animation.clip;
        Clip baked{animation.name, animation.duration, std::vector<Track>(model_.skeleton.joints.size())};
        baked.tracks[0] = bakeRoot(animation);
        for (int index = 1; index < std::ssize(bones_); ++index) {
            const auto source = static_cast<std::size_t>(bone(index).source);
            baked.tracks[static_cast<std::size_t>(index)] = bakeTrack(
                [&](double time) { return bonePose(clip, index, animation.clipTimeAt(time)); }, animation.duration,
                seedsOf(animation,
                        source < clip.tracks.size() ? keyTimesOf(clip.tracks[source]) : std::vector<double>()));
        }
        for (const Attachment& attachment : attachments_) {
            baked.tracks[static_cast<std::size_t>(attachment.joint)] = bakeAttachment(animation, attachment, baked);
        }
        return baked;
    }

    const ExportedCharacter& character_;
    const Rig& rig_;
    std::vector<Mat4> bindPose_; ///< Of the source's joints, in actor space.
    std::vector<int> boneOfSource_;
    std::vector<SourceBone> bones_;
    std::vector<Attachment> attachments_;
    Model model_;
};

} // namespace

CharacterModel characterModel(const ExportedCharacter& character) {
    return CharacterBaker(character).bake();
}

} // namespace tiltyard::exchange

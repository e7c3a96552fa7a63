#include "tests/core/retarget/Humanoids.h"

#include <QStringList>

#include <glm/ext/matrix_transform.hpp>

#include <map>
#include <random>
#include <string>

namespace tiltyard::test {
namespace {

class HumanoidBuilder {
public:
    explicit HumanoidBuilder(const HumanoidBuild& build) : build_(build) {}

    Model run() {
        const double pelvis = build_.legLength + ankleHeight;
        root_ = add("root", noJoint, Vec3(0), 0);
        const int hips = add("key_hips", root_, {0, pelvis + 0.04, 0}, 0.1);
        int chest = hips;
        for (int i = 0; i < build_.spineJoints; ++i) {
            chest = add(i == 0 ? "key_spine" : "back" + std::to_string(i), chest,
                        {0, pelvis + 0.12 + 0.33 * i / build_.spineJoints, 0}, 0.1);
        }
        const int neck = add("key_neck", chest, {0, pelvis + 0.56, 0}, 0.04);
        const int head = add("key_head", neck, {0, pelvis + 0.64, 0}, 0);
        for (int layer = 0; layer < 3; ++layer) {
            addBall(head, {0, pelvis + 0.64 + build_.headRadius, 0}, build_.headRadius);
        }
        for (const double side : {1, -1}) {
            addArm(build_.looseLimbs ? root_ : build_.biped ? neck : chest, side, pelvis + 0.5);
            addLeg(build_.looseLimbs ? root_ : build_.biped ? hips + 1 : hips, side, pelvis);
        }
        for (int i = 1, tail = hips; build_.extras && i < 6; ++i) {
            tail = add("tail" + std::to_string(i), tail, {0, pelvis - 0.05 * i, -0.15 * i}, 0.03);
        }
        for (int panel = 0; build_.cloth && panel < 8; ++panel) {
            const Vec3 out = facing(45.0 * panel);
            addChain("skirt" + std::to_string(panel), hips, worldUp * pelvis + out * 0.16, out * 0.04 - worldUp * 0.17,
                     4);
        }
        for (int side = -1; build_.cloth && side < 2; side += 2) {
            addChain("braid" + std::to_string(side), head, {0.1 * side, pelvis + 0.8, -0.08},
                     {0.02 * side, -0.14, -0.01}, 7);
        }
        if (build_.hasMesh) {
            model_.meshes = {mesh_};
            model_.materials.emplace_back();
        }
        return model_;
    }

private:
    static constexpr double ankleHeight = 0.08;

    int add(const std::string& name, int parent, const Vec3& at, double radius) {
        const Vec3 origin = parent == noJoint ? Vec3(0) : places_[static_cast<std::size_t>(parent)];
        model_.skeleton.joints.push_back({name, parent, {at - origin}, true});
        places_.push_back(at);
        const int joint = model_.skeleton.size() - 1;
        mesh_.bindings.push_back({joint, glm::translate(Mat4(1), -at)});
        if (radius > 0) {
            addBall(joint, at, radius);
        }
        return joint;
    }

    void addChain(const std::string& name, int parent, const Vec3& start, const Vec3& step, int count) {
        for (int i = 0; i < count; ++i) {
            parent = add(name + "_" + std::to_string(i), parent, start + step * static_cast<double>(i), 0.02);
        }
    }

    void addBall(int joint, const Vec3& centre, double radius) {
        for (int corner = 0; corner < 6; ++corner) {
            Vec3 point = centre;
            point[corner / 2] += corner % 2 == 0 ? radius : -radius;
            mesh_.indices.push_back(static_cast<std::uint32_t>(mesh_.vertices.size()));
            mesh_.vertices.push_back({.position = point, .bindings = {static_cast<std::uint16_t>(joint)}});
        }
    }

    /// The joint to hang the next bone from.
    int addBone(const std::string& name, int parent, const Vec3& from, const Vec3& along) {
        const int joint = add("key_" + name, parent, from, 0.04);
        if (build_.siblingTwists) {
            add(name + "Twist1", joint, from + along / 3.0, 0.04);
            add(name + "Twist2", joint, from + along / 1.5, 0.04);
        }
        return build_.twistJoints ? add(name + "Twist", joint, from + along / 2.0, 0.04) : joint;
    }

    void addArm(int chest, double x, double height) {
        const std::string side = x > 0 ? "left" : "right";
        const Vec3 out(x * std::cos(glm::radians(build_.armDrop)), -std::sin(glm::radians(build_.armDrop)), 0);
        const Vec3 start(0.19 * x, height, 0);
        const Vec3 upper = out * (0.52 * build_.armLength);
        const Vec3 wrist = start + out * build_.armLength;
        int joint = add("key_" + side + "Shoulder", chest, {0.04 * x, height, 0}, 0.04);
        joint = addBone(side + "UpperArm", build_.looseLimbs ? root_ : joint, start, upper);
        joint = addBone(side + "LowerArm", joint, start + upper, wrist - start - upper);
        const int hand = add("key_" + side + "Hand", joint, wrist, 0.03);
        double z = 0.05;
        for (const std::string finger : {"Thumb", "Index", "Middle", "Ring", "Little"}) {
            double reach = finger == "Thumb" ? 0.02 : 0.09;
            joint = build_.metacarpals && finger != "Thumb"
                        ? add(side + finger + "Metacarpal", hand, wrist + out * 0.03 + Vec3(0, 0, z / 2), 0.008)
                        : hand;
            for (const char* segment : {"Proximal", "Intermediate", "Distal"}) {
                joint = add(std::string("key_").append(side).append(finger).append(segment), joint,
                            wrist + out * reach + Vec3(0, 0, z), 0.008);
                reach += 0.03;
            }
            z -= 0.02;
        }
        joint = chest;
        for (int i = 0; build_.extras && i < 4; ++i) {
            joint =
                add(side + "Wing" + std::to_string(i), joint, {x * (0.1 + 0.55 * i), height + 0.1 * i, -0.15}, 0.03);
        }
    }

    void addLeg(int hips, double x, double height) {
        const std::string side = x > 0 ? "left" : "right";
        const Vec3 half(0, -build_.legLength / 2, 0);
        const Vec3 start(0.09 * x, height, 0);
        const Vec3 ankle = start + 2.0 * half;
        int joint = addBone(side + "UpperLeg", hips, start, half);
        joint = addBone(side + "LowerLeg", joint, start + half, half);
        joint = add("key_" + side + "Foot", build_.looseFeet ? root_ : joint, ankle, ankleHeight);
        add("key_" + side + "Toes", joint, ankle + Vec3(0, 0.02 - ankleHeight, 0.13), 0.02);
        if (build_.extras) {
            add("ik_foot_" + side, root_, ankle, 0);
        }
    }

    HumanoidBuild build_;
    Model model_;
    Mesh mesh_{.name = "body", .skinned = true};
    std::vector<Vec3> places_;
    int root_ = noJoint;
};

struct NamingScheme {
    const char* prefix;
    const char* left;
    const char* right;
    const char* names; ///< `%` is the side.
};

const std::map<std::string, NamingScheme>& schemesByName() {
    static const std::map<std::string, NamingScheme> schemes{
        {"Mixamo",
         {"mixamorig:", "Left", "Right",
          "Hips,Spine,Neck,Head,%Shoulder,%Arm,%ForeArm,%Hand,%UpLeg,%Leg,%Foot,%ToeBase"}},
        {"Unreal",
         {"", "l", "r",
          "pelvis,spine_01,neck_01,head,clavicle_%,upperarm_%,lowerarm_%,hand_%,thigh_%,calf_%,foot_%,ball_%"}},
        {"Rigify",
         {"DEF-", "L", "R",
          "spine,spine.001,spine.004,spine.006,shoulder.%,upper_arm.%,forearm.%,hand.%,thigh.%,shin.%,foot.%,toe.%"}},
        {"Biped",
         {"Bip001 ", "L", "R",
          "Pelvis,Spine,Neck,Head,% Clavicle,% UpperArm,% Forearm,% Hand,% Thigh,% Calf,% Foot,% Toe0"}},
        {"Unity",
         {"", "Left", "Right",
          "Hips,Spine,Neck,Head,%Shoulder,%UpperArm,%LowerArm,%Hand,%UpperLeg,%LowerLeg,%Foot,%Toes"}},
        {"VRoid",
         {"J_Bip_", "L", "R",
          "C_Hips,C_Spine,C_Neck,C_Head,%_Shoulder,%_UpperArm,%_LowerArm,%_Hand,%_UpperLeg,%_LowerLeg,%_Foot,%_"
          "ToeBase"}},
        {"CMU",
         {"", "l", "r", "pelvis,lowerback,lowerneck,head,%clavicle,%humerus,%radius,%wrist,%femur,%tibia,%foot,%toes"}},
        {"Biovision",
         {"", "Left", "Right", "Hips,Chest,Neck,Head,%Collar,%Shoulder,%Elbow,%Wrist,%Hip,%Knee,%Ankle,%Toe"}},
        {"Daz", {"", "l", "r", "hip,abdomen,neck,head,%Collar,%Shldr,%ForeArm,%Hand,%Thigh,%Shin,%Foot,%Toe"}},
        {"SMPL",
         {"", "left", "right",
          "pelvis,spine1,neck,head,%_collar,%_shoulder,%_elbow,%_wrist,%_hip,%_knee,%_ankle,%_foot"}},
        {"Synty",
         {"", "L", "R",
          "Hips,Spine_01,Neck,Head,Clavicle_%,Shoulder_%,Elbow_%,Hand_%,UpperLeg_%,LowerLeg_%,Ankle_%,Ball_%"}},
        {"German",
         {"", "links", "rechts",
          "Becken,Rumpf,Hals,Kopf,Schulter_%,Oberarm_%,Unterarm_%,Hand_%,Schenkel_%,Wade_%,Fuss_%,Zehen_%"}},
    };
    return schemes;
}

} // namespace

Model builtHumanoid(const HumanoidBuild& build) {
    return HumanoidBuilder(build).run();
}

std::vector<std::string> namingSchemes() {
    std::vector<std::string> names;
    for (const auto& [name, scheme] : schemesByName()) {
        names.push_back(name);
    }
    return names;
}

Model renamed(Model built, const std::string& scheme) {
    const NamingScheme& naming = schemesByName().at(scheme);
    const QStringList parts =
        QString("hips,spine,neck,head,Shoulder,UpperArm,LowerArm,Hand,UpperLeg,LowerLeg,Foot,Toes").split(',');
    const QStringList names = QString(naming.names).split(',');
    for (Joint& joint : built.skeleton.joints) {
        const QString name = QString::fromStdString(joint.name).remove("key_");
        const QString side = name.startsWith("left") ? naming.left : naming.right;
        const QString part = QString(name).remove("left").remove("right");
        if (const qsizetype index = parts.indexOf(part); index >= 0) {
            joint.name = (naming.prefix + QString(names[index]).replace("%", side)).toStdString();
        } else {
            joint.name = (naming.prefix + name).toStdString();
        }
    }
    return built;
}

Model disguised(Model model, const Disguise& disguise) {
    std::mt19937 random(disguise.seed);
    const auto angle = [&] { return static_cast<double>(random() % 360); };
    std::vector<Quat> turns;
    for (Joint& joint : model.skeleton.joints) {
        const std::size_t index = turns.size();
        const bool isSocket = joint.name.starts_with("socket.");
        const Quat turn = turns.emplace_back(isSocket ? noRotation : rotationFromDegrees({angle(), angle(), angle()}));
        const bool top = joint.parent == noJoint;
        const Quat before =
            top ? yawRotation(disguise.yaw) : glm::conjugate(turns[static_cast<std::size_t>(joint.parent)]);
        const double scale = top ? disguise.scale : 1;
        joint.rest = {before * joint.rest.position * scale, before * joint.rest.rotation * turn,
                      joint.rest.scale * scale};
        if (!disguise.keepsNames && !isSocket) {
            joint.name = "n" + std::to_string(random() % 1000) + "_" + std::to_string(index);
        }
        for (Clip& clip : model.clips) {
            Track& track = clip.tracks[index];
            for (Vec3& position : track.position.values) {
                position = before * position * scale;
            }
            for (Quat& rotation : track.rotation.values) {
                rotation = before * rotation * turn;
            }
            for (Vec3& size : track.scale.values) {
                size *= scale;
            }
        }
    }
    for (Mesh& mesh : model.meshes) {
        for (Binding& binding : mesh.bindings) {
            binding.inverseBind =
                glm::mat4_cast(glm::conjugate(turns[static_cast<std::size_t>(binding.joint)])) * binding.inverseBind;
        }
    }
    model.declaredBones.clear();
    return model;
}

} // namespace tiltyard::test

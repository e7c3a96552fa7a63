#include "resources/armoury/ActorModels.h"

#include "core/geometry/Elementary.h"
#include "core/posing/MannequinSkeleton.h"
#include "resources/armoury/MeshBuilder.h"

#include <glm/common.hpp>

#include <cmath>
#include <numbers>

namespace tiltyard::armoury {

using namespace posing;

namespace {

/// Turns a lathe's axis to run along the left arm: its rings' X is then up, and their Z still forward.
const Vec3 alongArm{0, 0, -90};

/// Turns a lathe's axis to run forward: its rings' Z is then down.
const Vec3 alongFront{90, 0, 0};

SkinWeights trunkAt(const Vec3& position) {
    if (position.y < 1.13) {
        return {Pelvis, Spine, glm::smoothstep(1.0, 1.13, position.y)};
    }
    return {Spine, Chest, glm::smoothstep(1.13, 1.29, position.y)};
}

/// The skirt hangs from the belt and rides on the nearer thigh.
SkinWeights skirtAt(const Vec3& position) {
    const double weight =
        0.85 * (1 - glm::smoothstep(0.76, 0.99, position.y)) * glm::smoothstep(-0.04, 0.1, std::abs(position.x));
    return {Pelvis, jointOf(Limb::Thigh, position.x > 0 ? Left : Right), weight};
}

void buildTrunk(MeshBuilder& s) {
    s.frame({0, 0, 0}).attach(trunkAt);
    s.paint(Paint::Team)
        .lathe({{1.0, 0.142, 0.102},
                {1.07, 0.132, 0.097},
                {1.14, 0.138, 0.102, 0.004},
                {1.22, 0.16, 0.116, 0.01},
                {1.31, 0.182, 0.128, 0.014},
                {1.39, 0.19, 0.12, 0.008},
                {1.45, 0.168, 0.094},
                {1.485, 0.085, 0.066}},
               {16, 2.5});
    s.attach(skirtAt).lathe({{0.75, 0.212, 0.148}, {0.83, 0.2, 0.136}, {0.91, 0.182, 0.123}, {0.98, 0.15, 0.108}},
                            {16, 2.5});
    s.paint(Paint::Brass).lathe({{0.728, 0.215, 0.151}, {0.75, 0.213, 0.149}}, {16, 2.5});
    s.attach(Pelvis);
    s.paint(Paint::Leather).lathe({{0.975, 0.156, 0.114}, {1.03, 0.15, 0.11}}, {16, 2.5});
    s.paint(Paint::Brass).block({0, 1.002, 0.113}, {0.062, 0.06, 0.02}, 0.005);
    s.attach(Chest).paint(Paint::Ivory).frame({0, 1.33, 0.136});
    s.plate({{0, 0.075, 0.004}, {-0.055, 0, 0.006}, {0, -0.085, 0.004}, {0.055, 0, 0.006}}, 0.018);
    s.frame({0, 0, 0}).paint(Paint::Steel).lathe({{1.465, 0.105, 0.088}, {1.505, 0.068, 0.066}});
}

void buildHead(MeshBuilder& s) {
    s.frame({0, 0, 0}).attach(Neck).paint(Paint::Dark).lathe({{1.47, 0.048}, {1.58, 0.045}}, {8});
    s.attach(Head).paint(Paint::Ivory);
    s.lathe({{1.535, 0.045, 0.05, 0.042},
             {1.57, 0.074, 0.09, 0.02},
             {1.63, 0.088, 0.106, 0.01},
             {1.69, 0.09, 0.106, 0.006},
             {1.735, 0.074, 0.09, 0.002},
             {1.765, 0.042, 0.054},
             {1.775, 0, 0}},
            {14});
    s.paint(Paint::Dark).lathe({{1.652, 0.083, 0.078, 0.041}, {1.684, 0.084, 0.078, 0.04}}, {14});
    s.block({0, 1.615, 0.107}, {0.024, 0.085, 0.02}, 0.004);
    s.paint(Paint::Team).frame({0, 1.7, 0}, {0, 90, 0});
    s.plate({{-0.1, 0.02, 0.016},
             {-0.09, 0.085, 0.014},
             {-0.01, 0.1, 0.014},
             {0.09, 0.094, 0.014},
             {0.16, 0.03, 0.012},
             {0.17, -0.09, 0.006},
             {0.08, -0.03, 0.012}},
            0.018);
}

void buildArm(MeshBuilder& s, Side side) {
    const auto limb = [&](Limb part) -> MeshBuilder& {
        return s.attach(jointOf(part, side)).frame(restPosition(jointOf(part, Left)), alongArm);
    };
    limb(Limb::UpperArm).paint(Paint::Ivory).lathe({{0.02, 0.05}, {0.12, 0.055}, {0.22, 0.046}, {0.265, 0.038}}, {10});
    s.paint(Paint::Team).lathe({{-0.068, 0}, {-0.05, 0.048}, {-0.005, 0.074}, {0.055, 0.076}, {0.11, 0.064}});
    limb(Limb::Forearm).paint(Paint::Dark).ball({0, 0, 0}, Vec3(0.043), 8);
    s.paint(Paint::Ivory).lathe({{0.025, 0.038}, {0.08, 0.048}, {0.16, 0.041}}, {10});
    s.paint(Paint::Leather).lathe({{0.13, 0.052}, {0.24, 0.035}}, {10});
    limb(Limb::Hand).paint(Paint::Dark).ball({0, 0, 0}, Vec3(0.031), 8);

    // A fist round the socket's Y, with its knuckles toward -X and the back of the hand toward +Z.
    const int socket = jointOf(Limb::Socket, Left);
    s.frame(restPosition(socket), degreesFromRotation(mannequinSkeleton()[socket].rest.rotation)).paint(Paint::Ivory);
    s.block({0.014, -0.004, 0.016}, {0.082, 0.088, 0.044}, 0.01);
    for (const double y : {-0.034, -0.012, 0.01, 0.032}) {
        s.ball({-0.019, y, -0.002}, {0.028, 0.014, 0.036}, 6);
    }
    s.ball({0.014, 0.04, -0.018}, {0.036, 0.016, 0.017}, 6);
}

void buildLeg(MeshBuilder& s, Side side) {
    const auto limb = [&](Limb part, const Vec3& degrees = Vec3(0)) -> MeshBuilder& {
        return s.attach(jointOf(part, side)).frame(restPosition(jointOf(part, Left)), degrees);
    };
    limb(Limb::Thigh).paint(Paint::Ivory).lathe({{-0.4, 0.05}, {-0.3, 0.064, 0.068}, {-0.14, 0.078, 0.084}}, {10});
    s.paint(Paint::Team).lathe({{-0.15, 0.078, 0.085}, {-0.03, 0.07, 0.08}, {0.03, 0}}, {10});
    limb(Limb::Shin).paint(Paint::Dark).ball({0, 0, 0}, Vec3(0.054), 8);
    s.paint(Paint::Steel).ball({0, 0, 0.034}, {0.044, 0.056, 0.032}, 8);
    s.paint(Paint::Ivory).lathe({{-0.2, 0.052, 0.056, -0.006}, {-0.12, 0.057, 0.063, -0.008}, {-0.03, 0.047}}, {10});
    s.paint(Paint::Leather).lathe({{-0.41, 0.041}, {-0.33, 0.044}, {-0.17, 0.062, 0.068, -0.005}}, {10});
    limb(Limb::Foot, alongFront);
    s.lathe({{-0.07, 0.028, 0.03, 0.058},
             {-0.04, 0.045, 0.055, 0.035},
             {0.03, 0.048, 0.056, 0.034},
             {0.1, 0.053, 0.033, 0.057},
             {0.165, 0.043, 0.024, 0.066},
             {0.195, 0.018, 0.014, 0.074}},
            {12, 3});
}

} // namespace

Model mannequinBody() {
    MeshBuilder s(mannequinSkeleton());
    buildTrunk(s);
    buildHead(s);
    for (const Side side : {Left, Right}) {
        s.mirror(side == Right);
        buildArm(s, side);
        buildLeg(s, side);
    }
    return s.model();
}

Model dummyModel() {
    MeshBuilder s("dummy");
    s.paint(Paint::Wood).block({0, 0.035, 0}, {0.6, 0.07, 0.12}, 0.012).block({0, 0.036, 0}, {0.12, 0.072, 0.6}, 0.012);
    s.lathe({{0.05, 0.06}, {1.55, 0.05}}, {8, 2, false}).block({0, 1.33, 0}, {0.76, 0.07, 0.07}, 0.012);
    s.paint(Paint::Iron).lathe({{0.07, 0.085}, {0.17, 0.068}}, {8, 2, false});
    s.paint(Paint::Straw)
        .lathe({{0.5, 0.24},
                {0.7, 0.19},
                {0.76, 0.19},
                {0.88, 0.255},
                {1.1, 0.275},
                {1.3, 0.265},
                {1.42, 0.2},
                {1.48, 0.06}},
               {14});
    s.paint(Paint::Ivory).ball({0, 1.65, 0}, {0.135, 0.15, 0.135}, 12);
    s.paint(Paint::Leather).lathe({{0.7, 0.2}, {0.76, 0.2}}, {14}).lathe({{1.48, 0.075}, {1.52, 0.075}});
    s.paint(Paint::Dark);
    for (const double x : {-0.048, 0.048}) {
        s.ball({x, 1.67, 0.118}, {0.02, 0.02, 0.012}, 6);
    }
    s.frame({0, 1.13, 0.24}, alongFront);
    s.paint(Paint::Team).lathe({{-0.03, 0.16}, {0.042, 0.16}}, {20}).lathe({{0, 0.055}, {0.054, 0.055}}, {20});
    s.paint(Paint::Ivory).lathe({{0, 0.11}, {0.048, 0.11}}, {20});
    return s.model();
}

Model flyerModel() {
    enum FlyerJoint : int { Body, LeftWing, RightWing };
    MeshBuilder s(Skeleton{{{"root", noJoint, {}, true},
                            {"wing.l", Body, {{0.08, 0.04, 0}}, true},
                            {"wing.r", Body, {{-0.08, 0.04, 0}}, true},
                            {"body"}}});
    s.frame({0, 0, 0}, alongFront).paint(Paint::Ivory);
    s.lathe({{-0.3, 0.02},
             {-0.16, 0.075, 0.07},
             {0.02, 0.125, 0.125, 0.01},
             {0.15, 0.105, 0.11},
             {0.24, 0.06, 0.06, -0.03}});
    s.paint(Paint::Brass).lathe({{0.33, 0.036, 0.032, -0.04}, {0.46, 0, 0, -0.015}}, {6, 2, false});
    s.paint(Paint::Team).ball({0, 0.27, -0.045}, {0.08, 0.095, 0.08});
    s.plate({{0.04, -0.18, 0.02}, {0.16, -0.48, 0.003}, {0, -0.37, 0.006}, {-0.16, -0.48, 0.003}, {-0.04, -0.18, 0.02}},
            0.018);
    for (const FlyerJoint wing : {LeftWing, RightWing}) {
        s.mirror(wing == RightWing)
            .frame({0, 0, 0})
            .attach(Body)
            .paint(Paint::Dark)
            .ball({0.06, 0.07, 0.31}, Vec3(0.019), 6);
        s.attach(wing).frame({0, 0.04, 0}, alongFront).paint(Paint::Team);
        s.plate({{0.06, 0.15, 0.025},
                 {0.27, 0.2, 0.014},
                 {0.43, 0.07, 0.006},
                 {0.5, -0.16, 0.002},
                 {0.35, -0.07, 0.003},
                 {0.29, -0.13, 0.003},
                 {0.21, -0.08, 0.003},
                 {0.06, -0.13, 0.008}},
                0.024);
    }
    Model model = s.model();
    constexpr int frames = 18;
    Clip& beat =
        model.clips.emplace_back(Clip{"idle", frames / 30.0, std::vector<Track>(model.skeleton.joints.size())});
    for (int frame = 0; frame <= frames; ++frame) {
        const double lift = 8 + 30 * elementary::sin(2 * std::numbers::pi * frame / frames);
        for (const FlyerJoint wing : {LeftWing, RightWing}) {
            Channel<Quat>& keys = beat.tracks[static_cast<std::size_t>(wing)].rotation;
            keys.times.push_back(frame / 30.0);
            keys.values.push_back(rotationFromDegrees({0, 0, wing == LeftWing ? lift : -lift}));
        }
    }
    return model;
}

} // namespace tiltyard::armoury

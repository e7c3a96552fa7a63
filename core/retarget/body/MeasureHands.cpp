#include "core/retarget/body/Frames.h"
#include "core/retarget/body/Measuring.h"

#include <algorithm>

namespace tiltyard::retarget {
namespace {

Vec3 fingerDirectionOf(const MeasuredHumanoid& body, BodySide side) {
    const Limb arm = armOf(side);
    const Vec3 forearm = body.frame(arm.lower) * Vec3(1, 0, 0);
    if (const HumanBone middle = fingerBone(side, Finger::Middle, 0); body.map.has(middle)) {
        return normalisedOr(body.position(middle) - body.position(arm.end), forearm);
    }
    return forearm;
}

/// Without knuckles to go by, the thumb is on the side that the elbow bends toward, as in a T-pose or an A-pose.
Vec3 thumbSideOf(const MeasuredHumanoid& body, BodySide side, const Vec3& fingers) {
    const auto base = [&](Finger finger) { return fingerBone(side, finger, 0); };
    const Vec3 usual = body.frame(armOf(side).lower) * worldUp;
    for (const Finger last : {Finger::Little, Finger::Ring}) {
        if (body.map.has(base(Finger::Index)) && body.map.has(base(last))) {
            const Vec3 knuckles = body.position(base(Finger::Index)) - body.position(base(last));
            return normalisedOr(squareTo(knuckles, fingers), usual);
        }
    }
    if (const HumanBone thumb = fingerBone(side, Finger::Thumb, 1); body.map.has(thumb)) {
        const Vec3 toThumb =
            normalisedOr(squareTo(body.position(thumb) - body.position(armOf(side).end), fingers), usual);
        return degreesBetween(toThumb, usual) > 65 ? toThumb : usual;
    }
    return usual;
}

/// A joint that the artist has put in the hand with its Y axis out of the fist.
int findWeaponJoint(const MeasuredHumanoid& body, BodySide side) {
    const Skeleton& skeleton = body.model->skeleton;
    const int hand = body.map[armOf(side).end];
    for (int joint = hand + 1; joint < skeleton.size(); ++joint) {
        if (skeleton.isInSubtree(joint, hand) &&
            hasWord(skeleton[joint].name, {"socket", "slot", "handslot", "weapon", "grip", "prop", "attach"}) &&
            degreesBetween(Vec3(body.reference[static_cast<std::size_t>(joint)][1]), body.palms[side] * worldUp) < 60) {
            return joint;
        }
    }
    return noJoint;
}

HandGrip gripOf(const MeasuredHumanoid& body, BodySide side) {
    const HumanBone hand = armOf(side).end;
    if (const int joint = findWeaponJoint(body, side); joint != noJoint) {
        // Only the edge may need turning toward the knuckles.
        const Transform aimed = withoutScale(body.reference[static_cast<std::size_t>(joint)]);
        const Vec3 knuckles = glm::conjugate(aimed.rotation) * body.palms[side] * Vec3(-1, 0, 0);
        return {joint,
                aimed * Transform{Vec3(0), yawRotation(90 * std::round(wrapDegrees(yawOf(knuckles) + 90) / 90))}};
    }
    const double size = body.height / 1.8;
    double palm = 0.09 * size;
    for (const Finger finger : {Finger::Index, Finger::Middle}) {
        if (const HumanBone knuckle = fingerBone(side, finger, 0); body.map.has(knuckle)) {
            palm = glm::distance(body.position(knuckle), body.position(hand));
        }
    }
    const Vec3 inFist(-std::clamp(0.9 * palm, 0.06 * size, 0.2 * size), 0,
                      (side == BodySide::Right ? 0.028 : -0.028) * size);
    return {body.map[hand], {body.position(hand) + body.palms[side] * inFist, body.palms[side]}};
}

} // namespace

void measureHands(MeasuredHumanoid& body) {
    for (const BodySide side : bothSides) {
        const Vec3 fingers = fingerDirectionOf(body, side);
        body.palms[side] = frameOf(-fingers, glm::cross(-fingers, thumbSideOf(body, side, fingers)));
        body.grips[side] = gripOf(body, side);
    }
}

} // namespace tiltyard::retarget

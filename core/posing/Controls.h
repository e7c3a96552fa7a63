#pragma once

#include "core/posing/ControlPose.h"

#include <array>
#include <cstdint>

// Moving and turning one part of a pose. Distances are in the mannequin's model space.
namespace tiltyard::posing {

/// A tip is the far end of that hand's weapon. Moving it turns the hand.
enum class Control : std::uint8_t { Hips, Chest, Head, RightHand, LeftHand, RightFoot, LeftFoot, RightTip, LeftTip };

inline constexpr std::array allControls{Control::Hips,      Control::Chest,    Control::Head,
                                        Control::RightHand, Control::LeftHand, Control::RightFoot,
                                        Control::LeftFoot,  Control::RightTip, Control::LeftTip};

/// A hand or a foot moves from where it got to, even if its control was out of reach, and a foot snaps to the
/// ground. The chest and the head lean. In a two-handed grip the left hand slides along the weapon. A tip does nothing.
void moveControl(ControlPose& controls, Control control, const Vec3& offset);

/// A foot takes only the yaw and the pitch of the turn.
void turnControl(ControlPose& controls, Control control, const Quat& turn);

/// The control's own axes.
Quat axesOf(const ControlPose& controls, Control control);

/// How far a hand or a foot stays from its control.
double shortfallOf(const ControlPose& controls, Control control);

/// The degrees of a rotation that are nearest to `near`, of all those that give it.
Vec3 nearestDegrees(const Quat& rotation, const Vec3& near);

/// The head's control that gives the head this rotation, over the chest's.
Quat headControlFor(const Quat& head, const Quat& chest);

} // namespace tiltyard::posing

#pragma once

#include "core/model/Rig.h"

// Edits of an attack's corrections. Places are in actor space as the attack plays, so after any mirroring, and without
// root motion. The rig must have the attack's clip.
namespace tiltyard::authoring {

/// The index of the hand's key within half a millisecond of that time, if it has one.
std::optional<std::size_t> correctionAt(const Attack& attack, Hand hand, double clipTime);

/// The same, but where there is none it adds one, in order of time, with the shift that the hand has there already.
std::size_t addCorrection(Attack& attack, Hand hand, double clipTime, double clipDuration);

/// The socket that the hand's corrections move. Nothing if the rig has no such arm.
std::optional<Transform> correctedSocketAt(const Rig& rig, const Attack& attack, Hand hand, double clipTime);

/// Sets a key that asks for the socket to be there.
void placeSocket(const Rig& rig, Attack& attack, Hand hand, double clipTime, const Transform& wanted);

/// Sets a key that takes `tip`, a point in the socket's space, to `wanted`. The weapon turns in the hand as far as the
/// wrist allows, and the arm does the rest.
void placeTip(const Rig& rig, Attack& attack, Hand hand, double clipTime, const Vec3& tip, const Vec3& wanted);

} // namespace tiltyard::authoring

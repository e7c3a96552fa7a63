#pragma once

#include "core/analysis/bones/Anatomy.h"

// Changes to a weapon that keep its bones, traces and grip in step.
namespace tiltyard {

/// `wanted`, or the same with the next number that no bone has.
std::string freeBoneName(const Weapon& weapon, const std::string& wanted);

/// Adds a bone at the end, with a trace from the bone at `joinedTo` if there is one.
void addBone(Weapon& weapon, const std::string& name, const Vec3& position, std::optional<std::size_t> joinedTo);

/// Adds a trace at the end, unless one joins the two already.
void addTrace(Weapon& weapon, const std::string& from, const std::string& to);

/// Stores traces, or leaves them out if they only join the bones in order.
void setTraces(Weapon& weapon, const std::vector<Trace>& traces);

/// Gives each of the bones a twin on the other side of the weapon, and their traces too. A bone on the middle line is
/// its own twin, and one that stands at the mirrored place already is used.
void mirrorBones(Weapon& weapon, const Anatomy& anatomy, std::span<const std::size_t> bones);

/// The nodes that an artist placed in or near the weapon and that carry nothing, in the file's order.
std::vector<Bone> markerNodes(const Model& model, const Weapon& weapon, const WeaponMesh& mesh);

/// Changes the scale, and keeps the same place of the weapon in the hand.
void rescale(Weapon& weapon, double scale);

/// The grip that puts the handle in the hand, with the weapon along the socket's +Y and its edge towards -X.
Grip gripFor(const Anatomy& anatomy, double scale);

} // namespace tiltyard

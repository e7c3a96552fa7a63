#pragma once

#include "core/model/Project.h"

// The effective values of an actor's omitted fields, for the simulation, the viewport and the inspector.
namespace tiltyard::inline model {

/// The character of a fighter that names none.
const Character& mannequin();

/// The actor's character: the mannequin for a fighter without one, and null for any other actor without one.
const Character* characterOf(const Project& project, const Actor& actor);

/// The flyer's type, or the default one if it names none.
const FlyerType& flyerTypeOf(const Project& project, const Actor& actor);

const Locomotion& locomotionOf(const Project& project, const Actor& actor);

/// The stance that a fighter starts in: its own, else `medium`, else the first. Null if the project has none.
const Stance* stanceOf(const Project& project, const Actor& actor);

double radiusOf(const Project& project, const Actor& actor);

/// The total height of the capsule, which is never less than its diameter.
double heightOf(const Project& project, const Actor& actor);

double buoyancyOf(const Project& project, const Actor& actor);

/// Whether actors of this kind have health and take hits: fighters, dummies and flyers.
bool isPawn(ActorKind kind);

} // namespace tiltyard::inline model

#pragma once

#include "core/model/ConstValueRef.h"
#include "core/model/Moves.h"

#include <QString>

// What the editor calls the parts of a project, in the designer's language.
namespace tiltyard::inspector {

/// A value in a few words, with its unit.
QString valueText(const ConstValueRef& value);

/// An item's name or, for a record with none, what it sets: "0.5 s, Attack".
QString titleOf(const ConstValueRef& record);

/// Such as "Weapons › sword › Bones › tip › Position".
QString breadcrumbFor(const Project& project, const Path& path);

/// The icon for a record or a list of records.
QString iconNameOf(const ConstValueRef& value);
QString iconNameOf(const Type& described);

/// A field's effect, unit, range and key, as a tool tip.
QString helpFor(const Field& field);

/// What sets a window apart from others of its kind, such as its hand or a cue's name. May be empty.
QString windowText(const HitWindow& window);

/// What takes the link and where it leads, without its times.
QString linkText(const Link& link);

} // namespace tiltyard::inspector

#pragma once

#include "core/model/View.h"

#include <QString>

// What the editor calls the parts of a project, in the designer's language.
namespace tiltyard {

/// A value in a few words, with its unit.
QString valueText(const View& value);

/// An item's name or, for a record with none, what it sets: "0.5 s, Attack".
QString titleOf(const View& record);

/// Such as "Weapons › sword › Bones › tip › Position".
QString trailTo(const Project& project, const Path& path);

/// The icon for a record or a list of records.
QString iconNameOf(const View& value);
QString iconNameOf(const Type& described);

/// A field's effect, unit, range and key, as a tool tip.
QString helpFor(const Field& field);

} // namespace tiltyard

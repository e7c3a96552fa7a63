#pragma once

#include "core/model/Vocabulary.h"

#include <QColor>

// What colour a thing of the level has, in the viewport and in every panel that shows it.
namespace tiltyard {

struct Inks;
struct Role;
struct Volume;

QColor colorOf(Surface surface, const Inks& inks);

/// `index` is its place in the project's volumes.
QColor colorOf(const Volume& volume, std::size_t index, const Inks& inks);

/// By its team or, without one, by itself. A team or an actor that is named after a colour has that colour.
QColor colorOf(const Role& role, const Inks& inks);

} // namespace tiltyard

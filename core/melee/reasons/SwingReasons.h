#pragma once

#include "core/melee/Fighter.h"

// Why a swing began and why it ended as it did.
namespace tiltyard {

/// `waited` is how long the press was remembered.
Reason whyChosen(const Table& table, std::size_t rule, const Cell& cell, double waited);

/// For a swing that ran its course: what it hit, or how it missed.
Reason whyEnded(const Project& project, const Swing& swing, const SwingPlay& played);

Reason whyCutShortByStun(std::string_view by, double seconds);
Reason whyCutShortByDeath(std::string_view fighter);
Reason whyCutShortByEdit();
Reason whyKilled(std::string_view by);

/// Metres as centimetres, with a decimal only below ten.
Figure centimetres(double metres);

} // namespace tiltyard

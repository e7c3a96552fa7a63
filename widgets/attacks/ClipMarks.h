#pragma once

#include "core/model/Project.h"

namespace tiltyard {

/// A time of a move that can be dragged along its clip.
struct ClipMark {
    enum class Kind : std::uint8_t { WindowStart, WindowEnd, WholeWindow, TrimStart, TrimEnd, Cancel, Hold };

    Kind kind = Kind::Hold;
    std::size_t window = 0;
    double time = 0;
};

/// The attack's windows or, if it lists none, the whole clip.
std::vector<Window> windowsShown(const Attack& attack, double duration);

/// The ends of windows come first, and so win where two marks meet.
std::vector<ClipMark> marksOf(const Attack& attack, double duration);

/// Each keeps the mark within the clip and on its own side of its partner, to a hundredth of a second.
void moveMark(Attack& attack, const ClipMark& mark, double time, double duration);
void moveHold(Guard& guard, double time, double duration);

/// Adds a short window round `time`, in order among the others.
void addWindow(Attack& attack, double time, double duration);

} // namespace tiltyard

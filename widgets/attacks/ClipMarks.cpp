#include "widgets/attacks/ClipMarks.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {
namespace {

constexpr double markStep = 0.01;

double markTime(double time, double least, double most) {
    return std::max(0.0, std::min(std::round(std::max(time, least) * 100), std::floor(most * 100 + 1e-4)) / 100);
}

} // namespace

std::vector<Window> windowsShown(const Attack& attack, double duration) {
    return attack.windows.value_or(std::vector<Window>{{0, markTime(duration, 0, duration)}});
}

std::vector<ClipMark> marksOf(const Attack& attack, double duration) {
    using Kind = ClipMark::Kind;
    std::vector<ClipMark> marks;
    const std::vector<Window> windows = windowsShown(attack, duration);
    for (std::size_t i = 0; i < windows.size(); ++i) {
        marks.push_back({Kind::WindowStart, i, windows[i].from});
        marks.push_back({Kind::WindowEnd, i, windows[i].to});
    }
    if (attack.cancelFrom) {
        marks.push_back({Kind::Cancel, 0, *attack.cancelFrom});
    }
    marks.push_back({Kind::TrimStart, 0, attack.trimFrom});
    marks.push_back({Kind::TrimEnd, 0, attack.trimTo.value_or(duration)});
    return marks;
}

void moveMark(Attack& attack, const ClipMark& mark, double time, double duration) {
    const auto window = [&]() -> Window& {
        attack.windows = windowsShown(attack, duration);
        return attack.windows->at(mark.window);
    };
    switch (mark.kind) {
    case ClipMark::Kind::WindowStart: {
        Window& moved = window();
        moved.from = markTime(time, 0, moved.to - markStep);
        break;
    }
    case ClipMark::Kind::WindowEnd: {
        Window& moved = window();
        moved.to = markTime(time, moved.from + markStep, duration);
        break;
    }
    case ClipMark::Kind::WholeWindow: {
        Window& moved = window();
        const double length = moved.to - moved.from;
        moved.from = markTime(time, 0, duration - length);
        moved.to = markTime(moved.from + length, moved.from, duration);
        break;
    }
    case ClipMark::Kind::TrimStart:
        attack.trimFrom = markTime(time, 0, attack.trimTo.value_or(duration) - markStep);
        break;
    case ClipMark::Kind::TrimEnd:
        attack.trimTo = time < duration - markStep ? std::optional(markTime(time, attack.trimFrom + markStep, duration))
                                                   : std::nullopt;
        break;
    case ClipMark::Kind::Cancel:
        attack.cancelFrom = markTime(time, 0, duration);
        break;
    case ClipMark::Kind::Hold:
        break;
    }
}

void moveHold(Guard& guard, double time, double duration) {
    guard.hold = markTime(time, 0, duration);
}

void addWindow(Attack& attack, double time, double duration) {
    std::vector<Window> windows = attack.windows.value_or(std::vector<Window>());
    windows.push_back({markTime(time - 0.05, 0, duration - markStep), markTime(time + 0.05, markStep, duration)});
    std::ranges::stable_sort(windows, {}, &Window::from);
    attack.windows = std::move(windows);
}

} // namespace tiltyard

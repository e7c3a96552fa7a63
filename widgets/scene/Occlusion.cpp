#include "widgets/scene/Occlusion.h"

#include "widgets/render/RenderList.h"
#include "widgets/scene/ViewRaycasts.h"

#include <algorithm>
#include <span>

namespace tiltyard::scene {

void drawOccluded(render::RenderList& renderList, const SceneSnapshot& snapshot, const Overlays& overlays,
                  const std::function<void()>& draw) {
    const auto firstLabel = std::ssize(renderList.labels);
    const auto firstBar = std::ssize(renderList.statusBars);
    const std::size_t firstDot = renderList.overlay.dots.size();
    draw();
    if (viewModeOf(snapshot, renderList.camera, overlays) != ViewMode::Shaded) {
        return;
    }
    const auto isBehindWall = [&](const auto& item) { return isOccluded(snapshot, renderList.camera, item.position); };
    const auto eraseHidden = [&](auto& items, std::ptrdiff_t first) {
        items.erase(std::remove_if(items.begin() + first, items.end(), isBehindWall), items.end());
    };
    eraseHidden(renderList.labels, firstLabel);
    eraseHidden(renderList.statusBars, firstBar);
    for (render::Dot& dot : std::span(renderList.overlay.dots).subspan(firstDot)) {
        if (isBehindWall(dot)) {
            dot.color = render::faded(dot.color, 0.25);
        }
    }
}

} // namespace tiltyard::scene

#pragma once

#include "core/model/Rig.h"

#include <QCoreApplication>

#include <optional>

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::weapons {

class WeaponsViewModel;

/// Draws a character's skeleton with its humanoid map, or its clip beside the rig that the clip was made for.
class HumanoidDrawer {
    Q_DECLARE_TR_FUNCTIONS(HumanoidDrawer)

public:
    explicit HumanoidDrawer(const WeaponsViewModel& viewModel) : viewModel_(viewModel) {}

    void drawMap(render::RenderList& renderList) const;
    void drawFit(render::RenderList& renderList);

private:
    /// How the source of one clip is shown.
    struct Source {
        Rig target; ///< Keeps `fitted` alive.
        const Clip* fitted = nullptr;
        ClipOrigin origin;
        Mat4 toActor{1};
        Socket socket;
        std::vector<std::string> hiddenMeshes;
    };

    const Source& sourceOf(const Clip& fitted);
    void drawWeapon(render::RenderList& renderList, const Transform& socket) const;

    const WeaponsViewModel& viewModel_;
    std::optional<Source> source_;
};

} // namespace tiltyard::weapons

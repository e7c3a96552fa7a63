#pragma once

#include <QCoreApplication>

#include <string>

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::scene {
struct SceneSnapshot;
} // namespace tiltyard::scene

namespace tiltyard::playtest {

class Bindings;

/// The viewport's captions in the Playtest workspace.
class Hud {
    Q_DECLARE_TR_FUNCTIONS(Hud)

public:
    /// A fighter's health, stance, movement mode and location, the cell of its last swing, and how that ended.
    static void drawStatus(render::RenderList& renderList, const scene::SceneSnapshot& snapshot,
                           const std::string& fighter);

    static void drawKeys(render::RenderList& renderList, const Bindings& bindings, bool withGamepad, double opacity);
};

} // namespace tiltyard::playtest

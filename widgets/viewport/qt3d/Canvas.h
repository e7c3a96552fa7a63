#pragma once

#include "widgets/viewport/Hud.h"

#include <QImage>

#include <memory>

class QFont;
class QWindow;

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::viewport {

/// What the machine's OpenGL can do.
struct OpenGlSupport {
    bool supported = false; ///< Version 3.3 or later.
    bool software = false;
    QString found; ///< Its version and renderer, or empty if there is none at all.
};

OpenGlSupport probeOpenGl();

/// Makes a window ready for a `Canvas`, before it is first shown.
void prepareForCanvas(QWindow& window, bool multisampled, bool verticalSync);

/// Draws render lists into a window. Qt3D runs only inside these calls, so a still view costs nothing.
class Canvas {
public:
    /// The window must outlive it.
    Canvas(QWindow& window, bool software);
    ~Canvas();

    /// Returns the buttons that it drew.
    std::vector<HudButton> draw(const render::RenderList& renderList, const QFont& font);

    /// The pixels of the last frame.
    QImage capture();

private:
    class Scene;
    std::unique_ptr<Scene> scene_;
};

} // namespace tiltyard::viewport

#pragma once

#include "widgets/tools/CameraControl.h"
#include "widgets/tools/SelectTool.h"

#include <QElapsedTimer>
#include <QObject>
#include <QPoint>
#include <QTimer>

namespace tiltyard::viewport {
class Viewport;
} // namespace tiltyard::viewport

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::shell {

/// Joins the viewport to the editor: it hands input to the camera and the tool, and has the workspace draw.
class ViewportDriver : public QObject {
    Q_OBJECT

public:
    ViewportDriver(workspace::Editor& editor, document::Document& document, viewport::Viewport& viewport);

    tools::CameraControl& camera() { return camera_; }
    tools::SelectTool& selectTool() { return select_; }
    tools::Tool* tool() const { return tool_; }

    /// Returns whether the tool changed.
    bool setTool(tools::Tool* tool);
    void capture(bool captured);
    bool captured() const { return capture_.has_value(); }

    /// What Esc does: ends the innermost of a drag, a tool, a shown event and the selection.
    void escape();

    /// Draws a focus border until the keyboard leaves or the pointer takes over.
    void showFocus();

signals:
    /// The tool may have another hint.
    void inputHandled();

    void captureChanged(bool captured);

private:
    struct Capture {
        QPoint savedPointer;      ///< On the screen.
        Vec2 virtualPixel{0};     ///< The unbounded position that the tool receives.
        std::optional<Vec2> last; ///< The pointer's real pixel.
        bool recentring = false;
    };

    void paint(render::RenderList& renderList);
    void handleInput(const render::Input& input);
    render::Input toRelativeMotion(render::Input input);

    workspace::Editor& editor_;
    viewport::Viewport& viewport_;
    tools::CameraControl camera_;
    tools::SelectTool select_;
    tools::Tool* tool_;
    bool showsFocus_ = false;
    std::optional<Capture> capture_;
    QTimer flyTimer_;
    QElapsedTimer sinceFlyStep_;
};

} // namespace tiltyard::shell

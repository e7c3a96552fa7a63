#pragma once

#include "widgets/tools/CameraControl.h"
#include "widgets/tools/SelectTool.h"

#include <QElapsedTimer>
#include <QObject>
#include <QPoint>
#include <QTimer>

namespace tiltyard {

class Editor;
class Viewport;

/// Joins the viewport to the editor: it hands input to the camera and the tool, and has the workspace draw.
class ViewportDriver : public QObject {
    Q_OBJECT

public:
    ViewportDriver(Editor& editor, Document& document, Viewport& viewport);

    CameraControl& camera() { return camera_; }
    SelectTool& selectTool() { return select_; }
    Tool* tool() const { return tool_; }

    /// Returns whether that is another tool than before.
    bool setTool(Tool* tool);
    void capture(bool captured);
    bool captured() const { return capture_.has_value(); }

    /// What Esc does: ends the innermost of a drag, a tool, a shown event and the selection.
    void backOut();

    /// Frames the picture until the keyboard leaves or the pointer takes over.
    void showFocus();

signals:
    /// The tool may have another hint.
    void handled();

    /// Tab was pressed in the viewport's own window, where widgets do not hear it.
    void tabbed(bool forwards);

private:
    struct Capture {
        QPoint pointerWas;        ///< On the screen.
        Vec2 travelled{0};        ///< The pixel that the tool is told of, which knows no edge.
        std::optional<Vec2> last; ///< The pointer's real pixel.
        bool recentring = false;
    };

    void paint(Picture& picture);
    void take(const Input& input);
    Input unbounded(Input input);

    Editor& editor_;
    Viewport& viewport_;
    CameraControl camera_;
    SelectTool select_;
    Tool* tool_;
    bool showsFocus_ = false;
    std::optional<Capture> capture_;
    QTimer flight_;
    QElapsedTimer sinceFlown_;
};

} // namespace tiltyard

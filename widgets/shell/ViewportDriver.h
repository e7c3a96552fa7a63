#pragma once

#include "widgets/shell/ViewCameras.h"
#include "widgets/tools/SelectTool.h"

#include <QElapsedTimer>
#include <QObject>
#include <QPoint>
#include <QTimer>

namespace tiltyard::viewport {
class Viewport;
struct HudButton;
} // namespace tiltyard::viewport

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::shell {

class ViewGrid;

/// Joins the views to the editor: it hands input to a view's camera and to the tool, and has the workspace draw.
class ViewportDriver : public QObject {
    Q_OBJECT

public:
    ViewportDriver(workspace::Editor& editor, document::Document& document, ViewGrid& views);

    ViewCameras& cameras() { return cameras_; }

    /// That of the view that was last clicked or zoomed, on which the camera commands act.
    tools::CameraControl& activeCamera() { return cameras_[activeView_]; }
    Vec3 placementPoint() const;

    /// Ends what `contextMenuRequested` began.
    void contextMenuClosed() { menuPoint_.reset(); }

    void redraw();

    tools::SelectTool& selectTool() { return select_; }
    tools::Tool* tool() const { return tool_; }

    /// Returns whether the tool changed.
    bool setTool(tools::Tool* tool);
    void capture(bool captured);
    bool captured() const { return capture_.has_value(); }

    /// What Esc does: ends the innermost of a drag, a tool, a shown event and the selection.
    void escape();

    /// Gives the tool a drag and drop at a position on the screen as a move, and the drop as a click. Returns whether a
    /// view is there.
    bool dragOver(const QPoint& position, Qt::KeyboardModifiers modifiers, bool dropped);

    /// Draws a focus border until the keyboard leaves or the pointer takes over.
    void showFocus(const QWidget* view);

signals:
    /// The tool may have another hint.
    void inputHandled();

    void captureChanged(bool captured);

    /// Positions are on the screen.
    void contextMenuRequested(const QPoint& position);
    void cameraMenuRequested(const QPoint& position);

    /// A caption's button stands for the command with this id.
    void commandClicked(const QString& id);

private:
    struct Capture {
        QPoint savedPointer;      ///< On the screen.
        Vec2 virtualPixel{0};     ///< The unbounded position that the tool receives.
        std::optional<Vec2> last; ///< The pointer's real pixel.
        bool recentring = false;
    };

    void connectView(viewport::Viewport* view);
    void paint(std::size_t view, render::RenderList& renderList);
    void handleInput(std::size_t view, const render::Input& input);
    void clickButton(std::size_t view, const viewport::HudButton& button);
    void requestContextMenu(std::size_t view, const std::optional<Vec2>& pixel);
    void activate(std::size_t view);
    render::Input toRelativeMotion(render::Input input);

    workspace::Editor& editor_;
    ViewGrid& views_;
    ViewCameras cameras_;
    std::size_t activeView_ = 0;
    std::size_t pointerView_ = 0;
    std::optional<Vec3> menuPoint_;
    tools::SelectTool select_;
    tools::Tool* tool_;
    bool showsFocus_ = false;
    std::optional<Capture> capture_;
    QTimer flyTimer_;
    QElapsedTimer sinceFlyStep_;
};

} // namespace tiltyard::shell

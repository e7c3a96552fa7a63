#pragma once

#include "widgets/render/Input.h"
#include "widgets/viewport/Hud.h"

#include <QElapsedTimer>
#include <QImage>
#include <QTimer>
#include <QWidget>

#include <functional>
#include <memory>

class QWindow;

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::viewport {

class Canvas;

/// A 3D view. It draws only when asked, and where there is no OpenGL 3.3 it holds an explanation instead.
/// It takes the keyboard when clicked, and leaves dropped files to the widget around it.
class Viewport : public QWidget {
    Q_OBJECT

public:
    /// Of several views in a window only the main one waits for the screen's refresh, or each would cost a frame.
    enum class Role : std::uint8_t { Main, Secondary };

    explicit Viewport(Role role = Role::Main, QWidget* parent = nullptr);
    ~Viewport() override;

    /// Fills an empty render list whose camera has the viewport's size.
    using Painter = std::function<void(render::RenderList&)>;
    void setPainter(Painter painter);

    /// Requests a new frame. It costs nothing: the painter is called later, and at most once for each frame drawn.
    void redraw();

    bool hasOpenGl() const { return surface_ != nullptr; }

    /// Multisampling. It starts on, except with software rendering. A change makes a new `surface`.
    bool smoothEdges() const { return smoothEdges_; }
    void setSmoothEdges(bool smooth);

    /// The window that takes the pointer. The keyboard stays with this widget. Null without OpenGL.
    QWindow* surface() const { return surface_; }

    /// Draws a new frame, waits for it and returns its pixels. Null without OpenGL or while hidden.
    QImage grabFrame();

    /// How many frames have been drawn.
    int frameCount() const { return frameCount_; }

    /// Those of the last frame.
    const std::vector<HudButton>& buttons() const { return buttons_; }

    /// While it returns true, keys come as input and trigger no shortcuts.
    std::function<bool()> wantsKeys;

signals:
    void input(const tiltyard::render::Input& input);

    /// A caption's button was clicked. The press and the release are not sent as input.
    void buttonClicked(const tiltyard::viewport::HudButton& button);

    /// In logical pixels.
    void resized(const tiltyard::Vec2& size);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* surface, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeSurface();
    void showOpenGlMessage(const QString& found);
    void drawNow();
    void emitInput(const QEvent& event);
    bool clickButton(const render::Input& input);

    Role role_;
    Painter painter_;
    std::vector<HudButton> buttons_;
    std::optional<HudButton> pressedButton_;
    QWindow* surface_ = nullptr;
    QWidget* container_ = nullptr;
    std::unique_ptr<Canvas> canvas_;
    QTimer nextFrame_;
    QElapsedTimer sinceFrame_;
    int frameCount_ = 0;
    bool software_ = false;
    bool smoothEdges_ = false;
};

} // namespace tiltyard::viewport

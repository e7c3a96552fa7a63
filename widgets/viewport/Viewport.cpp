#include "widgets/viewport/Viewport.h"

#include "widgets/render/RenderList.h"
#include "widgets/viewport/qt3d/Canvas.h"

#include <QEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QScreen>
#include <QVBoxLayout>
#include <QWindow>

#include <algorithm>
#include <utility>

namespace tiltyard::viewport {

Viewport::Viewport(Role role, QWidget* parent) : QWidget(parent), role_(role) {
    setObjectName(QStringLiteral("viewport"));
    setAccessibleName(tr("3D view"));
    setMinimumSize(120, 80);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    (new QVBoxLayout(this))->setContentsMargins({});

    nextFrame_.setSingleShot(true);
    nextFrame_.setTimerType(Qt::PreciseTimer);
    connect(&nextFrame_, &QTimer::timeout, this, &Viewport::drawNow);
    sinceFrame_.start();

    // The offscreen platform may borrow a display's OpenGL, but has no window to show it in.
    const bool windowless = QGuiApplication::platformName() == QLatin1String("offscreen");
    const OpenGlSupport support = windowless ? OpenGlSupport() : probeOpenGl();
    software_ = support.software;
    if (support.supported) {
        smoothEdges_ = !software_;
        makeSurface();
    } else {
        showOpenGlMessage(support.found);
    }
}

Viewport::~Viewport() {
    if (surface_) {
        surface_->removeEventFilter(this);
    }
}

void Viewport::makeSurface() {
    canvas_.reset();
    if (surface_) {
        surface_->removeEventFilter(this);
    }
    delete container_;
    surface_ = new QWindow;
    prepareForCanvas(*surface_, smoothEdges_, role_ == Role::Main);
    // A window manager gives the keyboard to the top-level window on each click. If the surface took it back, every
    // click would look like a loss of focus, and end the gesture under way.
    surface_->setFlag(Qt::WindowDoesNotAcceptFocus);
    surface_->installEventFilter(this);
    container_ = createWindowContainer(surface_, this);
    container_->setAttribute(Qt::WA_DontCreateNativeAncestors);
    container_->setAttribute(Qt::WA_NativeWindow);
    container_->setFocusPolicy(Qt::NoFocus);
    // It would accept every drag on behalf of the surface, and the widgets around it would get none.
    container_->setAcceptDrops(false);
    setFocusPolicy(Qt::StrongFocus);
    layout()->addWidget(container_);
}

void Viewport::showOpenGlMessage(const QString& found) {
    const QString reason = found.isEmpty()
                               ? tr("The 3D view needs OpenGL 3.3, and this computer offers no OpenGL.")
                               : tr("The 3D view needs OpenGL 3.3, and this computer offers only %1.").arg(found);
    auto* note = new QLabel(this);
    note->setObjectName(QStringLiteral("noOpenGl"));
    note->setTextFormat(Qt::PlainText);
    note->setText(reason + QStringLiteral("\n\n") +
                  tr("Update the graphics driver, or install Mesa's software renderer (libgl1-mesa-dri on Debian). "
                     "The rest of the editor works without it."));
    note->setAlignment(Qt::AlignCenter);
    note->setWordWrap(true);
    note->setMargin(24);
    layout()->addWidget(note);
}

void Viewport::setPainter(Painter painter) {
    painter_ = std::move(painter);
    redraw();
}

void Viewport::redraw() {
    if (surface_ && !nextFrame_.isActive()) {
        // Never at once, so that the other widgets get their turn however slow a frame is.
        const auto frameTime = static_cast<qint64>(1000 / std::max(screen()->refreshRate(), 30.0));
        nextFrame_.start(static_cast<int>(std::max<qint64>(frameTime - sinceFrame_.elapsed(), 1)));
    }
}

void Viewport::setSmoothEdges(bool smooth) {
    if (surface_ && smooth != smoothEdges_) {
        smoothEdges_ = smooth;
        makeSurface();
    }
}

QImage Viewport::grabFrame() {
    if (!surface_ || !surface_->isExposed()) {
        return {};
    }
    drawNow();
    return canvas_->capture();
}

void Viewport::drawNow() {
    nextFrame_.stop();
    if (!surface_->isExposed()) {
        return;
    }
    sinceFrame_.restart();
    if (!canvas_) {
        canvas_ = std::make_unique<Canvas>(*surface_, software_);
    }
    const Vec2 size(std::max(surface_->width(), 1), std::max(surface_->height(), 1));
    render::RenderList renderList;
    renderList.camera.size = size;
    if (painter_) {
        painter_(renderList);
    }
    renderList.camera.size = size;
    buttons_ = canvas_->draw(renderList, font());
    ++frameCount_;
}

void Viewport::emitInput(const QEvent& event) {
    if (const std::optional<render::Input> plain = render::inputFrom(event); plain && !clickButton(*plain)) {
        emit input(*plain);
    }
}

bool Viewport::clickButton(const render::Input& input) {
    const auto underPointer = [&input](const HudButton& button) {
        return button.area.contains(input.pixel.x, input.pixel.y);
    };
    if (input.pressed(Qt::LeftButton)) {
        const auto found = std::ranges::find_if(buttons_, underPointer);
        pressedButton_ =
            found != buttons_.end() && input.buttons == Qt::LeftButton ? std::optional(*found) : std::nullopt;
        return pressedButton_.has_value();
    }
    if (!input.released(Qt::LeftButton) || !pressedButton_) {
        return false;
    }
    if (const HudButton button = *std::exchange(pressedButton_, std::nullopt); underPointer(button)) {
        emit buttonClicked(button);
    }
    return true;
}

bool Viewport::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ShortcutOverride && wantsKeys && wantsKeys()) {
        event->accept();
        return true;
    }
    if (type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::FocusOut) {
        emitInput(*event);
    }
    return QWidget::event(event);
}

bool Viewport::eventFilter(QObject* /*surface*/, QEvent* event) {
    if (event->type() == QEvent::Expose || event->type() == QEvent::Resize) {
        redraw();
    } else if (event->type() == QEvent::MouseButtonPress && !hasFocus()) {
        activateWindow();
        setFocus(Qt::MouseFocusReason);
    }
    emitInput(*event);
    return false;
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    emit resized(Vec2(width(), height()));
}

} // namespace tiltyard::viewport

#include "widgets/shell/ViewportDriver.h"

#include "core/events/Event.h"
#include "widgets/controls/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/picture/Picture.h"
#include "widgets/scene/Drawing.h"
#include "widgets/shell/TabOrder.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Workspace.h"

#include <QCursor>
#include <QWindow>

namespace tiltyard {
namespace {

std::vector<Handle> handlesOfWorkspace(const Editor& editor) {
    std::vector<Handle> handles;
    if (Workspace* workspace = editor.workspace()) {
        workspace->addHandles(handles);
    }
    return handles;
}

} // namespace

ViewportDriver::ViewportDriver(Editor& editor, Document& document, Viewport& viewport)
    : editor_(editor), viewport_(viewport), select_(document, [&editor] { return handlesOfWorkspace(editor); }),
      tool_(&select_) {
    camera_.pointUnder = [this](const Vec2& pixel) { return select_.pointUnder(pixel, camera_.camera()); };
    viewport.setPainter([this](Picture& picture) { paint(picture); });
    viewport.wantsKeys = [this] { return capture_ || camera_.wantsKeys(); };
    connect(&viewport, &Viewport::input, this, &ViewportDriver::take);
    connect(&viewport, &Viewport::resized, this, [this](const Vec2& size) { camera_.resize(size); });
    connect(
        &document, &Document::transactionCancelled, this,
        [this] {
            if (tool_->busy() && !editor_.document().inTransaction()) {
                tool_->cancel();
            }
        },
        Qt::QueuedConnection);

    flight_.setInterval(16);
    connect(&flight_, &QTimer::timeout, this, [this] {
        camera_.advance(static_cast<double>(sinceFlown_.restart()) / 1000);
        viewport_.redraw();
        if (!camera_.flying()) {
            flight_.stop();
        }
    });
}

bool ViewportDriver::setTool(Tool* tool) {
    Tool* wanted = tool != nullptr ? tool : &select_;
    if (wanted == tool_) {
        return false;
    }
    std::exchange(tool_, wanted)->cancel();
    if (tool_ == &select_) {
        capture(false);
    }
    return true;
}

void ViewportDriver::capture(bool captured) {
    if (captured == capture_.has_value()) {
        return;
    }
    QWindow* surface = viewport_.surface();
    if (captured) {
        capture_ = Capture{QCursor::pos()};
        focusViewport(viewport_);
    } else {
        QCursor::setPos(std::exchange(capture_, std::nullopt)->pointerWas);
    }
    if (surface != nullptr) {
        surface->setCursor(captured ? Qt::BlankCursor : Qt::ArrowCursor);
        surface->setMouseGrabEnabled(captured);
    }
}

void ViewportDriver::backOut() {
    Document& document = editor_.document();
    if (capture_) {
        capture(false);
        editor_.setTool(nullptr);
    } else if (tool_->busy() || document.inTransaction()) {
        tool_->cancel();
        document.cancelTransaction();
    } else if (tool_ != &select_) {
        editor_.setTool(nullptr);
    } else if (editor_.selectedEvent() != nullptr) {
        editor_.selectEvent(nullptr);
    } else {
        document.clearSelection();
    }
    viewport_.redraw();
    emit handled();
}

void ViewportDriver::showFocus() {
    showsFocus_ = true;
    viewport_.redraw();
}

void ViewportDriver::paint(Picture& picture) {
    camera_.resize(picture.camera.size);
    picture.camera = camera_.camera();
    picture.inks = Inks::of(theme().dark());
    picture.grid = editor_.overlays().shows(Overlay::Grid);
    picture.shadows = editor_.overlays().shows(Overlay::Shadows);
    if (Workspace* workspace = editor_.workspace()) {
        workspace->draw(picture);
    }
    if (const Event* event = editor_.selectedEvent()) {
        drawReason(picture, event->reason);
    }
    tool_->draw(picture, Camera(picture.camera));
    if (showsFocus_) {
        picture.marquees.push_back({Vec2(0), picture.camera.size, theme().accent, false});
    }
}

void ViewportDriver::take(const Input& input) {
    showsFocus_ = showsFocus_ && input.kind != Input::Kind::FocusLost && input.kind != Input::Kind::Press;
    // Delete and Undo come here while their commands have nothing to act on.
    const bool undoes = input.pressed(Qt::Key_Delete) || (input.pressed(Qt::Key_Z) && input.with(Qt::ControlModifier));
    if (input.pressed(Qt::Key_Escape) || (undoes && tool_->busy()) ||
        (capture_ && input.kind == Input::Kind::FocusLost)) {
        backOut();
        return;
    }
    if (!capture_ && (input.pressed(Qt::Key_Tab) || input.pressed(Qt::Key_Backtab)) && surfaceHasKeyboard(viewport_)) {
        emit tabbed(!input.with(Qt::ShiftModifier));
        return;
    }
    if (capture_) {
        tool_->input(unbounded(input), camera_.camera());
    } else if (!camera_.input(input) || input.kind == Input::Kind::FocusLost) {
        tool_->input(input, camera_.camera());
        if (editor_.workspace() != nullptr && (input.kind == Input::Kind::Move || input.kind == Input::Kind::Leave)) {
            editor_.workspace()->hover(input);
        }
    }
    if (camera_.flying() && !flight_.isActive()) {
        sinceFlown_.start();
        flight_.start();
    }
    viewport_.redraw();
    emit handled();
}

Input ViewportDriver::unbounded(Input input) {
    const Vec2 centre = glm::floor(Vec2(viewport_.width(), viewport_.height()) / 2.0);
    Capture& held = *capture_;
    if (input.kind == Input::Kind::Move) {
        // Moves made before the pointer was put back may still be on their way.
        if (held.recentring && glm::distance(input.pixel, centre) < glm::distance(input.pixel, *held.last)) {
            held.last = centre;
            held.recentring = false;
        }
        held.travelled += input.pixel - held.last.value_or(input.pixel);
        held.last = input.pixel;
        if (!held.recentring && glm::distance(input.pixel, centre) > std::min(centre.x, centre.y) / 2) {
            held.recentring = true;
            QCursor::setPos(viewport_.mapToGlobal(QPointF(centre.x, centre.y).toPoint()));
        }
    }
    input.pixel = held.travelled;
    return input;
}

} // namespace tiltyard

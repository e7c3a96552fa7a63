#include "widgets/shell/ViewportDriver.h"

#include "core/events/Event.h"
#include "widgets/controls/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Drawing.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Workspace.h"

#include <QCursor>
#include <QWindow>

namespace tiltyard::shell {
namespace {

std::vector<tools::Handle> handlesOfWorkspace(const workspace::Editor& editor) {
    std::vector<tools::Handle> handles;
    if (workspace::Workspace* workspace = editor.workspace()) {
        workspace->addHandles(handles);
    }
    return handles;
}

} // namespace

ViewportDriver::ViewportDriver(workspace::Editor& editor, document::Document& document, viewport::Viewport& viewport)
    : editor_(editor), viewport_(viewport), select_(document, [&editor] { return handlesOfWorkspace(editor); }),
      tool_(&select_) {
    camera_.pointUnder = [this](const Vec2& pixel) { return select_.pointUnder(pixel, camera_.camera()); };
    viewport.setPainter([this](render::RenderList& renderList) { paint(renderList); });
    viewport.wantsKeys = [this] { return capture_ || camera_.wantsKeys(); };
    connect(&viewport, &viewport::Viewport::input, this, &ViewportDriver::handleInput);
    connect(&viewport, &viewport::Viewport::resized, this, [this](const Vec2& size) { camera_.resize(size); });
    connect(
        &document, &document::Document::transactionCancelled, this,
        [this] {
            if (tool_->busy() && !editor_.document().inTransaction()) {
                tool_->cancel();
            }
        },
        Qt::QueuedConnection);

    flyTimer_.setInterval(16);
    connect(&flyTimer_, &QTimer::timeout, this, [this] {
        camera_.advance(static_cast<double>(sinceFlyStep_.restart()) / 1000);
        viewport_.redraw();
        if (!camera_.flying()) {
            flyTimer_.stop();
        }
    });
}

bool ViewportDriver::setTool(tools::Tool* tool) {
    tools::Tool* wanted = tool != nullptr ? tool : &select_;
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
        viewport_.setFocus();
    } else {
        QCursor::setPos(std::exchange(capture_, std::nullopt)->savedPointer);
    }
    if (surface != nullptr) {
        surface->setCursor(captured ? Qt::BlankCursor : Qt::ArrowCursor);
        surface->setMouseGrabEnabled(captured);
    }
    emit captureChanged(captured);
}

void ViewportDriver::escape() {
    document::Document& document = editor_.document();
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
    emit inputHandled();
}

void ViewportDriver::showFocus() {
    showsFocus_ = true;
    viewport_.redraw();
}

void ViewportDriver::paint(render::RenderList& renderList) {
    camera_.resize(renderList.camera.size);
    renderList.camera = camera_.camera();
    renderList.palette = render::ViewportPalette::of(controls::theme().dark());
    renderList.grid = editor_.overlays().shows(scene::Overlay::Grid);
    renderList.shadows = editor_.overlays().shows(scene::Overlay::Shadows);
    if (workspace::Workspace* workspace = editor_.workspace()) {
        workspace->draw(renderList);
    }
    if (const Event* event = editor_.selectedEvent()) {
        scene::drawReason(renderList, event->reason);
    }
    tool_->draw(renderList, render::Camera(renderList.camera));
    if (showsFocus_) {
        renderList.marquees.push_back({Vec2(0), renderList.camera.size, controls::theme().accent, false});
    }
}

void ViewportDriver::handleInput(const render::Input& input) {
    showsFocus_ =
        showsFocus_ && input.kind != render::Input::Kind::FocusLost && input.kind != render::Input::Kind::Press;
    // Delete and Undo come here while their commands have nothing to act on.
    const bool undoes = input.pressed(Qt::Key_Delete) || (input.pressed(Qt::Key_Z) && input.with(Qt::ControlModifier));
    if (input.pressed(Qt::Key_Escape) || (undoes && tool_->busy()) ||
        (capture_ && input.kind == render::Input::Kind::FocusLost)) {
        escape();
        return;
    }
    if (capture_) {
        tool_->input(toRelativeMotion(input), camera_.camera());
    } else if (!camera_.input(input) || input.kind == render::Input::Kind::FocusLost) {
        tool_->input(input, camera_.camera());
        if (editor_.workspace() != nullptr &&
            (input.kind == render::Input::Kind::Move || input.kind == render::Input::Kind::Leave)) {
            editor_.workspace()->hover(input);
        }
    }
    if (camera_.flying() && !flyTimer_.isActive()) {
        sinceFlyStep_.start();
        flyTimer_.start();
    }
    viewport_.redraw();
    emit inputHandled();
}

render::Input ViewportDriver::toRelativeMotion(render::Input input) {
    const Vec2 centre = glm::floor(Vec2(viewport_.width(), viewport_.height()) / 2.0);
    Capture& held = *capture_;
    if (input.kind == render::Input::Kind::Move) {
        // Moves made before the pointer was put back may still be on their way.
        if (held.recentring && glm::distance(input.pixel, centre) < glm::distance(input.pixel, *held.last)) {
            held.last = centre;
            held.recentring = false;
        }
        held.virtualPixel += input.pixel - held.last.value_or(input.pixel);
        held.last = input.pixel;
        if (!held.recentring && glm::distance(input.pixel, centre) > std::min(centre.x, centre.y) / 2) {
            held.recentring = true;
            QCursor::setPos(viewport_.mapToGlobal(QPointF(centre.x, centre.y).toPoint()));
        }
    }
    input.pixel = held.virtualPixel;
    return input;
}

} // namespace tiltyard::shell

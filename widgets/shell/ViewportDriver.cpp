#include "widgets/shell/ViewportDriver.h"

#include "core/events/Event.h"
#include "widgets/controls/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/level/LevelRaycasts.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/Preview.h"
#include "widgets/shell/ViewGrid.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/Editor.h"
#include "widgets/workspace/Workspace.h"

#include <QCursor>
#include <QWindow>

#include <algorithm>
#include <utility>

namespace tiltyard::shell {
namespace {

/// The command of a view's title.
constexpr const char* cameraMenuButton = "cameraMenu";

std::vector<tools::Handle> handlesOfWorkspace(const workspace::Editor& editor) {
    std::vector<tools::Handle> handles;
    if (workspace::Workspace* workspace = editor.workspace()) {
        workspace->addHandles(handles);
    }
    return handles;
}

} // namespace

ViewportDriver::ViewportDriver(workspace::Editor& editor, document::Document& document, ViewGrid& views)
    : editor_(editor), views_(views), select_(document, [&editor] { return handlesOfWorkspace(editor); }),
      tool_(&select_) {
    connectView(&views.mainView());
    connect(&views, &ViewGrid::viewAdded, this, &ViewportDriver::connectView);
    connect(&views, &ViewGrid::shownViewsChanged, this, [this] {
        activeView_ = activeView_ < views_.shownCount() ? activeView_ : 0;
        pointerView_ = pointerView_ < views_.shownCount() ? pointerView_ : 0;
        redraw();
    });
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
        activeCamera().advance(static_cast<double>(sinceFlyStep_.restart()) / 1000);
        views_.views()[activeView_]->redraw();
        if (!activeCamera().flying()) {
            flyTimer_.stop();
        }
    });
}

void ViewportDriver::connectView(viewport::Viewport* view) {
    const std::size_t index = views_.views().size() - 1;
    tools::CameraControl& camera = cameras_[index];
    camera.pointUnder = [this, &camera](const Vec2& pixel) { return select_.pointUnder(pixel, camera.camera()); };
    camera.rightClicked = [this, index](const Vec2& pixel) { requestContextMenu(index, pixel); };
    view->setPainter([this, index](render::RenderList& renderList) { paint(index, renderList); });
    view->wantsKeys = [this, &camera] { return capture_ || camera.wantsKeys(); };
    connect(view, &viewport::Viewport::input, this,
            [this, index](const render::Input& input) { handleInput(index, input); });
    connect(view, &viewport::Viewport::buttonClicked, this,
            [this, index](const viewport::HudButton& button) { clickButton(index, button); });
    connect(view, &viewport::Viewport::resized, this, [&camera](const Vec2& size) { camera.resize(size); });
}

Vec3 ViewportDriver::placementPoint() const {
    return menuPoint_ ? *menuPoint_
                      : level::placementPointIn(editor_.preview().snapshot(), cameras_[activeView_].camera());
}

void ViewportDriver::redraw() {
    for (std::size_t view = 0; view < views_.shownCount(); ++view) {
        views_.views()[view]->redraw();
    }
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
    QWindow* surface = views_.mainView().surface();
    if (captured) {
        // First, since a view's loss of the keyboard ends a capture.
        views_.mainView().setFocus();
        capture_ = Capture{QCursor::pos()};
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
    redraw();
    emit inputHandled();
}

void ViewportDriver::showFocus(const QWidget* view) {
    showsFocus_ = true;
    activate(static_cast<std::size_t>(std::ranges::find(views_.views(), view) - views_.views().begin()));
    redraw();
}

bool ViewportDriver::dragOver(const QPoint& position, Qt::KeyboardModifiers modifiers, bool dropped) {
    using Kind = render::Input::Kind;
    for (std::size_t index = 0; index < views_.shownCount(); ++index) {
        viewport::Viewport& view = *views_.views()[index];
        if (const QPoint inView = view.mapFromGlobal(position); view.rect().contains(inView)) {
            const Vec2 pixel(inView.x(), inView.y());
            handleInput(index, {.pixel = pixel, .modifiers = modifiers});
            if (dropped) {
                handleInput(index,
                            {Kind::Press, pixel, Qt::LeftButton, Qt::LeftButton, modifiers & Qt::ControlModifier});
                handleInput(index, {Kind::Release, pixel, Qt::LeftButton});
                view.setFocus();
            }
            return true;
        }
    }
    handleInput(pointerView_, {.kind = Kind::Leave});
    return false;
}

void ViewportDriver::paint(std::size_t view, render::RenderList& renderList) {
    const bool split = views_.shownCount() > 1;
    cameras_[view].resize(renderList.camera.size);
    renderList.camera = cameras_[view].camera();
    renderList.palette = render::ViewportPalette::of(controls::theme().dark());
    renderList.grid = editor_.overlays().shows(scene::Overlay::Grid);
    renderList.shadows = editor_.overlays().shows(scene::Overlay::Shadows);
    renderList.hasPointer = view == pointerView_;
    if (workspace::Workspace* workspace = editor_.workspace()) {
        workspace->draw(renderList);
    }
    if (const Event* event = editor_.selectedEvent()) {
        scene::drawReason(renderList, event->reason);
    }
    tool_->draw(renderList, render::Camera(renderList.camera));
    if (view > 0) {
        renderList.captions.clear();
    }
    if (split) {
        // A caption that can be dismissed would cover much of so small a view.
        std::erase_if(renderList.captions,
                      [](const render::Caption& caption) { return !caption.closeCommand.isEmpty(); });
        renderList.captions.insert(renderList.captions.begin(),
                                   {.text = cameras_.titleOf(view), .menuCommand = QLatin1String(cameraMenuButton)});
    }
    if (view == activeView_ && (showsFocus_ || split)) {
        renderList.marquees.push_back({Vec2(0), renderList.camera.size, controls::theme().accent, false});
    }
}

void ViewportDriver::handleInput(std::size_t view, const render::Input& input) {
    using Kind = render::Input::Kind;
    tools::CameraControl& camera = cameras_[view];
    if (input.repeat && (capture_ || tool_ != &select_)) {
        return;
    }
    showsFocus_ = showsFocus_ && input.kind != Kind::FocusLost && input.kind != Kind::Press;
    if (input.kind == Kind::Press || input.kind == Kind::Wheel) {
        activate(view);
    }
    if (input.kind == Kind::Press || input.kind == Kind::Move) {
        pointerView_ = view;
    }
    // Delete and Undo come here while their commands have nothing to act on.
    const bool undoes = input.pressed(Qt::Key_Delete) || (input.pressed(Qt::Key_Z) && input.with(Qt::ControlModifier));
    if (input.pressed(Qt::Key_Escape) || (undoes && tool_->busy()) || (capture_ && input.kind == Kind::FocusLost)) {
        escape();
        return;
    }
    if (capture_) {
        tool_->input(toRelativeMotion(input), camera.camera());
    } else if (input.pressed(Qt::Key_Menu)) {
        requestContextMenu(view, std::nullopt);
    } else if (!camera.input(input) || input.kind == Kind::FocusLost) {
        tool_->input(input, camera.camera());
        if (editor_.workspace() != nullptr && (input.kind == Kind::Move || input.kind == Kind::Leave)) {
            editor_.workspace()->hover(input, camera.camera());
        }
    }
    if (camera.flying() && !flyTimer_.isActive()) {
        sinceFlyStep_.start();
        flyTimer_.start();
    }
    redraw();
    emit inputHandled();
}

void ViewportDriver::activate(std::size_t view) {
    if (std::exchange(activeView_, view) != view) {
        editor_.refreshCommands();
        redraw();
    }
}

void ViewportDriver::clickButton(std::size_t view, const viewport::HudButton& button) {
    activate(view);
    if (button.command == QLatin1String(cameraMenuButton)) {
        emit cameraMenuRequested(views_.views()[view]->mapToGlobal(button.area.bottomLeft().toPoint()));
    } else {
        emit commandClicked(button.command);
    }
}

void ViewportDriver::requestContextMenu(std::size_t view, const std::optional<Vec2>& pixel) {
    if (tool_->busy()) {
        return;
    }
    const render::Camera camera = cameras_[view].camera();
    if (pixel) {
        select_.selectUnder(*pixel, camera);
        menuPoint_ = level::placementPointIn(editor_.preview().snapshot(), camera, pixel);
    }
    const Vec2 position = pixel.value_or(camera.size / 2.0);
    emit contextMenuRequested(views_.views()[view]->mapToGlobal(QPointF(position.x, position.y).toPoint()));
}

render::Input ViewportDriver::toRelativeMotion(render::Input input) {
    const Vec2 centre = glm::floor(Vec2(views_.mainView().width(), views_.mainView().height()) / 2.0);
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
            QCursor::setPos(views_.mainView().mapToGlobal(QPointF(centre.x, centre.y).toPoint()));
        }
    }
    input.pixel = held.virtualPixel;
    return input;
}

} // namespace tiltyard::shell

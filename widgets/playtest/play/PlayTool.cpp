#include "widgets/playtest/play/PlayTool.h"

#include "core/sim/Stage.h"
#include "core/sim/World.h"
#include "widgets/playtest/play/ChaseView.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard {

PlayTool::PlayTool(Editor& editor) : editor_(editor) {
    Preview* preview = &editor.preview();
    connect(preview, &Preview::aboutToTick, this, &PlayTool::sendInput);
    connect(preview, &Preview::changed, this, &PlayTool::placeCamera);
    connect(preview, &Preview::restarted, this, [this] {
        if (std::exchange(active_, false)) {
            editor_.preview().setLive(false);
            editor_.captureInput(false);
            editor_.setTool(nullptr);
        }
    });
    connect(&editor, &Editor::toolChanged, this, [this] {
        if (active_ && editor_.tool() != this) {
            letGo();
        }
    });
}

void PlayTool::takeControl(const std::string& fighter) {
    fighter_ = fighter;
    hands_.releaseAll();
    pointer_.reset();
    takenOver_ = false;
    editor_.selectEvent(nullptr);
    editor_.setTool(this);
    active_ = true;
    editor_.captureInput(true);
    editor_.preview().setLive(true);
    editor_.preview().play();
    placeCamera();
}

void PlayTool::setBindings(const Bindings& bindings) {
    bindings_ = bindings;
    bindings_.save();
}

bool PlayTool::input(const Input& input, const Camera& /*camera*/) {
    const std::optional<PlayAction> action = bindings_.actionOf(Trigger::of(input));
    switch (input.kind) {
    case Input::Kind::Press:
    case Input::Kind::KeyDown:
        if (action) {
            hands_.press(*action);
        }
        return input.key != Qt::Key_Escape;
    case Input::Kind::Release:
    case Input::Kind::KeyUp:
        if (action) {
            hands_.release(*action);
        }
        return true;
    case Input::Kind::Move:
        look(input.pixel - pointer_.value_or(input.pixel));
        pointer_ = input.pixel;
        return true;
    case Input::Kind::Wheel:
        distance_ = std::clamp(distance_ * std::pow(0.88, input.wheel), 1.5, 15.0);
        return true;
    case Input::Kind::FocusLost:
        hands_.releaseAll();
        return false;
    case Input::Kind::Leave:
        return false;
    }
    return false;
}

QString PlayTool::hint() const {
    return tr("Move the mouse to look, and turn the wheel to zoom. Esc pauses and gives the mouse back.");
}

const Body* PlayTool::body() const {
    return active_ ? editor_.preview().world().find(fighter_) : nullptr;
}

void PlayTool::look(const Vec2& pixels) {
    hands_.turn(-pixels.x * bindings_.lookSpeed);
    pitch_ = std::clamp(pitch_ + pixels.y * bindings_.lookSpeed * (bindings_.invertLook ? -1 : 1), -40.0, 80.0);
    placeCamera();
}

void PlayTool::sendInput() {
    const Body* fighter = body();
    if (!fighter) {
        return;
    }
    Preview& preview = editor_.preview();
    const std::optional<ScriptStep> step = hands_.stepFor(preview.stage().project(), *fighter);
    if (step || !takenOver_) {
        preview.send(fighter_, step.value_or(ScriptStep{.move = Movement::Still}), !std::exchange(takenOver_, true));
    }
}

void PlayTool::placeCamera() {
    if (const Body* fighter = body()) {
        const Preview& preview = editor_.preview();
        editor_.camera().setViewpoint(
            chaseView(preview.stage().solids(), *fighter, preview.time(),
                      {.yaw = hands_.yawFor(*fighter) + 180, .pitch = pitch_, .distance = distance_}));
        editor_.redraw();
    }
}

// One more tick records that the keys are up, so that the fighter does not run on for ever.
void PlayTool::letGo() {
    Preview& preview = editor_.preview();
    hands_.releaseAll();
    if (takenOver_) {
        preview.seek(preview.world().time);
        preview.step();
    }
    active_ = false;
    preview.setLive(false);
    preview.pause();
    editor_.refreshCommands();
}

} // namespace tiltyard

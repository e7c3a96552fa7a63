#include "widgets/playtest/play/PlayTool.h"

#include "core/authoring/playtest/NextWeapon.h"
#include "core/io/QtText.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "widgets/playtest/play/ChaseCamera.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tiltyard::playtest {

PlayTool::PlayTool(workspace::Editor& editor) : editor_(editor) {
    scene::Preview* preview = &editor.preview();
    connect(preview, &scene::Preview::aboutToTick, this, &PlayTool::sendInput);
    connect(preview, &scene::Preview::changed, this, &PlayTool::updateCamera);
    connect(preview, &scene::Preview::restarted, this, [this] {
        if (std::exchange(active_, false)) {
            editor_.preview().setLive(false);
            editor_.captureInput(false);
            editor_.setTool(nullptr);
        }
    });
    connect(&editor, &workspace::Editor::toolChanged, this, [this] {
        if (active_ && editor_.tool() != this) {
            releaseControl();
        }
    });
}

void PlayTool::takeControl(const std::string& fighter) {
    fighter_ = fighter;
    inputMapper_.releaseAll();
    pointer_.reset();
    takenOver_ = false;
    editor_.selectEvent(nullptr);
    editor_.setTool(this);
    active_ = true;
    editor_.captureInput(true);
    editor_.preview().setLive(true);
    editor_.preview().play();
    updateCamera();
}

void PlayTool::setBindings(const Bindings& bindings) {
    bindings_ = bindings;
    bindings_.save();
}

bool PlayTool::input(const render::Input& input, const render::Camera& /*camera*/) {
    const std::optional<PlayAction> action = bindings_.actionOf(Trigger::of(input));
    switch (input.kind) {
    case render::Input::Kind::Press:
    case render::Input::Kind::KeyDown:
        if (action) {
            inputMapper_.press(*action);
        }
        return input.key != Qt::Key_Escape;
    case render::Input::Kind::Release:
    case render::Input::Kind::KeyUp:
        if (action) {
            inputMapper_.release(*action);
        }
        return true;
    case render::Input::Kind::Move:
        look(input.pixel - pointer_.value_or(input.pixel));
        pointer_ = input.pixel;
        return true;
    case render::Input::Kind::Wheel:
        distance_ = std::clamp(distance_ * std::pow(0.88, input.wheel), 1.5, 15.0);
        return true;
    case render::Input::Kind::FocusLost:
        inputMapper_.releaseAll();
        return false;
    case render::Input::Kind::Leave:
        return false;
    }
    return false;
}

QString PlayTool::hint() const {
    return tr("Move the mouse to look, and turn the wheel to zoom. Esc pauses and gives the mouse back.");
}

const sim::Body* PlayTool::body() const {
    return active_ ? editor_.preview().world().find(fighter_) : nullptr;
}

void PlayTool::look(const Vec2& pixels) {
    inputMapper_.addYaw(-pixels.x * bindings_.lookSpeed);
    pitch_ = std::clamp(pitch_ + pixels.y * bindings_.lookSpeed * (bindings_.invertLook ? -1 : 1), -40.0, 80.0);
    updateCamera();
}

void PlayTool::sendInput() {
    const sim::Body* fighter = body();
    if (!fighter) {
        return;
    }
    scene::Preview& preview = editor_.preview();
    if (inputMapper_.wasTapped(PlayAction::NextWeapon)) {
        const authoring::WeaponSwitch next = authoring::nextWeapon(
            preview.worldDef().project(), preview.worldDef().models(), fighter->actor().character, fighter->weapon());
        inputMapper_.switchWeapon(next.weapon);
        if (!next.warning.empty()) {
            editor_.showStatus(io::translated(next.warning));
        }
    }
    const std::optional<ScriptStep> step = inputMapper_.nextStep(preview.worldDef().project(), *fighter);
    if (step || !takenOver_) {
        preview.send(fighter_, step.value_or(ScriptStep{.move = Movement::Still}), !std::exchange(takenOver_, true));
    }
}

void PlayTool::updateCamera() {
    if (const sim::Body* fighter = body()) {
        const scene::Preview& preview = editor_.preview();
        editor_.camera().setViewpoint(
            chaseViewpoint(preview.worldDef().solids(), *fighter, preview.time(),
                           {.yaw = inputMapper_.yawFor(*fighter) + 180, .pitch = pitch_, .distance = distance_}));
        editor_.redraw();
    }
}

// One more tick records that the keys are up, so that the fighter does not run on for ever.
void PlayTool::releaseControl() {
    scene::Preview& preview = editor_.preview();
    inputMapper_.releaseAll();
    if (takenOver_) {
        preview.seek(preview.world().time);
        preview.step();
    }
    active_ = false;
    preview.setLive(false);
    preview.pause();
    editor_.refreshCommands();
}

} // namespace tiltyard::playtest

#include "widgets/playtest/play/PlayTool.h"

#include "core/authoring/playtest/NextWeapon.h"
#include "core/io/QtText.h"
#include "core/model/Defaults.h"
#include "core/model/MoveGraph.h"
#include "core/model/Rig.h"
#include "core/sim/ActionSystem.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "widgets/document/Document.h"
#include "widgets/playtest/play/Hud.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace tiltyard::playtest {
namespace {

/// For how long the keys are listed when play starts, in seconds.
constexpr double keyListDuration = 6;

} // namespace

PlayTool::PlayTool(workspace::Editor& editor) : editor_(editor) {
    scene::Preview* preview = &editor.preview();
    connect(preview, &scene::Preview::aboutToTick, this, &PlayTool::sendInput);
    connect(preview, &scene::Preview::changed, this, [this] {
        pollGamepads();
        updateCamera();
    });
    connect(preview, &scene::Preview::restarted, this, [this] {
        if (active_) {
            endControl();
            editor_.captureInput(false);
            editor_.setTool(nullptr);
        }
    });
    connect(&editor.document(), &document::Document::committed, this, [this] {
        if (active_) {
            bindings_.setButtons(buttonsOf(editor_.document().project()));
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
    bindings_.setButtons(buttonsOf(editor_.document().project()));
    lockOnView_ = {};
    inputMapper_.releaseAll();
    pointer_.reset();
    takenOver_ = false;
    camera_ = {};
    measuredModel_.reset();
    seeThrough_ = 0;
    polledAt_ = editor_.preview().time();
    keyListUntil_ = polledAt_ + (bindings_.listsKeys ? keyListDuration : 0);
    gamepads_.emplace();
    editor_.selectEvent(nullptr);
    editor_.setTool(this);
    active_ = true;
    editor_.captureInput(true);
    editor_.preview().setLive(true);
    editor_.preview().play();
    updateCamera();
}

const Bindings& PlayTool::bindings() {
    bindings_.setButtons(buttonsOf(editor_.document().project()));
    return bindings_;
}

void PlayTool::setBindings(const Bindings& bindings) {
    bindings_ = bindings;
    bindings_.save();
}

void PlayTool::setCameraSettings(const CameraSettings& settings) {
    cameraSettings_ = settings;
    cameraSettings_.save();
}

void PlayTool::draw(render::RenderList& renderList, const render::Camera& /*camera*/) const {
    const scene::Preview& preview = editor_.preview();
    for (render::PosedModel& model : renderList.models) {
        if (model.actor == fighter_) {
            model.opacity = std::min(camera_.opacityOf(camera_.fighterShape()), 1 - 0.65 * seeThrough_);
        } else if (const sim::Body* other = model.actor.empty() ? nullptr : preview.world().find(model.actor)) {
            model.opacity = camera_.opacityOf(
                uprightCapsule(other->path.at(preview.time()).position, other->radius, other->height));
        }
    }
    std::erase_if(renderList.models, [](const render::PosedModel& model) { return model.opacity <= 0; });
    if (const double opacity = keyListOpacity(); opacity > 0) {
        Hud::drawKeys(renderList, bindings_, gamepads_ && !gamepads_->names().isEmpty(), opacity);
    }
}

bool PlayTool::input(const render::Input& input, const render::Camera& /*camera*/) {
    const std::optional<PlayControl> action = bindings_.controlOf(Trigger::of(input));
    switch (input.kind) {
    case render::Input::Kind::Press:
    case render::Input::Kind::KeyDown:
        if (action == PlayControl(PlayAction::ListKeys)) {
            toggleKeyList();
        } else if (action) {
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
        look((input.pixel - pointer_.value_or(input.pixel)) * bindings_.lookSpeed);
        updateCamera();
        pointer_ = input.pixel;
        return true;
    case render::Input::Kind::Wheel:
        cameraSettings_.distance = std::clamp(cameraSettings_.distance * std::pow(0.88, input.wheel),
                                              CameraSettings::minDistance, CameraSettings::maxDistance);
        updateCamera();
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

void PlayTool::look(const Vec2& degrees) {
    if (const sim::Body* fighter = body(); fighter && sim::isLockedOn(editor_.preview().world(), *fighter)) {
        return;
    }
    inputMapper_.addYaw(-degrees.x);
    pitch_ = std::clamp(pitch_ + degrees.y * (bindings_.invertLook ? -1 : 1), -40.0, 80.0);
}

void PlayTool::pollGamepads() {
    if (!gamepads_) {
        return;
    }
    const devices::GamepadState state = gamepads_->poll(bindings_.deadZones);
    inputMapper_.setGamepad(state, bindings_);

    const scene::Preview& preview = editor_.preview();
    const double seconds = std::max(0.0, preview.time() - std::exchange(polledAt_, preview.time())) / preview.speed();
    const Vec2 stick = bindings_.swapSticks ? state.leftStick : state.rightStick;
    // The response is quadratic, for fine aim near the centre, and half as fast up and down.
    look(Vec2(stick.x, -stick.y / 2) * (glm::length(stick) * 360 * bindings_.stickLookSpeed * seconds));

    if (const auto button = bindings_.gamepadButtonOf(PlayAction::ListKeys); button && state.wasPressed(*button)) {
        toggleKeyList();
    }
    if (state.wasPressed(devices::GamepadButton::Start)) {
        // Giving up control runs a tick, which cannot be done inside this one.
        QMetaObject::invokeMethod(
            this, [this] { editor_.setTool(nullptr); }, Qt::QueuedConnection);
    }
}

void PlayTool::sendInput() {
    pollGamepads();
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
    updateLockOn(*fighter);
    std::vector<ScriptStep> steps = inputMapper_.nextSteps(preview.worldDef().project(), *fighter);
    if (steps.empty() && !takenOver_) {
        steps.push_back({.move = Movement::Still});
    }
    for (const ScriptStep& step : steps) {
        preview.send(fighter_, step, !std::exchange(takenOver_, true));
    }
}

void PlayTool::updateLockOn(const sim::Body& fighter) {
    const scene::Preview& preview = editor_.preview();
    const bool locked = sim::isLockedOn(preview.world(), fighter);
    if (!locked && !fighter.controls.lockOn.empty()) {
        inputMapper_.lockOn({});
    }
    if (!inputMapper_.wasTapped(PlayAction::LockOn)) {
        return;
    }
    render::Camera view = editor_.camera().camera();
    view.fieldOfView = cameraSettings_.fieldOfView;
    if (locked) {
        inputMapper_.lockOn({});
    } else if (const sim::Body* target = lockOnTarget(preview.worldDef(), preview.world(), fighter, view)) {
        inputMapper_.lockOn(target->name);
    } else {
        editor_.showStatus(tr("There is no enemy in view to lock on to."));
    }
}

void PlayTool::updateCamera() {
    const sim::Body* fighter = body();
    if (!fighter) {
        return;
    }
    const scene::Preview& preview = editor_.preview();
    const Rig* rig = sim::actorPoseOf(preview.worldDef(), *fighter, preview.time()).rig;
    if (!rig || !rig->hasModel()) {
        silhouette_ = {fighter->radius, fighter->def->height};
    } else if (std::exchange(measuredModel_, rig->sharedModel()) != rig->sharedModel()) {
        silhouette_ = silhouetteOf(*rig);
    }
    const sim::Body* target =
        sim::isLockedOn(preview.world(), *fighter) ? preview.world().find(fighter->controls.lockOn) : nullptr;
    const LookAngles angles = lockOnView_.update({inputMapper_.yawFor(*fighter), pitch_}, *fighter, target,
                                                 cameraSettings_.distance * silhouette_.height, preview.time());
    editor_.camera().setViewpoint(camera_.update(preview.worldDef().solids(),
                                                 {*fighter, silhouette_, preview.time(), angles.yaw, angles.pitch},
                                                 cameraSettings_));
    updateSeeThrough(*fighter);
    editor_.redraw();
}

void PlayTool::updateSeeThrough(const sim::Body& fighter) {
    constexpr double fadeDuration = 0.2;
    const double now = editor_.preview().time();
    const bool hides = cameraSettings_.seeThrough &&
                       std::ranges::any_of(editor_.preview().world().bodies, [&](const sim::Body& other) {
                           return &other != &fighter && isPawn(other.kind) && other.alive() && !other.actor().hidden &&
                                  glm::distance(other.position, fighter.position) < 3 * silhouette_.height &&
                                  camera_.fighterHides(other.centreAt(now) + worldUp * (other.height / 4));
                       });
    const double change = std::abs(now - std::exchange(seeThroughAt_, now)) / fadeDuration;
    seeThrough_ = std::clamp(seeThrough_ + (hides ? change : -change), 0.0, 1.0);
}

double PlayTool::keyListOpacity() const {
    return std::clamp(keyListUntil_ - editor_.preview().time(), 0.0, 1.0);
}

void PlayTool::toggleKeyList() {
    const bool shown = keyListOpacity() > 0;
    if (shown && std::isfinite(keyListUntil_)) {
        // A player who dismisses the list that came up by itself knows the keys.
        bindings_.listsKeys = false;
        bindings_.save();
    }
    keyListUntil_ = shown ? 0 : std::numeric_limits<double>::infinity();
}

void PlayTool::endControl() {
    active_ = false;
    gamepads_.reset();
    cameraSettings_.save();
    editor_.preview().setLive(false);
}

// One more tick records that the keys are up, so that the fighter does not run on for ever.
void PlayTool::releaseControl() {
    scene::Preview& preview = editor_.preview();
    gamepads_.reset();
    inputMapper_.releaseAll();
    if (takenOver_) {
        preview.seek(preview.world().time);
        preview.requestStep(1);
    }
    endControl();
    preview.pause();
    editor_.refreshCommands();
}

} // namespace tiltyard::playtest

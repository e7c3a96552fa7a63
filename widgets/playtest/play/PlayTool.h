#pragma once

#include "core/animation/ModelSet.h"
#include "widgets/devices/Gamepads.h"
#include "widgets/playtest/play/ChaseCamera.h"
#include "widgets/playtest/play/LockOn.h"
#include "widgets/playtest/play/PlayerInputMapper.h"
#include "widgets/tools/Tool.h"

#include <QObject>

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::playtest {

/// Controls one fighter of the preview in third person, from the current time until Esc. Gamepads are
/// open only for that long.
class PlayTool : public QObject, public tools::Tool {
    Q_OBJECT

public:
    explicit PlayTool(workspace::Editor& editor);

    /// Takes over the fighter, and discards what was recorded after the current time.
    void takeControl(const std::string& fighter);

    bool active() const { return active_; }

    /// The one that is under control, or was last.
    const std::string& fighter() const { return fighter_; }

    /// With the buttons that the project names now.
    const Bindings& bindings();
    void setBindings(const Bindings& bindings);

    const CameraSettings& cameraSettings() const { return cameraSettings_; }
    void setCameraSettings(const CameraSettings& settings);

    /// Lists the keys, and fades the bodies that are in the camera's way.
    void draw(render::RenderList& renderList, const render::Camera& camera) const override;
    bool input(const render::Input& input, const render::Camera& camera) override;
    QString hint() const override;

private:
    const sim::Body* body() const;
    void look(const Vec2& degrees);
    void pollGamepads();
    void sendInput();
    void updateLockOn(const sim::Body& fighter);
    void updateCamera();
    void updateSeeThrough(const sim::Body& fighter);
    double keyListOpacity() const;
    void toggleKeyList();
    void endControl();
    void releaseControl();

    workspace::Editor& editor_;
    Bindings bindings_ = Bindings::load();
    PlayerInputMapper inputMapper_;
    std::string fighter_;
    bool active_ = false;
    bool takenOver_ = false;
    std::optional<Vec2> pointer_;
    std::optional<devices::Gamepads> gamepads_;
    double polledAt_ = 0; ///< This and the other times are the preview's.
    double keyListUntil_ = 0;

    CameraSettings cameraSettings_ = CameraSettings::load();
    ChaseCamera camera_;
    Silhouette silhouette_;
    SharedModel measuredModel_; ///< The model that `silhouette_` is of.
    double pitch_ = 14;
    LockOnView lockOnView_;
    double seeThrough_ = 0; ///< From 0 to 1, as the fighter turns translucent.
    double seeThroughAt_ = 0;
};

} // namespace tiltyard::playtest

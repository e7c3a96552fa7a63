#pragma once

#include "widgets/playtest/play/PlayerInputMapper.h"
#include "widgets/tools/Tool.h"

#include <QObject>

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::playtest {

/// Controls one fighter of the preview in third person, from the current time until Esc.
class PlayTool : public QObject, public tools::Tool {
    Q_OBJECT

public:
    explicit PlayTool(workspace::Editor& editor);

    /// Takes over the fighter, and discards what was recorded after the current time.
    void takeControl(const std::string& fighter);

    bool active() const { return active_; }

    /// The one that is under control, or was last.
    const std::string& fighter() const { return fighter_; }

    const Bindings& bindings() const { return bindings_; }
    void setBindings(const Bindings& bindings);

    bool input(const render::Input& input, const render::Camera& camera) override;
    QString hint() const override;

private:
    const sim::Body* body() const;
    void look(const Vec2& pixels);
    void sendInput();
    void updateCamera();
    void releaseControl();

    workspace::Editor& editor_;
    Bindings bindings_ = Bindings::load();
    PlayerInputMapper inputMapper_;
    std::string fighter_;
    bool active_ = false;
    bool takenOver_ = false;
    std::optional<Vec2> pointer_;
    double pitch_ = 16;
    double distance_ = 4.5;
};

} // namespace tiltyard::playtest

#pragma once

#include "widgets/playtest/play/Hands.h"
#include "widgets/tools/Tool.h"

#include <QObject>

namespace tiltyard {

class Editor;

/// Plays one fighter of the preview in third person, from the moment shown until Esc.
class PlayTool : public QObject, public Tool {
    Q_OBJECT

public:
    explicit PlayTool(Editor& editor);

    /// Takes over the fighter, and forgets what was recorded after this moment.
    void takeControl(const std::string& fighter);

    bool active() const { return active_; }

    /// The one that is under control, or was last.
    const std::string& fighter() const { return fighter_; }

    const Bindings& bindings() const { return bindings_; }
    void setBindings(const Bindings& bindings);

    bool input(const Input& input, const Camera& camera) override;
    QString hint() const override;

private:
    const Body* body() const;
    void look(const Vec2& pixels);
    void sendInput();
    void placeCamera();
    void letGo();

    Editor& editor_;
    Bindings bindings_ = Bindings::load();
    PlayerHands hands_;
    std::string fighter_;
    bool active_ = false;
    bool takenOver_ = false;
    std::optional<Vec2> pointer_;
    double pitch_ = 16;
    double distance_ = 4.5;
};

} // namespace tiltyard

#pragma once

#include "widgets/devices/Gamepads.h"
#include "widgets/playtest/play/Bindings.h"
#include "widgets/playtest/play/CameraSettings.h"

#include <QDialog>

#include <vector>

class QCheckBox;
class QGridLayout;
class QLabel;
class QPushButton;
class QSlider;

namespace tiltyard::playtest {

class CameraForm;

/// Rebinds the player's keys and gamepad buttons, and sets up the play camera.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    KeysDialog(const Bindings& bindings, const CameraSettings& camera, QWidget* parent = nullptr);

    const Bindings& bindings() const { return bindings_; }
    CameraSettings cameraSettings() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Device : std::uint8_t { Keyboard, Gamepad };

    struct BindingButton {
        PlayControl action;
        Device device;
        QPushButton* button;
    };

    /// A slider whose steps are hundredths of `value`.
    struct Slider {
        QSlider* slider;
        double* value;
    };

    struct Switch {
        QCheckBox* box;
        bool* value;
    };

    QWidget* makeControlsPage();
    QPushButton* makeBindingButton(const PlayControl& action, Device device);
    void addOptions(QGridLayout& grid);
    void pollGamepads();
    void showBindings();

    Bindings bindings_;
    devices::Gamepads gamepads_;
    std::optional<BindingButton> rebinding_;
    std::vector<BindingButton> buttons_;
    std::vector<Slider> sliders_;
    std::vector<Switch> switches_;
    QLabel* gamepadStatus_;
    CameraForm* camera_;
};

} // namespace tiltyard::playtest

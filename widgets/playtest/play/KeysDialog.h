#pragma once

#include "widgets/playtest/play/Bindings.h"

#include <QDialog>

class QCheckBox;
class QPushButton;
class QSlider;

namespace tiltyard::playtest {

/// Rebinds the player's keys: click an action, then press its new key or mouse button.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    explicit KeysDialog(const Bindings& bindings, QWidget* parent = nullptr);

    const Bindings& bindings() const { return bindings_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showBindings();

    Bindings bindings_;
    std::optional<PlayAction> rebinding_;
    std::array<QPushButton*, playActionCount> buttons_{};
    QSlider* lookSpeed_;
    QCheckBox* invert_;
};

} // namespace tiltyard::playtest

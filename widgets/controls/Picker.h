#pragma once

#include <QComboBox>

#include <functional>

namespace tiltyard::controls {

/// A combo box for a form that scrolls: it takes no more width than it is given, and it ignores the wheel.
/// A choice that is too long ends in an ellipsis, and the list shows it whole.
class Picker : public QComboBox {
    Q_OBJECT

public:
    explicit Picker(QWidget* parent = nullptr);

    /// Called before the list is opened or stepped through, so that a long one is filled only when needed.
    std::function<void()> aboutToChoose;

    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace tiltyard::controls

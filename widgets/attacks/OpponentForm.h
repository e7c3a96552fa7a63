#pragma once

#include <QFrame>

class QComboBox;

namespace tiltyard::controls {
class NumberEdit;
} // namespace tiltyard::controls

namespace tiltyard::attacks {

class AttacksViewModel;

/// A pop-up that sets the character, size and distance of the preview's opponent.
class OpponentForm : public QFrame {
    Q_OBJECT

public:
    OpponentForm(AttacksViewModel& viewModel, QWidget* parent);

private:
    void refresh();
    void chooseCharacter();

    AttacksViewModel& viewModel_;
    QComboBox* character_;
    controls::NumberEdit* scale_;
    controls::NumberEdit* distance_;
};

} // namespace tiltyard::attacks

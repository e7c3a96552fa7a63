#pragma once

#include "core/previews/MovePreview.h"

#include <QWidget>

class QComboBox;

namespace tiltyard::attacks {

class AttacksViewModel;

/// Chooses the table, the character and weapons that preview it, and the opponent.
class LoadoutBar : public QWidget {
    Q_OBJECT

public:
    explicit LoadoutBar(AttacksViewModel& viewModel, QWidget* parent = nullptr);

private:
    QComboBox* addCombo(const QString& id, const QString& label, const QString& help);
    void refresh();
    void refreshOpponents();

    AttacksViewModel& viewModel_;
    QComboBox* table_;
    QComboBox* character_;
    QComboBox* weapon_;
    QComboBox* offhand_;
    QComboBox* opponent_;
    std::vector<std::optional<previews::OpponentAction>> opponents_; ///< One for each entry of `opponent_`.
};

} // namespace tiltyard::attacks

#pragma once

#include <QWidget>

class QComboBox;

namespace tiltyard::attacks {

class AttacksViewModel;

/// Chooses the table, the character and weapons that preview it, and the opponent's move.
class LoadoutBar : public QWidget {
    Q_OBJECT

public:
    explicit LoadoutBar(AttacksViewModel& viewModel, QWidget* parent = nullptr);

private:
    QComboBox* addCombo(const QString& id, const QString& label, const QString& help);
    void refresh();

    AttacksViewModel& viewModel_;
    QComboBox* table_;
    QComboBox* character_;
    QComboBox* weapon_;
    QComboBox* offhand_;
    QComboBox* opponent_;
};

} // namespace tiltyard::attacks

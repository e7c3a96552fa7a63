#pragma once

#include <QWidget>

class QComboBox;

namespace tiltyard {

class Practice;

/// Chooses the table, who tries it with which weapons, and against what.
class PracticeBar : public QWidget {
    Q_OBJECT

public:
    explicit PracticeBar(Practice& practice, QWidget* parent = nullptr);

private:
    QComboBox* addChoice(const QString& id, const QString& label, const QString& help);
    void refresh();

    Practice& practice_;
    QComboBox* table_;
    QComboBox* character_;
    QComboBox* weapon_;
    QComboBox* offhand_;
    QComboBox* against_;
};

} // namespace tiltyard

#pragma once

#include "core/analysis/attacks/Page.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QTableWidget;

namespace tiltyard {

class Practice;

/// The table's rules as a list to edit and reorder: the same data as the grid.
class RuleList : public QWidget {
    Q_OBJECT

public:
    explicit RuleList(Practice& practice, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void offerChoices(int row, int column);
    void edit(const QString& name, const std::function<void(std::vector<AttackRule>&)>& change);
    void add();
    void remove();
    void shift(int by);

    Practice& practice_;
    QComboBox* kind_;
    QTableWidget* rules_;
};

} // namespace tiltyard

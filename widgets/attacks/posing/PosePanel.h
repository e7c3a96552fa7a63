#pragma once

#include "widgets/attacks/posing/PoseCommands.h"

#include <QStackedWidget>

class QComboBox;
class QLabel;
class QLayout;
class QMenu;
class QToolButton;

namespace tiltyard::attacks {

class PoseViewModel;

/// The keys of the played clip with the commands on them or, for a clip that has none, the ways to start.
class PosePanel : public QStackedWidget {
    Q_OBJECT

public:
    PosePanel(PoseViewModel& viewModel, const PoseActions& actions, QWidget* parent = nullptr);

signals:
    void visibilityChanged();
    void statusChanged(const QString& sentence);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeMoveBar(const PoseActions& actions);
    QLayout* makeKeyBar(const PoseActions& actions);
    void refresh();
    void refreshEasing();
    void fillCellMenu(QMenu& menu);
    void suggestWindow();

    /// The key whose easing applies at the playhead.
    std::optional<std::size_t> easedKey() const;

    PoseViewModel& viewModel_;
    QLabel* title_ = nullptr;
    QComboBox* character_ = nullptr;
    QComboBox* easing_ = nullptr;
    QToolButton* suggest_ = nullptr;
};

} // namespace tiltyard::attacks

#pragma once

#include "widgets/workspace/Command.h"

#include <QWidget>

class QAction;
class QHBoxLayout;
class QStackedLayout;
class QToolBar;

namespace tiltyard::controls {
class EmptyState;
} // namespace tiltyard::controls

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::weapons {

class WeaponsViewModel;

/// A panel with a row of commands over its content. It refreshes from the view model only while visible, and says what
/// to do next when it has nothing to show.
class WeaponPanel : public QWidget {
    Q_OBJECT

public:
    WeaponPanel(workspace::Editor& hostEditor, WeaponsViewModel& weaponsModel, const QString& name);

protected:
    /// Updates the content and returns an empty string, or returns the text to show instead of the content.
    virtual QString refresh() = 0;

    void addCommands(std::initializer_list<workspace::CommandId> ids);

    /// Icons only, to fit a small screen.
    void addIconCommands(std::initializer_list<workspace::CommandId> ids);

    void addField(const QString& label, QWidget* field);

    /// Puts a widget on the left, over the full height, with that percentage of the width.
    void setSideWidget(QWidget* side, int percent);

    void showEvent(QShowEvent* event) override;
    void refreshIfVisible();

    /// True during `refresh`, when signals from the widgets are not user input.
    bool isRefreshing() const { return refreshing_; }

    workspace::Editor& editor;
    WeaponsViewModel& viewModel;
    QToolBar* bar;
    QWidget* content;

private:
    QStackedLayout* pages_;
    QHBoxLayout* row_ = nullptr;
    controls::EmptyState* emptyState_;
    bool refreshing_ = false;
};

} // namespace tiltyard::weapons

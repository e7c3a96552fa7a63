#pragma once

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeView;

namespace tiltyard::controls {
class EmptyState;
} // namespace tiltyard::controls

namespace tiltyard::workspace {

class Editor;
class EventTable;

/// What has happened in the preview. Choosing an event goes to its time and says why it happened.
class EventsPanel : public QWidget {
    Q_OBJECT

public:
    explicit EventsPanel(Editor& editor, QWidget* parent = nullptr);

    /// Offers the action in the menu of an event.
    void addEventAction(QAction* action);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeFilterBar();
    QWidget* makeReasonBar();
    void applyFilter();
    void refresh();
    void choose(const QModelIndex& index);
    void showSelectedEvent();
    void applySuggestion();

    Editor& editor_;
    EventTable* table_;
    QTreeView* list_;
    controls::EmptyState* empty_;
    QLineEdit* search_ = nullptr;
    QComboBox* kinds_ = nullptr;
    QWidget* reasonBar_ = nullptr;
    QLabel* reason_ = nullptr;
    QPushButton* apply_ = nullptr;
    QTimer refreshTimer_; ///< The list follows a running preview a few times a second, not every tick.
    std::uint64_t revision_ = 0;
    bool restarted_ = false;
    bool syncing_ = false;
};

} // namespace tiltyard::workspace

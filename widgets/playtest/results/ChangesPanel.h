#pragma once

#include "core/previews/ReplayChanges.h"

#include <QWidget>

#include <memory>

class QLabel;
class QStackedWidget;
class QTreeWidget;

namespace tiltyard::sim {
class WorldDef;
} // namespace tiltyard::sim

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::playtest {

/// Runs the recorded inputs with the baseline's values and with the current ones, and lists what changed.
class ChangesPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChangesPanel(workspace::Editor& editor, QWidget* parent = nullptr);

    /// Makes the current values the baseline.
    void setBaseline();
    bool hasBaseline() const { return baseline_ != nullptr; }

    void replay();

private:
    void showChanges(std::vector<previews::ReplayChange> changes);
    void goToChange(std::size_t row);

    workspace::Editor& editor_;
    std::shared_ptr<const sim::WorldDef> baseline_;
    std::vector<previews::ReplayChange> changes_;
    QStackedWidget* pages_;
    QLabel* summary_;
    QTreeWidget* list_;
};

} // namespace tiltyard::playtest

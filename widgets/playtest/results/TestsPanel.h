#pragma once

#include "core/sim/Expectations.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QTreeWidget;
class QTreeWidgetItem;

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::playtest {

/// Runs every scenario against its expectations. A click on a result opens its scenario at that time.
class TestsPanel : public QWidget {
    Q_OBJECT

public:
    explicit TestsPanel(workspace::Editor& editor, QWidget* parent = nullptr);

    void runAll();

private:
    struct ScenarioResult {
        std::string scenario;
        std::vector<sim::ExpectationResult> expectations;
    };

    void showResults(const std::vector<ScenarioResult>& results);
    void goToResult(const QTreeWidgetItem* item);

    workspace::Editor& editor_;
    QStackedWidget* pages_;
    QLabel* summary_;
    QTreeWidget* list_;
};

} // namespace tiltyard::playtest

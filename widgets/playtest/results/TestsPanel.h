#pragma once

#include "core/sim/Expectations.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QTreeWidget;
class QTreeWidgetItem;

namespace tiltyard {

class Editor;

/// Runs every scenario against its expectations. A click on a result opens its scenario at that moment.
class TestsPanel : public QWidget {
    Q_OBJECT

public:
    explicit TestsPanel(Editor& editor, QWidget* parent = nullptr);

    void runAll();

private:
    struct Outcome {
        std::string scenario;
        std::vector<Verdict> verdicts;
    };

    void list(const std::vector<Outcome>& outcomes);
    void open(const QTreeWidgetItem* item);

    Editor& editor_;
    QStackedWidget* pages_;
    QLabel* summary_;
    QTreeWidget* list_;
};

} // namespace tiltyard

#pragma once

#include "core/analysis/playtest/ReplayChanges.h"

#include <QWidget>

#include <memory>

class QLabel;
class QStackedWidget;
class QTreeWidget;

namespace tiltyard {

class Editor;
class Stage;

/// Replay against edits: runs the recorded inputs with the baseline's values and with today's, and lists what changed.
class ChangesPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChangesPanel(Editor& editor, QWidget* parent = nullptr);

    /// Makes today's values the ones to compare with.
    void setBaseline();
    bool hasBaseline() const { return baseline_ != nullptr; }

    void replay();

private:
    void list(std::vector<ReplayChange> changes);
    void open(std::size_t row);

    Editor& editor_;
    std::shared_ptr<const Stage> baseline_;
    std::vector<ReplayChange> changes_;
    QStackedWidget* pages_;
    QLabel* summary_;
    QTreeWidget* list_;
};

} // namespace tiltyard
